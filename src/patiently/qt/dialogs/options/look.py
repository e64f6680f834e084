"""The colours of the table."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QButtonGroup, QColorDialog, QHBoxLayout, QWidget

from patiently.core.cards import ACE, QUEEN, Card, Suit
from patiently.qt.art import CARD_ASPECT, Deck
from patiently.qt.dialogs.options.form import Form
from patiently.qt.dialogs.options.picker import Pick
from patiently.qt.table.felt import paint_felt
from patiently.qt.theme import THEME
from patiently.qt.widgets import button, label
from patiently.session.preferences import TableColours
from patiently.session.settings import SettingsDraft

BACKGROUNDS = {
    "Baize": TableColours().background,
    "Moss": "#4d6b2f",
    "Teal": "#17666b",
    "Ocean": "#23548c",
    "Midnight": "#222c52",
    "Plum": "#57305f",
    "Claret": "#76242f",
    "Umber": "#6b4a2e",
    "Slate": "#414b54",
    "Sand": "#cbb98f",
}
BORDERS = {
    "Walnut": TableColours().border,
    "Mahogany": "#5e2417",
    "Oak": "#97703d",
    "Brass": "#b8932f",
    "Ivory": "#ddd5bd",
    "Pewter": "#76808a",
    "Ebony": "#141416",
    "Navy": "#172547",
    "Forest": "#123524",
    "Scarlet": "#a3222b",
}


class _Swatch(Pick):
    def __init__(self, name: str, colour: str) -> None:
        super().__init__(name, QSize(26, 24))
        self.colour = colour

    def paint_sample(self, painter: QPainter, rect: QRectF) -> None:
        painter.setPen(QColor(THEME.disabled))
        painter.setBrush(QColor(self.colour))
        painter.drawRoundedRect(rect, 5, 5)


class Colours(QWidget):
    """A row of swatches, and a button for any other colour."""

    def __init__(
        self, named: Mapping[str, str], chosen: str, changed: Callable[[str], object]
    ) -> None:
        super().__init__()
        self._chosen, self._changed = chosen, changed
        self._group = QButtonGroup(self)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 6)
        row.setSpacing(0)
        self.swatches = {name: _Swatch(name, colour) for name, colour in named.items()}
        for swatch in self.swatches.values():
            self._group.addButton(swatch)
            swatch.setChecked(swatch.colour == chosen)
            swatch.picked.connect(partial(self._choose, swatch.colour))
            row.addWidget(swatch)
        row.addStretch()
        row.addWidget(button("Other…", self._ask))

    def _choose(self, colour: str) -> None:
        self._chosen = colour
        self._changed(colour)

    def _ask(self) -> None:
        dialog = QColorDialog(QColor(self._chosen), self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.colorSelected.connect(self._choose_other)
        dialog.open()

    def _choose_other(self, colour: QColor) -> None:
        self._group.setExclusive(False)
        for swatch in self.swatches.values():
            swatch.setChecked(swatch.colour == colour.name())
        self._group.setExclusive(True)
        self._choose(colour.name())


class _Preview(QWidget):
    def __init__(
        self, look: Callable[[], tuple[TableColours, str]], deck: Callable[[], Deck]
    ) -> None:
        super().__init__()
        self._look, self._open_deck = look, deck
        self.setFixedHeight(156)

    def showEvent(self, event: QShowEvent) -> None:
        self._deck = self._open_deck()

    def paintEvent(self, event: QPaintEvent) -> None:
        cloth, back = self._look()
        painter = QPainter(self)
        paint_felt(painter, QRectF(self.rect()), cloth)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        card = QRectF(0, 0, 86, 86 * CARD_ASPECT)
        card.moveCenter(QRectF(self.rect()).center())
        self._deck.paint_back(painter, back, card.translated(-100, 0))
        self._deck.paint_face(painter, Card(QUEEN, Suit.HEARTS), card)
        self._deck.paint_face(painter, Card(ACE, Suit.SPADES), card.translated(100, 0))


def look_page(draft: SettingsDraft, game: str | None, deck: Callable[[], Deck]) -> Form:
    """The cloth is one game's, or the launcher's."""
    form = Form()

    def cloth() -> TableColours:
        return (draft.preferences.of(game) if game else draft.preferences).cloth

    def dye(**colours: str) -> None:
        if game:
            draft.change_game(game, cloth=cloth()._replace(**colours))
        else:
            draft.change(cloth=cloth()._replace(**colours))
        preview.update()

    preview = _Preview(lambda: (cloth(), draft.preferences.for_game(game).back), deck)
    form.rows.addWidget(preview)
    form.rows.addSpacing(8)
    for title, row in {
        "Background colour": Colours(BACKGROUNDS, cloth().background, lambda c: dye(background=c)),
        "Border colour": Colours(BORDERS, cloth().border, lambda c: dye(border=c)),
    }.items():
        row.setAccessibleName(title)
        form.rows.addWidget(label(title, "heading"))
        form.rows.addWidget(row)
    return form
