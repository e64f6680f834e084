"""Saves the game on the table after every change, and keeps its clock and score box."""

from PySide6.QtCore import QObject

from patiently.core.position import Position
from patiently.core.text import isolated
from patiently.play.game import Game
from patiently.play.words import cards_of, origin
from patiently.ui.clock import Clock
from patiently.ui.setup import Setup
from patiently.ui.table.dealer import Cause
from patiently.ui.table.scorebox import figures
from patiently.ui.window import Window


class Scorekeeper(QObject):
    def __init__(self, window: Window, setup: Setup) -> None:
        super().__init__(window)
        self.game: Game | None = None
        self.clock = Clock(self)
        self._dead_end: Position | None = None
        self._window, self._setup, self._sitting = window, setup, setup.sitting
        self._table = window.table
        self._moved_in: Game | None = None
        self._table.dealer.played.connect(self._note_move)
        self._table.dealer.changed.connect(self.save)
        self.clock.ticked.connect(self._show_score)
        window.use_changed.connect(self._use_changed)
        setup.changed.connect(self._run_clock)
        setup.changed.connect(self.review)

    @property
    def _calm(self) -> bool:
        return self._setup.preferences.calm

    def watch(self, game: Game | None) -> None:
        """Put away the game watched so far, and follow this one."""
        if self.clock.running:
            self.clock.run(None)
            self.store()
        self.game = game
        self._run_clock()
        self.review()

    def save(self) -> None:
        self._run_clock()
        self.store()
        if self.game and self.game.won:
            self.review()
        self._show_score()
        self.give_notices()

    def stop_at_dead_end(self) -> None:
        """The clock waits until the game leaves the position that it is in."""
        self._dead_end = self.game.position if self.game else None
        self._pause_or_run()
        self._show_score()

    def review(self) -> None:
        """Read again what the store says of the player and this game."""
        if game := self.game:
            self._totals = self._sitting.results.totals(game.rules)
            self._practice = self._sitting.is_practice(game)
            several = self._setup.multi_player or len(self._setup.store.players()) > 1
            self._name = isolated(self._sitting.player.name) if several else ""
            self._show_score()

    def give_notices(self) -> None:
        if notices := self._setup.store.take_notices():
            self._window.shade.tell("Your saved data", "\n\n".join(notices))

    def store(self) -> None:
        if self.game:
            self._sitting.save(self.game)

    def _note_move(self, cause: Cause) -> None:
        if cause is not Cause.AUTOMATIC:
            self._moved_in = self.game

    def _run_clock(self) -> None:
        game = self.game
        over = game and (game.won or game.position is self._dead_end)
        # Automatic dealing makes moves too, but the clock waits for the player's first.
        under_way = game and (game is self._moved_in or game.counted or game.seconds) and not over
        self.clock.run(game if under_way and self._window.in_use else None, not self._calm)

    def _pause_or_run(self) -> None:
        was_running = self.clock.running
        self._run_clock()
        if was_running and not self.clock.running:
            self.store()

    def _use_changed(self) -> None:
        self._pause_or_run()
        self._table.dealer.suspend(self._window.covered or not self._window.at_table)

    def _show_score(self) -> None:
        if not (game := self.game):
            return
        self._table.show_figures(*(() if self._calm else figures(game, self._totals)))
        parts = (
            self._name,
            cards_of(game).capitalize(),
            origin(game),
            game.rules.variant,
            "Practice: already counted" if self._practice and not game.won else "",
        )
        self._table.set_caption("  ·  ".join(filter(None, parts)))
