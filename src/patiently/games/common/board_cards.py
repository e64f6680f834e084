"""Accounting for the cards of a board: none twice, and none missing."""

import re
from collections.abc import Iterable, Sequence

from patiently.core.cards import ACE, Card, pack
from patiently.core.errors import InputError
from patiently.core.position import Pile
from patiently.engine.board_text import BoardLine
from patiently.games.common.building import FOUNDATIONS

_HEIGHT = re.compile(r"(\D)-(\w+)")  # H-5
_MOST_NAMED = 4


class SeenCards:
    """The line on which each card was seen."""

    def __init__(self) -> None:
        self.lines: dict[Card, int] = {}

    def count(self, row: BoardLine, cards: Iterable[Card]) -> None:
        for card in cards:
            if (earlier := self.lines.get(card)) is not None:
                also = "" if earlier == row.line else f" (also on line {earlier})"
                raise row.fault(f"{card} twice{also}")
            self.lines[card] = row.line

    def unseen(self) -> list[Card]:
        return [card for card in pack() if card not in self.lines]

    def require_all(self) -> None:
        if unseen := self.unseen():
            raise InputError(missing(unseen))


def missing(cards: Sequence[Card]) -> str:
    more = f" and {len(cards) - _MOST_NAMED} more" if len(cards) > _MOST_NAMED else ""
    return f"{', '.join(map(str, cards[:_MOST_NAMED]))}{more} missing"


def gives_one_card(row: BoardLine) -> bool:
    return len(row.words) == 1 and not gives_heights(row)


def gives_heights(row: BoardLine) -> bool:
    return any(map(_HEIGHT.fullmatch, row.words))


def suit_foundations(row: BoardLine, census: SeenCards) -> dict[str, Pile]:
    """From the top card of each, written ``H-5`` or ``5H``. ``H-0`` is an empty one."""
    piles: dict[str, Pile] = {}
    for word in row.words:
        height = _HEIGHT.fullmatch(word)
        if height and height[2] == "0":
            continue
        top = row.card(height[2] + height[1] if height else word)
        if FOUNDATIONS[top.suit] in piles:
            raise row.fault(f"give only the top card of the {top.suit.name.lower()}")
        cards = tuple(Card(rank, top.suit) for rank in range(ACE, top.rank + 1))
        census.count(row, cards)
        piles[FOUNDATIONS[top.suit]] = Pile(cards)
    return piles
