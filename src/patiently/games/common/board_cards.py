"""The cards of a board: reading them, with none twice and none missing, and writing them."""

import re
from collections.abc import Iterable, Sequence

from patiently.core.cards import ACE, Card, Suit, pack
from patiently.core.errors import InputError, quoted
from patiently.core.position import Pile, Position
from patiently.core.translation import tr, trn
from patiently.engine.board_text import EMPTY, BoardLine, LineLabel, board_line
from patiently.games.common.building import FOUNDATIONS

_HEIGHT = re.compile(r"(\D)-(\w+)")  # H-5
_MOST_NAMED = 4
_ONLY_TOP = {
    Suit.CLUBS: tr("give only the top card of the clubs"),
    Suit.DIAMONDS: tr("give only the top card of the diamonds"),
    Suit.HEARTS: tr("give only the top card of the hearts"),
    Suit.SPADES: tr("give only the top card of the spades"),
}


class SeenCards:
    """The line on which each card was seen."""

    def __init__(self) -> None:
        self.lines: dict[Card, int] = {}

    def count(self, row: BoardLine, cards: Iterable[Card]) -> None:
        for card in cards:
            if (earlier := self.lines.get(card)) is not None:
                if earlier == row.line:
                    raise row.error(tr("{card} twice", card=card))
                raise row.error(tr("{card} twice (also on line {line})", card=card, line=earlier))
            self.lines[card] = row.line

    def unseen(self) -> list[Card]:
        return [card for card in pack() if card not in self.lines]

    def require_all(self) -> None:
        if unseen := self.unseen():
            raise InputError(missing(unseen))


def missing(cards: Sequence[Card]) -> str:
    named, more = ", ".join(map(str, cards[:_MOST_NAMED])), len(cards) - _MOST_NAMED
    if more > 0:
        return trn(
            "{cards} and {count} more missing",
            "{cards} and {count} more missing",
            more,
            cards=named,
        )
    return trn("{cards} missing", "{cards} missing", len(cards), cards=named)


def check_stock_size(row: BoardLine, count: int, title: str, most: int) -> None:
    if count > most:
        raise row.error(
            trn(
                "{count} card to turn, but {game} starts with {most}",
                "{count} cards to turn, but {game} starts with {most}",
                count,
                game=title,
                most=most,
            )
        )


def gives_one_card(row: BoardLine) -> bool:
    return len(row.words) == 1 and not gives_heights(row)


def gives_heights(row: BoardLine) -> bool:
    return any(map(_HEIGHT.fullmatch, row.words))


def suit_foundations(row: BoardLine, seen: SeenCards) -> dict[str, Pile]:
    """From the top card of each, written ``H-5`` or ``5H``. ``H-0`` is an empty one."""
    piles: dict[str, Pile] = {}
    for word in row.words:
        height = _HEIGHT.fullmatch(word)
        if height and height[2] == "0":
            continue
        top = row.card(height[2] + height[1] if height else word)
        if FOUNDATIONS[top.suit] in piles:
            raise row.error(_ONLY_TOP[top.suit])
        cards = tuple(Card(rank, top.suit) for rank in range(ACE, top.rank + 1))
        seen.count(row, cards)
        piles[FOUNDATIONS[top.suit]] = Pile(cards)
    return piles


def number_left(row: BoardLine, most: int, usual: int) -> int:
    if row.text and row.text not in map(str, range(most + 1)):
        cause = tr("expected how many are left, from 0 to {most}, not {value}")
        raise row.error(cause.format(most=most, value=quoted(row.text)))
    return int(row.text or usual)


def heights_line(foundations: Iterable[Sequence[Card]]) -> str:
    """The line that `suit_foundations` reads, with the empty suits last."""
    tops = {pile[0].suit: str(max(pile))[0] for pile in foundations if pile}
    tops |= {suit: "0" for suit in Suit if suit not in tops}
    return board_line(
        LineLabel.FOUNDATIONS, (f"{suit.name[0]}-{top}" for suit, top in tops.items())
    )


def pile_lines(position: Position, piles: Iterable[str]) -> list[str]:
    return [" ".join(position.pile(pile).names()) or EMPTY for pile in piles]
