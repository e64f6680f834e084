"""The colours of the table."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QButtonGroup, QColorDialog, QWidget

from patiently.core.cards import ACE, QUEEN, Card, Suit
from patiently.core.translation import tr, trc
from patiently.qt.art import CARD_ASPECT, Deck
from patiently.qt.dialogs.controls import SampleButton
from patiently.qt.dialogs.options.page import OptionsPage
from patiently.qt.table.felt import paint_felt
from patiently.qt.theme import THEME
from patiently.qt.widgets import STRETCH, button, hbox, label
from patiently.session.preferences import TableColours
from patiently.session.settings import SettingsDraft

BACKGROUNDS = {
    TableColours().background: trc("colour", "Baize"),
    "#4d6b2f": trc("colour", "Moss"),
    "#17666b": trc("colour", "Teal"),
    "#23548c": trc("colour", "Ocean"),
    "#222c52": trc("colour", "Midnight"),
    "#57305f": trc("colour", "Plum"),
    "#76242f": trc("colour", "Claret"),
    "#6b4a2e": trc("colour", "Umber"),
    "#414b54": trc("colour", "Slate"),
    "#cbb98f": trc("colour", "Sand"),
}
BORDERS = {
    TableColours().border: trc("colour", "Walnut"),
    "#5e2417": trc("colour", "Mahogany"),
    "#97703d": trc("colour", "Oak"),
    "#b8932f": trc("colour", "Brass"),
    "#ddd5bd": trc("colour", "Ivory"),
    "#76808a": trc("colour", "Pewter"),
    "#141416": trc("colour", "Ebony"),
    "#172547": trc("colour", "Navy"),
    "#123524": trc("colour", "Forest"),
    "#a3222b": trc("colour", "Scarlet"),
}


class _Swatch(SampleButton):
    def __init__(self, name: str, colour: str) -> None:
        super().__init__(name, QSize(26, 24))
        self.colour = colour

    def paint_sample(self, painter: QPainter, rect: QRectF) -> None:
        painter.setPen(QColor(THEME.disabled))
        painter.setBrush(QColor(self.colour))
        painter.drawRoundedRect(rect, 5, 5)


class ColourPicker(QWidget):
    """A row of swatches, and a button for any other colour."""

    def __init__(
        self, names: Mapping[str, str], chosen: str, changed: Callable[[str], object]
    ) -> None:
        super().__init__()
        self._chosen, self._changed = chosen, changed
        self._group = QButtonGroup(self)
        self.swatches = [_Swatch(name, colour) for colour, name in names.items()]
        for swatch in self.swatches:
            self._group.addButton(swatch)
            swatch.setChecked(swatch.colour == chosen)
            swatch.picked.connect(partial(self._choose, swatch.colour))
        other = button(tr("Other…"), self._ask)
        self.setLayout(hbox(*self.swatches, STRETCH, other, spacing=0, margins=(0, 0, 0, 6)))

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
        for swatch in self.swatches:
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


def look_page(draft: SettingsDraft, game: str | None, deck: Callable[[], Deck]) -> OptionsPage:
    """The cloth is one game's, or the launcher's."""
    page = OptionsPage()

    def cloth() -> TableColours:
        return (draft.preferences.of(game) if game else draft.preferences).cloth

    def set_colours(**colours: str) -> None:
        if game:
            draft.change_game(game, cloth=cloth()._replace(**colours))
        else:
            draft.change(cloth=cloth()._replace(**colours))
        preview.update()

    preview = _Preview(lambda: (cloth(), draft.preferences.for_game(game).back), deck)
    page.rows.addWidget(preview)
    page.rows.addSpacing(8)
    background = ColourPicker(BACKGROUNDS, cloth().background, lambda c: set_colours(background=c))
    border = ColourPicker(BORDERS, cloth().border, lambda c: set_colours(border=c))
    for title, row in ((tr("Background colour"), background), (tr("Border colour"), border)):
        row.setAccessibleName(title)
        page.rows.addWidget(label(title, "heading"))
        page.rows.addWidget(row)
    return page
