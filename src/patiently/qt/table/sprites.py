"""Cards in motion. A move has already happened by the time its cards set off."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from operator import itemgetter
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from patiently.core.cards import Card
from patiently.core.layout import Fan
from patiently.core.moves import Kind
from patiently.core.position import STOCK, Position
from patiently.core.rules import Step
from patiently.play.game import Game
from patiently.qt.table.geometry import TableGeometry


def _spaced(groups: Sequence[Sequence[Card]], gap: float, within: float) -> dict[Card, float]:
    gap = min(gap, within / max(1, len(groups)))
    return {card: at * gap for at, group in enumerate(groups) for card in group}


def dealing_order(game: Game) -> list[Card]:
    """The cards that a deal lays out, as the dealer takes them."""
    order = game.deck or game.rules.shuffled_pack(game.deal)
    laid = {card for name, pile in game.position.items() if name != STOCK for card in pile.cards}
    return [card for card in order if card in laid]


def deal_delays(order: Sequence[Card]) -> dict[Card, float]:
    return _spaced([[card] for card in order], gap=0.05, within=0.55)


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
        return _spaced(groups, gap=0.05, within=0.3)
    return _spaced(groups, gap=0.09, within=2.0)


TRAVEL, FLIP = 0.22, 0.18  # seconds


class Seat(NamedTuple):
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


def resting_places(geometry: TableGeometry) -> dict[Card, Seat]:
    found = {}
    for layer, place in enumerate(geometry.layout):
        cards, down = geometry.position.pile(place.pile)
        for at, (card, rect) in enumerate(zip(cards, geometry.cards(place.pile), strict=True)):
            order = rect.x() if place.fan is Fan.BY_RANK else at
            found[card] = Seat(place.pile, (layer, order), rect, at >= down, not place.off_table)
    return found


def _share(now: float, start: float, length: float) -> float:
    return min(1.0, max(0.0, (now - start) / length))


def _numbers(rect: QRectF) -> Sequence[float]:
    return rect.x(), rect.y(), rect.width(), rect.height()


@dataclass
class _Sprite:
    seat: Seat
    origin: Seat  # where it set off from, and how it lay there
    start: float = float("-inf")
    flies: bool = False  # above the other cards, rather than sliding among them

    def rect(self, now: float) -> QRectF:
        left = (1 - _share(now, self.start, TRAVEL)) ** 3
        if not left:
            return self.seat.rect
        (x, y, width, height), (back_x, back_y, wider, taller) = self._way
        return QRectF(
            x + back_x * left, y + back_y * left, width + wider * left, height + taller * left
        )

    @cached_property
    def _way(self) -> tuple[Sequence[float], Sequence[float]]:
        """Its seat, and how the origin differs: as numbers, which are quicker than Qt's."""
        start, end = _numbers(self.origin.rect), _numbers(self.seat.rect)
        return end, [one - other for one, other in zip(start, end, strict=True)]

    def lying(self, now: float) -> Seat:
        """The seat it would leave, were it sent elsewhere at this moment."""
        if now < self.start:
            return self.origin
        turned = _share(now, self.start, FLIP) >= 0.5
        return self.seat._replace(rect=self.rect(now), up=(self.seat if turned else self.origin).up)

    def pose(self, card: Card, now: float) -> Pose:
        if not self.start <= now < self.start + TRAVEL:
            still = self.origin if now < self.start else self.seat
            return Pose(card, still.rect, still.up, still.shown)
        rect, up = self.rect(now), self.seat.up
        if self.origin.up != up and (turn := _share(now, self.start, FLIP)) < 1:
            squeeze = rect.width() * (1 - abs(1 - 2 * turn)) / 2
            rect, up = rect.adjusted(squeeze, 0, -squeeze, 0), up if turn >= 0.5 else not up
        there = _share(now, self.start, TRAVEL)
        return Pose(card, rect, up, self.seat.shown * there + self.origin.shown * (1 - there))


class Sprites:
    """Every card's pose is a function of the time, so a late frame is never a wrong one."""

    def __init__(self) -> None:
        self._sprites: dict[Card, _Sprite] = {}
        self._held: dict[Card, QRectF] = {}
        self.rest_at = float("-inf")

    @property
    def holding(self) -> bool:
        return bool(self._held)

    def place(self, seated: Mapping[Card, Seat]) -> None:
        """Put every card in its seat at once."""
        self._sprites = {card: _Sprite(seat, seat) for card, seat in seated.items()}
        self._settle()
        self.rest_at = float("-inf")

    def reseat(self, seated: Mapping[Card, Seat]) -> None:
        """The seats themselves have moved. Cards on their way keep their time."""
        for card, seat in seated.items():
            self._sprites[card] = replace(self._sprites[card], seat=seat)
        self._settle()

    def send(self, seated: Mapping[Card, Seat], now: float, delays: Mapping[Card, float]) -> None:
        """Start each card that has a new seat on its way, and any that was being held."""
        for card, seat in seated.items():
            sprite, held = self._sprites[card], self._held.get(card)
            if seat[2:] == sprite.seat[2:] and held is None:
                sprite.seat = seat
                continue
            origin = sprite.lying(now)
            flies = seat.pile != sprite.seat.pile or (sprite.flies and now < sprite.start + TRAVEL)
            if held is None:
                start = now + delays.get(card, 0)
            else:
                origin, start, flies = origin._replace(rect=held), now, True
            self._sprites[card] = _Sprite(seat, origin, start, flies)
            self.rest_at = max(self.rest_at, start + TRAVEL)
        self._settle()

    def _settle(self) -> None:
        """Nothing is held, and the cards are in the order of their seats."""
        self._sprites = dict(sorted(self._sprites.items(), key=lambda item: item[1].seat.order))
        self._held = {}

    def hold(self, cards: Iterable[Card], offset: QPointF) -> list[QRectF]:
        """Carry cards so far from their seats; returns where they were, and are."""
        seated = {card: self._sprites[card].seat.rect for card in cards}
        before = self._held or seated
        self._held = {card: rect.translated(offset) for card, rect in seated.items()}
        return [*before.values(), *self._held.values()]

    def stirring(self, since: float, now: float) -> list[QRectF]:
        """Where cards that have moved between two moments were, and are."""
        rects: list[QRectF] = []
        for sprite in self._sprites.values():
            if since < sprite.start + TRAVEL and sprite.start <= now:
                rects += sprite.rect(since), sprite.rect(now)
        return rects

    def poses(self, now: float) -> list[Pose]:
        """The cards in painting order, without those that lie exactly under another."""
        resting, flying = [], []
        aloft: dict[str, float] = {}  # cards that lie on a flying card must stay above it
        for card, sprite in self._sprites.items():
            if card in self._held:
                continue
            pose, pile = sprite.pose(card, now), sprite.seat.pile
            if now < sprite.start:
                resting.append((sprite.origin.order, pose))
            elif (sprite.flies and now < sprite.start + TRAVEL) or pile in aloft:
                aloft[pile] = max(sprite.start, aloft.get(pile, sprite.start))
                flying.append((aloft[pile], pose))
            else:
                resting.append((sprite.seat.order, pose))
        poses = [pose for _, pose in sorted(resting, key=itemgetter(0))]
        poses += [pose for _, pose in sorted(flying, key=itemgetter(0))]
        poses += [Pose(card, rect, True, lifted=True) for card, rect in self._held.items()]
        return [
            pose
            for pose, above in zip(poses, [*poses[1:], None], strict=True)
            if pose.opacity and (above is None or above.opacity < 1 or above.rect != pose.rect)
        ]
