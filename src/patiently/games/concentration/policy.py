"""Advice for a game of memory, from a memory that is perfect."""

from collections import defaultdict

from patiently.core.moves import turn
from patiently.core.position import OUT
from patiently.engine.hints.plan import Plan
from patiently.engine.hints.view import PlayerView


class ConcentrationPolicy:
    def __init__(self, view: PlayerView) -> None:
        self._view = view

    def checked_plans(self) -> list[Plan]:
        return _plans(self._view)


def _plans(view: PlayerView) -> list[Plan]:
    position = view.position
    known: dict[int, list[str]] = defaultdict(list)
    unknown, first = [], None
    for name, (cards, down) in position.items():
        if not cards or name == OUT:
            continue
        if not down:
            first = cards[0]
        elif cards[0] in view.unseen:
            unknown.append(name)
        else:
            known[cards[0].rank].append(name)

    def turning(pile: str, why: str) -> Plan:
        return Plan((turn(pile),), f"Turn this card: {why}.")

    if first:
        found = [
            turning(pile, f"you saw {position[pile][0].label} here") for pile in known[first.rank]
        ]
        why = f"you know of no partner for {first.label}, so learn a new card"
        return found or [turning(pile, why) for pile in unknown[:1]]

    # A known pair whose other two cards are both unseen is worth more on the table: whichever of
    # them turns up, it has a partner.
    pairs = [rank for rank, piles in known.items() if len(piles) >= 2]
    kept = [rank for rank in pairs if sum(card.rank == rank for card in view.unseen) == 2]
    take = {
        rank: turning(
            known[rank][0], f"you saw {position[known[rank][0]][0].label} here, and its partner"
        )
        for rank in pairs
    }
    why = "you have not seen it yet"
    if kept:
        waiting = " and ".join(position[pile][0].label for pile in known[kept[0]])
        why += f", and the {waiting} that you saw can wait, as partners for the other two"
    return [
        *(take[rank] for rank in pairs if rank not in kept),
        *(turning(pile, why) for pile in unknown[:1]),
        *(take[rank] for rank in kept),
    ]
