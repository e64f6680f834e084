"""These deals are promised for ever. If one changes, undo the change: never edit the numbers."""

from datetime import date

import pytest

from patiently.analysis import daily
from patiently.engine.search import Budget, Stop, Verdict, solve
from patiently.games import GAMES

NEW_YEAR, LEAP_DAY = date(2027, 1, 1), date(2028, 2, 29)
PINNED = {
    "calculation": {NEW_YEAR: 616383817, LEAP_DAY: 959720238},
    "concentration": {NEW_YEAR: 177483293, LEAP_DAY: 342462967},
    "idiots-delight": {date(2026, 12, 25): 806099712, NEW_YEAR: 422255415},
    "monte-carlo": {NEW_YEAR: 494012398, LEAP_DAY: 450320391},
    "midnight-oil": {date(2026, 12, 25): 107339712},
    "osmosis": {NEW_YEAR: 188965717, LEAP_DAY: 372242898},
    "royal-cotillion": {NEW_YEAR: 677842866, LEAP_DAY: 729531516},
    "klondike": {NEW_YEAR: 121271221, LEAP_DAY: 763222129},
    "golf": {date(2026, 12, 25): 424474175, NEW_YEAR: 733084943},
    "pyramid": {date(2026, 12, 25): 405283104, NEW_YEAR: 816816171},
    "scorpion": {NEW_YEAR: 641599830, LEAP_DAY: 564599830},
}


@pytest.mark.parametrize("game", PINNED)
def test_a_days_deal_never_changes_and_can_be_won(game):
    rules = GAMES[game]()
    for day, deal in PINNED[game].items():
        assert daily.daily_deal(GAMES[game], day, Stop()) == deal
        assert solve(rules, rules.deal(deal), Budget(600)).verdict is Verdict.WINNABLE


@pytest.mark.parametrize("game", ["golf", "osmosis", "monte-carlo"])
def test_it_is_the_same_without_the_compiled_solver(game, monkeypatch):
    monkeypatch.setattr(daily, "game_solver", lambda game: None)
    assert daily.daily_deal(GAMES[game], NEW_YEAR, Stop()) == PINNED[game][NEW_YEAR]


def test_a_stopped_search_gives_no_deal_rather_than_another():
    stop = Stop()
    stop.set()
    assert daily.daily_deal(GAMES["klondike"], NEW_YEAR, stop) is None
