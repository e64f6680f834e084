"""A builder's deal."""

from collections.abc import Iterator, Sequence
from itertools import islice

from patiently.core.cards import ACE, RANKS, Card, Suit
from patiently.core.position import STOCK, Pile, face_up, stock_of
from patiently.games.families.builder.declaration import RESERVE, Declaration, Foundations

NUMBERED_DEALS = range(1, 2**33)


def first_piles(declared: Declaration, order: Sequence[Card]) -> dict[str, Pile]:
    piles, homes = {}, declared.foundation_piles
    if declared.foundations is Foundations.ACES_DEALT:
        piles = {homes[card.suit]: face_up([card]) for card in order if card.rank == ACE}
        order = [card for card in order if card.rank != ACE]
    cards = iter(order)
    if declared.reserve:
        piles[RESERVE] = Pile(tuple(islice(cards, declared.reserve)), declared.reserve - 1)
    if declared.foundations is Foundations.FROM_BASE:
        base = next(cards)
        piles[homes[base.suit]] = face_up([base])

    columns = declared.columns
    dealt: list[list[Card]] = [[] for _ in columns.sizes]
    for at in (*_by_rows(columns.sizes), *_by_rows(columns.extra)):
        dealt[at].append(next(cards))
    for pile, size, column in zip(columns.piles, columns.sizes, dealt, strict=True):
        piles[pile] = Pile(tuple(column), size - 1 if columns.face_down else 0)

    piles |= {cell: face_up([next(cards)]) for cell in declared.cells.dealt}
    return piles | ({STOCK: stock_of(list(cards))} if declared.stock else {})


def _by_rows(sizes: Sequence[int]) -> Iterator[int]:
    """The column that each card goes to. A row passes over those that are full."""
    for row in range(max(sizes, default=0)):
        yield from (at for at, size in enumerate(sizes) if size > row)


def numbered_deal(number: int) -> list[Card]:
    """The cards of one of Microsoft FreeCell's deals, as FreeCell Pro extended them.

    >>> " ".join(map(str, numbered_deal(1)[:8]))
    'JD 2D 9H JC 5D 7H 7C 5H'
    """
    left = [Card(rank, suit) for rank in RANKS for suit in Suit]
    state, dealt = number % 2**32, []
    while left:
        state = (214013 * state + 2531011) % 2**32
        high = state >> 16
        drawn = high + 1 if number >= 2**32 else high % 32768 + 32768 * (number >= 2**31)
        at = drawn % len(left)
        left[at], left[-1] = left[-1], left[at]
        dealt.append(left.pop())
    return dealt
