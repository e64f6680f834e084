"""The deck in play: one of ours, or a GNOME or KDE deck in an SVG file."""

from patiently.qt.decks.current import (
    deck_named,
    is_usable,
    open_deck,
    paint_back,
    paint_face,
    take_deck_warning,
)

__all__ = ["deck_named", "is_usable", "open_deck", "paint_back", "paint_face", "take_deck_warning"]
