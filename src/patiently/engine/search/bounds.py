"""Which positions the kernels can hold. Their arrays are sized for what play can lead to."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from patiently.core.cards import RANKS, Card, Suit
from patiently.core.layout import Place, Role
from patiently.core.moves import carry
from patiently.core.position import HAND, STOCK, WASTE, Position, face_up
from patiently.core.rules import Rules
from patiently.core.traits import Trait


class OutOfBoundsError(ValueError):
    """A kernel was given a position that no deal leads to, and that it has no room for."""


class _Limits(NamedTuple):
    pack: frozenset[Card]
    dealt: Position  # any deal, for the sizes of its piles
    places: list[Place]  # those whose size is limited
    sometimes_dealt: frozenset[str]  # foundations of which the deal starts one, by its card's suit


# By variant, since working them out takes longer than most searches.
_LIMITS: dict[tuple[type[Rules], str], _Limits] = {}
_LIMITED_ROLES = (Role.HAND, Role.CELL, Role.RESERVE, Role.FOUNDATION)


def has_every_card(rules: Rules, position: Position) -> bool:
    return sum(len(pile.cards) for pile in position.piles) == len(_limits(rules).pack)


def check_bounds(rules: Rules, position: Position) -> None:
    pack, dealt, places, _ = _limits(rules)
    cards = [card for pile in position.piles for card in pile.cards]
    # Counting is slow, and needed only for a card that is repeated or from another deck.
    if len(pack.intersection(cards)) < len(cards) and _copies(cards) - _copies(pack):
        raise OutOfBoundsError("a card appears too often")
    stock_piles = [pile for pile in (STOCK, WASTE, HAND) if pile in position]
    if position.count(stock_piles) > dealt.count(stock_piles):
        raise OutOfBoundsError("there are more cards to turn than are dealt")
    for allowance, left in rules.allowances(position).items():
        if not 0 <= left <= rules.allowances(dealt)[allowance]:
            raise OutOfBoundsError(f"{allowance.label}: {left} cannot be left")
    for place in places:
        if not _could_hold(rules, position, place, dealt):
            raise OutOfBoundsError(f"{place.pile} cannot hold those cards")


def _limits(rules: Rules) -> _Limits:
    key = type(rules), rules.variant_key
    if key not in _LIMITS:
        places = [place for place in rules.layout if place.role in _LIMITED_ROLES]
        pack, homes = rules.pack(), rules.layout.foundations
        deals = [rules.deal(0, pack[at:] + pack[:at]) for at in range(0, len(pack), len(RANKS))]
        varying = (pile for pile in homes if len({len(deal[pile]) for deal in deals}) > 1)
        _LIMITS[key] = _Limits(frozenset(pack), rules.deal(0), places, frozenset(varying))
    return _LIMITS[key]


def _copies(cards: Iterable[Card]) -> Counter[tuple[int, Suit]]:
    return Counter(card[:2] for card in cards)


def _could_hold(rules: Rules, position: Position, place: Place, start: Position) -> bool:
    cards, dealt = position[place.pile], len(start[place.pile])
    if place.role is Role.RESERVE:
        return len(cards) <= dealt and position.top_is_down(place.pile) <= start.top_is_down(
            place.pile
        )
    if place.role is not Role.FOUNDATION:
        return len(cards) <= 1
    if Trait.TAKES_OFF_SUITS in rules.traits:
        return len(cards) in (0, place.capacity)
    if place.pile in _limits(rules).sometimes_dealt:
        dealt = min(1, len(cards))
    # Only a foundation that can be complete is built up wholly by moves.
    if len(cards) <= dealt or not place.capacity:
        return len(cards) >= dealt
    move = carry("", place.pile)
    return not any(
        rules.why_not_drop(position.with_piles({place.pile: face_up(cards[:at])}), cards[at], move)
        for at in range(dealt, len(cards))
    )
