"""The decks that GNOME's and KDE's games have installed, and what they are called."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QStandardPaths

from patiently.core.errors import InputError
from patiently.core.translation import tr

_GNOME_FOLDERS = ("aisleriot/cards", "gnome-games-common/cards")
_KDE_FOLDER, KDE_INDEX = "carddecks", "index.desktop"
_SUFFIXES = (".svg", ".svgz")
_MAX_INDEX_LENGTH = 1 << 20


class InstalledDeck(NamedTuple):
    path: Path
    title: str
    origin: str


def installed_decks() -> list[InstalledDeck]:
    """By title. A deck in the user's own data folder hides the system's of the same name."""
    found: dict[tuple[str, str], InstalledDeck] = {}
    for folder in QStandardPaths.standardLocations(
        QStandardPaths.StandardLocation.GenericDataLocation
    ):
        for each in _decks_under(Path(folder).absolute()):
            found.setdefault((each.title.casefold(), each.origin), each)
    return [found[key] for key in sorted(found)]


def deck_file(picked: Path) -> Path:
    """The file that a player means by a deck, or by the index that names one of KDE's."""
    if picked.name != KDE_INDEX:
        return picked
    if deck := _kde_deck(picked):
        return deck.path
    raise InputError(tr("{file} does not name a deck's SVG file", file=printable(picked)))


def title_of(path: Path) -> str:
    deck = _kde_deck(path.parent / KDE_INDEX)
    return deck.title if deck and deck.path == path else _title(path)


def printable(path: Path | str) -> str:
    """A file's name on one line, with a mark in place of whatever is not text."""
    return "".join(letter if letter.isprintable() else "\ufffd" for letter in str(path))


def _decks_under(data: Path) -> Iterator[InstalledDeck]:
    for folder in _GNOME_FOLDERS:
        for path in _contents(data / folder):
            if path.suffix.lower() in _SUFFIXES:
                yield InstalledDeck(path, _title(path), "GNOME")
    for path in _contents(data / _KDE_FOLDER):
        if deck := _kde_deck(path / KDE_INDEX):
            yield deck


def _contents(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except OSError:
        return []


def _kde_deck(index: Path) -> InstalledDeck | None:
    if not os.path.isfile(index):  # noqa: PTH113 (Path's raises for a forbidden folder)
        return None
    try:
        with index.open(encoding="utf-8-sig", errors="replace") as file:
            text = file.read(_MAX_INDEX_LENGTH)
    except OSError:
        return None
    entries = dict(reversed(re.findall(r"^[ \t]*(Name|SVG)[ \t]*=[ \t]*(.*\S)", text, re.M)))
    if "SVG" not in entries:
        return None
    path = index.parent / entries["SVG"]
    return InstalledDeck(path, printable(entries.get("Name") or _title(path)), "KDE")


def _title(path: Path) -> str:
    """GNOME's decks have no name but their file's.

    >>> [_title(Path(name)) for name in ("anglo_modern_4_color.svgz", "swiss-xvii.svg", "myDeck")]
    ['Anglo Modern 4 Color', 'Swiss XVII', 'MyDeck']
    """
    words = re.findall(r"[^\s_-]+", printable(path.stem)) or [tr("Untitled")]
    return " ".join(
        word.upper() if re.fullmatch("[xvi]+", word) else word[0].upper() + word[1:]
        for word in words
    )
