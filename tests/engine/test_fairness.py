"""What must hold of every policy, in every game and under every set of options."""

import random
import re

import pytest
from examples import ALL_RULES, has_kernel, name_of, wander

from patiently.analysis.hints import autoplay, best_plans, hints, view_of
from patiently.core.errors import IllegalMoveError
from patiently.engine.hints import greedy
from patiently.engine.hints.view import cards_shown
from patiently.engine.parts import load_part
from patiently.games import GAMES
from patiently.play.game import Game

every_rules = pytest.mark.parametrize("rules", ALL_RULES, ids=name_of)


def after_wandering(rules, seed, moves):
    *_, game = wander(rules, seed, moves)
    return game


def with_unseen_cards_shuffled(game, seed):
    """The same moves, on a deck whose unseen cards lie otherwise and under another deal number."""
    shown = cards_shown(game.steps, game.position)
    deck = game.rules.shuffled_pack(game.deal)
    for attempt in range(200):
        hidden = [card for card in deck if card not in shown]
        random.Random(seed + attempt).shuffle(hidden)
        other = tuple(card if card in shown else hidden.pop() for card in deck)
        # A reshuffle already made was ordered by the number.
        number = game.deal if game.position.redeals else game.deal + 1
        try:
            twin = Game.from_record(game.record()._replace(deck=other, deal=number))
        except IllegalMoveError:
            continue
        if cards_shown(twin.steps, twin.position) == shown:  # a deal may pick out certain cards
            return twin
    return None


@pytest.mark.parametrize("game", [game for game in GAMES if has_kernel("hint_policy", game)])
def test_the_policy_is_compiled(game):
    assert load_part(GAMES[game].hint_policy), "run ./check, with a C compiler installed"


@every_rules
def test_rearranging_unseen_cards_changes_no_hint(rules):
    games = [after_wandering(rules, seed, moves) for seed, moves in ((1, 0), (2, 5), (3, 24))]
    twins = [(game, twin) for game in games if (twin := with_unseen_cards_shuffled(game, 7))]
    assert any(game.position != twin.position for game, twin in twins)
    for game, twin in twins:
        assert view_of(game).position == view_of(twin).position
        assert hints(view_of(game)) == hints(view_of(twin))


@every_rules
def test_every_plan_is_legal_and_names_no_unseen_card(rules):
    for seed, moves in ((4, 3), (5, 30), (6, 90)):
        game = after_wandering(rules, seed, moves)
        view = view_of(game)
        for plan in best_plans(view):
            position = view.position
            for move in plan.moves:
                assert not view.shows_a_new_card(position)
                assert rules.refusal(position, move) is None
                position = rules.after(position, move)
        shown = {card.label for card in cards_shown(game.steps, game.position)}
        hidden = {card.label for card in view.unseen} - shown
        for hint in hints(view):
            assert hint.move in game.legal
            assert hint.why[0].isupper()
            assert hint.why.endswith(".")
            assert not any(label in hint.why for label in hidden)
        for lesser in hints(view)[1:]:
            assert not re.search(r"looks? (better|least)", lesser.why)


@pytest.mark.parametrize("planner", [best_plans, greedy.plans])
@every_rules
def test_following_hints_never_comes_back_to_a_position(rules, planner):
    game = after_wandering(rules, 8, 12)
    met = {(view_of(game).unseen, game.position)}
    for _ in autoplay(game, planner):
        now = view_of(game).unseen, game.position
        assert now not in met
        met.add(now)
    assert game.won or not planner(view_of(game))
