"""A builder with every card on show, as Freecell Solver and pysol_cards write it."""

import re
from collections.abc import Sequence
from itertools import pairwise

from patiently.core.cards import KING, Card, Suit
from patiently.core.errors import InputError
from patiently.core.moves import carry
from patiently.core.position import Pile, Position, face_up
from patiently.core.translation import tr, trn
from patiently.engine.board_text import (
    EMPTY,
    BoardLine,
    BoardText,
    Direction,
    DirectionError,
    LineLabel,
    board_line,
)
from patiently.games.common.board_cards import SeenCards, heights_line, suit_foundations
from patiently.games.families.builder.declaration import Foundations
from patiently.games.families.builder.rules import Builder

_LABELS = LineLabel.FOUNDATIONS, LineLabel.FREECELLS
_FEWEST_UNLABELLED = 40  # cards. With no label all are in the columns, but for slips of typing.
_CELL_WIDTH = 4  # Freecell Solver pads each cell to this, and leaves an empty one blank
_PADDED_CELL = re.compile(r" {4}| {2}\S{2}| 10\S")

# Each column's cards, with the line that each is written on.
_Columns = list[list[tuple[Card, BoardLine]]]


def likeness(board: BoardText, rules: Builder) -> int:
    lengths = [len(row.words) for row in board.written]
    if board.hides_cards or not board.labelled.keys() <= set(_LABELS):
        return 0
    if not board.labelled and sum(lengths) < _FEWEST_UNLABELLED:
        return 0
    sizes, cells = rules.declared.columns.sizes, _cells(board[LineLabel.FREECELLS])
    if len(lengths) > len(sizes) and not _has_full_rows(board, rules):
        return 0
    is_deal = lengths in (list(sizes), _row_lengths(sizes)) and len(cells) - cells.count(
        EMPTY
    ) == len(rules.declared.cells.dealt)
    has_every_column = len(lengths) == len(sizes) or _has_full_rows(board, rules)
    has_every_cell = len(cells) == len(rules.cells) > 0
    return 2 + has_every_column + 2 * is_deal + 2 * has_every_cell


def read(board: BoardText, rules: Builder, empty: Position, can_shuffle: bool) -> Position:
    board.allow_only(rules.title, *_LABELS)
    seen = SeenCards()
    piles = _foundations(board[LineLabel.FOUNDATIONS], rules, seen)
    piles |= _filled_cells(board[LineLabel.FREECELLS], rules, seen)
    for row in board.written:
        seen.count(row, row.face_up(rules.title))
    seen.require_all()
    for pile, column in zip(rules.columns, _columns(board, rules, empty), strict=False):
        piles[pile] = face_up(card for card, _ in column)
    return empty.with_piles(piles)


def write(rules: Builder, position: Position) -> list[str]:
    lines = [heights_line(position[pile] for pile in rules.foundations)]
    if rules.cells:
        cells = (position.top(cell) or EMPTY for cell in rules.cells)
        lines.append(board_line(LineLabel.FREECELLS, cells))
    return lines + [board_line("", position[column]) for column in rules.columns]


def _foundations(row: BoardLine, rules: Builder, seen: SeenCards) -> dict[str, Pile]:
    piles = suit_foundations(row, seen)
    if rules.declared.foundations is Foundations.ACES_DEALT and len(piles) < len(Suit):
        raise row.error(tr("{game} starts with every ace on the foundations", game=rules.title))
    if rules.declared.foundations is not Foundations.WHOLE_SUITS:
        return piles
    if any(pile.cards[-1].rank != KING for pile in piles.values()):
        raise row.error(tr("in {game} only a whole suit goes to a foundation", game=rules.title))
    suits = (face_up(reversed(pile.cards)) for pile in piles.values())
    return dict(zip(rules.foundations, suits, strict=False))


