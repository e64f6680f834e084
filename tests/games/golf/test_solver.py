"""Golf's kernel, where its shortcuts could mislead it."""

import pytest
from examples import cards

from patiently.core.position import STOCK, face_up, stock_of
from patiently.engine.search import Budget, reference, solve
from patiently.games.golf.rules import COLUMNS, FOUNDATION, Golf


@pytest.mark.parametrize(
    ("options", "top", "stock", "columns", "verdict"),
    [
        ({}, "KC", "", ["QC"], "unwinnable"),
        ({"kings": "queen"}, "KC", "", ["QC"], "winnable"),
        ({"kings": "queen"}, "AC", "", ["KC"], "unwinnable"),
        ({"kings": "wrap"}, "AC", "", ["AD KC"], "winnable"),
        ({"kings": "wrap"}, "KC", "", ["KD AD"], "winnable"),
        # Each five needs a card of its own to go on, one below and one above.
        ({}, "4C", "6C", ["5C", "5D"], "winnable"),
        ({}, "4C", "9C", ["5C", "5D"], "unwinnable"),
        # The five must be saved for the six, which strict dealing forbids.
        ({}, "4C", "7C 6C", ["4D 8C", "5C"], "winnable"),
        ({"strict": "on"}, "4C", "7C 6C", ["4D 8C", "5C"], "unwinnable"),
        # The same heights come round again, and only then can the three be played.
        ({"strict": "on"}, "9C", "9D JC 2C", ["3C"], "winnable"),
    ],
)
def test_verdicts_on_small_positions(options, top, stock, columns, verdict):
    rules = Golf(options)
    piles = {name: face_up(()) for name in COLUMNS}
    piles |= {name: face_up(cards(text)) for name, text in zip(COLUMNS, columns, strict=False)}
    piles |= {FOUNDATION: face_up(cards(top)), STOCK: stock_of(cards(stock))}
    position = rules.deal(0).with_piles(piles)
    assert solve(rules, position).verdict == verdict
    assert reference.search(rules, position, Budget()).verdict == verdict
