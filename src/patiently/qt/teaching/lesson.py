"""One lesson, from its first step to its last. The game can be played all the while."""

from collections.abc import Sequence
from itertools import groupby

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from patiently.core.layout import Layout
from patiently.core.moves import Move
from patiently.core.rules import LessonStep
from patiently.qt.announcements import announce
from patiently.qt.table.page import TablePage
from patiently.qt.teaching.first_move import first_move, invitation
from patiently.qt.teaching.overlay import Overlay

_STEPS: dict[int, int] = {Qt.Key.Key_N: 1, Qt.Key.Key_B: -1}
_KEYS = "Press N for the next step, B to go back, or Escape to skip the lesson."
_PATIENCE = 5  # turns made under one step, after which the player plainly needs no lesson


def _in_words(layout: Layout, piles: Sequence[str]) -> str:
    """What the rings show, such as ``Column 1 to Column 7.``"""
    names = []
    for _, group in groupby((layout[pile] for pile in piles), key=lambda place: place.group):
        titles = [place.title for place in group]
        names += titles if len(titles) <= 2 else [f"{titles[0]} to {titles[-1]}"]
    return f"{', '.join(names)}." if names else ""


class Lesson(QObject):
    over = Signal()  # given, or skipped

    def __init__(self, page: TablePage) -> None:
        super().__init__(page)
        self._page, self._controller = page, page.controller
        self.overlay = Overlay(page)
        self.overlay.callout.skipped.connect(self.over)
        self.overlay.callout.stepped.connect(self._step)
        self.move: Move | None = None  # the one pointed out
        self._at = self._turns = 0
        self._game, self._position = self._controller.game, self._controller.game.position
        self._points = self._game.rules.lesson()
        self._told: LessonStep | None = None
        page.installEventFilter(self)
        page.message_changed.connect(self._relay)

    def close(self) -> None:
        self._page.removeEventFilter(self)
        self.overlay.hide()
        self._set_highlights(None)
        for each in (self.overlay.rings, self.overlay.callout, self):
            each.deleteLater()

    def follow(self) -> None:
        """Keep up with the table. While cards are held or in flight, nothing is worked out."""
        controller, interaction, view = (
            self._controller,
            self._controller.interaction,
            self._page.view,
        )
        chosen = controller.gestures.selected and self.overlay.covers_cards
        if interaction.dragged or interaction.peeking or interaction.coach_active or chosen:
            self.overlay.hide()
        elif view.moving or view.placement.position != controller.game.position:
            self.overlay.rings.hide()
        elif self._has_played_on():
            self.over.emit()
        elif not self._page.result.isHidden():
            self.overlay.hide()
        elif not interaction.pressed:
            self._show()

    def _relay(self) -> None:
        self.overlay.relay()

    @property
    def _is_last(self) -> bool:
        return self._at == len(self._points)

    def _has_played_on(self) -> bool:
        game = self._controller.game
        if game is not self._game:  # a new deal, perhaps under other rules
            last, self._points = self._is_last, game.rules.lesson()
            self._at = len(self._points) if last else min(self._at, len(self._points))
            self._turns = 0
        elif game.position != self._position:
            self._turns += 1
        self._game, self._position = game, game.position
        return game.won or self._turns >= (1 if self._is_last else _PATIENCE)

    def _show(self) -> None:
        game, steps = self._game, len(self._points) + 1
        move = first_move(game) if self._is_last else None
        point = invitation(game, move) if self._is_last else self._points[self._at]
        if point != self._told:
            self._told = point
            callout, where = self.overlay.callout, _in_words(game.rules.layout, point.piles)
            callout.write(point.heading, point.text, self._at + 1, steps)
            callout.setAccessibleDescription(f"{where} {point.text}".strip())
            told = f"{callout.accessibleName()}. {callout.accessibleDescription()}"
            announce(self._page, told if self._at else f"{told} {_KEYS}")
        self.overlay.show(point.piles, ringed=not self._is_last)
        self._set_highlights(None if self._controller.gestures.selected else move)

    def _set_highlights(self, move: Move | None) -> None:
        """With the hint's arrow, unless the coach is using it."""
        interaction, mine = self._controller.interaction, self.move
        self.move = move
        if (
            not interaction.coach_active
            and interaction.hint in (None, mine)
            and interaction.hint != move
        ):
            interaction.hint = move
            self._controller.refresh()

    def _step(self, way: int) -> None:
        if way > 0 and self._is_last:
            self.over.emit()
            return
        self._at = max(0, self._at + way)
        self._turns, self._position = 0, self._controller.game.position
        self._controller.say("")
        self._page.view.finish_moving()
        self.follow()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Takes its keys on their way up from the table, and Esc before the options screen can."""
        if not isinstance(event, QKeyEvent) or not self._wants(event):
            return False
        if event.type() == QEvent.Type.KeyPress and event.key() in _STEPS:
            self._step(_STEPS[event.key()])
        elif event.type() == QEvent.Type.KeyPress:
            self.over.emit()
        event.accept()
        return True

    def _wants(self, event: QKeyEvent) -> bool:
        if self.overlay.callout.isHidden() or event.modifiers() or event.isAutoRepeat():
            return False
        gestures = self._controller.gestures
        held = gestures.selected or gestures.drawing  # which Esc puts down first
        return event.key() in _STEPS or (event.key() == Qt.Key.Key_Escape and not held)
