"""Cards in motion, and when each starts. A move has happened before its cards start moving."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import zip_longest
from operator import itemgetter
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from patiently.core.cards import Card
from patiently.core.layout import Fan
from patiently.core.moves import Kind
from patiently.core.position import STOCK, Position
from patiently.core.rules import Step
from patiently.play.game import Game
from patiently.qt.art import INDEX_HEIGHT
from patiently.qt.table.geometry import TableGeometry


def _staggered(groups: Sequence[Sequence[Card]], gap: float, within: float) -> dict[Card, float]:
    gap = min(gap, within / max(1, len(groups)))
    return {card: at * gap for at, group in enumerate(groups) for card in group}


def dealing_order(game: Game) -> list[Card]:
    """The cards that a deal lays out, as the dealer takes them."""
    order = game.deck or game.rules.shuffled_pack(game.deal)
    laid = {card for name, pile in game.position.items() if name != STOCK for card in pile.cards}
    return [card for card in order if card in laid]


def deal_delays(order: Sequence[Card]) -> dict[Card, float]:
    return _staggered([[card] for card in order], gap=0.05, within=0.55)


def turn_delays(steps: Sequence[Step], end: Position) -> dict[Card, float]:
    """One move after another; within a deal or a shuffle, one card after another."""
    groups: list[list[Card]] = []
    for step, after in zip(steps, [*(each.position for each in steps[1:]), end], strict=False):
        arrived = [
            card
            for name, pile in after.items()
            if pile is not step.position.pile(name)
            for card in pile.cards
            if card not in step.position[name]
        ]
        one_by_one = step.move.kind in (Kind.DEAL, Kind.SHUFFLE) and len(steps) == 1
        groups += [[card] for card in arrived] if one_by_one else [arrived]
    if len(steps) == 1:
        return _staggered(groups, gap=0.05, within=0.3)
    return _staggered(groups, gap=0.09, within=2.0)


TRAVEL_SECONDS, FLIP_SECONDS = 0.22, 0.18
_HOP_GAP, _ALL_HOPS = 0.11, 1.1  # seconds: between a run's single moves, and the most for them all
_HOP_GAPS = 1.6  # how long each lasts: under two, since no card makes two in a row


class RestingPlace(NamedTuple):
    """Where a card comes to rest."""

    pile: str
    order: tuple[int, float]  # of painting
    rect: QRectF
    up: bool
    shown: bool  # false offstage


class Pose(NamedTuple):
    """How a card looks at one moment."""

    card: Card
    rect: QRectF
    up: bool
    opacity: float = 1
    lifted: bool = False


def resting_places(geometry: TableGeometry) -> dict[Card, RestingPlace]:
    found = {}
    for layer, place in enumerate(geometry.layout):
        cards, down = geometry.position.pile(place.pile)
        for at, (card, rect) in enumerate(zip(cards, geometry.cards(place.pile), strict=True)):
            order = rect.x() if place.fan is Fan.BY_RANK else at
            found[card] = RestingPlace(
                place.pile, (layer, order), rect, at >= down, not place.off_table
            )
    return found


def stops_of(
    geometry: TableGeometry, hops: Sequence[tuple[Card, str]]
) -> list[tuple[Card, RestingPlace]]:
    """Where each of these cards lies after its hop. All but a card's last are to empty places."""
    ends, layers = resting_places(geometry), list(geometry.layout.places)
    lying: dict[Card, str] = {}
    stops = []
    for card, pile in hops:
        stop, below = ends[card], list(lying.values()).count(pile)
        if pile != stop.pile:
            rect = geometry.place(pile).translated(
                0, round(below * INDEX_HEIGHT * stop.rect.height())
            )
            stop = stop._replace(pile=pile, order=(layers.index(pile), below), rect=rect)
        lying[card] = pile
        stops.append((card, stop))
    return stops


def _progress(now: float, start: float, length: float) -> float:
    return min(1.0, max(0.0, (now - start) / length))


def _as_floats(rect: QRectF) -> Sequence[float]:
    return rect.x(), rect.y(), rect.width(), rect.height()


@dataclass
class _Sprite:
    destination: RestingPlace
    origin: RestingPlace  # where it started from, and how it lay there
    start: float = float("-inf")
    flies: bool = False  # above the other cards, rather than sliding among them
    seconds: float = TRAVEL_SECONDS
    earlier: "_Sprite | None" = None  # the leg before this one, of a way with stops

    def leg(self, now: float) -> "_Sprite":
        """The part of its way that it is on, or has last finished."""
        return self.earlier.leg(now) if self.earlier and now < self.start else self

    def rect(self, now: float) -> QRectF:
        left = (1 - _progress(now, self.start, self.seconds)) ** 3
        if not left:
            return self.destination.rect
        (x, y, width, height), (back_x, back_y, wider, taller) = self._path
        return QRectF(
            x + back_x * left, y + back_y * left, width + wider * left, height + taller * left
        )

    @cached_property
    def _path(self) -> tuple[Sequence[float], Sequence[float]]:
        """Its destination, and how the origin differs: as numbers, which are quicker than Qt's."""
        start, end = _as_floats(self.origin.rect), _as_floats(self.destination.rect)
        return end, [one - other for one, other in zip(start, end, strict=True)]

    def current_place(self, now: float) -> RestingPlace:
        """Where it would start from, if it were sent elsewhere now."""
        if now < self.start:
            return self.origin
        turned = _progress(now, self.start, FLIP_SECONDS) >= 0.5
        return self.destination._replace(
            rect=self.rect(now), up=(self.destination if turned else self.origin).up
        )

    def pose(self, card: Card, now: float) -> Pose:
        if not self.start <= now < self.start + self.seconds:
            still = self.origin if now < self.start else self.destination
            return Pose(card, still.rect, still.up, still.shown)
        rect, up = self.rect(now), self.destination.up
        if self.origin.up != up and (turn := _progress(now, self.start, FLIP_SECONDS)) < 1:
            squeeze = rect.width() * (1 - abs(1 - 2 * turn)) / 2
            rect, up = rect.adjusted(squeeze, 0, -squeeze, 0), up if turn >= 0.5 else not up
        there = _progress(now, self.start, self.seconds)
        return Pose(
            card, rect, up, self.destination.shown * there + self.origin.shown * (1 - there)
        )


