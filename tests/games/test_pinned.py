"""Saved games depend on these figures. If one changes, old saves have changed their meaning."""

from collections import Counter

import pytest
from examples import ALL_RULES, name_of, pinned

from patiently.core.cards import pack
from patiently.core.shuffle import shuffled

DEAL = 11


@pytest.mark.parametrize(
    ("deal", "reshuffle", "decks", "front"),
    [
        (0, 0, 1, "AS 8C TD QH 9S 7D QS 9H JD TH 2S 3C"),
        (1, 0, 1, "QD QS 5S 2S 7H QH 7C JS 5H 2H AC 2C"),
        (42, 0, 1, "2C 5D 3D KC 4H KH TD QH 5H 4S TS JS"),
        (42, 1, 1, "AD 7S TC 7D 3D 9C QS AH KS 3S 5C 3H"),
        (42, 2, 1, "6H TH AC QH 4C 9D TS TD 8S 2C JD 6D"),
        (42, 0, 2, "2C 5D KD 3C 2H TC 3D TS 4S AC 3H 9S"),
        (2**63 - 1, 0, 1, "4C 7D 4D 7C 9C 8D KH 2C AD QC TS 3H"),
    ],
)
def test_shuffles(deal, reshuffle, decks, front):
    assert " ".join(map(str, shuffled(pack(decks), deal, reshuffle)[:12])) == front


@pytest.mark.parametrize("rules", ALL_RULES, ids=name_of)
def test_move_counts_by_depth(rules):
    """How many ways there are to play one move from the deal, two moves, and so on."""
    counts = pinned(rules.id, "move_counts")[name_of(rules)]
    assert len(counts) >= 2
    assert counts[0]
    ways = Counter([next(filter(rules.legal, map(rules.deal, range(DEAL, DEAL + 9))))])
    for expected in counts:
        before, ways = ways, Counter()
        for position, count in before.items():
            for move in rules.legal(position):
                ways[rules.after(position, move)] += count
        assert ways.total() == expected
