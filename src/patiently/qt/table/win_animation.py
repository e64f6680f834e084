"""The animation of a won game: where each card is at each moment.

The cards leave the table one by one and join a wheel, which ripples, becomes a heart, and comes to
rest as a ring round the result. Points are complex numbers, with the table's middle at 0.
"""

from bisect import bisect
from cmath import phase, rect
from collections.abc import Callable
from itertools import accumulate, pairwise
from math import cos, degrees, sin, tau
from typing import NamedTuple

from patiently.core.cards import RANKS, Card, Suit

SECONDS = 9.0  # seconds
_SLOTS = len(RANKS) * len(Suit)
_DEPARTURES_SECONDS, _FLIGHT_SECONDS = 2.0, 0.8
_RIPPLE, _HEART = (2.2, 5.2), (4.6, 8.4)  # from when, to when
_TURNS = 1.5
_WIDEST = 1.75  # the wheel's width, in its heights
_SAMPLES = 240


class CardMotion(NamedTuple):
    middle: complex
    degrees: float
    arrived: float  # 0 on the table, 1 in the wheel


def wheel_slot(card: Card) -> int:
    return card.suit * len(RANKS) + card.rank - 1


def _smooth(share: float) -> float:
    share = min(1.0, max(0.0, share))
    return share * share * (3 - 2 * share)


def _swell(now: float, start: float, end: float) -> float:
    """Rises to 1, stays there for a while, and falls."""
    return _smooth(min(now - start, end - now) * 3 / (end - start))


def _heart(angle: float) -> complex:
    up = 13 * cos(angle) - 5 * cos(2 * angle) - 2 * cos(3 * angle) - cos(4 * angle)
    return complex(sin(angle) ** 3, -(up + 2.5) / 14.5)


class _ClosedCurve:
    """A closed curve, measured along its length so that cards lie evenly on it."""

    def __init__(self, curve: Callable[[float], complex], reach: complex) -> None:
        units = (curve(tau * at / _SAMPLES) for at in range(_SAMPLES + 1))
        self._points = [complex(unit.real * reach.real, unit.imag * reach.imag) for unit in units]
        self._lengths = [0, *accumulate(abs(b - a) for a, b in pairwise(self._points))]

    def at(self, share: float) -> complex:
        along = share % 1 * self._lengths[-1]
        end = min(_SAMPLES, bisect(self._lengths, along))
        before, after = self._lengths[end - 1], self._lengths[end]
        start = self._points[end - 1]
        return start + (self._points[end] - start) * (along - before) / (after - before)


class WinAnimation:
    def __init__(self, room: complex, card_height: float) -> None:
        across, down = (max(1.0, side / 2 - 0.62 * card_height) for side in (room.real, room.imag))
        across, down = min(across, _WIDEST * down), min(down, _WIDEST * across)
        self._wheel = _ClosedCurve(lambda angle: rect(1, angle - tau / 4), complex(across, down))
        self._heart = _ClosedCurve(
            _heart, complex(min(across, 1.3 * down), min(down, 1.1 * across))
        )

    def motion(self, card: Card, start: complex, turn: float, now: float) -> CardMotion:
        """`turn` runs from 0 for the first card to leave its place, to 1 for the last."""
        arrived = _smooth((now - turn * _DEPARTURES_SECONDS) / _FLIGHT_SECONDS)
        slowing = 1 - (1 - min(1.0, now / SECONDS)) ** 2
        share = wheel_slot(card) / _SLOTS + _TURNS * slowing
        heading = self._point_at(share + 0.012, now) - self._point_at(share - 0.012, now)
        way = self._point_at(share, now) - start
        bow = way * 1j * arrived * (1 - arrived)
        return CardMotion(start + way * arrived + bow, degrees(phase(heading)) * arrived, arrived)

    def _point_at(self, share: float, now: float) -> complex:
        ripple = _swell(now, *_RIPPLE) * 0.13 * (1 + sin(5 * tau * share - 5 * now))
        wheel = self._wheel.at(share) * (1 - ripple)
        return wheel + (self._heart.at(share) - wheel) * _swell(now, *_HEART)
