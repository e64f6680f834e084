"""A run that moves by room stands for legal moves of single cards."""

from itertools import product

import pytest
from tables import table

from patiently.core.moves import carry

RUN = ["QH", "JS", "TH", "9S", "8H", "7S", "6H", "5S", "4H", "3S", "2H", "AS"]


@pytest.mark.parametrize(("cells", "spaces"), list(product(range(5), range(4))))
def test_the_single_moves_are_legal_and_end_where_the_run_does(cells, spaces):
    full = [f"c{at}" for at in range(1 + cells, 5)] + [f"t{at}" for at in range(3 + spaces, 9)]
    others = {pile: f"{rank}C" for pile, rank in zip(full, "23456789TJ", strict=False)}
    for depth in range(2, min(len(RUN), (cells + 1) << spaces) + 1):
        game = table("freecell", t1=" ".join(RUN[:depth]), t2="KS", **others)
        move = carry("t1", "t2", depth)
        reached, singles = (
            game.rules.after(game.position, move),
            game.rules.one_by_one(game.position, move),
        )
        game.play(*singles)
        assert game.position == reached
        assert {single.depth for single in singles} == {1}
