"""What a player has seen. It is all that a hint is given, so a hint cannot cheat."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from zlib import crc32

from patiently.core.cards import Card
from patiently.core.moves import Kind
from patiently.core.position import Pile, Position
from patiently.core.rules import Rules, Step


@dataclass(frozen=True)
class PlayerView:
    """A position that gives away nothing about the unseen cards.

    The unseen cards fill the unknown places in sorted order, the deal number is 0, and copies of
    a card are numbered as they lie. So all games that look the same give the same view.
    """

    rules: Rules
    position: Position
    unseen: frozenset[Card]

    @property
    def seed(self) -> int:
        """For sampling. It changes only when a card is seen, so it holds all through a plan."""
        return crc32(" ".join(map(str, sorted(self.unseen))).encode())

    def shows_a_new_card(self, position: Position) -> bool:
        """Whether a position that follows this one has an unseen card face up."""
        return any(not self.unseen.isdisjoint(cards[down:]) for cards, down in position.piles)


def cards_shown(steps: Sequence[Step], position: Position) -> set[Card]:
    """Every card that these moves, which led to this position, have shown."""
    shown: set[Card] = set()
    earlier: Sequence[Pile | None] = [None] * len(position.piles)
    for each in (*(step.position for step in steps), position):
        for pile, before in zip(each.piles, earlier, strict=True):
            if pile is not before:
                shown.update(pile.cards[pile.down :])
        earlier = each.piles
    # A card turned up may be face down again by the next position.
    shown.update(s.position[s.move.source][-1] for s in steps if s.move.kind is Kind.TURN)
    return shown


def view_after(rules: Rules, steps: Sequence[Step], position: Position) -> PlayerView:
    """The view of a position that these moves led to."""
    shown = cards_shown(steps, position)
    hidden = [card for pile in position.piles for card in pile.cards if card not in shown]
    stand_ins = dict(zip(hidden, sorted(hidden), strict=True))
    unseen = set(hidden)
    laid = [[stand_ins.get(card, card) for card in cards] for cards, _ in position.piles]
    if any(card.copy for card in (*shown, *hidden)):
        renumbered = _numbered_as_they_lie(card for cards in laid for card in cards)
        laid = [[renumbered[card] for card in cards] for cards in laid]
        unseen = {renumbered[card] for card in unseen}
    piles = tuple(
        Pile(tuple(cards), pile.down) for cards, pile in zip(laid, position.piles, strict=True)
    )
    masked = Position(position.index, piles, 0, position.redeals, position.draws)
    return PlayerView(rules, masked, frozenset(unseen))


def _numbered_as_they_lie(cards: Iterable[Card]) -> dict[Card, Card]:
    """Which deck a card came from is a secret too."""
    renumbered, copies = {}, dict[tuple[int, int], int]()
    for card in cards:
        copy = copies[card[:2]] = copies.get(card[:2], -1) + 1
        renumbered[card] = card if card.copy == copy else Card(card.rank, card.suit, copy)
    return renumbered
