"""The boards of FreeCell's relatives and of Black Hole."""

from itertools import zip_longest
from pathlib import Path

import pytest
from examples import winning_record

from patiently.core.errors import InputError
from patiently.engine.board_text import Direction, holds_boards
from patiently.formats.boards import BoardFlags, dump_board, each_board
from patiently.games import GAMES
from patiently.play.game import Game

SAMPLES = Path(__file__).parents[1] / "data" / "boards"


def sample(name):
    return (SAMPLES / f"{name}.board").read_text()


COLUMNS, ROWS = sample("fc-solve-deal-1"), sample("fc-solve-deal-1-rows")
HOLE, CASTLE = sample("pysol-cards-black-hole"), sample("pysol-cards-beleaguered-castle")
# In each full line, the last card could have been built on the one before.
EITHER_WAY = """\
AC AD AH AS 2C 2D 9C 8D
2H 2S 3C 3D 3H 3S 9D 8C
4C 4D 4H 4S 5C 5D 9H 8S
5H 5S 6C 6D 6H 6S 9S 8H
7C 7D 7H 7S TC TD KC QD
TH TS JC JD JH JS KD QC
QH QS KH KS
"""


def read(text, warnings=None, **flags):
    warn = print if warnings is None else warnings.append
    (only,) = each_board([text], "b", BoardFlags(**flags), warn)
    return only


def names(game, *piles):
    return [" ".join(game.position.pile(pile).names()) for pile in piles]


@pytest.mark.parametrize(
    ("game", "piles"),
    [
        ("freecell", {"t1": "4C 2C 9C 8C QS 4S 2H", "t8": "7S 6C 7D 4D 8S 9D"}),
        ("eight-off", {"c1": "2H", "c2": "", "c7": "AS", "t1": "4C 2C 9C 8C QS 4S"}),
        ("seahaven", {"c1": "", "c2": "3D", "c3": "AS", "t10": "QH JC TS 8S QD"}),
        ("beleaguered-castle", {"f1": "AC", "f4": "AS", "t8": "2C 9C 8C 3S KS 3D"}),
        ("simple-simon", {"t9": "2C 3D", "t10": "AS"}),
        ("black-hole", {"f1": "AS", "t1": "4C 3C 3S", "t17": "9C 3H 3D"}),
    ],
)
def test_a_deal_from_pysol_cards_is_known_by_its_shape(game, piles):
    found = read(sample(f"pysol-cards-{game}"))
    assert (found.rules.id, names(found, *piles)) == (game, list(piles.values()))


@pytest.mark.parametrize(
    "game", ["bakers-game", "eight-off", "seahaven", "beleaguered-castle", "simple-simon"]
)
def test_a_position_from_freecell_solver_is_written_back_card_for_card(game):
    def columns(lines):
        return [line.replace("10", "T").split() for line in lines if line.startswith(":")]

    text = sample(f"fc-solve-{game}")
    assert columns(dump_board(read(text, game=game))) == columns(text.splitlines())


def test_freecell_solvers_blank_cells_keep_their_places():
    columns = COLUMNS.replace(" 10C", "").replace(" 6S", "")
    padded = "Freecells:      6S     10C"
    for cells in (padded, padded + " \t", "FC: - 6S - TC", "free cells: -- 6s -- 10c"):
        assert names(read(f"{cells}\n{columns}"), "c1", "c2", "c3", "c4") == ["", "6S", "", "TC"]


def test_a_solution_from_freecell_solver_is_a_board_for_each_move():
    text = (SAMPLES / "fc-solve-solution.txt").read_text()
    assert holds_boards(text.splitlines())
    first, second, _ = each_board([text], "b", BoardFlags(), print)
    assert first.position.piles == GAMES["freecell"]().deal(24).piles
    assert second.position in [first.rules.after(first.position, move) for move in first.legal]


@pytest.mark.parametrize(
    "text",
    [
        COLUMNS,
        ROWS,
        ROWS.replace(": ", "").replace("\n", "\n\n").lower(),
        COLUMNS.replace("A", "1"),
    ],
    ids=["columns", "rows", "typed", "ace as 1"],
)
def test_deal_1_reads_alike_and_says_what_it_assumed(text):
    warnings = []
    assert read(text, warnings).position.piles == GAMES["freecell"]().deal(1).piles
    assert warnings == ["b: read as FreeCell; if it is Baker's Game, add --game bakers-game"]
    assert read(text, warnings, game="bakers-game").rules.id == "bakers-game"
    assert len(warnings) == 1


