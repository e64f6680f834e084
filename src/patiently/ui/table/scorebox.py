"""The score box: this game's figures beside the player's totals. A click opens the statistics."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from patiently.core.traits import Trait
from patiently.play.game import Game
from patiently.play.words import clock_text
from patiently.store import Totals
from patiently.ui.results.wording import NOTHING, percent_text
from patiently.ui.theme import THEME

_PADDING = 8


def figures(game: Game, totals: Totals) -> tuple[dict[str, str], dict[str, str]]:
    """Those of the game on the table, and those of all the games before it."""

    def shown(value: float | None, form: str = "{:,}") -> str:
        return NOTHING if value is None else form.format(value)

    now = {"Score": shown(game.score), "Time": clock_text(game.seconds)}
    now |= {each.value: str(left) for each, left in game.rules.allowances(game.position).items()}
    past = {
        "Played": shown(totals.played),
        "Won": shown(totals.won),
        "Percent": percent_text(totals.percent, decimals=0),
        "Average": shown(totals.average, "{:,.1f}"),
    }
    if Trait.MEMORY in game.rules.traits:
        past |= {"Best": shown(totals.best), "Worst": shown(totals.worst)}
    return now, past


def box_fonts(box: QWidget) -> tuple[QFont, QFont]:
    """For a figure's name, and for its value."""
    small, large = QFont(box.font()), QFont(box.font())
    small.setPointSizeF(small.pointSizeF() * 0.78)
    large.setPointSizeF(large.pointSizeF() * 1.12)
    large.setWeight(QFont.Weight.DemiBold)
    return small, large


class ScoreBox(QAbstractButton):
    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setToolTip("Show statistics")
        self._groups: Sequence[dict[str, str]] = ()
        self.abridged = False
        self._measure()

    @property
    def figures(self) -> dict[str, str]:
        return {name: value for group in self._groups for name, value in group.items()}

    def show_figures(self, *groups: dict[str, str]) -> None:
        if groups != self._groups:
            self._groups = groups
            self.setText(", ".join(f"{name} {value}" for name, value in self.figures.items()))
            self.setFixedSize(self.sizeHint())

    def abridge(self, abridged: bool) -> None:
        """Show only this game's figures, or all."""
        self.abridged = abridged
        self.setFixedSize(self.sizeHint())

    def width_when(self, abridged: bool) -> int:
        groups = self._shown(abridged)
        figures = sum(self._width(*figure) for group in groups for figure in group.items())
        return figures + (len(groups) + 1) * _PADDING

    def _shown(self, abridged: bool) -> Sequence[dict[str, str]]:
        return self._groups[:1] if abridged else self._groups

    def _width(self, name: str, value: str) -> int:
        small, large = self._metrics
        # At least three digits wide, so that the box seldom shifts.
        widths = small.horizontalAdvance(name), *map(large.horizontalAdvance, (value, "000"))
        return max(widths) + 2 * _PADDING

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._measure()
        super().changeEvent(event)

    def _measure(self) -> None:
        self._metrics = [QFontMetrics(font) for font in box_fonts(self)]

    def sizeHint(self) -> QSize:
        height = sum(each.height() for each in self._metrics) + 4
        return QSize(self.width_when(self.abridged), height)

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(THEME.button if self.underMouse() else THEME.panel))
        painter.drawRoundedRect(QRectF(self.rect()), 7, 7)
        small, large = box_fonts(self)
        x, align = _PADDING, Qt.AlignmentFlag
        for at, group in enumerate(self._shown(self.abridged)):
            if at:
                painter.fillRect(x + _PADDING // 2, 6, 1, self.height() - 12, QColor(THEME.line))
                x += _PADDING
            for name, value in group.items():
                cell = QRectF(x, 2, self._width(name, value), self.height() - 3)
                painter.setFont(small)
                painter.setPen(QColor(THEME.quiet))
                painter.drawText(cell, align.AlignHCenter | align.AlignTop, name)
                painter.setFont(large)
                painter.setPen(QColor(THEME.accent if name == "Score" else THEME.text))
                painter.drawText(cell, align.AlignHCenter | align.AlignBottom, value)
                x += round(cell.width())
