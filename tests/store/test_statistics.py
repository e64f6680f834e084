import random
from itertools import groupby
from statistics import mean

import pytest

from patiently.core.cards import pack
from patiently.core.errors import InputError
from patiently.core.moves import DEAL
from patiently.games import GAMES
from patiently.play.game import Game
from patiently.play.record import DealKind
from patiently.session.player_session import PlayerSession


def test_no_results(player_session):
    rules = GAMES["golf"]()
    found = player_session.results.statistics(rules)
    assert (found.played, found.won, found.streak, found.total_seconds) == (0, 0, 0, 0)
    assert found.percent is found.average is found.best is found.fastest_win is None
    assert (
        player_session.results.trend(rules)
        == player_session.results.history()
        == player_session.results.option_sets("golf")
        == []
    )
    assert player_session.results.history_size() == 0


@pytest.mark.parametrize(("name", "best", "worst"), [("golf", min, max), ("pyramid", max, min)])
def test_the_figures_agree_with_plain_arithmetic(name, best, worst, player_session, play):
    chance = random.Random(name)
    games = []
    for _ in range(40):
        extras = {"seconds": chance.randrange(1, 500), "assisted": chance.random() < 0.3}
        if chance.random() < 0.4:
            games.append(play.win(player_session, name, **extras))
        else:
            games.append(play.lose(player_session, name, chance.randrange(1, 9), **extras))
    for assisted in (None, True, False):
        chosen = [game for game in games if assisted in (None, game.assisted)]
        scores, wins = [game.score for game in chosen], [game for game in chosen if game.won]
        runs = [len(list(run)) * (1 if won else -1) for won, run in groupby(g.won for g in chosen)]
        expected = {
            "played": len(chosen),
            "won": len(wins),
            "percent": 100 * len(wins) / len(chosen),
            "average": mean(scores),
            "best": best(scores),
            "worst": worst(scores),
            "fastest_win": min(game.seconds for game in wins),
            "average_seconds": mean(game.seconds for game in chosen),
            "total_seconds": sum(game.seconds for game in chosen),
            "total_score": sum(scores),
            "streak": runs[-1],
            "longest_winning_streak": max(runs),
            "longest_losing_streak": -min(runs),
        }
        for this_session in (False, True):
            found = player_session.results.statistics(
                games[0].rules, this_session, assisted=assisted
            )
            assert vars(found) == pytest.approx(expected)


def test_this_session_and_kinds_are_kept_apart(store, player_session, play):
    rules = play.win(player_session, kind=DealKind.DAILY).rules
    later = PlayerSession(store)
    play.lose(later)
    assert later.results.totals(rules).played == 2
    assert later.results.statistics(rules, this_session=True).longest_winning_streak == 0
    assert later.results.statistics(rules, kind=DealKind.DAILY).percent == 100
    assert later.results.statistics(rules, kind=DealKind.WINNABLE).played == 0


def test_option_sets_are_kept_apart_but_for_flip(player_session):
    klondike = GAMES["klondike"]
    for options in ({}, {"draw": 3}, {"draw": 3, "flip": "manual"}, {}):
        game = Game(klondike(options), 1)
        player_session.begin(game)
        game.play(DEAL)
        player_session.save(game)
    assert [player_session.results.totals(klondike({"draw": draw})).played for draw in (1, 3)] == [
        1,
        2,
    ]
    assert [each["draw"] for each in player_session.results.option_sets("klondike")] == ["3", "1"]
    assert player_session.results.history()[0].options["flip"] == "manual"


def test_a_trend_rolls_over_the_latest_games(player_session, play):
    lost = [play.lose(player_session) for _ in range(30)][-1]
    for _ in range(10):
        play.win(player_session)
    each = player_session.results.trend(lost.rules)
    assert [point.games_so_far for point in each] == list(range(1, 41))
    assert (each[29].win_rate, each[29].average_score) == (0, lost.score)
    assert (each[-1].win_rate, each[-1].average_score) == (0.5, lost.score / 2)
    assert each[-1].ended == player_session.results.history()[0].ended
    (whole,) = player_session.results.trend(lost.rules, points=1)
    assert (whole.games_so_far, whole.win_rate) == (40, 0.25)


def test_history_is_paged_newest_first_and_can_be_replayed(player_session, play):
    games = [
        play.win(player_session),
        play.lose(player_session, "pyramid"),
        play.lose(player_session, seconds=7),
    ]
    ids = [game.id for game in reversed(games)]
    assert [past.id for past in player_session.results.history(None, 10, 0)] == ids
    assert [past.id for past in player_session.results.history(None, 1, 1)] == ids[1:2]
    assert [past.id for past in player_session.results.history("golf", 10, 0)] == ids[::2]
    assert (
        player_session.results.history_size(None),
        player_session.results.history_size("golf"),
    ) == (3, 2)
    last = player_session.results.history()[0]
    assert (last.deal, last.won, last.moves, last.seconds) == (games[2].deal, False, 3, 7)
    assert player_session.results.past_game(ids[-1]).record() == games[0].record()
    with pytest.raises(InputError, match="no longer in the history"):
        player_session.results.past_game("0" * 32)


def test_the_score_box_never_scans_the_history(store, player_session, play):
    """Counted in SQLite's own instructions, which no busy machine can blur."""

    def instructions():
        steps = []
        store.database.read(lambda db: db.set_progress_handler(lambda: steps.append(1), 1))
        player_session.results.totals(game.rules)
        player_session.is_practice(game)
        player_session.in_progress()
        player_session.results.history_size("golf")
        return len(steps)

    game = play.lose(player_session)
    instructions()
    with_one = instructions()
    for _ in range(50):
        play.lose(player_session)
    assert instructions() < with_one + 50


def test_a_given_deck_is_not_taken_for_deal_0(player_session):
    rules = GAMES["golf"]()
    for game in (Game(rules, 0), Game(rules, 0, tuple(pack())), Game(rules, 1)):
        player_session.begin(game)
        game.play(DEAL)
        game.counted = True
        player_session.save(game)
    assert [past.deal for past in player_session.results.history("golf")] == [None, 0]