def test_rows_in_mid_game_have_a_dash_for_each_gap():
    record = winning_record("freecell")
    game = Game.from_record(record._replace(moves=record.moves[:30]))
    columns = (game.position[column] for column in game.rules.columns)
    rows = [" ".join(map(str, row)) for row in zip_longest(*columns, fillvalue="-")]
    text = "\n".join([*dump_board(game)[:2], *rows])
    found = read(text, direction=Direction.ROWS, game="freecell")
    assert found.position.piles == game.position.piles


def test_lines_that_could_be_either_name_the_flags():
    assert "Add --columns or --rows" in str(read(EITHER_WAY))
    assert names(read(EITHER_WAY, direction=Direction.ROWS), "t8") == ["8D 8C 8S 8H QD QC"]
    assert names(read(EITHER_WAY, direction=Direction.COLUMNS), "t7", "t8") == ["QH QS KH KS", ""]


@pytest.mark.parametrize("game", ["simple-simon", "black-hole", "beleaguered-castle"])
def test_positions_along_a_win_are_read_back(game):
    record = winning_record(game)
    played = Game.from_record(record._replace(moves=()))
    for left, move in zip(reversed(range(len(record.moves))), record.moves, strict=True):
        played.play(move)
        if left % 5:
            continue
        found = read("\n".join(dump_board(played)))
        assert (found.rules.id, found.score, found.legal) == (game, played.score, played.legal)
    assert found.won


@pytest.mark.parametrize(
    ("text", "flags", "cause"),
    [
        (COLUMNS.replace(" 6S", ""), {}, "b: 6S missing"),
        (COLUMNS.replace(" 9C", "").replace("6S", "6S 9C"), {}, "9C cannot be built on 6S"),
        (ROWS.replace("6S", "6D"), {}, "line 7: 6D twice (also on line 6)"),
        (
            ROWS.replace(" 3H\n: 2S", "\n: 3H 2S"),
            {},
            "line 2: a row of FreeCell has 8 places, not 7",
        ),
        (ROWS, {"direction": Direction.COLUMNS}, "line 1: a column of FreeCell is dealt at most 7"),
        (COLUMNS, {"direction": Direction.ROWS}, "line 1: a row of FreeCell has 8 places, not 7"),
        (
            ROWS.replace("6D 8S", "- 8S").replace("2H 6H", "2H 6H - 6D - -"),
            {"game": "freecell"},
            "line 7: 6S has a gap above it",
        ),
        (
            sample("pysol-cards-eight-off"),
            {"game": "freecell"},
            "line 1: FreeCell has only 4 cells",
        ),
        (sample("pysol-cards-seahaven"), {"game": "simple-simon"}, "Simple Simon has no cells"),
        (sample("pysol-cards-seahaven"), {"game": "freecell"}, "FreeCell has only 8 columns"),
        (COLUMNS, {"game": "beleaguered-castle"}, "starts with every ace on the foundations"),
        (CASTLE, {"game": "simple-simon"}, "line 1: in Simple Simon only a whole suit"),
        (
            CASTLE.replace("S-A", "S-2").replace(" 2S", ""),
            {},
            "Add --game freecell, bakers-game, eight-off or beleaguered-castle",
        ),
        (COLUMNS + "Game: frecell", {}, "line 9: unknown game 'frecell' (did you mean freecell?)"),
        (HOLE.replace(" 3D", ""), {}, "3D missing (no run from AS to AS"),
        (HOLE.replace("4C 3C 3S", "4C 3C 3S 3D").replace("3H 3D", "3H"), {}, "is dealt 3, not 4"),
        (HOLE.replace("AS", "3D", 1).replace("3H 3D", "3H AS"), {}, "AS starts on the foundation"),
        (HOLE[: HOLE.index("9C 3H")], {}, "expected 17 fans, not 16"),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_an_error_names_its_cause(text, flags, cause):
    error = read(text, **flags)
    assert isinstance(error, InputError)
    assert cause in str(error)
