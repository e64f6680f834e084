"""Tells a screen reader what happens on the table, and keeps its tree up to date."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QAction

from patiently.core.moves import Move
from patiently.core.position import Position
from patiently.core.rules import Step
from patiently.play.game import Game
from patiently.play.gestures import Spot
from patiently.qt.accessibility.tree import AccessibleTable, reader_of
from patiently.qt.announcements import announce
from patiently.qt.window import Window
from patiently.session.coach.winnability import Winnability
from patiently.session.controller import Cause
from patiently.text.speech import moves
from patiently.text.speech.words import sentences, some
from patiently.text.words import deal_name

_LONGEST_WAIT_MS = 1200  # for automatic moves to end, or for a search to answer
_LEADS = {Cause.PLAYER: "", Cause.REDO: "Redone: ", Cause.AUTOMATIC: "Automatic: "}


class TableAnnouncer(QObject):
    """All that one key brings about is one announcement: VoiceOver drops each for the next."""

    def __init__(self, window: Window, finish: QAction) -> None:
        super().__init__(window)
        self._window, self._page, self._finish = window, window.table, finish
        self._view, self._lamp = window.table.view, window.table.lamp
        self._controller = controller = self._page.controller
        self._tree = AccessibleTable(controller, self._view)
        self._news: list[tuple[Cause, list[Step], Position]] = []
        self._message = ""
        self._refocused = True
        # As last told.
        self._game: Game | None = None
        self._held: Spot | None = None
        self._standing: dict[str, str] = {}

        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._catch_up)
        self._at_the_latest = QTimer(self, singleShot=True, interval=_LONGEST_WAIT_MS)
        self._at_the_latest.timeout.connect(self._speak)
        controller.played.connect(self.note_move)
        controller.said.connect(self._hear)
        controller.pointed.connect(self._add_route)
        self._page.line.important_text_shown.connect(self._hear)
        controller.refreshed.connect(self._stir)
        for signal in (self._view.cards_stopped, self._lamp.changed, finish.visibleChanged):
            signal.connect(self._stir)
        self._view.installEventFilter(self)
        self._page.result.installEventFilter(self)
        self._stir()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.Show, QEvent.Type.Hide):
            self._refocused = self._refocused or event.type() == QEvent.Type.FocusIn
            self._stir()
        return False

    def _stir(self) -> None:
        self._soon.start()

    def _hear(self, message: str) -> None:
        self._message = message
        self._stir()

    def _add_route(self, move: Move) -> None:
        self._message = sentences(
            [self._message, moves.describe_route(self._controller.game.rules, move)]
        )

    def note_move(self, cause: Cause, steps: Sequence[Step], position: Position) -> None:
        run = list(steps)
        if cause is Cause.AUTOMATIC and self._news and self._news[-1][0] is cause:
            run = self._news.pop()[1] + run
        self._news.append((cause, run, position))
        self._standing.pop("alert", None)  # it is news again after every move

    def _catch_up(self) -> None:
        # The focus goes first, since a reader falls silent for each new one.
        self._tree.report_changes(self._refocused)
        self._refocused = False
        if not (self._controller.automatic_move_due or self._controller.awaiting_answer):
            self._speak()
        elif not self._at_the_latest.isActive():
            self._at_the_latest.start()

    def _speak(self) -> None:
        self._at_the_latest.stop()
        game = self._window.session.game
        if game is None:
            self._game, parts = None, [self._message]
        else:
            opening = self._opening(game)
            parts = [opening, *self._moves(game), self._message, self._hand(game)]
            parts += self._newly_so(game)
        self._news, self._message = [], ""
        announce(self._window, sentences(parts))

    def _opening(self, game: Game) -> str:
        if game is self._game:
            return ""
        first, self._game, self._held = self._game is None, game, None
        self._news = [each for each in self._news if each[1][0] in game.steps]
        self._standing.clear()
        made = f"{some(len(game.steps), 'move')} made" if game.steps else "new game"
        keys = "T reads the table, A lists the moves, and question mark the keys" * first
        subject = filter(None, [game.rules.title, game.rules.variant, deal_name(game), made])
        return sentences([", ".join(subject), keys])

    def _moves(self, game: Game) -> list[str]:
        return [
            moves.describe_undone(game.rules, steps, position)
            if cause is Cause.UNDO
            else _LEADS[cause] + moves.describe_made(game.rules, steps, position)
            for cause, steps, position in self._news
        ]

    def _hand(self, game: Game) -> str:
        gestures = self._controller.gestures
        before, self._held = self._held, gestures.selected
        if self._held == before:
            return ""
        if self._held:
            targets = gestures.targets(self._held)
            return moves.describe_picked_up(game.rules, game.position, self._held, targets)
        return "" if self._news else "put back"

    def _newly_so(self, game: Game) -> list[str]:
        """Things that stay on show are told once, when they appear."""
        lamp, result = self._lamp, self._page.result
        looking = lamp.state is Winnability.LOOKING
        standing = {
            "peek": self._peek(),
            "alert": self._view.highlights.alert,
            "finish": "press F to finish" if self._finish.isVisible() and not game.won else "",
            "lamp": self._standing.get("lamp", "") if looking else lamp.text(),
            "result": "" if result.isHidden() else result.accessibleName(),
        }
        before, self._standing = self._standing, standing
        if lamp.state is Winnability.WON or (
            lamp.state is Winnability.OFF and "lamp" not in before
        ):
            before["lamp"] = standing["lamp"]
        return [words for what, words in standing.items() if words != before.get(what)]

    def _peek(self) -> str:
        if not (fan := self._controller.interaction.peeked_fan):
            return ""
        reader = reader_of(self._view)
        near = "; ".join(reader.whereabouts(self._view.highlights.lit))
        return sentences([reader.pile(fan, whole=True), near and f"next in suit: {near}"])
