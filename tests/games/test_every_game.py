"""What must hold for every game under every set of options."""

import random
import re
from dataclasses import replace
from functools import cache
from itertools import combinations_with_replacement

import pytest
from examples import ALL_RULES, EXAMPLES, name_of, wander

from patiently.core.moves import DEAL, SHUFFLE, carry, pair, parse_move, turn
from patiently.core.position import Pile
from patiently.core.traits import Trait
from patiently.formats.files import dump_game, read_game
from patiently.formats.records import parse_record
from patiently.play.game import Game

pytestmark = pytest.mark.parametrize("rules", ALL_RULES, ids=name_of)

SEEDS = (1, 2, 3)
MOVES = 80
FRAGMENT = re.compile(r"([a-z]+|\d+|[2-9TJQKA][CDHS])([,:]? [\w'-]+)+")


def played(rules, seed):
    *_, game = wander(rules, seed, MOVES)
    return game


def history(game):
    return [*((step.position, step.score) for step in game.steps), (game.position, game.score)]


@cache
def positions(rules):
    """From random play, and from the reference games, which reach the endings that it misses."""
    records = (parse_record(each) for each in EXAMPLES if each["game"] == rules.id)
    games = [Game.from_record(record) for record in records if record.options == rules.options]
    games += [played(rules, seed) for seed in SEEDS]
    return [position for game in games for position, _ in history(game)]


def some_positions(rules, count):
    return random.Random(0).sample(positions(rules), count)


def conceivable_moves(position):
    """Every move that names this game's piles, down to the first card that is not showing."""
    names = [name for name, _ in position.items()]
    yield from (DEAL, SHUFFLE, turn("z9"), carry(names[0], "z9"), carry("z9", names[0]))
    yield from map(turn, names)
    yield from (pair(*two) for two in combinations_with_replacement(names, 2))
    for name in names:
        for depth in range(1, position.showing(name) + 2):
            yield from (carry(name, target, depth) for target in names)


def with_hidden_cards_rearranged(position):
    hidden = [card for _, pile in position.items() for card in pile.cards[: pile.down]]
    random.Random(0).shuffle(hidden)
    return position.with_piles(
        {
            name: Pile((*(hidden.pop() for _ in range(down)), *cards[down:]), down)
            for name, (cards, down) in position.items()
        }
    )


def test_cards_are_conserved(rules):
    every_card = sorted(rules.pack())
    for position in positions(rules):
        assert sorted(card for pile in position.piles for card in pile.cards) == every_card
        assert all(0 <= pile.down <= len(pile.cards) for pile in position.piles)


def test_legal_moves_are_distinct_and_their_text_round_trips(rules):
    for position in positions(rules)[::3]:
        moves = rules.legal(position)
        assert len(set(map(str, moves))) == len(moves)
        assert [parse_move(str(move)) for move in moves] == moves


def test_undo_and_redo_restore_position_and_score(rules):
    game = played(rules, SEEDS[0])
    forward = history(game)
    if Trait.NO_UNDO in rules.traits:
        assert not game.can_undo()
        return
    for state in reversed(forward[:-1]):
        game.undo()
        assert (game.position, game.score) == state
    assert not game.can_undo()
    for state in forward[1:]:
        game.redo()
        assert (game.position, game.score) == state
    assert not game.can_redo()


def test_save_then_load_gives_the_same_game(rules):
    game = played(rules, SEEDS[1])
    for _ in range(2):
        if game.can_undo():
            game.undo()
    loaded = read_game(dump_game(game), "saved")
    assert loaded.record() == game.record()
    assert history(loaded) == history(game)


def test_a_move_is_legal_exactly_when_there_is_no_reason_against_it(rules):
    for position in some_positions(rules, 8):
        reasons = {move: rules.refusal(position, move) for move in conceivable_moves(position)}
        allowed = {move for move, reason in reasons.items() if reason is None}
        assert allowed == set(rules.legal(position))
        unfinished = {
            text for text in set(reasons.values()) - {None} if not FRAGMENT.fullmatch(text)
        }
        assert not unfinished


def test_face_down_cards_change_no_legal_move_and_no_refusal(rules):
    for position in some_positions(rules, 3):
        other = replace(with_hidden_cards_rearranged(position), deal=position.deal + 1)
        assert rules.legal(other) == rules.legal(position)
        moves = list(conceivable_moves(position))
        assert [rules.refusal(other, move) for move in moves] == [
            rules.refusal(position, move) for move in moves
        ]
