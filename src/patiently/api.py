"""The public Python API. It takes and gives text, as records do, so the rest is free to change."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from types import UnionType
from typing import Literal, Self

from patiently.core.errors import IllegalMoveError, InputError
from patiently.core.moves import parse_move
from patiently.core.traits import Trait
from patiently.core.translation import tr
from patiently.engine.search import Budget, solve
from patiently.formats.files import read_game
from patiently.formats.records import parse_deal
from patiently.games import find_game, options_asked
from patiently.play import game as playing


def _expect(name: str, value: object, kinds: type | UnionType, wanted: str) -> None:
    if not isinstance(value, kinds):
        raise TypeError(f"{name} must be {wanted}, not {type(value).__name__}")


@dataclass(frozen=True)
class Solution:
    verdict: Literal["winnable", "unwinnable", "unknown"]
    line: tuple[str, ...]  # the moves to the win; empty unless winnable
    positions: int
    seconds: float


class Game:
    """One game: a deal, and the moves made from it. Nothing is stored.

    >>> game = Game("golf", deal=1, options={"kings": "queen"})
    >>> game.play("deal")
    >>> game.moves, game.score, game.status
    (['deal'], 35, 'playing')
    """

    def __init__(
        self, game: str, *, deal: int | None = None, options: Mapping[str, object] | None = None
    ) -> None:
        """Deal a game, named by its id, title or alias, or a variant's. With no `deal`, any."""
        _expect("game", game, str, "text")
        _expect("options", options, Mapping | None, "a mapping")
        for key in options or ():
            _expect("an option's name", key, str, "text")
        try:
            number = playing.random_deal() if deal is None else parse_deal(deal)
        except InputError as error:
            raise InputError(f"deal: {error}") from None
        chosen = {key: value for key, value in (options or {}).items() if value is not None}
        self._game = playing.Game(find_game(game)(options_asked(game, chosen)), number)

    @classmethod
    def load(cls, record: str | bytes | Mapping[str, object]) -> Self:
        """The game in one record: its text, a file's bytes, or its parsed JSON."""
        _expect("record", record, str | bytes | Mapping, "text, bytes or a mapping")
        text = json.dumps(dict(record)) if isinstance(record, Mapping) else record
        found = read_game(text, "record")
        loaded = cls.__new__(cls)
        # A save's turns are left behind, so that undo takes back one move.
        loaded._game = playing.Game.from_record(found.bare_record())
        return loaded

    def dump(self) -> str:
        """The record, as one line of JSON."""
        return json.dumps(self._game.bare_record().to_json()) + "\n"

    def __copy__(self) -> Self:
        return self.load(self.dump())

    def __repr__(self) -> str:
        return f"<Game {self.game}, deal {self.deal}, after {len(self._game.steps)} moves>"

    @property
    def game(self) -> str:
        return self._game.rules.id

    @property
    def deal(self) -> int:
        return self._game.deal

    @property
    def options(self) -> dict[str, str]:
        return dict(self._game.rules.options)

    @property
    def moves(self) -> list[str]:
        return list(map(str, self._game.moves))

    @property
    def piles(self) -> dict[str, list[str]]:
        """Every pile, bottom card first. A face-down card is written ``<7H>``."""
        return {name: pile.names() for name, pile in self._game.position.items()}

    @property
    def legal(self) -> list[str]:
        return list(map(str, self._game.legal))

    @property
    def score(self) -> int:
        return self._game.score

    @property
    def status(self) -> Literal["playing", "stuck", "won"]:
        return self._game.status.value

    def play(self, move: str) -> None:
        """Make a move, or raise InputError with the reason against it."""
        _expect("move", move, str, "text")
        parsed = parse_move(move)
        try:
            self._game.play(parsed)
        except IllegalMoveError as error:
            raise IllegalMoveError(f"{parsed}: {error}") from None

    def undo(self) -> None:
        """Take back a move, or raise InputError if the game allows none."""
        if Trait.NO_UNDO in self._game.rules.traits:
            raise IllegalMoveError(tr("{game} has no undo", game=self._game.rules.title))
        self._game.undo()

    def solve(self, seconds: float = 10) -> Solution:
        """Whether the game can be won from here, with every card known."""
        _expect("seconds", seconds, int | float, "a number")
        if not seconds >= 0:
            raise InputError(tr("seconds must be 0 or more, not {value}", value=seconds))
        found = solve(self._game.rules, self._game.position, Budget(seconds))
        line = tuple(map(str, found.line))
        return Solution(found.verdict.value, line, found.positions, found.seconds)
