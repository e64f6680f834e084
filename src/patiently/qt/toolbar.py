"""A row of buttons that gives up its words, least needed first, when the window is narrow."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QToolButton

from patiently.qt.theme import set_style_role

if TYPE_CHECKING:
    from PySide6.QtGui import QAction

_ICON = 18
_AROUND = 16  # a button's padding and border, and the bar's margin


class _Button(QToolButton):
    """It is as wide whatever digits its words hold, so that a count shifts no other button."""

    def sizeHint(self) -> QSize:
        size, text = super().sizeHint(), self.text()
        if self.toolButtonStyle() != Qt.ToolButtonStyle.ToolButtonIconOnly:
            metrics = self.fontMetrics()
            widest = re.sub(r"\d", max("0123456789", key=metrics.horizontalAdvance), text)
            size += QSize(metrics.size(0, widest).width() - metrics.size(0, text).width(), 0)
        return size


class ToolBar(QFrame):
    def __init__(self) -> None:
        super().__init__()
        set_style_role(self, "bar")
        self.setAccessibleName("Tool bar")
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(6, 0, 6, 3)
        self._row.setSpacing(2)
        self.buttons: dict[QAction, QToolButton] = {}
        self._withheld: set[QAction] = set()
        self._terse: Sequence[Sequence[QAction]] = ()
        self._fitted: object = None

    def fill(self, groups: Sequence[Sequence[QAction]], terse: Sequence[Sequence[QAction]]) -> None:
        """Spread groups of actions along the bar. `terse` lists those that lose their words."""
        for at, group in enumerate(groups):
            if at:
                self._row.addStretch()
            for action in group:
                button = self.buttons[action] = _Button(self)
                button.setDefaultAction(action)
                button.setIconSize(QSize(_ICON, _ICON))
                button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
                button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
                action.changed.connect(self._fit)
                self._row.addWidget(button)
        self._terse = terse
        self._fit()

    def stress(self, action: QAction) -> None:
        """Make a button stand out whenever it is there, and keep its room when it is not."""
        button = self.buttons[action]
        policy = button.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        button.setSizePolicy(policy)
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
        set_style_role(button, "prominent")
        button.style().polish(button)  # its look was settled when the bar was first measured
        self._fitted = None
        self._fit()

    def ring(self, action: QAction, ringed: bool) -> None:
        """Point a button out, or stop doing so."""
        button = self.buttons[action]
        if ringed != (button.property("role") == "hinted"):
            set_style_role(button, "hinted" if ringed else "")
            button.style().polish(button)
            button.update()

    def tuck(self, action: QAction) -> None:
        """Make a button a mere arrow, beside the one that it adds to."""
        self.buttons[action].setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)
        self.buttons[action].setStyleSheet("padding: 4px 0")

    def withhold(self, action: QAction, withheld: bool) -> None:
        """Keep an action off the bar, though its menu item and key still work."""
        if withheld != (action in self._withheld):
            self._withheld ^= {action}
            self._fit()

    def _fit(self) -> None:
        shown = {a: a.iconText() for a in self.buttons if a.isVisible() and a not in self._withheld}
        if (shown, self.width()) == self._fitted:
            return
        self._fitted = shown, self.width()
        for action, button in self.buttons.items():
            button.setVisible(action in shown)
        for group in self._terse:
            self._style(group, Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        for group in self._terse:
            self._row.invalidate()
            if self._row.sizeHint().width() <= self.width():
                break
            self._style(group, Qt.ToolButtonStyle.ToolButtonIconOnly)

    def _style(self, actions: Sequence[QAction], style: Qt.ToolButtonStyle) -> None:
        for action in actions:
            self.buttons[action].setToolButtonStyle(style)

    def sizeHint(self) -> QSize:
        """As tall before it is filled as after."""
        return QSize(0, max(_ICON, self.fontMetrics().height()) + _AROUND)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
