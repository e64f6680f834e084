"""The colours that each suit's court wears."""

from typing import NamedTuple

from patiently.core.cards import Suit
from patiently.qt.art.palette import Palette


class CourtColours(NamedTuple):
    suit: Suit
    palette: Palette
    main: str
    second: str
    accent: str
    ground: str


def court_colours(suit: Suit, p: Palette) -> CourtColours:
    """Red suits dress warm and black suits cool, so that the colour tells at a glance."""
    main, second = p.robes[suit]
    return CourtColours(
        suit, p, main, second, p.blue if suit is Suit.HEARTS else p.red, p.ground(suit)
    )
