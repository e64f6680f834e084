"""Lays a step of a lesson over the table: rings round its piles, and its words beside them."""

from collections.abc import Collection, Sequence
from functools import reduce

from PySide6.QtCore import QMargins, QRect

from patiently.qt.table.page import TablePage
from patiently.qt.teaching.areas import Obstacle, areas, best_room, covered
from patiently.qt.teaching.callout import Callout, Form
from patiently.qt.teaching.rings import MARGIN, Rings

# How bad it is to cover a pixel of each. The foot has the score and the messages, but no cards.
_SUBJECT, _OTHER_PILE, _FOOT, _NEARBY = 10_000, 40, 1, 0.5
_WORSE_SHAPE, _NO_HEADING = 2500, 60_000
_REACH = 1.8  # card heights; a longer line to the ring would only cross out cards
_EDGE = QMargins(10, 10, 10, 1)


class Overlay:
    def __init__(self, page: TablePage) -> None:
        self._page, self._view = page, page.view
        self.rings, self.callout = Rings(page), Callout(page)
        self.covers_cards = False
        self._laid_for: object = None
        self._obstacles: list[Obstacle] = []

    def show(self, piles: Sequence[str], ringed: bool) -> None:
        """The callout stays where it is for as long as it covers nothing more."""
        subject = self._areas(piles)
        others = self._view.placement.layout.places.keys() - piles
        obstacles = [Obstacle(area, _SUBJECT) for area in self._areas(piles, snug=True)]
        obstacles += [Obstacle(area, _OTHER_PILE) for area in self._areas(others, snug=True)]
        callout, view = self.callout, self._view
        laid_for = callout.accessibleName(), callout.words.text(), view.geometry(), view.look
        here = callout.geometry()
        if laid_for != self._laid_for or covered(here, obstacles) > covered(here, self._obstacles):
            self._find_room(subject, obstacles, ringed)
        if (laid_for, obstacles) != (self._laid_for, self._obstacles):
            reach = _REACH * view.placement.card.height()
            self.rings.draw(subject if ringed else [], callout.geometry(), reach)
        self._laid_for, self._obstacles = laid_for, obstacles
        self.covers_cards = bool(covered(callout.geometry(), obstacles))
        self.rings.setVisible(ringed)
        self.relay()
        callout.show()

    def relay(self) -> None:
        """A callout that lies on the foot says whatever the foot has to say."""
        on_foot = self.callout.geometry().bottom() > self._view.geometry().bottom()
        self.callout.relay(self._page.line.text() if on_foot and self._page.message else "")

    def hide(self) -> None:
        self.rings.hide()
        self.callout.hide()

    def _areas(self, piles: Collection[str], snug: bool = False) -> list[QRect]:
        found = areas(self._view.placement, piles, snug)
        return [area.translated(self._view.pos()) + _all_round(MARGIN) for area in found]

    def _find_room(self, subject: Sequence[QRect], piles: Sequence[Obstacle], ringed: bool) -> None:
        view = self._view.geometry()
        status_bar = QRect(
            0, view.bottom(), self._page.width(), self._page.height() - view.bottom()
        )
        whole = reduce(QRect.united, subject, QRect()) if subject else view
        # An arrow needs more room than a ring.
        near = _all_round(12 if ringed else round(self._view.placement.card.width() / 3))
        obstacles = [*piles, Obstacle(status_bar, _FOOT), Obstacle(whole + near, _NEARBY)]
        within = view.united(status_bar) - _EDGE
        choices = []
        for rank, (size, form) in enumerate(self.callout.shapes(within.width())):
            cost, rect = best_room(size, within, whole, obstacles)
            choices.append(
                (cost + rank * _WORSE_SHAPE + _NO_HEADING * (form is Form.BARE), rect, form)
            )
        _, rect, form = min(choices, key=lambda choice: choice[0])
        if rect.intersects(status_bar):
            rect.moveBottom(within.bottom())  # or half of each figure would show
        self.callout.put(rect, form)
        self.rings.raise_()
        self.callout.raise_()


def _all_round(pixels: int) -> QMargins:
    return QMargins(pixels, pixels, pixels, pixels)
