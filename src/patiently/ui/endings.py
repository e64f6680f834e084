"""Once the cards have settled, says whether the game is over or can be finished in one click."""

from PySide6.QtCore import QObject

from patiently.core.position import Position
from patiently.core.rules import Status
from patiently.core.traits import Trait
from patiently.play import automatic, outlook
from patiently.play.game import Game
from patiently.play.words import clock_text, counted
from patiently.ui.commands import Commands
from patiently.ui.host import Host


class Endings(QObject):
    def __init__(self, host: Host, commands: Commands) -> None:
        super().__init__(host.window)
        self._host, self._commands = host, commands
        self._dealer, self._panel = host.window.table.dealer, host.window.table.result
        self._celebration = host.window.table.celebration
        self._judged: Position | None = None
        self._dealer.refreshed.connect(self._look)
        self._dealer.view.rested.connect(self._look)
        self._look()

    def _look(self) -> None:
        game, dealer = self._host.game, self._dealer
        if game and game.position is self._judged:
            if dealer.attention.pressed and not game.won:
                self._put_away()  # the player wants to see the cards beneath it
            return
        self._put_away()
        self._judged = None
        # An offer is withdrawn at once, but made only when the cards have settled.
        if self._commands.finish.isVisible() or not dealer.busy:
            self._commands.finish.setVisible(bool(game and automatic.finish(game)))
        if game and not dealer.busy:
            self._judged = game.position
            if game.won:
                self._announce(game)
            elif outlook.is_dead_end(game):
                self._host.scorekeeper.stop_at_dead_end()
                self._announce(game)

    def _put_away(self) -> None:
        self._celebration.hide()
        if not self._panel.isHidden():
            self._dealer.view.setFocus()
            self._panel.withdraw()

    def _announce(self, game: Game) -> None:
        commands = self._commands
        memory = Trait.MEMORY in game.rules.traits
        score = f"{game.score} attempts" if memory else f"Score {game.score:,}"
        moves = counted(len(game.steps), "move")
        detail = f"{score}  ·  {moves}  ·  {clock_text(game.seconds)}"
        if self._dealer.preferences.calm:
            detail = ""
        offers = [("Other games", commands.games)]
        if game.steps:
            offers.append(("Review", commands.coach.review))
        default = offers[-1][0]  # New deal would settle a lost game, so Enter must not choose it
        if game.won:
            title, default = "You won!", "New deal"
            self._celebration.start()
            offers.append(("Same Hand", commands.same_hand))
        else:
            title = "No more moves" if game.status is Status.STUCK else "No move leads anywhere"
            if self._dealer.can_undo():
                offers.append(("Undo", commands.undo))
            if self._dealer.own.offer_replay:
                offers.append(("Replay", commands.same_hand))
        self._panel.announce(
            title, detail, [*offers, ("New deal", commands.new)], default, won=game.won
        )
        # Someone tapping Enter to go through the stock must not deal their game away.
        if game.won or self._dealer.attention.focus is None:
            self._host.window.give_keyboard_to(self._panel)
