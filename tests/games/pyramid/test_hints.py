"""Pyramid's hints."""

from functools import partial

from examples import view_with

from patiently.analysis.hints import autoplay, hints
from patiently.core.moves import DEAL
from patiently.engine.search.solver import solve
from patiently.engine.search.types import Verdict
from patiently.games import GAMES
from patiently.play.game import Game

GAME = "pyramid"
view_with_piles = partial(view_with, GAME)


def test_a_king_goes_at_once():
    first, *_ = hints(view_with_piles(p1="5C", p2="KH", p3="2D", stock="8S JS"))
    assert first.why == "Discard K♥: a king needs no partner."


def test_it_leaves_a_partner_for_the_card_beneath():
    # The top five can have only the eight in the stock, so the free pair must go together.
    first, *others = hints(view_with_piles(p1="5C", p2="5H", p3="8D", waste="8S", stock="2S JS"))
    assert first.why.startswith("Pair 5♥ with 8♦: that frees 5♣.")
    assert {str(hint.move) for hint in others} == {"p2+waste", "deal"}


def test_it_does_not_turn_a_stock_that_is_known_to_be_useless():
    assert not hints(view_with_piles({"passes": "3"}, p1="5C", waste="2S JS"))
    assert hints(view_with_piles({"passes": "3"}, p1="5C", waste="8S JS"))


def test_once_all_is_seen_it_wins_whatever_can_be_won():
    rules, verdicts = GAMES[GAME]({"passes": "3"}), set()
    for deal in range(6):
        game = Game(rules, deal)
        while game.position["stock"]:
            game.play(DEAL)
        verdict = solve(rules, game.position).verdict
        list(autoplay(game))
        assert game.won == (verdict is Verdict.WINNABLE)
        verdicts.add(verdict)
    assert Verdict.WINNABLE in verdicts
