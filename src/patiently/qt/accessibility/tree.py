"""The table in the accessibility tree: a list of piles, each named by its top card, with the
face-up cards beneath that as its children.

Nothing is made or worked out until a screen reader asks for it.
"""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QPoint, QPointF, QRect
from PySide6.QtGui import (
    QAccessible,
    QAccessibleInterface,
    QAccessibleObject,
    QWindow,
)
from PySide6.QtWidgets import QAccessibleWidget, QWidget

from patiently.core.translation import tr
from patiently.play import keyboard_focus
from patiently.play.gestures import Spot
from patiently.qt.announcements.registry import notify, register
from patiently.qt.table.view import TableView
from patiently.session.controller import TableController
from patiently.text.speech.piles import TableReader
from patiently.text.speech.words import spell_out

_Event, _Text = QAccessible.Event, QAccessible.Text


def reader_of(view: TableView) -> TableReader:
    placement = view.placement
    return TableReader(view.rules, placement.position, placement.layout)


def visible_piles(view: TableView) -> list[str]:
    """Group by group. A bare place counts while the focus rests on it."""
    placement, focus = view.placement, view.highlights.focus
    places = (
        place for group in keyboard_focus.pile_groups(placement.layout.on_table) for place in group
    )
    return [p.pile for p in places if placement.is_there(p) or (focus and focus.pile == p.pile)]


class AccessibleTable(QAccessibleWidget):
    """The view keeps the real focus, so keys and clicks work alike with a reader and without."""

    def __init__(self, controller: TableController, view: TableView) -> None:
        plain = QAccessible.uniqueId(QAccessible.queryAccessibleInterface(view))
        QAccessible.deleteAccessibleInterface(plain)
        super().__init__(view, QAccessible.Role.List)
        self.controller, self.view = controller, view
        self._items: dict[Spot, AccessibleItem] = {}
        self._focus_reported: Spot | None = None
        register(self)
        notify(self.view, _Event.ObjectCreated)

    def item(self, spot: Spot) -> "AccessibleItem":
        if spot not in self._items:
            self._items[spot] = AccessibleItem(self, spot)
        return self._items[spot]

    @property
    def focus(self) -> Spot | None:
        return self.view.highlights.focus if self.view.hasFocus() else None

    def report_changes(self, refocused: bool) -> None:
        """Readers remember names and states, and have to be told when those change."""
        for item in list(self._items.values()):
            item.report_changes()
        focus, reported = self.focus, self._focus_reported
        self._focus_reported = focus
        if focus and (refocused or focus != reported):
            notify(self.item(focus).anchor, _Event.Focus)
        elif reported and not focus and self.view.hasFocus():
            notify(self.view, _Event.Focus)

    def _children(self) -> Sequence[Spot | QWidget]:
        panels = [each for each in self.view.children() if isinstance(each, QWidget)]
        return [*map(Spot, visible_piles(self.view)), *filter(QWidget.isVisible, panels)]

    def childCount(self) -> int:  # noqa: N802
        return len(self._children())

    def child(self, index: int) -> QAccessibleInterface | None:  # type: ignore[override]
        children = self._children()
        if not 0 <= index < len(children):
            return None
        found = children[index]
        if isinstance(found, Spot):
            return self.item(found)
        return QAccessible.queryAccessibleInterface(found)

    def indexOfChild(self, child: QAccessibleInterface) -> int:  # noqa: N802
        children = self._children()
        wanted = child.spot if isinstance(child, AccessibleItem) else child and child.object()
        return children.index(wanted) if wanted in children else -1

    def childAt(self, x: int, y: int) -> QAccessibleInterface | None:  # type: ignore[override]  # noqa: N802
        point = self.view.mapFromGlobal(QPoint(x, y))
        for panel in self._children():
            if isinstance(panel, QWidget) and panel.geometry().contains(point):
                return QAccessible.queryAccessibleInterface(panel)
        spot = self.view.placement.spot_at(QPointF(point))
        return self.item(Spot(spot.pile)) if spot else None

    def focusChild(self) -> QAccessibleInterface | None:  # type: ignore[override]  # noqa: N802
        if focus := self.focus:
            return self.item(focus)
        return self if self.view.hasFocus() else None

    def state(self) -> QAccessible.State:
        state = super().state()
        state.focused = self.view.hasFocus() and not self.focus
        return state


