"""Runs the game on the table: carries out gestures, advice and automatic moves."""

from collections.abc import Callable, Sequence
from enum import Enum, auto

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication

from patiently.core.errors import IllegalMoveError
from patiently.core.moves import Move
from patiently.core.rules import Step
from patiently.play import automatic
from patiently.play.game import Game
from patiently.play.gestures import NOTHING, Gestures, Intent, Spot
from patiently.ui.preferences import GamePreferences, Preferences
from patiently.ui.sound import Sound
from patiently.ui.table.autopilot import Autopilot
from patiently.ui.table.showman import Showman
from patiently.ui.table.signs import Attention, signs_for
from patiently.ui.table.view import TableView


class Cause(Enum):
    PLAYER = auto()
    AUTOMATIC = auto()
    UNDO = auto()
    REDO = auto()


class Dealer(QObject):
    changed = Signal()  # the game is different, and wants saving
    refreshed = Signal()  # anything is different: a selection, a mode, a preference
    interrupted = Signal()  # a drag under way must be dropped
    cancelled = Signal()  # and so must whatever the coach is doing
    # A cause, the steps made or taken back, and the position at the end of those steps.
    played = Signal(object, object, object)
    said = Signal(str)
    pointed = Signal(object)  # the move that what was just said is about
    sounded = Signal(Sound)

    def __init__(self, view: TableView, game: Game) -> None:
        super().__init__(view)
        self.view = view
        self.preferences = Preferences()
        self._autopilot = Autopilot(self)
        self._autopilot.due.connect(self._follow)
        self._showman = Showman(view)
        self._showman.sounded.connect(self.sounded)
        self._showman.glimpsed.connect(self.show)
        self._suspended = False
        self._take(game)

    def _take(self, game: Game) -> None:
        self.game = game
        self.gestures = Gestures(game, QApplication.doubleClickInterval() / 1000)
        self.gestures.single_click = self.preferences.single_click
        self.attention = Attention()
        self._autopilot.hold_off()

    @property
    def own(self) -> GamePreferences:
        return self.preferences.of(self.game.rules.id)

    def seat(self, game: Game, deal: bool) -> None:
        """Put another game on the table: dealt out afresh, or as it was left."""
        self.interrupted.emit()
        self._take(game)
        self._autopilot.engaged = not game.can_redo()
        self.view.dress(self.preferences.look(game.rules.id))
        self._showman.lay(game, deal, self.preferences.quick_deal)
        self.said.emit("")
        self.refresh()

    def prefer(self, preferences: Preferences) -> None:
        self.preferences = preferences
        self.gestures.single_click = preferences.single_click
        self.view.dress(preferences.look(self.game.rules.id))
        self._autopilot.engaged = not self.game.can_redo()
        self.refresh()

    def suspend(self, suspended: bool) -> None:
        """Nothing moves by itself while the player cannot see the table."""
        self._suspended = suspended
        if suspended:
            self.interrupted.emit()
        self.refresh()

    # What the player does.

    def act(self, intent: Intent) -> None:
        """Carry out what a gesture came to, even if that is only a change of selection."""
        self.attention.hint, self.attention.advised = None, False
        if not intent.moves:
            self._say(intent.refusal)
            self.show()
            return
        self._play(intent.moves, automatic_moves_follow=True)

    def _play(self, moves: Sequence[Move], automatic_moves_follow: bool) -> bool:
        begin = len(self.game.steps)
        try:
            self.game.play(*moves)
        except IllegalMoveError as error:  # the record is full
            self.act(Intent(refusal=str(error)))
            return False
        self._autopilot.engaged = automatic_moves_follow
        self._made(Cause.PLAYER, self.game.steps[begin:])
        return True

    def point(self, spot: Spot | None, intent_of: Callable[[], Intent]) -> None:
        """A click or key on a spot. Peek and step-by-step Auto Mode take it before the rules do."""
        if self.attention.peeking:
            self.peek_at(spot)
        elif self._autopilot.waits_for_click:
            self._follow()
        else:
            self.act(intent_of())

    def focus_on(self, spot: Spot) -> None:
        self.attention.focus = spot
        self.refresh()

    def deal(self) -> None:
        self.act(self.gestures.deal())

    def shuffle(self) -> None:
        self.act(self.gestures.shuffle())

    def finish(self) -> None:
        self.act(Intent(automatic.finish(self.game)))

    def can_undo(self) -> bool:
        return self.game.can_undo(self.preferences.classic_undo)

    def undo(self) -> None:
        if self.can_undo():
            self._take_back(self.game.undo)

    def _take_back(self, undo: Callable[[], None]) -> None:
        steps, position = list(self.game.steps), self.game.position
        undo()
        if undone := steps[len(self.game.steps) :]:
            self.played.emit(Cause.UNDO, undone, position)
        self._autopilot.engaged = False
        self._moved(())

    def redo(self) -> None:
        if self.game.can_redo():
            begin = len(self.game.steps)
            self.game.redo()
            self._made(Cause.REDO, self.game.steps[begin:])

    def toggle_draw(self) -> None:
        was_drawing = self.gestures.drawing
        self._put_down()
        if not was_drawing:
            self.act(self.gestures.arm_draw())
        if self.gestures.drawing:
            self.said.emit("Draw: choose a buried card, then where it goes")

    def toggle_peek(self) -> None:
        was_peeking = self.attention.peeking
        self._put_down()
        if not was_peeking:
            self.attention.peeking = True
            self.said.emit("Peek: choose a fan to spread it. Esc or a right click leaves")
            self.refresh()

    def peek_at(self, spot: Spot | None) -> None:
        fan = spot is not None and spot.pile not in self.game.rules.layout.foundations
        self.attention.opened = spot.pile if spot and fan else ""
        self.show()

    def cancel(self) -> bool:
        """Drop any drag, selection, Peek, Draw or advice; false if there was none."""
        self.cancelled.emit()
        return self._put_down()

    def _put_down(self) -> bool:
        attention = self.attention
        held = bool(attention.dragged or attention.peeking or attention.advised)
        held = self._let_go() or held
        self.act(NOTHING)
        return held

    def _let_go(self) -> bool:
        self.interrupted.emit()
        self.attention = Attention(focus=self.attention.focus)
        return self.gestures.cancel()

    # What the coach does. Automatic play waits meanwhile, so as not to cross it.

    def advise(self, words: str, move: Move | None = None) -> None:
        self.attention.hint, self.attention.advised = move, True
        self.said.emit(words)
        self.pointed.emit(move)
        self.refresh()

    def take_advice(self) -> bool:
        """Make the move that is pointed out; false if there is none."""
        move = self.attention.hint
        return move is not None and self._play([move], automatic_moves_follow=False)

    def go_back(self, moves: int) -> None:
        """To the position after so many moves, however far Classic undo would reach."""
        self._take_back(lambda: self.game.go_back(moves))

    def mark_assisted(self) -> None:
        if not self.game.assisted:
            self.game.assisted = True
            self.changed.emit()

    def mark_watched(self) -> None:
        """The program is choosing the moves, so a win sets no record and extends no streak."""
        if not self.game.watched:
            self.game.assisted = self.game.watched = True
            self.changed.emit()

    # Automatic moves.

    @property
    def busy(self) -> bool:
        """Whether cards are still to move, or to be taken in, with no more input."""
        return self.following or self._showman.busy

    @property
    def following(self) -> bool:
        """Whether an automatic move is about to be made."""
        return self._autopilot.counting_down

    def _follow(self) -> None:
        if move := self._autopilot.move:
            try:
                self.game.follow(move)
            except IllegalMoveError as error:  # the record is full
                self._autopilot.engaged = False
                self.act(Intent(refusal=str(error)))
            else:
                self._made(Cause.AUTOMATIC, self.game.steps[-1:])

    def _plan(self) -> None:
        gestures, attention, autopilot = self.gestures, self.attention, self._autopilot
        was_waiting = autopilot.waits_for_click
        occupied = gestures.selected or gestures.drawing or attention.peeking or attention.advised
        if self._suspended or occupied:
            autopilot.hold_off()
        elif not attention.pressed:
            autopilot.plan(self.game, self.own)
        elif not was_waiting:  # no card may leave from under the pointer
            autopilot.hold_off()
        if autopilot.waits_for_click and not was_waiting:
            self._say("")

    # What the player sees.

    def _made(self, cause: Cause, steps: Sequence[Step]) -> None:
        self.played.emit(cause, steps, self.game.position)
        self._moved(steps)

    def _moved(self, steps: Sequence[Step]) -> None:
        self._let_go()
        self._autopilot.hold_off()
        self.said.emit("")
        self.changed.emit()
        self._showman.show_turn(self.game, steps, self.preferences.quick_deal)
        self.refresh()

    def show(self) -> None:
        """Send every card to where it belongs, a dropped one included."""
        self._showman.tidy(self.game.position, self.attention.opened)
        self.refresh()

    def refresh(self) -> None:
        self.view.point_out(signs_for(self.gestures, self.attention, self.own))
        self._plan()
        self.refreshed.emit()

    def _say(self, refusal: str) -> None:
        waiting = "Click for the next automatic move" if self._autopilot.waits_for_click else ""
        self.said.emit(refusal or waiting)
        if refusal:
            self.sounded.emit(Sound.REFUSAL)
