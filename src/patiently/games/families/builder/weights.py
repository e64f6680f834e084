"""What the estimate of a builder's position weighs, with a column for each set of rules.

A card is *over* any card beneath it in its column. A card is *wanted* if a foundation takes it
next, and *held* if it is in a cell or the waste. A *holder* is a card that another fits on.
`scripts/learn_weights.py` learns them. Rules with no column of their own take the first.
"""

from collections.abc import Mapping, Sequence

from patiently.core.rules import Rules

# With every card known, to find a win in few positions.
SEARCHED = (
    "freecell cells=4",
    "freecell cells=3",
    "freecell cells=2",
    "freecell cells=1",
    "bakers-game",
    "eight-off",
    "seahaven",
    "beleaguered-castle",
    "yukon build=colour",
    "yukon build=suit",
    "canfield draw=3",
    "canfield draw=1",
    "forty-thieves",
)
WEIGHTS = {
    "move": (28, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10),
    "deal": (2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3),
    "card": (41, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15),
    "loose": (73, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20),
    "over_lower": (5, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15),
    "loose_over_lower": (24, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15),
    "over_own_suit": (4, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10),
    "over_holder": (-5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5),
    "over_wanted": (16, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5),
    "loose_over_wanted": (9, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5),
    "over_next_wanted": (5, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3),
    "over_low_ranks": (-4, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5),
    "low_foot": (7, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4),
    "unsorted_column": (-3, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10),
    "loose_squared": (-12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
    "face_down": (10, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20),
    "over_face_down": (5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
    "ready_build": (-11, -3, -3, -3, -3, -3, -3, -3, -3, -3, -3, -3, -3),
    "uneven_homes": (-6, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3),
    "no_space": (32, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15),
    "filled_column": (58, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25),
    "no_room": (32, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15),
    "held": (34, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25),
    "held_rank": (5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
    "held_squared": (30, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8),
    "waste_over_suit": (8, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5),
    "waste_over_wanted": (11, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3),
    "reserve": (99, 60, 60, 60, 60, 60, 60, 60, 60, 60, 60, 60, 60),
    "shows_card": (4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
}

# Seeing only what a player would, to win most games.
PLAYED_BLIND = SEARCHED[-5:]
BLIND_WEIGHTS = {
    "move": (10, 10, 10, 10, 10),
    "deal": (3, 3, 3, 3, 3),
    "card": (15, 15, 15, 15, 15),
    "loose": (20, 20, 20, 20, 20),
    "over_lower": (15, 15, 15, 15, 15),
    "loose_over_lower": (15, 15, 15, 15, 15),
    "over_own_suit": (10, 10, 10, 10, 10),
    "over_holder": (5, 5, 5, 5, 5),
    "over_wanted": (5, 5, 5, 5, 5),
    "loose_over_wanted": (5, 5, 5, 5, 5),
    "over_next_wanted": (3, 3, 3, 3, 3),
    "over_low_ranks": (5, 5, 5, 5, 5),
    "low_foot": (4, 4, 4, 4, 4),
    "unsorted_column": (10, 10, 10, 10, 10),
    "loose_squared": (0, 0, 0, 0, 0),
    "face_down": (20, 20, 20, 20, 20),
    "over_face_down": (0, 0, 0, 0, 0),
    "ready_build": (-3, -3, -3, -3, -3),
    "uneven_homes": (3, 3, 3, 3, 3),
    "no_space": (15, 15, 15, 15, 15),
    "filled_column": (25, 25, 25, 25, 25),
    "no_room": (15, 15, 15, 15, 15),
    "held": (25, 25, 25, 25, 25),
    "held_rank": (0, 0, 0, 0, 0),
    "held_squared": (8, 8, 8, 8, 8),
    "waste_over_suit": (5, 5, 5, 5, 5),
    "waste_over_wanted": (3, 3, 3, 3, 3),
    "reserve": (60, 60, 60, 60, 60),
    "shows_card": (0, 0, 0, 0, 0),
}


def for_search(rules: Rules) -> dict[str, int]:
    return _column(WEIGHTS, SEARCHED, rules.variant_key)


def for_play(rules: Rules) -> dict[str, int]:
    if rules.variant_key in PLAYED_BLIND:
        return _column(BLIND_WEIGHTS, PLAYED_BLIND, rules.variant_key)
    return for_search(rules)


def _column(table: Mapping[str, Sequence[int]], keys: Sequence[str], key: str) -> dict[str, int]:
    at = keys.index(key) if key in keys else 0
    return {name: row[at] for name, row in table.items()}