def _cells(row: BoardLine) -> list[str]:
    """A word for each cell that is written, empty or not."""
    for text in (row.spaced, row.spaced.rstrip()):
        padded = [text[at : at + _CELL_WIDTH] for at in range(0, len(text), _CELL_WIDTH)]
        if EMPTY not in row.slots and all(map(_PADDED_CELL.fullmatch, padded)):
            return [cell.strip() or EMPTY for cell in padded]
    return row.slots


def _filled_cells(row: BoardLine, rules: Builder, seen: SeenCards) -> dict[str, Pile]:
    seen.count(row, row.face_up(rules.title))
    words, most = _cells(row), len(rules.cells)
    if set(words[most:]) - {EMPTY}:
        if not most:
            raise row.error(tr("{game} has no cells", game=rules.title))
        text = trn(
            "{game} has only {count} cell", "{game} has only {count} cells", most, game=rules.title
        )
        raise row.error(text)
    written = zip(rules.cells, words, strict=False)
    return {cell: face_up([row.card(word)]) for cell, word in written if word != EMPTY}


def _columns(board: BoardText, rules: Builder, empty: Position) -> _Columns:
    """In the direction given, or else in the only one that the lines allow."""
    lengths = [len(row.words) for row in board.written]
    is_deal = lengths == _row_lengths(rules.declared.columns.sizes)
    if board.direction is Direction.ROWS:
        return _checked(_from_rows(board, rules, is_deal), rules, empty)
    may_be_rows = board.direction is None and (is_deal or _has_full_rows(board, rules))
    try:
        lines = board.columns(rules.title, len(rules.columns))
        columns = _checked([[(card, row) for card in row.cards()] for row in lines], rules, empty)
    except InputError:
        begins_with_row = len(lengths) < len(rules.columns) and lengths[:1] == [len(rules.columns)]
        if may_be_rows or (board.direction is None and begins_with_row):
            return _checked(_from_rows(board, rules, is_deal), rules, empty)
        raise
    # Rows never grow longer, so such lines could be rows that have lost their gaps.
    is_short = len(rules.columns) > len(lengths) > 1 and lengths[-1] > 0
    tapers = is_short and lengths == sorted(lengths, reverse=True)
    if board.direction is None and (may_be_rows or tapers):
        raise DirectionError(
            tr("is each line a column, or a row as it lies on the screen? Add --columns or --rows")
        )
    return columns


def _row_lengths(sizes: Sequence[int]) -> list[int]:
    return [sum(size > row for size in sizes) for row in range(max(sizes))]


def _has_full_rows(board: BoardText, rules: Builder) -> bool:
    return {len(row.slots) for row in board.written} == {len(rules.columns)}


def _from_rows(board: BoardText, rules: Builder, is_deal: bool) -> _Columns:
    columns: _Columns = [[] for _ in rules.columns]
    for depth, row in enumerate(board.written):
        # Only of a deal is it known which columns a short row reaches.
        if len(row.slots) > len(columns) or (len(row.slots) < len(columns) and not is_deal):
            cause = tr("a row of {game} has {wanted} places, not {given} (write - for each gap)")
            raise row.error(
                cause.format(game=rules.title, wanted=len(columns), given=len(row.slots))
            )
        for column, word in zip(columns, row.slots, strict=False):
            if word != EMPTY:
                if len(column) < depth:
                    raise row.error(tr("{card} has a gap above it", card=row.card(word)))
                column.append((row.card(word), row))
    return columns


def _checked(columns: _Columns, rules: Builder, empty: Position) -> _Columns:
    """Cards beyond the deal were built. Any column may be the longest, as programs reorder them."""
    dealt, pile = max(rules.declared.columns.sizes), rules.columns[0]
    for column in columns:
        for (under, _), (card, row) in pairwise(column[dealt - 1 :]):
            if rules.why_not_drop(
                empty.with_piles({pile: face_up([under])}), card, carry("", pile)
            ):
                cause = tr(
                    "a column of {game} is dealt at most {dealt},"
                    " and {card} cannot be built on {under}"
                )
                raise row.error(cause.format(game=rules.title, dealt=dealt, card=card, under=under))
    return columns
