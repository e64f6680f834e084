"""Where every card lies. A position never changes: each move makes a new one."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from patiently.core.cards import Card

STOCK, WASTE, HAND, OUT = "stock", "waste", "hand", "out"


def numbered(letter: str, count: int) -> tuple[str, ...]:
    """Names for a row of piles.

    >>> numbered("t", 3)
    ('t1', 't2', 't3')
    """
    return tuple(f"{letter}{number}" for number in range(1, count + 1))


class Pile(NamedTuple):
    cards: tuple[Card, ...] = ()  # bottom first
    down: int = 0  # how many of them, from the bottom, lie face down

    def names(self) -> list[str]:
        """The cards as text, a face-down one as ``<7H>``."""
        return [f"<{card}>" if at < self.down else str(card) for at, card in enumerate(self.cards)]


def face_up(cards: Iterable[Card]) -> Pile:
    return Pile(tuple(cards))


def stock_of(cards: Sequence[Card]) -> Pile:
    """A face-down pile that deals these cards in this order."""
    return Pile(tuple(reversed(cards)), len(cards))


@dataclass(frozen=True, slots=True)
class Position:
    """Equal positions have the same future, however they were reached."""

    index: Mapping[str, int] = field(compare=False, repr=False)  # shared by a whole game
    piles: tuple[Pile, ...]
    deal: int = 0  # orders the reshuffles
    redeals: int = 0  # spent so far; counted only where the rules limit them
    draws: int = 0  # likewise

    @classmethod
    def empty(cls, names: Sequence[str], deal: int = 0) -> "Position":
        return cls({name: at for at, name in enumerate(names)}, (Pile(),) * len(names), deal)

    def __getitem__(self, pile: str) -> tuple[Card, ...]:
        return self.piles[self.index[pile]].cards

    def __contains__(self, pile: str) -> bool:
        return pile in self.index

    def items(self) -> Iterator[tuple[str, Pile]]:
        return zip(self.index, self.piles, strict=True)

    def pile(self, name: str) -> Pile:
        return self.piles[self.index[name]]

    def top(self, pile: str) -> Card | None:
        cards = self[pile]
        return cards[-1] if cards else None

    def showing(self, pile: str) -> int:
        """How many cards of a pile lie face up."""
        cards, down = self.pile(pile)
        return len(cards) - down

    def top_is_down(self, pile: str) -> bool:
        cards, down = self.pile(pile)
        return 0 < len(cards) == down

    def locate(self, card: Card) -> tuple[str, int]:
        """The pile that holds a card, and its depth there: 1 for the top card."""
        name = next(name for name, pile in self.items() if card in pile.cards)
        return name, len(self[name]) - self[name].index(card)

    def count(self, piles: Iterable[str]) -> int:
        return sum([len(self.piles[self.index[pile]].cards) for pile in piles])

    def with_piles(self, changes: Mapping[str, Pile]) -> "Position":
        piles = list(self.piles)
        for name, pile in changes.items():
            piles[self.index[name]] = pile
        return Position(self.index, tuple(piles), self.deal, self.redeals, self.draws)

    def carried(self, source: str, target: str, count: int = 1) -> "Position":
        """With the top cards of one pile laid face up on another, in the same order."""
        cards, down = self.pile(source)
        under, under_down = self.pile(target)
        left = len(cards) - count
        return self.with_piles(
            {
                source: Pile(cards[:left], min(down, left)),
                target: Pile(under + cards[left:], under_down),
            }
        )

    def dealt(self, targets: Iterable[str]) -> "Position":
        """With one card from the stock on each of these piles, while the stock lasts."""
        position = self
        for target in targets:
            if position[STOCK]:
                position = position.carried(STOCK, target)
        return position

    def turned_back(self) -> "Position":
        """With the waste turned over to make the stock again."""
        return self.with_piles({STOCK: stock_of(self[WASTE]), WASTE: Pile()})

    def turned_up(self, pile: str) -> "Position":
        """With the top card of a pile face up."""
        if not self.top_is_down(pile):
            return self
        cards, down = self.pile(pile)
        return self.with_piles({pile: Pile(cards, down - 1)})
