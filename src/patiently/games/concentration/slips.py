"""A slip is a failed attempt whose first card had a partner that the player had already seen."""

from collections.abc import Iterator, Sequence

from patiently.core.cards import Card
from patiently.core.moves import turn
from patiently.core.rules import Slip, SlipReport, Step
from patiently.core.translation import tr, trn


def slip_report(steps: Sequence[Step]) -> SlipReport:
    missed = list(_missed_partners(steps))
    if not missed:
        return SlipReport(
            (),
            tr("No slips"),
            tr("Whenever you had seen a card's partner, you found it."),
            tr("Failed attempts with a partner already seen: none."),
        )
    slips = []
    for number, (attempt, partner_pile) in enumerate(missed, 1):
        first, second = steps[2 * attempt - 2 : 2 * attempt]
        headline = tr(
            "Slip {number} of {total}, at attempt {attempt}",
            number=number,
            total=len(missed),
            attempt=attempt,
        )
        detail = tr(
            "You turned {first} and then {second}, but had already seen {partner} at the arrow.",
            first=_turned(first).label,
            second=_turned(second).label,
            partner=second.position[partner_pile][-1].label,
        )
        slips.append(Slip(2 * attempt, turn(partner_pile), headline, detail))
    attempts = ", ".join(str(attempt) for attempt, _ in missed)
    return SlipReport(
        tuple(slips),
        trn("{count} slip", "{count} slips", len(slips)),
        tr("A slip is a failed attempt whose first card had a partner already seen."),
        tr("Failed attempts with a partner already seen: {attempts}.", attempts=attempts),
    )


def _turned(step: Step) -> Card:
    return step.position[step.move.source][-1]


def _missed_partners(steps: Sequence[Step]) -> Iterator[tuple[int, str]]:
    """Each slip's attempt, counted from 1, and where the partner that was seen first lay."""
    seen: dict[Card, str] = {}
    for attempt, two in enumerate(zip(steps[::2], steps[1::2], strict=False), 1):
        first, second = map(_turned, two)
        if first.rank == second.rank:
            seen = {card: pile for card, pile in seen.items() if card not in (first, second)}
            continue
        if partners := [card for card in seen if card.rank == first.rank and card != first]:
            yield attempt, seen[partners[0]]
        seen |= {_turned(step): step.move.source for step in two}
