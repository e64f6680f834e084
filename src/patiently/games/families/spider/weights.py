"""The weights of the rule of thumb in `solver_position`, and the beam's settings."""

from patiently.games.families.builder.rules import Builder

# fmt: off
SOLVER = {
    "move":                 (   4,    4,    4),
    "other_suit":           (  50,   50,   50),
    "gap":                  ( 100,  100,  100),
    "gap_per_rank":         (   0,    0,    0),
    "gap_per_rank_under":   (   0,    0,    0),
    "over_lower":           (  10,   10,   10),
    "over_face_down":       (  20,   20,    0),
    "over_lower_face_down": (  10,   10,    0),
    "king_on_card":         (  20,   20,   20),
    "floor":                (  30,   30,   30),
    "floor_per_rank":       (   0,    0,    0),
    "run":                  (   2,    2,    2),
    "suit_off":             ( 150,  150,  150),
    "empty":                (  30,   30,   30),
    "no_gap":               (  90,   90,   90),
    "one_gap":              (  45,   45,   45),
    "two_gaps":             (  20,   20,   20),
    "three_gaps":           (   8,    8,    8),
    "patience":             (   6,    6,    6),
    "last_patience":        (  16,   16,   16),
    "group_share":          ( 100,  100,  100),
    "deal_share":           ( 100,  100,  100),
}
# fmt: on


def for_solver(rules: Builder) -> dict[str, int]:
    """The columns are for two decks, one deck with a stock, and one deck with none."""
    column = 0 if rules.declared.decks > 1 else 1 if rules.declared.stock else 2
    return {name: row[column] for name, row in SOLVER.items()}
