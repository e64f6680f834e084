"""A small picture of each game's opening layout, drawn by the table's own code."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPixmap

from patiently.core.rules import Rules
from patiently.qt.table.card_images import CardImages, blank_picture, smooth_painter
from patiently.qt.table.felt import mark_colour, paint_felt
from patiently.qt.table.geometry import TableGeometry
from patiently.qt.table.scene import Scene
from patiently.qt.table.sprites import Sprites, resting_places
from patiently.session.highlights import Highlights
from patiently.session.preferences import TableStyle

_SAMPLE_DEAL = 7


def thumbnail(rules: Rules, size: QSizeF, ratio: float, look: TableStyle) -> QPixmap:
    picture, whole = blank_picture(size, ratio), QRectF(0, 0, size.width(), size.height())
    layout = rules.layout.left_handed if look.left_handed else rules.layout
    placement = TableGeometry(
        layout.compact, rules.deal(_SAMPLE_DEAL), whole.adjusted(4, 4, -4, -2)
    )
    sprites = Sprites()
    sprites.place(resting_places(placement))
    pictures = CardImages(placement.card, ratio, look.card_style)
    scene = Scene(rules, placement, pictures, mark_colour(look.cloth), Highlights())
    with smooth_painter(picture) as painter:
        paint_felt(painter, whole, look.cloth, border_width=0)
        scene.paint_places(painter, whole)
        scene.paint_cards(painter, sprites.poses(0), whole)
        corners, rounded = QPainterPath(), QPainterPath()
        corners.addRect(whole)
        rounded.addRoundedRect(whole, 7, 7)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
        painter.fillPath(corners - rounded, Qt.GlobalColor.black)
    return picture
