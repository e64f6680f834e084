"""Games leave and enter the window as `.patience` files, or as text on the clipboard."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QApplication

from patiently.core.errors import InputError
from patiently.play.files import dump_game, load_game, read_game, save_game
from patiently.play.game import Game
from patiently.ui.host import Host
from patiently.ui.sheets.files import ask_to_open, ask_to_save
from patiently.ui.sheets.question import Question

_FILTER = "Saved games (*.patience);;All files (*)"


def load_or_save(host: Host) -> None:
    answers: dict[str, Callable[[], object]] = {"Load…": lambda: load(host)}
    if host.game:
        answers["Save…"] = lambda: save(host)
    text = "Every move is kept anyway. A file lets you come back to this moment, or share it."
    host.window.shade.open(Question("Load or save", text, answers, default="Load…"))


def load(host: Host) -> None:
    ask_to_open(
        host.window, "Load a game", _FILTER, lambda path: _take(host, lambda: load_game(path))
    )


def paste(host: Host) -> None:
    _take(host, lambda: read_game(QApplication.clipboard().text(), "clipboard"))


def _take(host: Host, read: Callable[[], Game]) -> None:
    try:
        game = read()
    except InputError as error:
        host.window.shade.tell("That game cannot be opened", str(error))
    else:
        host.play(game)


def save(host: Host) -> None:
    if not (game := host.game):
        return

    def write(path: Path) -> None:
        try:
            save_game(game, path)
        except InputError as error:
            host.window.shade.tell("The game was not saved", str(error))
        else:
            host.window.table.say(f"Saved as {path.name}")

    ask_to_save(
        host.window, "Save this game", _FILTER, f"{game.rules.id}-{game.deal}.patience", write
    )


def copy(host: Host) -> None:
    if host.game:
        QApplication.clipboard().setText(dump_game(host.game))
        host.window.table.say("Copied this game as text")
