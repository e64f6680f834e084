"""Reviews the game on the table, and keeps its record honest about that."""

from PySide6.QtCore import QObject

from patiently.play import outlook
from patiently.play.game import Game
from patiently.ui.coach.presence import Presence


class Reviewer(QObject):
    """A game that is over has had no help from its review, unless it is taken up again.

    That may be after a restart, so the store remembers which game was reviewed.
    """

    def __init__(self, presence: Presence) -> None:
        super().__init__(presence)
        self._presence, self._dealer = presence, presence.dealer
        self._setup = presence.host.setup
        self._seated: Game | None = None
        self._reviewed = False
        presence.moved.connect(self._recall)
        self._dealer.played.connect(self._played)

    def review(self) -> None:
        from patiently.ui.sheets.replay.review import ReviewSheet

        game = self._dealer.game
        self._dealer.cancel()
        if game.won or outlook.is_dead_end(game):
            self._reviewed = True
            self._setup.store.set_setting(self._key(game), game.id)
        else:
            self._dealer.mark_assisted()
        sheet = ReviewSheet(game, self._dealer.preferences)
        sheet.played_on.connect(self._dealer.go_back)
        self._presence.host.window.shade.open(sheet)

    def _key(self, game: Game) -> str:
        slot = "daily" if game.day else "main"
        return f"reviewed: {self._setup.sitting.player.id} {game.rules.id} {slot}"

    def _recall(self) -> None:
        """As the game sits down, so that no move has to wait for the store."""
        if (game := self._presence.game) is not self._seated:
            self._seated = game
            self._reviewed = bool(game and self._setup.store.setting(self._key(game)) == game.id)

    def _played(self) -> None:
        if self._reviewed:
            self._dealer.mark_assisted()
