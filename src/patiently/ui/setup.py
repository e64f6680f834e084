"""The set-up in force: the current player's preferences, and the installation's own settings."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from PySide6.QtCore import QObject, Signal

from patiently.games import GAMES
from patiently.play.record import Grade
from patiently.play.request import Request
from patiently.store import Player, Sitting, Store, registration
from patiently.ui.preferences import ANY_DEAL, Preferences


@dataclass
class Draft:
    """The set-up as an options sheet holds it, until OK keeps it or Cancel discards it."""

    preferences: Preferences
    multi_player: bool
    registered: set[str]
    decided: set[str] = field(default_factory=set)  # games whose rules or flags were edited

    def change(self, **changes: Any) -> None:
        self.preferences = self.preferences._replace(**changes)

    def change_game(self, game: str, **changes: Any) -> None:
        self.preferences = self.preferences.with_game(game, **changes)
        if changes.keys() & {"options", "command_line"}:
            self.decided.add(game)


class Setup(QObject):
    changed = Signal()

    def __init__(self, store: Store, sitting: Sitting) -> None:
        super().__init__()
        self.store = store
        self.sitting = sitting
        self.preferences = Preferences.from_json(sitting.preferences())
        self.multi_player = store.setting("multi_player") is True
        self._asked: dict[str, Mapping[str, str]] = {}

    @property
    def registered(self) -> set[str]:
        return registration.registered(self.store)

    def next_options(self, game: str) -> Mapping[str, str]:
        """The rules of the next deal."""
        return GAMES[game](
            {**self.preferences.of(game).options, **self._asked.get(game, {})}
        ).options

    def next_deal(self, game: str) -> Request:
        """What New asks for."""
        choice = self.preferences.for_game(game).deals
        grade = Grade(choice) if choice in list(Grade) else None
        return Request(game, self.next_options(game), winnable=choice != ANY_DEAL, grade=grade)

    def ask_for(self, game: str, options: Mapping[str, str]) -> None:
        """Options from a command line hold for this sitting, and change no preference."""
        self._asked[game] = options

    def choose_player(self, player: Player) -> None:
        self.sitting.choose_player(player)
        self._asked.clear()
        self.preferences = Preferences.from_json(self.sitting.preferences())
        self.changed.emit()

    def draft(self) -> Draft:
        return Draft(self.preferences, self.multi_player, self.registered)

    def keep(self, draft: Draft) -> None:
        for game in draft.decided:
            self._asked.pop(game, None)
        if draft.multi_player != self.multi_player:
            self.store.set_setting("multi_player", draft.multi_player)
        if draft.registered != self.registered:
            registration.set_registered(self.store, draft.registered)
        self.preferences, self.multi_player = draft.preferences, draft.multi_player
        self.sitting.save_preferences(self.preferences.written_over(self.sitting.preferences()))
        self.changed.emit()

    def change(self, **changes: Any) -> None:
        draft = self.draft()
        draft.change(**changes)
        self.keep(draft)

    def change_game(self, game: str, **changes: Any) -> None:
        draft = self.draft()
        draft.change_game(game, **changes)
        self.keep(draft)

    def choose(self, preference: str, value: object, game: str | None) -> None:
        """Change the choice in force in a game: its exception if it has one, else the general."""
        if game and getattr(self.preferences.of(game), preference, None) is not None:
            self.change_game(game, **{preference: value})
        else:
            self.change(**{preference: value})

    def toggle(self, preference: str, game: str | None = None) -> None:
        self.choose(preference, not getattr(self.preferences.for_game(game), preference), game)
