"""Card pictures kept between launches, since to unpack one is far quicker than to draw it."""

import marshal
import zlib
from functools import cache
from pathlib import Path

from PySide6 import __version__ as qt_version
from PySide6.QtGui import QImage, QPixmap

from patiently.store import cache as kept
from patiently.ui import art

Packed = tuple[int, int, bytes]  # width, height and pixels
Packet = dict[str, Packed]  # by the card's name

_FORMAT = QImage.Format.Format_ARGB32_Premultiplied


def packed(picture: QPixmap) -> Packed:
    image = picture.toImage().convertToFormat(_FORMAT)
    return image.width(), image.height(), zlib.compress(image.constBits(), 1)


def unpacked(picture: Packed, ratio: float) -> QPixmap:
    width, height, squeezed = picture
    pixels = zlib.decompress(squeezed)
    image = QImage(pixels, width, height, _FORMAT).copy()
    image.setDevicePixelRatio(ratio)
    return QPixmap.fromImage(image)


def recall(game: str, look: object) -> Packet:
    """Empty unless the game's cards last looked just so."""
    found = kept.recall(f"cards-{game}", (look, _artist()))
    return marshal.loads(found) if found else {}


def keep(game: str, look: object, packet: Packet) -> None:
    kept.keep(f"cards-{game}", (look, _artist()), marshal.dumps(packet))


@cache
def _artist() -> object:
    """All the code that a picture depends on."""
    sources = [*Path(art.__file__).parent.rglob("*.py"), Path(__file__).with_name("pictures.py")]
    return qt_version, sorted(map(kept.stamp, sources))
