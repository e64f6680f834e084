"""Klondike, as pysol_cards writes it."""

from itertools import pairwise

from patiently.core.position import STOCK, WASTE, Pile, Position, stock_of
from patiently.core.rules import Rules
from patiently.engine.board_text import BoardLine, BoardText, LineLabel
from patiently.games.common.board_cards import SeenCards, gives_one_card, suit_foundations
from patiently.games.common.building import why_not_down_in_colour
from patiently.games.klondike.rules import COLUMNS

_STOCK_SIZE = 24


def recognises(sheet: BoardText) -> bool:
    return LineLabel.TALON in sheet.labelled and (
        sheet.hides_cards or not gives_one_card(sheet[LineLabel.FOUNDATIONS])
    )


def read(sheet: BoardText, rules: Rules, empty: Position, can_shuffle: bool) -> Position:
    sheet.allow(rules.title, LineLabel.TALON, LineLabel.WASTE, LineLabel.FOUNDATIONS)
    census = SeenCards()
    talon, waste = sheet[LineLabel.TALON].cards(), sheet[LineLabel.WASTE].cards()
    census.count(sheet[LineLabel.TALON], talon)
    census.count(sheet[LineLabel.WASTE], waste)
    piles = {STOCK: stock_of(talon), WASTE: Pile(waste)}
    piles |= suit_foundations(sheet[LineLabel.FOUNDATIONS], census)
    rows = dict(zip(COLUMNS, sheet.piles(rules.title, len(COLUMNS), "column"), strict=False))
    for column, row in rows.items():
        piles[column] = row.pile()
        census.count(row, piles[column].cards)
    census.require_all()

    if (left := len(talon) + len(waste)) > _STOCK_SIZE:
        cause = f"{left} cards to turn, but {rules.title} starts with {_STOCK_SIZE}"
        raise sheet[LineLabel.TALON].fault(cause)
    for number, row in enumerate(rows.values(), 1):
        _check_column(row, number)
    position = empty.with_piles(piles)
    if rules.options["flip"] == "auto":
        for column in COLUMNS:
            position = position.turned_up(column)
    return position


def _check_column(row: BoardLine, number: int) -> None:
    cards, down = row.pile()
    if down >= number:
        raise row.fault(f"column {number} is dealt {number - 1} face down, not {down}")
    for under, card in pairwise(cards[down:]):
        if why_not_down_in_colour(card, under):
            advice = f"a face-down card is written <{under}>"
            raise row.fault(f"{card} cannot be built on {under} ({advice})")
