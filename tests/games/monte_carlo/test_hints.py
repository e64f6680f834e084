"""Monte Carlo's hints."""

import pytest
from examples import wander

from patiently.analysis.hints import autoplay, best_plans, hints, view_of
from patiently.core.position import STOCK, stock_of
from patiently.engine.hints.view import PlayerView
from patiently.games.monte_carlo.rules import MonteCarlo
from patiently.play.game import Game

both_rules = pytest.mark.parametrize("rules", [MonteCarlo({"strict": s}) for s in ("off", "on")])


@both_rules
def test_the_hints_are_the_legal_moves(rules):
    for seed in range(4):
        for game in wander(rules, seed, 60):
            assert {hint.move for hint in hints(view_of(game))} == set(game.legal)


@both_rules
def test_a_promised_win_comes(rules):
    promised = []
    for deal in range(8):
        game = Game(rules, deal)
        for _ in autoplay(game):
            if not game.position[STOCK]:
                break
        if any("can be cleared" in hint.why for hint in hints(view_of(game))):
            list(autoplay(game))
            promised.append(game.won)
    assert promised
    assert all(promised)


@both_rules
def test_no_reason_depends_on_the_order_of_the_stock(rules):
    view = view_of(Game(rules, 2))
    turned = view.position.with_piles({STOCK: stock_of(view.position[STOCK])})
    other = PlayerView(rules, turned, view.unseen)
    assert best_plans(view)
    assert set(best_plans(view)) == set(best_plans(other))
