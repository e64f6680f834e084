"""Klondike, as pysol_cards writes it, or as the 156 digits that its solvers read."""

from dataclasses import replace
from itertools import pairwise

from patiently.core.cards import RANKS, Card, Suit
from patiently.core.position import STOCK, WASTE, Pile, Position, stock_of
from patiently.core.rules import Rules
from patiently.core.traits import Allowance
from patiently.core.translation import tr
from patiently.engine.board_text import DECK_DIGITS, BoardLine, BoardText, LineLabel, board_line
from patiently.games.common.board_cards import (
    SeenCards,
    check_stock_size,
    gives_one_card,
    heights_line,
    number_left,
    pile_lines,
    suit_foundations,
)
from patiently.games.common.building import FOUNDATIONS, why_not_down_in_colour
from patiently.games.klondike.rules import COLUMNS

_STOCK_SIZE = 24


def likeness(board: BoardText, rules: Rules) -> int:
    if LineLabel.DECK in board.labelled:
        return 1
    return LineLabel.TALON in board.labelled and (
        board.hides_cards or not gives_one_card(board[LineLabel.FOUNDATIONS])
    )


def read(board: BoardText, rules: Rules, empty: Position, can_shuffle: bool) -> Position:
    if LineLabel.DECK in board.labelled:
        return empty.with_piles(rules.first_piles(_deck(board)))
    most_redeals = rules.allowances(empty).get(Allowance.REDEALS)
    labels = [LineLabel.TALON, LineLabel.WASTE, LineLabel.FOUNDATIONS]
    board.allow_only(rules.title, *labels, *([] if most_redeals is None else [LineLabel.REDEALS]))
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
    if most_redeals is None:
        return position
    left = number_left(board[LineLabel.REDEALS], most_redeals, most_redeals)
    return replace(position, redeals=most_redeals - left)


def write(rules: Rules, position: Position) -> list[str]:
    """What a fresh deal lacks is left out, as pysol_cards leaves it out."""
    lines = [board_line(LineLabel.TALON, reversed(position[STOCK]))]
    if position[WASTE]:
        lines.append(board_line(LineLabel.WASTE, position[WASTE]))
    if position.count(FOUNDATIONS):
        lines.append(heights_line(position[pile] for pile in FOUNDATIONS))
    if position.redeals:
        lines.append(board_line(LineLabel.REDEALS, [rules.allowances(position)[Allowance.REDEALS]]))
    return lines + pile_lines(position, COLUMNS)


def _deck(board: BoardText) -> list[Card]:
    """Three digits a card, in dealing order: the rank, then 1 to 4 for the suit."""
    row = board[LineLabel.DECK]
    others = [*board.piles(len(board.rows), ""), *board.labelled.values()]
    if stray := next((each for each in others if each.text and each != row), None):
        raise stray.error(tr("a deal in digits needs no other line"))
    if len(row.text) != DECK_DIGITS:
        cause = tr("a deal in digits has {wanted} of them, not {given}")
        raise row.error(cause.format(wanted=DECK_DIGITS, given=len(row.text)))
    deck = []
    for number, at in enumerate(range(0, DECK_DIGITS, 3), 1):
        rank, suit = divmod(int(digits := row.text[at : at + 3]), 10)
        if rank not in RANKS or not 1 <= suit <= len(Suit):
            cause = tr("card {number} is {digits}, but ranks are 01 to 13 and suits 1 to 4")
            raise row.error(cause.format(number=number, digits=digits))
        deck.append(Card(rank, Suit(suit - 1)))
    SeenCards().count(row, deck)
    return deck


def _check_column(row: BoardLine, number: int) -> None:
    cards, down = row.pile()
    if down >= number:
        cause = tr("column {number} is dealt {dealt} face down, not {given}")
        raise row.error(cause.format(number=number, dealt=number - 1, given=down))
    for under, card in pairwise(cards[down:]):
        if why_not_down_in_colour(card, under):
            cause = tr("{card} cannot be built on {under} (a face-down card is written <{under}>)")
            raise row.error(cause.format(card=card, under=under))
