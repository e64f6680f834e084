"""The table, the legal moves, a pile or the score, put into words on request."""

from functools import partial

from patiently.play.gestures import Intent, Spot
from patiently.qt.accessibility.tree import piles_on_show, reader_of
from patiently.qt.dialogs.line_list import LineListDialog
from patiently.qt.window import Window
from patiently.text.speech.moves import legal_moves
from patiently.text.speech.words import some
from patiently.text.words import clock_text


class Readings:
    def __init__(self, window: Window) -> None:
        self._open, self._controller = window.dialogs.open, window.session.controller
        self._view = window.table.view

    def table(self) -> None:
        controller = self._controller
        lines = reader_of(self._view).table(piles_on_show(self._view))
        rows = [(words, partial(controller.focus_on, Spot(pile))) for words, pile in lines]
        note = "Each pile from the top down."
        self._open(LineListDialog("The table", note, rows, "Go there", "T"))

    def moves(self) -> None:
        controller = self._controller
        if not (moves := legal_moves(controller.game)):
            controller.say("The game is won" if controller.game.won else "No move is legal")
            return
        rows = [(words, partial(controller.act, Intent((move,)))) for move, words in moves.items()]
        note = f"{some(len(moves), 'move').capitalize()}."
        self._open(LineListDialog("Legal moves", note, rows, "Play it", "A"))

    def pile(self) -> None:
        controller, focus = self._controller, self._view.highlights.focus
        advice = "Choose a pile with the arrow keys first"
        controller.say(reader_of(self._view).pile(focus.pile, whole=True) if focus else advice)

    def score(self) -> None:
        game = self._controller.game
        left = game.rules.allowances(game.position)
        parts = [
            f"Score {game.score:,}",
            some(len(game.steps), "move"),
            f"time {clock_text(game.seconds)}",
            *(f"{each.label.lower()} left: {count}" for each, count in left.items()),
        ]
        self._controller.say(", ".join(parts))
