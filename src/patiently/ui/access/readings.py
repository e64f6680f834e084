"""The table, the legal moves, a pile or the score, put into words on request."""

from functools import partial

from patiently.play.gestures import Intent, Spot
from patiently.play.speech.moves import legal_moves
from patiently.play.speech.words import some
from patiently.play.words import clock_text
from patiently.ui.access.tree import piles_on_show, reader_of
from patiently.ui.host import Host
from patiently.ui.sheets.reading import ReadingSheet


class Readings:
    def __init__(self, host: Host) -> None:
        self._open, self._dealer = host.window.shade.open, host.window.table.dealer

    def table(self) -> None:
        dealer = self._dealer
        lines = reader_of(dealer).table(piles_on_show(dealer))
        rows = [(words, partial(dealer.focus_on, Spot(pile))) for words, pile in lines]
        note = "Each pile from the top down."
        self._open(ReadingSheet("The table", note, rows, "Go there", "T"))

    def moves(self) -> None:
        dealer = self._dealer
        if not (moves := legal_moves(dealer.game)):
            dealer.said.emit("The game is won" if dealer.game.won else "No move is legal")
            return
        rows = [(words, partial(dealer.act, Intent((move,)))) for move, words in moves.items()]
        note = f"{some(len(moves), 'move').capitalize()}."
        self._open(ReadingSheet("Legal moves", note, rows, "Play it", "A"))

    def pile(self) -> None:
        dealer, focus = self._dealer, self._dealer.view.signs.focus
        advice = "Choose a pile with the arrow keys first"
        dealer.said.emit(reader_of(dealer).pile(focus.pile, whole=True) if focus else advice)

    def score(self) -> None:
        game = self._dealer.game
        left = game.rules.allowances(game.position)
        parts = [
            f"Score {game.score:,}",
            some(len(game.steps), "move"),
            f"time {clock_text(game.seconds)}",
            *(f"{each.value.lower()} left: {count}" for each, count in left.items()),
        ]
        self._dealer.said.emit(", ".join(parts))
