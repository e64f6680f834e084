"""Games leave and enter the window as `.patience` files, or as text on the clipboard."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QApplication

from patiently.core.errors import InputError
from patiently.formats.files import dump_game, load_game, read_game, save_game
from patiently.play.game import Game
from patiently.qt.dialogs.files import ask_to_open, ask_to_save
from patiently.qt.window import Window
from patiently.session.interfaces import Answer, Question

_FILTER = "Saved games (*.patience);;All files (*)"


def load_or_save(window: Window) -> None:
    answers = [Answer("Load…", lambda: load(window), default=True)]
    if window.session.game:
        answers.append(Answer("Save…", lambda: save(window)))
    text = "Every move is kept anyway. A file lets you come back to this moment, or share it."
    window.ask(Question("Load or save", text, answers))


def load(window: Window) -> None:
    ask_to_open(window, "Load a game", _FILTER, lambda path: _take(window, lambda: load_game(path)))


def paste(window: Window) -> None:
    _take(window, lambda: read_game(QApplication.clipboard().text(), "clipboard"))


def _take(window: Window, read: Callable[[], Game]) -> None:
    try:
        game = read()
    except InputError as error:
        window.tell("That game cannot be opened", str(error))
    else:
        window.session.play(game)


def save(window: Window) -> None:
    if not (game := window.session.game):
        return

    def write(path: Path) -> None:
        try:
            save_game(game, path)
        except InputError as error:
            window.tell("The game was not saved", str(error))
        else:
            window.session.controller.say(f"Saved as {path.name}")

    ask_to_save(window, "Save this game", _FILTER, f"{game.rules.id}-{game.deal}.patience", write)


def copy(window: Window) -> None:
    if window.session.game:
        QApplication.clipboard().setText(dump_game(window.session.game))
        window.session.controller.say("Copied this game as text")
