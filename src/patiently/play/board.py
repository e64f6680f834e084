"""A position as the lines of a board, by way of its game's reader and writer."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Protocol

from patiently.core.errors import InputError
from patiently.core.position import Position
from patiently.core.rules import Rules
from patiently.core.translation import listed, tr
from patiently.engine.board_text import BoardText, Direction, board_texts
from patiently.engine.parts import load_part
from patiently.games import GAMES


class BoardFormat(Protocol):
    """What a game's `board_format` names."""

    def likeness(self, text: BoardText, rules: Rules) -> int:
        """How well the shape suits this game, from 0. At 1 it is tried if the best refuse it."""

    def read(
        self, text: BoardText, rules: Rules, empty: Position, can_shuffle: bool
    ) -> Position: ...

    def write(self, rules: Rules, position: Position) -> list[str]: ...


def games_with_boards() -> list[str]:
    return [game.id for game in GAMES.values() if game.board_format]


def board_format(rules: Rules) -> BoardFormat:
    if not rules.board_format:
        text = tr("a board is of {games}; {game} needs a record")
        games = listed(sorted(games_with_boards()), either=True)
        raise InputError(text.format(games=games, game=rules.title))
    found: BoardFormat = load_part(rules.board_format)
    return found


def position_of(text: BoardText, rules: Rules, deal: int | None) -> Position:
    """Raises InputError for one that the rules could not have made."""
    empty = Position.empty(list(rules.layout.places), deal or 0)
    return board_format(rules).read(text, rules, empty, deal is not None)


def board_lines(rules: Rules, position: Position) -> tuple[str, ...]:
    return tuple(board_format(rules).write(rules, position))


def position_from_lines(rules: Rules, lines: Iterable[str], deal: int) -> Position:
    """The reverse of `board_lines`."""
    texts = list(board_texts(lines))
    if len(texts) != 1:
        raise InputError(tr("expected the lines of one board"))
    return position_of(replace(texts[0], direction=Direction.COLUMNS), rules, deal)
