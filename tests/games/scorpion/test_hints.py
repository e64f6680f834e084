"""Scorpion's hints."""

from itertools import islice

import pytest
from examples import ALL_RULES, name_of, wander

from patiently.analysis.deals import ease
from patiently.analysis.hints import autoplay, hints, view_of
from patiently.core.cards import Suit, pack, parse_card
from patiently.core.moves import Kind, turn
from patiently.core.position import STOCK, Pile, face_up
from patiently.engine.hints.view import PlayerView, view_after
from patiently.engine.search import Budget, Verdict, solve
from patiently.games.common.building import FOUNDATIONS
from patiently.games.scorpion.policy import ScorpionPolicy
from patiently.games.scorpion.rules import COLUMNS, Scorpion
from patiently.games.scorpion.solver import ScorpionSolver as Solver
from patiently.play.game import Game

BY_COLOUR = Scorpion({})
VARIANTS = [rules for rules in ALL_RULES if rules.id == "scorpion"]
BUDGET = Budget(10**6, positions=100_000)


def laid_out(columns):
    """Columns are parted by slashes, ``<7H>`` lies face down, and every other card is home."""
    piles = {
        name: Pile(tuple(parse_card(card.strip("<>")) for card in text.split()), text.count("<"))
        for name, text in zip(COLUMNS, columns.split("/"), strict=True)
    }
    home = [card for card in pack() if not any(card in pile.cards for pile in piles.values())]
    for suit in Suit:
        piles[FOUNDATIONS[suit]] = face_up(card for card in home if card.suit == suit)
    return BY_COLOUR.deal(0).with_piles(piles | {STOCK: Pile()})


@pytest.mark.parametrize("build", ["colour", "suit"])
def test_the_kernel_knows_the_legal_moves(build):
    rules = Scorpion({"build": build})
    for seed in range(4):
        for game in wander(rules, seed, 60):
            position = game.position
            next_moves = ScorpionPolicy(view_of(game)).next_moves(())
            decode = Solver(rules, position, BUDGET).moves_for
            codes = [*next_moves.steps, *next_moves.shuttles]
            known = {move for code in codes for move in decode(code, position)}
            idle = {
                move
                for move in game.legal
                if move.kind is Kind.CARRY
                and move.target in COLUMNS
                and move.depth == len(position[move.source])
                and not position[move.target] + position[STOCK]
            }
            assert known == set(game.legal) - idle


def test_the_policy_scores_the_same_however_the_unseen_cards_lie():
    for game in wander(BY_COLOUR, 3, 12):
        fair = view_of(game)
        true = PlayerView(BY_COLOUR, game.position, fair.unseen)
        assert (
            ScorpionPolicy(true).next_moves(()).steps == ScorpionPolicy(fair).next_moves(()).steps
        )


def test_an_uncovered_card_is_turned_first():
    position = laid_out("<KS> / KH / / / / /")
    view = view_after(Scorpion({"flip": "manual"}), (), position)
    assert [hint.move for hint in hints(view)] == [turn("t1")]


def test_a_shuttle_is_hinted_for_the_step_that_it_opens():
    view = view_after(BY_COLOUR, (), laid_out("KH TS QH JS / KD JD QS / KS QD / / / /"))
    assert hints(view)[0].why.startswith("Move J♠ onto Q♦: then you can move Q♥ ")


def test_a_shuttle_is_not_said_to_open_a_step_that_is_open_already():
    game = Game(BY_COLOUR, 4)
    for _ in islice(autoplay(game), 4):
        pass
    reasons = [hint.why for hint in hints(view_of(game))]
    said = "Move 5♦ onto 6♣: it is worth doing before you move 7♣ onto 8♥."
    assert any(why.startswith(said) for why in reasons)


def test_a_route_too_long_for_the_kernel_is_an_error():
    with pytest.raises(OverflowError, match="17 moves"):
        ScorpionPolicy(view_of(Game(BY_COLOUR, 4))).mean_value((0,) * 17)


@pytest.mark.parametrize("rules", VARIANTS, ids=name_of)
def test_a_win_is_never_lost_once_every_card_is_seen(rules):
    checked = 0
    for deal in range(1, 3):
        game = Game(rules, deal)
        moves = autoplay(game)
        while view_of(game).unseen and next(moves, None):
            pass
        winnable = solve(rules, game.position, BUDGET).verdict is Verdict.WINNABLE
        met = [game.position, *(game.position for _ in moves)]
        assert len(met) == len(set(met))
        assert game.won == winnable
        checked += winnable
    assert checked


def test_hints_end_after_aimless_play():
    for seed in range(10, 14):
        *_, game = wander(BY_COLOUR, seed, 70)
        met = [game.position, *(game.position for _ in autoplay(game))]
        assert len(met) == len(set(met))
        assert game.won or solve(BY_COLOUR, game.position, BUDGET).verdict is Verdict.UNWINNABLE


@pytest.mark.parametrize("rules", VARIANTS, ids=name_of)
def test_deals_differ_in_ease(rules):
    assert len({ease(rules, deal) for deal in range(1, 21)}) > 10
