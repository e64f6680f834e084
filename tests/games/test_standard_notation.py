import re

import pytest
from examples import winning_record

from patiently.core.moves import carry
from patiently.games import GAMES
from patiently.games.families.builder.notation import standard_notation
from patiently.play.game import Game

RUN = ": KS QH JS TH 9S 8H"
OTHERS = [": KH QS JH TS 9H 8S", ": KC", ": KD", ": QC"]


def replay(game, written):
    """As a program would that moves one card to an empty column."""
    piles = {str(n): f"t{n}" for n in range(1, 9)} | dict(
        zip("abcdh", ["c1", "c2", "c3", "c4", "f"], strict=True)
    )
    for source, target in written:
        fits = [
            move
            for move in game.legal
            if move.source == piles[source] and move.target.startswith(piles[target])
        ]
        game.play(min(fits, key=lambda move: move.depth))


@pytest.mark.parametrize("name", ["freecell", "bakers-game"])
def test_a_win_is_still_a_win(name):
    record = winning_record(name)
    game = Game.from_record(record._replace(moves=()))
    written = standard_notation(game.rules, game.position, record.moves)
    assert all(re.fullmatch("[1-8a-d][1-8a-dh]", move) for move in written)
    replay(game, written)
    assert game.won


def position(cells):
    lines = ("Foundations: C-J D-Q H-7 S-7", RUN, *OTHERS)
    return Game(GAMES["freecell"]({"cells": cells}), 0, board=lines)


def test_a_run_goes_to_an_empty_column_a_card_at_a_time():
    game = position(4)
    line = [carry("t1", "t6", 2), carry("t5", "c1"), carry("c1", "f1")]
    written = standard_notation(game.rules, game.position, line)
    assert written == ["1a", "1b", "b6", "a6", "5a", "ah"]


@pytest.mark.parametrize("depth", range(1, 7))
def test_a_long_run_passes_through_other_empty_columns(depth):
    game, move = position(1), carry("t1", "t8", depth)
    wanted = game.rules.after(game.position, move)
    replay(game, standard_notation(game.rules, game.position, [move]))
    assert game.position == wanted
