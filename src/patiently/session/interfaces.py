"""What a session needs from the program around it, besides a `Store`.

The window provides these with Qt, and the tests with fakes.
"""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

from patiently.core.rules import Rules
from patiently.core.translation import tr
from patiently.engine.search import Stop
from patiently.store import Player

Action = Callable[[], object]


class Timer(Protocol):
    """Calls an action once, some time after each start. Starting again resets it."""

    @property
    def active(self) -> bool: ...

    def start(self, seconds: float) -> None: ...

    def stop(self) -> None: ...


MakeTimer = Callable[[Action], Timer]


class TaskRunner(Protocol):
    def start(self, work: Callable[[Stop], object]) -> Stop:
        """Run work away from the session's thread, and return the `Stop` that it is given."""

    def post(self, action: Action) -> None:
        """From any thread: run an action on the session's thread, later."""


class Answer(NamedTuple):
    label: str
    action: Action
    default: bool = False  # only for one that loses nothing; with none, Enter cancels


class Question(NamedTuple):
    title: str
    text: str
    answers: Sequence[Answer] = ()
    cancel: str = tr("Cancel")


def notice(title: str, text: str) -> Question:
    return Question(title, text, cancel=tr("OK"))


class FrontEnd(Protocol):
    """No method waits for the player. An answer comes later, by a call, or never."""

    def show_table(self, rules: Rules) -> None: ...

    def show_launcher(self, last_game: str | None) -> None: ...

    def ask(self, question: Question) -> None: ...

    def ask_for_player(self, before_game: bool, chosen: Callable[[Player], object]) -> None: ...

    def ask_for_folder(self, title: str, chosen: Callable[[Path], object]) -> None: ...

    def show_session_statistics(self, rules: Rules, then: Action) -> None: ...

    def interrupt(self) -> None:
        """Drop every open question and come to the front, for one that cannot wait."""

    def close(self) -> None: ...
