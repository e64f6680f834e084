"""The weights of the rule of thumb in `solver_position`, and the settings that go with them.

The columns are for two decks, for one deck with a stock, and for one deck with none. The hints have
two more, for two decks in two suits and in one. `scripts/learn_weights.py` learns them.
"""

from collections.abc import Mapping, Sequence

from patiently.games.families.builder.rules import Builder

# fmt: off
SOLVER = {
    "move":                 (    4,    4,    4),
    "other_suit":           (  159,  132,  144),
    "gap":                  (  100,  100,  100),
    "gap_per_rank":         (    0,    0,   -2),
    "gap_per_rank_under":   (    4,    6,    6),
    "over_lower":           (  -15,   -5,  -31),
    "over_face_down":       (   48,   52,   54),
    "over_lower_face_down": (   30,   27,  -24),
    "king_on_card":         (  -11,   51,   16),
    "floor":                (   43,   -3,   15),
    "floor_per_rank":       (   -5,   -4,    2),
    "run":                  (    5,    2,    2),
    "suit_off":             (   25,   94,   26),
    "empty":                (   49,   67,   22),
    "no_gap":               (   55,   69,   78),
    "one_gap":              (    5,   26,   28),
    "two_gaps":             (   -2,   71,   48),
    "three_gaps":           (   -8,   20,   27),
    "patience":             (    6,   10,    6),
    "last_patience":        (   16,   20,   16),
    "group_share":          (    0,    5,    0),
    "deal_share":           (   71,    5,  122),
}
HINTS = {
    "move":                 (    3,    3,    3,    3,    3),
    "other_suit":           (  172,  181,   50,  165,  165),
    "gap":                  (  123,  170,  100,  112,  112),
    "gap_per_rank":         (   13,    2,    0,    9,    9),
    "gap_per_rank_under":   (   -1,    3,    0,   -5,   -5),
    "over_lower":           (    5,  -41,   10,    5,    5),
    "over_face_down":       (   94,  124,   40,   83,   83),
    "over_lower_face_down": (    0,    0,    0,    0,    0),
    "king_on_card":         (  -61,  -42,   20,  -42,  -42),
    "floor":                (   49,   66,   30,   35,   35),
    "floor_per_rank":       (   -2,    0,    0,   -4,   -4),
    "run":                  (    4,    5,    2,    4,    4),
    "suit_off":             (   56,  256,  150,  130,  130),
    "empty":                (  183,  161,   90,  170,  170),
    "no_gap":               (   47,  102,   60,   60,   60),
    "one_gap":              (   42,  106,   45,   42,   42),
    "two_gaps":             (   14,   55,   20,  -16,  -16),
    "three_gaps":           (   -4,  -31,    8,  -24,  -24),
    "outlook":              (   80,   80,   80,   80,   80),
    "most_outlook":         (  500,  500,  500,  500,  500),
    "empty_at_deal":        (  159,  269,  100,  175,  175),
    "first_empty":          (  239,  287,   30,  234,  234),
    "one_run":              (   96,  150,   30,   95,   95),
    "two_runs":             (   58,   20,   15,   62,   62),
    "three_runs":           (   -8,   17,    5,    6,    6),
    "no_face_down":         (   23,  -83,   10,   23,   23),
    "other_suit_per_row":   (    7,    4,    0,    9,    9),
    "face_down_per_row":    (   -6,   13,    0,   -2,   -2),
    "empty_per_row":        (   11,   39,    0,   10,   10),
    "move_for_good":        (    0,    0,    0,   60,  200),
}
# fmt: on

Table = Mapping[str, Sequence[int]]


def column_for(table: Table, rules: Builder) -> int:
    if rules.declared.decks == 1:
        return 1 if rules.declared.stock else 2
    return {"4": 0, "2": 3, "1": 4}[rules.options["suits"]] if table is HINTS else 0


def chosen(table: Table, rules: Builder) -> dict[str, int]:
    column = column_for(table, rules)
    return {name: row[column] for name, row in table.items()}
