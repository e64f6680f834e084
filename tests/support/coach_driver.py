"""Drives the window, and waits for the coach's searches or holds them up."""

from threading import Event

from dialog_driver import DialogDriver
from examples import wander

from patiently.formats.request import GameRequest
from patiently.games import GAMES
from patiently.session.tasks import BackgroundTask

# In Golf, 8♦ 7♣ 8♥ wins from here, and 8♥ first loses.
FORK = {"t1": "8H", "t2": "7C 8D", "f1": "9H"}


def randomly_played(game, deal, moves=500):
    *_, played = wander(GAMES[game](), deal, moves)
    return played


def lost_winnable_game():
    """A whole game of a winnable deal, played badly."""
    return randomly_played("golf", 4)


class SearchGate:
    """Counts the searches begun. While `gate` is clear, they wait to start."""

    def __init__(self, monkeypatch):
        self.stops, self.gate = [], Event()
        self.gate.set()
        start = BackgroundTask.start

        def gated(task, work, done):
            start(task, lambda stop: self.gate.wait() and work(stop), done)
            self.stops.append(task._stop)

        monkeypatch.setattr(BackgroundTask, "start", gated)


class CoachDriver(DialogDriver):
    def __init__(self, qtbot, searches):
        super().__init__(qtbot, GameRequest("golf", deal=1))
        self.window.resize(800, 600)
        self.searches = searches
        self.coach = self.application.commands.coach

    @property
    def made(self):
        return " ".join(map(str, self.game.moves))

    @property
    def arrow(self):
        return self.view.highlights.hint

    @property
    def lamp_text(self):
        return self.table.lamp.look.words

    def take(self, game):
        self.session._begin(game)
        self.window.dialogs.close_all()  # a table laid by hand cannot be read back, and it says so
        self.view.finish_moving()

    def ask(self, *keys):
        self.keys(*keys)
        self.wait()

    def wait(self):
        self.searches.gate.set()
        self.wait_for_tasks()
