"""Our cards, drawn from paths alone: they need no font and no image file."""

from patiently.ui.art.blank import (
    CARD_ASPECT,
    CORNER_RADIUS,
    INDEX_HEIGHT,
    INDEX_WIDTH,
    paint_blank,
)
from patiently.ui.art.decks import DECKS, DEFAULT_DECK, Deck
from patiently.ui.art.pack import DEFAULT_BACK, OWN_BACK, Pack
from patiently.ui.art.ranks import rank_path
from patiently.ui.art.suits import suit_path

__all__ = [
    "CARD_ASPECT",
    "CORNER_RADIUS",
    "DECKS",
    "DEFAULT_BACK",
    "DEFAULT_DECK",
    "INDEX_HEIGHT",
    "INDEX_WIDTH",
    "OWN_BACK",
    "Deck",
    "Pack",
    "paint_blank",
    "rank_path",
    "suit_path",
]
