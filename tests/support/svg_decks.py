"""Tiny SVG decks, in which each side has a colour of its own."""

from PySide6.QtGui import QColor

from patiently.core.cards import pack

GNOME, KDE, GRID = "{suit}_{rank}", "{rank}_{suit}", ""
SUITS = ["club", "diamond", "heart", "spade"]
RANKS = [*map(str, range(1, 11)), "jack", "queen", "king"]
FLAT = '<rect width="50" height="70" fill="{colour}"/><rect x="9" y="12" width="8" height="8"/>'


def colour_of(card):
    """A face's or, for None, the back's."""
    return QColor(card.rank * 16, card.suit * 60, 200) if card else QColor(250, 250, 0)


def svg(ids=GNOME, drawing=FLAT, defs="", without=()):
    sides = []
    for card in [*pack(), None]:
        name = ids.format(suit=SUITS[card.suit], rank=RANKS[card.rank - 1]) if card else "back"
        x, y = (50 * (card.rank - 1), 70 * card.suit) if card else (100, 280)
        named = f' id="{name}"' if ids else ""
        if card not in without:
            inside = drawing.format(colour=colour_of(card).name())
            sides.append(f'<g{named} transform="translate({x} {y})">{inside}</g>\n')
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
        f' viewBox="0 0 650 350">\n<defs>{defs}</defs>\n{"".join(sides)}</svg>\n'
    )


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def install_kde(data, folder, title, content):
    index = f"[KDE Backdeck]\nName[fr]=Autre\nName={title}\nSVG=cards.svgz\n"
    write(data / "carddecks" / folder / "index.desktop", index)
    return write(data / "carddecks" / folder / "cards.svgz", content)


def data_folders(monkeypatch, tmp_path):
    """The user's and the system's, both empty."""
    folders = tmp_path / "user", tmp_path / "system"
    monkeypatch.setenv("XDG_DATA_HOME", str(folders[0]))
    monkeypatch.setenv("XDG_DATA_DIRS", str(folders[1]))
    return folders
