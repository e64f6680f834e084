"""Where the keyboard's focus can jump to."""

from collections.abc import Sequence

from patiently.core.layout import Place, Role
from patiently.core.moves import DEAL, Kind, Move
from patiently.core.position import STOCK
from patiently.play.gestures import Gestures, Spot


def pile_groups(places: Sequence[Place]) -> list[list[Place]]:
    """Piles grouped by kind, with the groups in reading order."""
    found: dict[str, list[Place]] = {}
    for place in places:
        found.setdefault(place.group, []).append(place)
    return sorted(found.values(), key=lambda group: (group[0].y, group[0].x))


def numbered_group(places: Sequence[Place]) -> list[Place]:
    """The piles that the digit keys go to: the largest group, and of two as large the columns."""
    return max(pile_groups(places), key=lambda group: (len(group), group[0].role is Role.TABLEAU))


def pile_by_number(places: Sequence[Place], digits: str) -> Place | None:
    """The pile whose title has these digits, or else begins with them: 72 is row 7, card 2."""
    numbers = {"".join(filter(str.isdigit, place.title)): place for place in reversed(places)}
    begun = (number for number in sorted(numbers) if number.startswith(digits))
    return numbers.get(next(begun, "-"))


def focus_stops(gestures: Gestures, hint: Move | None) -> list[Spot]:
    """Where the held card can go; else the ends of a hint; else the cards that can move."""
    if gestures.selected:
        return [Spot(pile) for pile in gestures.targets(gestures.selected)]
    if hint:
        piles = [STOCK] if hint == DEAL else [hint.source, hint.target]
        depths = zip(piles, (hint.depth, 1), strict=False)
        return [Spot(pile, depth) for pile, depth in depths if pile]
    found = []
    for move in gestures.game.legal:
        spot = Spot(move.source, move.depth)
        if move.kind is Kind.TURN or (move.source and not gestures.why_not_lift(spot)):
            found.append(spot)
        if move.kind is Kind.PAIR:
            found.append(Spot(move.target))
    return list(dict.fromkeys(found))
