"""Idiot's Delight: what the kernel needs to know of the cards, and its shuffles as real moves."""

from collections.abc import Iterable, Sequence

from patiently.core.cards import Card, Suit
from patiently.core.moves import Move, carry
from patiently.core.position import Position
from patiently.games.idiots_delight.rules import PILES, height


def _rising(cards: Sequence[Card]) -> list[int]:
    return sorted(range(len(cards)), key=lambda at: height(cards[at]))


def betters(cards: Sequence[Card]) -> list[int]:
    """For each card, those that beat it, as a bit for each place in `cards`."""
    beaten_by, higher = [0] * len(cards), dict.fromkeys(Suit, 0)
    for at in reversed(_rising(cards)):
        beaten_by[at] = higher[cards[at].suit]
        higher[cards[at].suit] |= 1 << at
    return beaten_by


def idlers(cards: Sequence[Card], beaten_by: Sequence[int], rows: Iterable[Sequence[int]]) -> int:
    """The cards that are never needed to beat another. A row is cards that are on top together.

    The lowest of a suit is idle. If its own row beats it, it goes at once with no help from any
    card kept for the purpose, so the next is idle too, and so on up.
    """
    fleeting = {at for row in rows for at in row if any(beaten_by[at] >> mate & 1 for mate in row)}
    idle, needy = 0, set[Suit]()
    for at in _rising(cards):
        if cards[at].suit not in needy:
            idle |= 1 << at
        if at not in fleeting:
            needy.add(cards[at].suit)
    return idle


def shuffled(position: Position, sources: Sequence[int]) -> list[Move]:
    """The moves of lone cards that give each pile the card of its source."""
    tops = [position.top(pile) for pile in PILES]
    wanted, moves = [tops[at] for at in sources], []
    while astray := [at for at, card in enumerate(tops) if card and card != wanted[at]]:
        ready = [(at, wanted.index(tops[at])) for at in astray if not tops[wanted.index(tops[at])]]
        source, target = ready[0] if ready else (astray[0], tops.index(None))
        tops[source], tops[target] = None, tops[source]
        moves.append(carry(PILES[source], PILES[target]))
    return moves
