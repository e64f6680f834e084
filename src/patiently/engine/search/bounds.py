"""Which positions the kernels can hold. Their arrays are sized for what play can lead to."""

from collections import Counter
from functools import lru_cache

from patiently.core.cards import Suit
from patiently.core.layout import Place, Role
from patiently.core.moves import carry
from patiently.core.position import HAND, STOCK, WASTE, Position, face_up
from patiently.core.rules import Rules


class OutOfBoundsError(ValueError):
    """A kernel was given a position that no deal leads to, and that it has no room for."""


def has_every_card(rules: Rules, position: Position) -> bool:
    return position.count(position.index) == _copies_in_pack(rules).total()


def check_bounds(rules: Rules, position: Position) -> None:
    dealt = _any_deal(rules)
    copies = Counter(card[:2] for pile in position.piles for card in pile.cards)
    if copies - _copies_in_pack(rules):
        raise OutOfBoundsError("a card appears too often")
    stock_piles = [pile for pile in (STOCK, WASTE, HAND) if pile in position]
    if position.count(stock_piles) > dealt.count(stock_piles):
        raise OutOfBoundsError("there are more cards to turn than are dealt")
    for allowance, left in rules.allowances(position).items():
        if not 0 <= left <= rules.allowances(dealt)[allowance]:
            raise OutOfBoundsError(f"{allowance.label}: {left} cannot be left")
    for place in rules.layout:
        if not _could_hold(rules, position, place, len(dealt[place.pile])):
            raise OutOfBoundsError(f"{place.pile} cannot hold those cards")


@lru_cache(maxsize=16)
def _copies_in_pack(rules: Rules) -> Counter[tuple[int, Suit]]:
    return Counter(card[:2] for card in rules.pack())


@lru_cache(maxsize=16)
def _any_deal(rules: Rules) -> Position:
    return rules.deal(0)


def _could_hold(rules: Rules, position: Position, place: Place, dealt: int) -> bool:
    cards = position[place.pile]
    match place.role:
        case Role.HAND | Role.CELL:
            return len(cards) <= 1
        case Role.RESERVE:
            return len(cards) <= dealt and not position.top_is_down(place.pile)
        case Role.FOUNDATION:
            # Only a foundation that can be complete is built up wholly by moves.
            built = range(dealt, len(cards)) if place.capacity else ()
            return len(cards) >= dealt and not any(
                rules.why_not_drop(
                    position.with_piles({place.pile: face_up(cards[:at])}),
                    cards[at],
                    carry("", place.pile),
                )
                for at in built
            )
    return True
