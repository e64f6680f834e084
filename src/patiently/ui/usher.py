"""What comes between one game and the next: this sitting's statistics, and who is playing."""

from collections.abc import Callable
from functools import partial

from patiently.store import Player
from patiently.ui.scorekeeper import Scorekeeper
from patiently.ui.setup import Setup
from patiently.ui.window import Window

Then = Callable[[], object]


class Usher:
    def __init__(
        self, window: Window, setup: Setup, scorekeeper: Scorekeeper, clear_table: Then
    ) -> None:
        self._ask = window.shade.open
        self._setup, self._scorekeeper, self._clear_table = setup, scorekeeper, clear_table

    def enter(self, game: str, then: Then) -> None:
        """The way into every game: in multi-player mode, it asks who is playing."""
        ask = partial(self.ask_for_player, then, asking=True)
        self.turn_to(game, ask if self._setup.multi_player else then)

    def turn_to(self, game: str | None, then: Then) -> None:
        """Go on, by way of this sitting's statistics if the player is leaving a game."""
        leaving = self._scorekeeper.game
        if leaving and leaving.rules.id != game and self.has_statistics_to_show():
            from patiently.ui.sheets.statistics import SessionSheet

            sheet = SessionSheet(self._setup.sitting, leaving.rules)
            self._ask(sheet)
            sheet.accepted.connect(then)
        else:
            then()

    def has_statistics_to_show(self) -> bool:
        game = self._scorekeeper.game
        if not game or not self._setup.preferences.for_game(game.rules.id).session_statistics:
            return False
        return self._setup.sitting.results.statistics(game.rules, this_sitting=True).played > 0

    def ask_for_player(self, then: Then, asking: bool) -> None:
        from patiently.ui.sheets.players import PlayersSheet

        current = self._setup.sitting.player

        def chosen(player: Player) -> None:
            if player.id != self._setup.sitting.player.id:
                self._clear_table()
                self._setup.choose_player(player)
            then()

        def altered(player: Player) -> None:
            nonlocal current
            if player.id == current.id:  # so nothing on the table can be trusted
                self._clear_table()
                current = self._setup.sitting.player
                self._setup.choose_player(current)

        sheet = PlayersSheet(self._setup.sitting, self._setup.store, asking)
        sheet.chosen.connect(chosen)
        sheet.deleted.connect(altered)
        sheet.imported.connect(altered)
        sheet.renamed.connect(self._scorekeeper.review)
        self._ask(sheet)
