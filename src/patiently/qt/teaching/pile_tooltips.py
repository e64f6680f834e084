"""The name and the rule of the pile under the pointer, or under the keyboard's focus."""

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QToolTip

from patiently.core.translation import tr
from patiently.qt.announcements import announce
from patiently.qt.window import Window


class PileTooltips(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._controller, self._view = window.session.controller, window.table.view
        self._view.installEventFilter(self)
        self._showing = False
        self._controller.refreshed.connect(self._hide)

    def show_for_focus(self) -> None:
        if focus := self._view.highlights.focus:
            middle = self._view.placement.rect(focus).center().toPoint()
            announce(self._view, ". ".join(self._show(focus.pile, middle)))
        else:
            self._controller.say(tr("Choose a pile with the arrow keys first"))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QHelpEvent) or event.type() != QEvent.Type.ToolTip:
            return False
        spot = self._view.placement.spot_at(QPointF(event.pos()))
        # A panel passes the event on, and the cards of a won game have left their piles.
        in_view = not (self._view.childAt(event.pos()) or self._controller.game.won)
        if spot and in_view and self._controller.preferences.pile_rules and self._view.isEnabled():
            self._show(spot.pile, event.pos())
        else:
            self._hide()
        return True

    def _show(self, pile: str, at: QPoint) -> tuple[str, str]:
        from html import escape

        rules, view = self._controller.game.rules, self._view
        title, rule = rules.layout[pile].title, rules.pile_rule(pile)
        tip = f"<table width=260><tr><td><b>{escape(title)}</b><br>{escape(rule)}</td></tr></table>"
        QToolTip.showText(view.mapToGlobal(at), tip, view, view.placement.extent(pile).toRect())
        self._showing = True
        return title, rule

    def _hide(self) -> None:
        if self._showing:
            self._showing = False
            QToolTip.hideText()
