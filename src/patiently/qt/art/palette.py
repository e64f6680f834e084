"""The colours that the faces are printed in."""

from typing import NamedTuple

from patiently.core.cards import Suit


class Palette(NamedTuple):
    suits: tuple[str, str, str, str] = ("#191b26", "#cc1a2b", "#cc1a2b", "#191b26")  # by Suit
    paper: str = "#fffdf7"
    edge: str = "#85817a"
    ink: str = "#232038"
    red: str = "#c9283a"
    wine: str = "#8c1c35"
    blue: str = "#3069ad"
    navy: str = "#213766"
    green: str = "#1f7f78"
    amber: str = "#e2792e"
    gold: str = "#efbb48"
    bronze: str = "#b9822b"
    steel: str = "#d5dbe5"
    slate: str = "#8791a8"
    raven: str = "#484366"
    skin: str = "#fde6cf"
    blush: str = "#fbd0b9"
    lip: str = "#dd8672"
    flax: str = "#f6d67e"
    chestnut: str = "#8e4f2b"
    warm_background: str = "#fcefd6"
    cool_background: str = "#e5edf5"
    warm_tint: str = "#fef8ea"
    cool_tint: str = "#f3f6f7"
    # The main and the second colour that each suit's court wears.
    robes: tuple[tuple[str, str], ...] = ((green, navy), (wine, amber), (red, wine), (navy, blue))

    def background(self, suit: Suit) -> str:
        return self.warm_background if suit.red else self.cool_background

    def tint(self, suit: Suit) -> str:
        return self.warm_tint if suit.red else self.cool_tint


CLASSIC = Palette()

# Clubs are blue, since to many eyes the usual green is the same as red.
FOUR_COLOUR = Palette(
    suits=("#14399c", "#dc7800", "#d01424", "#14151c"),
    robes=(
        ("#2452b8", CLASSIC.navy),
        ("#dd6f12", "#a8480f"),
        (CLASSIC.red, CLASSIC.wine),
        ("#22232e", "#5a5f73"),
    ),
)


class CourtColours(NamedTuple):
    suit: Suit
    palette: Palette
    main: str
    second: str
    accent: str
    background: str


def court_colours(suit: Suit, p: Palette) -> CourtColours:
    """Red suits dress warm and black suits cool, so that the colour tells at a glance."""
    main, second = p.robes[suit]
    return CourtColours(
        suit, p, main, second, p.blue if suit is Suit.HEARTS else p.red, p.background(suit)
    )