class AccessibleItem(QAccessibleObject):
    """Whatever lies at one depth of one pile. While nothing does, it is in no one's children."""

    def __init__(self, table: AccessibleTable, spot: Spot) -> None:
        anchor = QObject(table.view)
        super().__init__(anchor)
        self.anchor, self.spot, self._table, self._view = anchor, spot, table, table.view
        self._reported = self._properties()
        register(self)

    def report_changes(self) -> None:
        if not self._showing:
            return
        (name, note, selected), self._reported = self._reported, self._properties()
        if self._reported[0] != name:
            notify(self.anchor, _Event.NameChanged)
        if self._table.focus == self.spot:  # or the rule would be read out after every move
            self._reported = self._reported[0], note, self._reported[2]
        if self._reported[1] != note:
            notify(self.anchor, _Event.DescriptionChanged)
        if self._reported[2] != selected:
            notify(self.anchor, _Event.SelectionRemove if selected else _Event.SelectionAdd)

    def _properties(self) -> tuple[str, str, bool]:
        return self.text(_Text.Name), self.text(_Text.Description), self._selected

    @property
    def _showing(self) -> int:
        """How many cards its pile shows, with an empty place as one; 0 if it is not among them."""
        position, (pile, depth) = self._view.placement.position, self.spot
        showing = max(1, position.showing(pile)) if pile in position else 0
        return showing if depth <= showing else 0

    @property
    def _selected(self) -> bool:
        gestures = self._table.controller.gestures
        held = gestures.selected
        return held is not None and self.spot in gestures.lifted_with(held)

    def text(self, kind: QAccessible.Text) -> str:
        if kind is _Text.Name and self._showing:
            return spell_out(reader_of(self._table.view).name(self.spot))
        if kind is _Text.Description and self.spot.depth == 1:
            holding = self._table.controller.gestures.selected
            if holding and self.spot.pile in self._view.highlights.targets:
                return tr("Takes the card you hold")
            rules = self._table.controller.game.rules
            if self.spot.pile in rules.layout.places:
                return spell_out(rules.pile_rule(self.spot.pile))
        return ""

    def role(self) -> QAccessible.Role:
        return QAccessible.Role.ListItem

    def state(self) -> QAccessible.State:
        state = QAccessible.State()
        state.focusable = state.selectable = True
        state.focused = self._table.focus == self.spot
        state.selected = self._selected
        state.invisible = not (self._showing and self._view.isVisible())
        return state

    def rect(self) -> QRect:
        if not self._showing:
            return QRect()
        rect = self._view.placement.rect(self.spot).toRect()
        return rect.translated(self._view.mapToGlobal(QPoint()))

    def window(self) -> QWindow:
        return self._view.window().windowHandle()

    def parent(self) -> QAccessibleInterface:
        return self._table if self.spot.depth == 1 else self._table.item(Spot(self.spot.pile))

    def childCount(self) -> int:  # noqa: N802
        return max(0, self._showing - 1) if self.spot.depth == 1 else 0

    def child(self, index: int) -> QAccessibleInterface | None:  # type: ignore[override]
        inside = 0 <= index < self.childCount()
        return self._table.item(Spot(self.spot.pile, index + 2)) if inside else None

    def indexOfChild(self, child: QAccessibleInterface) -> int:  # noqa: N802
        own = isinstance(child, AccessibleItem) and child.spot.pile == self.spot.pile
        index = child.spot.depth - 2 if own and isinstance(child, AccessibleItem) else -1
        return index if index < self.childCount() else -1

    def childAt(self, x: int, y: int) -> QAccessibleInterface | None:  # type: ignore[override]  # noqa: N802
        spot = self._view.placement.spot_at(QPointF(self._view.mapFromGlobal(QPoint(x, y))))
        return self.child(spot.depth - 2) if spot and spot.pile == self.spot.pile else None
