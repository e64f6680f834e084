"""Each game's card pictures, kept between launches: one is far quicker to read than to draw."""

import marshal
import os
import zlib
from functools import lru_cache
from pathlib import Path

from PySide6 import __version__ as qt_version
from PySide6.QtGui import QImage, QPixmap

from patiently.core.cards import Card, pack
from patiently.store import cache
from patiently.ui import art

_FORMAT = QImage.Format.Format_ARGB32_Premultiplied
_SIDES = (None, *pack())  # None is the back


class Album:
    def __init__(self, game: str, look: object) -> None:
        """It is empty unless the game's cards last looked just so."""
        self._entry = f"cards-{game}", (look, _stamp_of_drawing_code())
        found = cache.recall(*self._entry)
        self._pages: dict[str, tuple[int, int, bytes]] = marshal.loads(found) if found else {}

    @property
    def missing(self) -> list[Card | None]:
        return [side for side in _SIDES if str(side) not in self._pages]

    def picture(self, side: Card | None, ratio: float) -> QPixmap | None:
        if str(side) not in self._pages:
            return None
        width, height, compressed = self._pages[str(side)]
        pixels = zlib.decompress(compressed)
        image = QImage(pixels, width, height, _FORMAT).copy()
        image.setDevicePixelRatio(ratio)
        return QPixmap.fromImage(image)

    def add(self, side: Card | None, picture: QPixmap) -> None:
        """The album is kept once it is full."""
        image = picture.toImage().convertToFormat(_FORMAT)
        self._pages[str(side)] = image.width(), image.height(), zlib.compress(image.constBits(), 1)
        if not self.missing:
            cache.keep(*self._entry, marshal.dumps(self._pages))


@lru_cache
def _stamp_of_drawing_code() -> object:
    sources: list[str | Path] = [Path(__file__).with_name("pictures.py")]
    for folder, _, names in os.walk(art.__path__[0]):
        sources += [f"{folder}/{name}" for name in names if name.endswith(".py")]
    return qt_version, sorted(map(cache.stamp, sources))
