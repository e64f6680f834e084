import pytest
from examples import wander, winning_record
from tables import dealt, play, table

from patiently.analysis import review as reviewing
from patiently.analysis.hints import Hint
from patiently.analysis.review import Blame, Review, review
from patiently.core.moves import parse_move
from patiently.engine.search import Budget, Solution, Verdict, solve
from patiently.games import GAMES
from patiently.play.game import Game
from patiently.text.review import summarise

WIN, LOSS, UNKNOWN = Verdict.WINNABLE, Verdict.UNWINNABLE, Verdict.UNKNOWN


def reviewed(game, budget=None, progress=None):
    return review(game.rules, game.steps, game.position, budget or Budget(60), progress)


def lost_golf():
    """Lost by 8♥, where only 8♦ wins."""
    return play(table("golf", t1="8H", t2="9C 7C 8D", t3="TS", f1="9H"), "t1-f1")


def too_hard(monkeypatch, hard):
    def search(rules, position, budget):
        return Solution(UNKNOWN) if position == hard else solve(rules, position, budget)

    monkeypatch.setattr(reviewing, "solve", search)


def test_the_verdicts_are_those_of_each_position_and_progress_only_adds_to_them():
    *_, game = wander(GAMES["golf"](), 4, 500)
    reported = []
    found = reviewed(game, progress=reported.append)
    positions = [*(step.position for step in game.steps), game.position]
    assert found.verdicts == tuple(solve(game.rules, each).verdict for each in positions)
    assert found.verdicts[found.lost_at - 1 : found.lost_at + 1] == (WIN, LOSS)
    assert solve(game.rules, game.rules.after(positions[found.last_winnable], found.better)).line
    doubts = [verdicts.count(UNKNOWN) for verdicts in reported]
    assert (doubts, reported[-1]) == (sorted(doubts, reverse=True), found.verdicts)


@pytest.mark.parametrize(
    ("hint", "blame"),
    [("t2-f1", Blame.MISTAKE), ("t1-f1", Blame.BAD_LUCK), ("t3-f1", Blame.BAD_LUCK)],
)
def test_it_is_a_mistake_only_if_the_hint_would_have_won(monkeypatch, hint, blame):
    monkeypatch.setattr(reviewing, "hints", lambda view: [Hint(parse_move(hint), "")])
    assert reviewed(lost_golf()) == Review((WIN, LOSS), 1, parse_move("t2-f1"), blame)


def test_a_hint_too_hard_to_judge_blames_no_one(monkeypatch):
    game, hint = lost_golf(), parse_move("t3-f1")
    monkeypatch.setattr(reviewing, "hints", lambda view: [Hint(hint, "")])
    too_hard(monkeypatch, game.rules.after(game.steps[0].position, hint))
    assert reviewed(game).blame is Blame.UNSURE


def test_unknown_is_not_lost(monkeypatch):
    game = lost_golf()
    too_hard(monkeypatch, game.position)
    assert reviewed(game) == Review((WIN, UNKNOWN))


def test_a_forced_move_or_one_on_the_winning_line_needs_no_search(monkeypatch):
    searched = []
    monkeypatch.setattr(
        reviewing, "solve", lambda rules, at, budget: searched.append(at) or solve(rules, at)
    )
    game = play(table("golf", t1="KS 5C 6C 7C 8H", f1="9H"), "t1-f1 t1-f1 t1-f1 t1-f1")
    assert (reviewed(game), searched) == (Review((LOSS,) * 5), [game.position])

    game = play(table("golf", t1="5C 6C 7C 8H", f1="9H"), "t1-f1 t1-f1 t1-f1")
    too_hard(monkeypatch, game.position)
    assert reviewed(game) == Review((WIN,) * 4)


def test_no_move_lost_a_game_that_was_won_or_never_could_be():
    won = Game.from_record(winning_record("golf"))
    assert reviewed(won) == Review((WIN,) * (len(won.steps) + 1))
    assert reviewed(play(table("golf", t1="2C 8H", f1="9H"), "t1-f1")) == Review((LOSS, LOSS))


def test_a_stopped_review_judges_nothing():
    budget = Budget()
    budget.stop.set()
    assert reviewed(lost_golf(), budget) == Review((UNKNOWN, UNKNOWN))


@pytest.mark.parametrize(
    ("moves", "slips"),
    [
        ("g1 g2 g14 g3", (4,)),
        ("g1 g2 g3 g14", ()),  # the second card could not have been known
        ("g1 g2 g1 g3", ()),  # a card is not its own partner
        ("g1 g2 g14 g1 g27 g3", ()),  # those seen have gone
    ],
)
def test_a_slip_is_a_miss_whose_first_card_had_a_partner_seen(moves, slips):
    found = reviewed(play(dealt("concentration"), moves))
    assert tuple(slip.number for slip in found.slips) == slips


def test_a_slip_names_its_cards_and_points_to_the_partner():
    game = play(dealt("concentration"), "g1 g2 g14 g3")
    found = reviewed(game)
    assert found.better_moves == {3: parse_move("g1")}
    assert summarise(game, found, 0).headline == "1 slip"
    assert summarise(game, found, 3) == (
        "Slip 1 of 1, at attempt 2",
        "You turned A♦ and then 3♣, but had already seen A♣ at the arrow.",
    )
