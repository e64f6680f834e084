"""What lies where: one card, one pile, or the whole table."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from patiently.core.cards import Card
from patiently.core.layout import Fan, Layout, Place, Role
from patiently.core.position import Position
from patiently.core.rules import Rules
from patiently.core.traits import Trait
from patiently.play.gestures import Spot
from patiently.text.speech.words import listed, rank_name, some


class PileLine(NamedTuple):
    words: str
    pile: str


class TableReader(NamedTuple):
    """Reads one position. The layout is the one on show, which may differ from the rules' own."""

    rules: Rules
    position: Position
    layout: Layout

    def name(self, spot: Spot) -> str:
        """Such as ``Column 3, 7♥, on two face-down cards``."""
        place, (cards, down) = self.layout[spot.pile], self.position.pile(spot.pile)
        if len(cards) == down or (place.fan is Fan.BY_RANK and spot.depth == 1):
            return self.pile(spot.pile, whole=True)
        parts = [place.title, cards[-spot.depth].label]
        if spot.depth > 1:
            parts.append(f"under {some(spot.depth - 1, 'card')}")
        if place.role is not Role.FOUNDATION:
            parts.append(_lying_on(cards[down : -spot.depth], down))
        return ", ".join(filter(None, [*parts, *(self._notes(place) if spot.depth == 1 else ())]))

    def pile(self, pile: str, whole: bool) -> str:
        """From the top down: every face-up card if `whole`, or else those that are fanned."""
        place, (cards, down) = self.layout[pile], self.position.pile(pile)
        faces = cards[down:][::-1]
        if not cards:
            parts = ["empty"]
        elif not faces:
            lone = down == 1 and place.role is not Role.STOCK
            parts = ["face down" if lone else some(down, "face-down card")]
        elif place.fan is Fan.BY_RANK:
            ranks = sorted(card.rank for card in cards)
            parts = [f"{cards[0].suit.name.lower()}: {listed(map(rank_name, ranks))}"]
        else:
            shown = len(faces) if whole else 1 if place.fan is Fan.NONE else place.spread
            parts = [card.label for card in faces[:shown]]
            if place.role is not Role.FOUNDATION:
                parts.append(_lying_on(faces[len(parts) :], down, name=False))
        return ", ".join(filter(None, [place.title, *parts, *self._notes(place)]))

    def table(self, piles: Iterable[str]) -> list[PileLine]:
        """A line for each of these piles, but one for a whole run of lone face-down cards."""
        lines = []
        for lone, run in groupby(piles, self._is_lone_and_down):
            first, *rest = run
            if lone and rest:
                span = f"{self.layout[first].title} to {self.layout[rest[-1]].title.lower()}"
                lines.append(PileLine(f"{span}, face down", first))
            else:
                lines += [PileLine(self.pile(pile, whole=False), pile) for pile in (first, *rest)]
        return [line for line in lines if not self._is_spent(line.pile)]

    def whereabouts(self, cards: Iterable[Card]) -> Iterator[str]:
        """Where each of these lies, if it is face up."""
        wanted = set(cards)
        for pile, (held, down) in self.position.items():
            for over, card in enumerate(reversed(held[down:])):
                if card in wanted:
                    depth = f"under {some(over, 'card')}" if over else "on top"
                    yield f"{card.label} in {self.layout[pile].title.lower()}, {depth}"

    def _is_spent(self, pile: str) -> bool:
        place = self.layout[pile]
        return place.role is Role.RESERVE and place.fan is Fan.NONE and not self.position[pile]

    def _is_lone_and_down(self, pile: str) -> bool:
        lone = len(self.position[pile]) == 1 and self.position.top_is_down(pile)
        return lone and self.layout[pile].role is not Role.STOCK

    def _notes(self, place: Place) -> Iterator[str]:
        """What the marks on the felt, and the lie of the cards, tell the eye."""
        rules, position, held = self.rules, self.position, len(self.position[place.pile])
        if held == place.capacity:
            yield "complete"
        elif place.sequence:
            yield f"next {rank_name(place.sequence[held])}"
        elif not held and (mark := rules.mark(position, place.pile)) and mark.rank:
            yield f"starts with {rank_name(mark.rank)}"
        elif not held and place.role is Role.STOCK and rules.why_not_deal(position) is None:
            yield "can deal again"
        if place.role is not Role.RESERVE:
            return
        if self.layout.overlaps:
            if held and rules.lift_refusal(position, place.pile, 1):
                yield "covered"
        elif Trait.PAIRS in rules.traits:  # which cards touch is what matters
            grid = [each for each in self.layout if each.role is Role.RESERVE]
            row = len({each.y for each in grid if each.y <= place.y})
            yield f"row {row}, column {len({each.x for each in grid if each.x <= place.x})}"


def _lying_on(faces: tuple[Card, ...], down: int, name: bool = True) -> str:
    parts = []
    if faces:
        parts.append(faces[0].label if name and len(faces) == 1 else some(len(faces), "card"))
    if down:
        parts.append(some(down, "face-down card"))
    return f"on {listed(parts)}" if parts else ""
