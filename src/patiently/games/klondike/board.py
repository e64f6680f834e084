"""Klondike, as pysol_cards writes it."""

from itertools import pairwise

from patiently.core.position import STOCK, WASTE, Pile, Position, stock_of
from patiently.core.rules import Rules
from patiently.core.translation import tr
from patiently.engine.board_text import BoardLine, BoardText, LineLabel
from patiently.games.common.board_cards import (
    SeenCards,
    check_stock_size,
    gives_one_card,
    suit_foundations,
)
from patiently.games.common.building import why_not_down_in_colour
from patiently.games.klondike.rules import COLUMNS

_STOCK_SIZE = 24


def recognises(board: BoardText) -> bool:
    return LineLabel.TALON in board.labelled and (
        board.hides_cards or not gives_one_card(board[LineLabel.FOUNDATIONS])
    )


def read(board: BoardText, rules: Rules, empty: Position, can_shuffle: bool) -> Position:
    board.allow_only(rules.title, LineLabel.TALON, LineLabel.WASTE, LineLabel.FOUNDATIONS)
    seen = SeenCards()
    talon, waste = board[LineLabel.TALON].cards(), board[LineLabel.WASTE].cards()
    seen.count(board[LineLabel.TALON], talon)
    seen.count(board[LineLabel.WASTE], waste)
    piles = {STOCK: stock_of(talon), WASTE: Pile(waste)}
    piles |= suit_foundations(board[LineLabel.FOUNDATIONS], seen)
    rows = dict(zip(COLUMNS, board.columns(rules.title, len(COLUMNS)), strict=False))
    for column, row in rows.items():
        piles[column] = row.pile()
        seen.count(row, piles[column].cards)
    seen.require_all()

    check_stock_size(board[LineLabel.TALON], len(talon) + len(waste), rules.title, _STOCK_SIZE)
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
        cause = tr("column {number} is dealt {dealt} face down, not {given}")
        raise row.error(cause.format(number=number, dealt=number - 1, given=down))
    for under, card in pairwise(cards[down:]):
        if why_not_down_in_colour(card, under):
            cause = tr("{card} cannot be built on {under} (a face-down card is written <{under}>)")
            raise row.error(cause.format(card=card, under=under))
