"""The deals in each game's pinned.json are promised for ever.

If one changes, undo the change: never edit the numbers.
"""

from datetime import date

import pytest
from examples import pinned

from patiently.analysis import daily
from patiently.engine.search import Budget, Stop, Verdict, solve
from patiently.games import GAMES

NEW_YEAR = date(2027, 1, 1)


@pytest.mark.parametrize("game", GAMES)
def test_a_days_deal_never_changes_and_can_be_won(game):
    rules, deals = GAMES[game](), pinned(game, "daily_deals")
    assert deals
    for day, deal in deals.items():
        assert daily.daily_deal(GAMES[game], date.fromisoformat(day), Stop()) == deal
        assert solve(rules, rules.deal(deal), Budget(600)).verdict is Verdict.WINNABLE


@pytest.mark.parametrize("game", ["golf", "osmosis", "monte-carlo"])
def test_it_is_the_same_without_the_compiled_solver(game, monkeypatch):
    monkeypatch.setattr(daily, "game_solver", lambda game: None)
    assert (
        daily.daily_deal(GAMES[game], NEW_YEAR, Stop())
        == pinned(game, "daily_deals")[NEW_YEAR.isoformat()]
    )


def test_a_stopped_search_gives_no_deal_rather_than_another():
    stop = Stop()
    stop.set()
    assert daily.daily_deal(GAMES["klondike"], NEW_YEAR, stop) is None


def test_the_search_gives_up_with_a_clear_error(monkeypatch):
    monkeypatch.setattr(daily, "_MOST_ATTEMPTS", 3)
    monkeypatch.setattr(daily, "small_search", lambda rules, start, stop: ())
    with pytest.raises(daily.NoDailyDealError, match="of Golf was found for 2027-01-01"):
        daily.daily_deal(GAMES["golf"], NEW_YEAR, Stop())
