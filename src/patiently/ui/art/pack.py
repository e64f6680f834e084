"""The cards that a player has chosen to play with."""

from typing import NamedTuple

from patiently.ui.art.decks import DEFAULT_DECK

DEFAULT_BACK = "rosette"
OWN_BACK = "own"  # the one that comes with the deck, if any does


class Pack(NamedTuple):
    deck: str = DEFAULT_DECK  # the id of one of ours, or the path of an SVG file
    back: str = DEFAULT_BACK
