"""Which positions the kernels can hold. Their arrays are sized for what play can lead to."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from patiently.core.cards import Card, Suit
from patiently.core.layout import Place, Role
from patiently.core.moves import carry
from patiently.core.position import HAND, STOCK, WASTE, Position, face_up
from patiently.core.rules import Rules


class OutOfBoundsError(ValueError):
    """A kernel was given a position that no deal leads to, and that it has no room for."""


class _Limits(NamedTuple):
    pack: frozenset[Card]
    dealt: Position  # any deal, for the sizes of its piles
    places: list[Place]  # those whose size is limited
    foundations: list[str]  # those that can be complete, which are built up wholly by moves


# By variant, since working them out takes longer than most searches.
_LIMITS: dict[tuple[type[Rules], str], _Limits] = {}
# The ranks and suits on the foundations that were last accepted, by variant.
_ACCEPTED: dict[tuple[type[Rules], str], list[list[tuple[int, Suit]]]] = {}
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
        if not _could_hold(position, place, len(dealt[place.pile])):
            raise OutOfBoundsError(f"{place.pile} cannot hold those cards")
    _check_building(rules, position)


def _check_building(rules: Rules, position: Position) -> None:
    """Replay the foundations. That is slow, so if they have only grown, just the new cards."""
    _, dealt, _, foundations = _limits(rules)
    key = type(rules), rules.variant_key
    faces = [[card[:2] for card in position[pile]] for pile in foundations]
    accepted = _ACCEPTED.get(key)
    if not accepted or any(
        now[: len(old)] != old for now, old in zip(faces, accepted, strict=True)
    ):
        accepted = [[] for _ in foundations]
    for pile, old in zip(foundations, accepted, strict=True):
        cards = position[pile]
        for at in range(max(len(dealt[pile]), len(old)), len(cards)):
            before = position.with_piles({pile: face_up(cards[:at])})
            if rules.why_not_drop(before, cards[at], carry("", pile)):
                raise OutOfBoundsError(f"{pile} cannot hold those cards")
    _ACCEPTED[key] = faces


def _limits(rules: Rules) -> _Limits:
    key = type(rules), rules.variant_key
    if key not in _LIMITS:
        places = [place for place in rules.layout if place.role in _LIMITED_ROLES]
        built = [place.pile for place in places if place.role is Role.FOUNDATION and place.capacity]
        _LIMITS[key] = _Limits(frozenset(rules.pack()), rules.deal(0), places, built)
    return _LIMITS[key]


def _copies(cards: Iterable[Card]) -> Counter[tuple[int, Suit]]:
    return Counter(card[:2] for card in cards)


def _could_hold(position: Position, place: Place, dealt: int) -> bool:
    cards = position[place.pile]
    if place.role is Role.RESERVE:
        return len(cards) <= dealt and not position.top_is_down(place.pile)
    return len(cards) >= dealt if place.role is Role.FOUNDATION else len(cards) <= 1
