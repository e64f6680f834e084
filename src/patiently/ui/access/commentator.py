"""Tells a screen reader what happens on the table, and keeps its tree up to date."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QAction

from patiently.core.moves import Move
from patiently.core.position import Position
from patiently.core.rules import Step
from patiently.play.game import Game
from patiently.play.gestures import Spot
from patiently.play.speech import moves
from patiently.play.speech.words import sentences, some
from patiently.play.words import cards_of
from patiently.ui.access.tree import Table, reader_of
from patiently.ui.coach.lamp import Lamp, Light
from patiently.ui.host import Host
from patiently.ui.table.dealer import Cause
from patiently.ui.voice import announce

_LONGEST_WAIT_MS = 1200  # for automatic moves to end, or for a search to answer
_LEADS = {Cause.PLAYER: "", Cause.REDO: "Redone: ", Cause.AUTOMATIC: "Automatic: "}


class Commentator(QObject):
    """All that one key brings about is one announcement: VoiceOver drops each for the next."""

    def __init__(self, host: Host, lamp: Lamp, finish: QAction) -> None:
        super().__init__(host.window)
        self._host, self._page, self._lamp, self._finish = host, host.window.table, lamp, finish
        self._dealer = dealer = self._page.dealer
        self._tree = Table(dealer)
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
        dealer.played.connect(self.note_move)
        dealer.said.connect(self._hear)
        dealer.pointed.connect(self._add_route)
        self._page.line.written.connect(self._hear)
        for signal in (dealer.refreshed, dealer.view.rested, lamp.shone, finish.visibleChanged):
            signal.connect(self._stir)
        dealer.view.installEventFilter(self)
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

    def _add_route(self, move: Move | None) -> None:
        if move:
            self._message = sentences([self._message, moves.route(self._dealer.game.rules, move)])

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
        if not (self._dealer.following or self._message.endswith("…")):
            self._speak()
        elif not self._at_the_latest.isActive():
            self._at_the_latest.start()

    def _speak(self) -> None:
        self._at_the_latest.stop()
        game = self._host.game
        if game is None:
            self._game, parts = None, [self._message]
        else:
            opening = self._opening(game)
            parts = [opening, *self._moves(game), self._message, self._hand(game)]
            parts += self._newly_so(game)
        self._news, self._message = [], ""
        announce(self._host.window, sentences(parts))

    def _opening(self, game: Game) -> str:
        if game is self._game:
            return ""
        first, self._game, self._held = self._game is None, game, None
        self._news = [each for each in self._news if each[1][0] in game.steps]
        self._standing.clear()
        made = f"{some(len(game.steps), 'move')} made" if game.steps else "new game"
        keys = "T reads the table, A lists the moves, and question mark the keys" * first
        subject = filter(None, [game.rules.title, game.rules.variant, cards_of(game), made])
        return sentences([", ".join(subject), keys])

    def _moves(self, game: Game) -> list[str]:
        return [
            moves.undone(game.rules, steps, position)
            if cause is Cause.UNDO
            else _LEADS[cause] + moves.made(game.rules, steps, position)
            for cause, steps, position in self._news
        ]

    def _hand(self, game: Game) -> str:
        gestures = self._dealer.gestures
        before, self._held = self._held, gestures.selected
        if self._held == before:
            return ""
        if self._held:
            targets = gestures.targets(self._held)
            return moves.picked_up(game.rules, game.position, self._held, targets)
        return "" if self._news else "put back"

    def _newly_so(self, game: Game) -> list[str]:
        """Things that stay on show are told once, when they appear."""
        dealer, lamp, result = self._dealer, self._lamp, self._page.result
        looking = lamp.light is Light.LOOKING
        standing = {
            "peek": self._peek(),
            "alert": dealer.view.signs.alert,
            "finish": "press F to finish" if self._finish.isVisible() and not game.won else "",
            "lamp": self._standing.get("lamp", "") if looking else lamp.text(),
            "result": "" if result.isHidden() else result.accessibleName(),
        }
        before, self._standing = self._standing, standing
        if lamp.light is Light.WON or (lamp.light is Light.OFF and "lamp" not in before):
            before["lamp"] = standing["lamp"]
        return [words for what, words in standing.items() if words != before.get(what)]

    def _peek(self) -> str:
        if not (fan := self._dealer.attention.opened):
            return ""
        reader = reader_of(self._dealer)
        near = "; ".join(reader.whereabouts(self._dealer.view.signs.lit))
        return sentences([reader.pile(fan, whole=True), near and f"next in suit: {near}"])
