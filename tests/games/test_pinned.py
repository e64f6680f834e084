"""Saved games depend on these figures. If one changes, old saves have changed their meaning."""

from collections import Counter

import pytest
from examples import ALL_RULES, name_of

from patiently.core.cards import pack
from patiently.core.shuffle import shuffled

DEAL = 11
# How many ways there are to play one move from that deal, two moves, and so on.
LINES_BY_DEPTH = {
    "calculation-0": [1, 5, 9, 28, 64, 136],
    "calculation-3": [1, 8, 15, 67, 193, 514],
    "calculation-4": [1, 9, 17, 84, 252, 724],
    "concentration": [52, 2652],
    "idiots-delight-off-off": [3, 13, 51, 203, 825, 3352],
    "idiots-delight-off-on": [2, 8, 34, 146, 624, 2644],
    "idiots-delight-on-off": [3, 13, 52, 207, 840, 3415],
    "idiots-delight-on-on": [2, 8, 34, 146, 624, 2644],
    "monte-carlo-off": [5, 19, 47, 103],
    "monte-carlo-on": [5, 14, 18, 18],
    "midnight-oil-off-off-standard": [21, 360],
    "midnight-oil-off-off-challenge": [21, 360],
    "midnight-oil-off-on-standard": [20, 352],
    "midnight-oil-off-on-challenge": [20, 352],
    "midnight-oil-on-off-standard": [21, 244],
    "midnight-oil-on-off-challenge": [21, 244],
    "midnight-oil-on-on-standard": [19, 262],
    "midnight-oil-on-on-challenge": [19, 262],
    "osmosis-off": [4, 14, 43, 116, 283],
    "osmosis-on": [4, 14, 43, 116, 283],
    "royal-cotillion": [4, 13, 38, 110, 314],
    "klondike-1-auto": [3, 7, 14, 32, 90],
    "klondike-1-manual": [3, 8, 20, 50, 141],
    "klondike-3-auto": [3, 7, 16, 43, 109],
    "klondike-3-manual": [3, 8, 22, 61, 180],
    "golf-dead-off": [1, 1, 2, 2, 2],
    "golf-dead-on": [1, 1, 1, 1, 1],
    "golf-queen-off": [1, 2, 4, 6, 7],
    "golf-queen-on": [1, 1, 1, 1, 1],
    "golf-wrap-off": [1, 2, 4, 6, 7],
    "golf-wrap-on": [1, 1, 1, 1, 1],
    "pyramid-1": [2, 4, 6, 10, 19],
    "pyramid-2": [2, 4, 6, 10, 19],
    "pyramid-3": [2, 4, 6, 10, 19],
    "scorpion-colour-auto": [11, 117, 1209],
    "scorpion-colour-manual": [11, 115, 1157],
    "scorpion-suit-auto": [8, 61, 456],
    "scorpion-suit-manual": [8, 61, 456],
}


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


@pytest.mark.parametrize("name", LINES_BY_DEPTH)
def test_move_counts_by_depth(name):
    (rules,) = [rules for rules in ALL_RULES if name_of(rules) == name]
    ways = Counter([rules.deal(DEAL)])
    for expected in LINES_BY_DEPTH[name]:
        before, ways = ways, Counter()
        for position, count in before.items():
            for move in rules.legal(position):
                ways[rules.after(position, move)] += count
        assert ways.total() == expected