class Sprites:
    """Every card's pose is a function of the time, so a late frame is never a wrong one."""

    def __init__(self) -> None:
        self._sprites: dict[Card, _Sprite] = {}
        self._held: dict[Card, QRectF] = {}
        self.ends_at = float("-inf")

    @property
    def holding(self) -> bool:
        return bool(self._held)

    def place(self, places: Mapping[Card, RestingPlace]) -> None:
        """Put every card in its place at once."""
        self._sprites = {
            card: _Sprite(destination, destination) for card, destination in places.items()
        }
        self._sort_and_release()
        self.ends_at = float("-inf")

    def move_places(self, places: Mapping[Card, RestingPlace]) -> None:
        """The places themselves have moved. Cards on their way keep their time."""
        for card, destination in places.items():
            self._sprites[card] = replace(self._sprites[card], destination=destination)
        self._sort_and_release()

    def animate_to(
        self, places: Mapping[Card, RestingPlace], now: float, delays: Mapping[Card, float]
    ) -> None:
        """Start each card that has a new place on its way, and any that was being held."""
        for card, destination in places.items():
            sprite, held = self._sprites[card], self._held.get(card)
            if destination[2:] == sprite.destination[2:] and held is None:
                sprite.destination = destination
                continue
            origin = sprite.leg(now).current_place(now)
            flies = destination.pile != sprite.destination.pile or (
                sprite.flies and now < sprite.start + sprite.seconds
            )
            if held is None:
                start = now + delays.get(card, 0)
            else:
                origin, start, flies = origin._replace(rect=held), now, True
            self._sprites[card] = _Sprite(destination, origin, start, flies)
            self.ends_at = max(self.ends_at, start + TRAVEL_SECONDS)
        self._sort_and_release()

    def send_by_way_of(self, stops: Sequence[tuple[Card, RestingPlace]]) -> None:
        """Cards that have just set out go to these stops instead, one move after another."""
        gap = min(_HOP_GAP, _ALL_HOPS / len(stops))
        began, seconds = self._sprites[stops[0][0]].start, _HOP_GAPS * gap
        legs: dict[Card, _Sprite] = {}
        for at, (card, stop) in enumerate(stops):
            earlier = legs.get(card)
            origin = earlier.destination if earlier else self._sprites[card].origin
            legs[card] = _Sprite(stop, origin, began + at * gap, True, seconds, earlier)
            self.ends_at = max(self.ends_at, legs[card].start + seconds)
        self._sprites.update(legs)

    def _sort_and_release(self) -> None:
        """Nothing is held, and the cards are in painting order."""
        self._sprites = dict(
            sorted(self._sprites.items(), key=lambda item: item[1].destination.order)
        )
        self._held = {}

    def hold(self, cards: Iterable[Card], offset: QPointF) -> list[QRectF]:
        """Carry cards so far from their places; returns where they were, and are."""
        places = {card: self._sprites[card].destination.rect for card in cards}
        before = self._held or places
        self._held = {card: rect.translated(offset) for card, rect in places.items()}
        return [*before.values(), *self._held.values()]

    def changed_rects(self, since: float, now: float) -> list[QRectF]:
        """Where cards that have moved between two moments were, and are."""
        rects: list[QRectF] = []
        for sprite in self._sprites.values():
            leg = sprite.leg(now)
            if since < leg.start + leg.seconds and leg.start <= now:
                rects += sprite.leg(since).rect(since), leg.rect(now)
        return rects

    def poses(self, now: float) -> list[Pose]:
        """The cards in painting order, without those that lie exactly under another."""
        return self.poses_not_held(now) + self.held_poses()

    def held_poses(self) -> list[Pose]:
        return [Pose(card, rect, True, lifted=True) for card, rect in self._held.items()]

    def poses_not_held(self, now: float) -> list[Pose]:
        resting, flying = [], []
        flight_starts: dict[str, float] = {}  # cards that lie on a flying card must stay above it
        for card, way in self._sprites.items():
            if card in self._held:
                continue
            sprite = way.leg(now)
            pose, pile = sprite.pose(card, now), sprite.destination.pile
            if now < sprite.start:
                resting.append((sprite.origin.order, pose))
            elif (sprite.flies and now < sprite.start + sprite.seconds) or pile in flight_starts:
                flight_starts[pile] = max(sprite.start, flight_starts.get(pile, sprite.start))
                flying.append((flight_starts[pile], pose))
            else:
                resting.append((sprite.destination.order, pose))
        poses = [pose for _, pose in sorted(resting, key=itemgetter(0))]
        poses += [pose for _, pose in sorted(flying, key=itemgetter(0))]
        return [
            pose
            for pose, above in zip_longest(poses, poses[1:])
            if pose.opacity and (above is None or above.opacity < 1 or above.rect != pose.rect)
        ]
