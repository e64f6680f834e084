"""The Monte Carlo kernel, on layouts with gaps."""

import pytest

from patiently.core.cards import pack
from patiently.core.moves import DEAL
from patiently.core.position import OUT, STOCK, face_up
from patiently.engine.search import Verdict, solve
from patiently.games.monte_carlo.rules import GRID, MonteCarlo


def solve_grid(picture, strict="off"):
    """The last cards of a game, a rank to a cell, with a dot for a gap."""
    rules, rest = MonteCarlo({"strict": strict}), pack()
    piles = dict.fromkeys((*GRID, STOCK), face_up(()))
    for pile, mark in zip(GRID, picture.replace(" ", ""), strict=False):
        if mark != ".":
            card = next(card for card in rest if card.rank == int(mark))
            rest.remove(card)
            piles[pile] = face_up([card])
    return solve(rules, rules.deal(0).with_piles(piles | {OUT: face_up(rest)}))


def test_nothing_touches_across_a_gap_or_round_the_end_of_a_row():
    assert solve_grid("1.1").line[0] == DEAL
    assert solve_grid("....1 1").line[0] == DEAL


def test_a_pair_may_have_to_be_taken_before_the_gaps_close():
    assert solve_grid("1212").verdict is Verdict.UNWINNABLE
    assert solve_grid("12... 12").verdict is Verdict.WINNABLE


@pytest.mark.parametrize(("strict", "verdict"), [("off", "winnable"), ("on", "unwinnable")])
def test_a_pair_may_have_to_be_left_on_the_table(strict, verdict):
    assert solve_grid("31443 22.1.", strict).verdict == verdict
