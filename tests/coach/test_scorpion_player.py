"""The fair player of Scorpion."""

from itertools import islice

import pytest
from examples import ALL_RULES, name_of, wander

from patiently.coach.deals import ease
from patiently.coach.hints import autoplay, hints, sight_of
from patiently.coach.kernels.scorpion import Kernel
from patiently.coach.sight import Sight, look
from patiently.core.cards import Suit, pack, parse_card
from patiently.core.moves import Kind, turn
from patiently.core.position import STOCK, Pile, face_up
from patiently.games.building import FOUNDATIONS
from patiently.games.scorpion import COLUMNS, Scorpion
from patiently.play.game import Game
from patiently.solve import Budget, Verdict, solve
from patiently.solve.kernels.scorpion import Kernel as Solver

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
            choices = Kernel(sight_of(game)).choices(())
            decode = Solver(rules, position, BUDGET).moves_for
            codes = [*choices.steps, *choices.shuttles]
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


def test_the_habit_thinks_the_same_however_the_unseen_cards_lie():
    for game in wander(BY_COLOUR, 3, 12):
        fair = sight_of(game)
        true = Sight(BY_COLOUR, game.position, fair.unseen)
        assert Kernel(true).choices(()).steps == Kernel(fair).choices(()).steps


def test_an_uncovered_card_is_turned_first():
    position = laid_out("<KS> / KH / / / / /")
    sight = look(Scorpion({"flip": "manual"}), (), position)
    assert [hint.move for hint in hints(sight)] == [turn("t1")]


def test_a_shuttle_is_hinted_for_the_step_that_it_opens():
    sight = look(BY_COLOUR, (), laid_out("KH TS QH JS / KD JD QS / KS QD / / / /"))
    assert hints(sight)[0].why.startswith("Move J♠ onto Q♦: then you can move Q♥ ")


def test_a_shuttle_is_not_said_to_open_a_step_that_is_open_already():
    game = Game(BY_COLOUR, 4)
    for _ in islice(autoplay(game), 4):
        pass
    reasons = [hint.why for hint in hints(sight_of(game))]
    said = "Move 5♦ onto 6♣: it is worth doing before you move 7♣ onto 8♥."
    assert any(why.startswith(said) for why in reasons)


def test_a_route_too_long_for_the_kernel_is_an_error():
    with pytest.raises(OverflowError, match="17 moves"):
        Kernel(sight_of(Game(BY_COLOUR, 4))).promise((0,) * 17)


@pytest.mark.parametrize("rules", VARIANTS, ids=name_of)
def test_a_win_is_never_lost_once_every_card_is_seen(rules):
    checked = 0
    for deal in range(1, 3):
        game = Game(rules, deal)
        moves = autoplay(game)
        while sight_of(game).unseen and next(moves, None):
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
