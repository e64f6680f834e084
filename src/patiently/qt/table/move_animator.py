"""Keeps the view in step with the controller: each turn's pace, sound and briefly shown cards."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QTimer, Signal

from patiently.core.cards import Card
from patiently.core.moves import Kind
from patiently.core.rules import Step
from patiently.play import dead_ends
from patiently.qt.sound import Sound
from patiently.qt.table.sprites import dealing_order, turn_delays
from patiently.qt.table.view import TableView
from patiently.session.controller import TableController

_MISMATCH_MS, _MATCH_MS = 1100, 500


class MoveAnimator(QObject):
    sound_requested = Signal(Sound)

    def __init__(self, controller: TableController, view: TableView) -> None:
        super().__init__(view)
        self._controller, self._view = controller, view
        self._glimpse = QTimer(self, singleShot=True)
        self._glimpse.timeout.connect(controller.release_cards)
        controller.opened.connect(self._show_game)
        controller.cards_moved.connect(self._show_turn)
        controller.cards_released.connect(self._return_cards)
        controller.refreshed.connect(self._refresh)
        controller.refused.connect(lambda: self.sound_requested.emit(Sound.REFUSAL))

    @property
    def busy(self) -> bool:
        return self._glimpse.isActive() or self._view.moving

    def _refresh(self) -> None:
        self._apply_look()
        self._view.set_highlights(self._controller.highlights)

    def _apply_look(self) -> None:
        self._view.set_look(
            self._controller.preferences.table_style(self._controller.game.rules.id)
        )

    def _show_game(self, just_dealt: bool) -> None:
        game = self._controller.game
        self._glimpse.stop()
        self._apply_look()
        self._view.show_game(game.rules, game.position)
        if just_dealt:
            self.sound_requested.emit(Sound.DEAL)
            if not self._controller.preferences.quick_deal:
                self._view.animate_deal(dealing_order(game))

    def _show_turn(self, steps: Sequence[Step]) -> None:
        game, quick = self._controller.game, self._controller.preferences.quick_deal
        dealt = len(steps) == 1 and steps[0].move.kind is Kind.SHUFFLE
        self.sound_requested.emit(Sound.WIN if game.won else Sound.DEAL if dealt else Sound.MOVE)
        if steps and (glimpse := dead_ends.briefly_turned_up(steps[-1], game.position)):
            self._view.show_position(glimpse)
            matched = not game.position[steps[-1].move.source]
            self._glimpse.start(_MATCH_MS if matched else _MISMATCH_MS)
        elif hops := self._single_moves(steps):
            self._glimpse.stop()
            seconds = self._view.show_one_by_one(game.position, hops)
            self._controller.delay_automatic_move(seconds)
        else:
            self._glimpse.stop()
            delays = {} if quick and len(steps) == 1 else turn_delays(steps, game.position)
            self._view.show_position(game.position, delays)

    def _single_moves(self, steps: Sequence[Step]) -> list[tuple[Card, str]]:
        """Each card and where it goes next, for a run that is shown to move one card at a time."""
        if len(steps) != 1 or self._view.holding or self._view.look.reduced_motion:
            return []
        position, hops = steps[0].position, []
        for move in self._controller.game.rules.one_by_one(position, steps[0].move):
            hops.append((position[move.source][-1], move.target))
            position = position.carried(move.source, move.target)
        return hops

    def _return_cards(self) -> None:
        """Send every card to its place, unless two turned cards are still being shown."""
        if not self._glimpse.isActive():
            controller = self._controller
            self._view.show_position(
                controller.game.position, opened=controller.interaction.peeked_fan
            )
