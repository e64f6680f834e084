"""The builders' hints."""

from itertools import islice

import pytest
from examples import pinned

from patiently.analysis.hints import autoplay, best_plans, hints, view_of
from patiently.core.moves import DEAL
from patiently.core.position import STOCK
from patiently.engine.hints.plan import Drawback
from patiently.engine.parts import load_part
from patiently.engine.search import Verdict, solve
from patiently.games import GAMES
from patiently.games.families.builder import policy
from patiently.play.game import Game

OPEN = ["freecell", "bakers-game", "eight-off", "seahaven", "beleaguered-castle"]


def winnable_game(name):
    return Game(GAMES[name](), pinned(name, "win")["deal"])


@pytest.mark.parametrize("name", OPEN)
def test_with_every_card_seen_hints_win_in_few_moves(name):
    game = winnable_game(name)
    assert len(list(autoplay(game))) < 110
    assert game.won


def test_a_hint_that_claims_a_win_keeps_it():
    game, claims = Game(GAMES["freecell"]({"cells": "2"}), 2), 0
    for _ in range(12):
        move, why = hints(view_of(game))[0]
        game.play(move)
        if "known to lead to a win" in why:
            claims += 1
            assert solve(game.rules, game.position).verdict is Verdict.WINNABLE
    assert claims


def test_a_lost_deal_has_hints_that_claim_no_win():
    plans = best_plans(view_of(Game(GAMES["freecell"]({"cells": "1"}), 11982)))
    assert {plan.drawback for plan in plans} == {None, Drawback.LOWER_SCORE}


def test_the_last_resort_alone_also_ends(monkeypatch):
    monkeypatch.setattr(policy, "DELAY_COSTS", ())
    for name in ("freecell", "canfield"):
        game = winnable_game(name)
        met = [(view_of(game).unseen, game.position) for _ in autoplay(game)]
        assert len(set(met)) == len(met) > 10


def test_canfield_looks_through_the_stock_before_any_move_with_a_risk():
    game = winnable_game("canfield")
    while not view_of(game).unseen.isdisjoint(view_of(game).position[STOCK]):
        before, [move] = game.position, islice(autoplay(game), 1)
        assert move == DEAL or game.rules.is_safe(before, move)
    assert sum(step.move == DEAL for step in game.steps) == 12


@pytest.mark.parametrize("name", ["yukon", "canfield", "forty-thieves"])
def test_the_search_is_blind_even_if_given_the_true_cards(name):
    """The player that grades a deal holds the unseen cards, and must not use them."""
    game = winnable_game(name)
    for _ in islice(autoplay(game), 24):
        view = view_of(game)
        true = type(view)(game.rules, game.position, view.unseen)
        if name != "canfield" or view.unseen.isdisjoint(view.position[STOCK]):
            ours, theirs = (load_part(game.rules.hint_policy)(v).plans() for v in (view, true))
            assert [plan.moves[0] for plan in ours] == [plan.moves[0] for plan in theirs]
