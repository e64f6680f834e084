"""A SOURCE that is a file or standard input. Imported only when one is given."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedIOBase
from itertools import tee
from pathlib import Path
from typing import cast

import click

from patiently.core.errors import InputError
from patiently.core.translation import tr
from patiently.engine.board_text import holds_boards
from patiently.formats.boards import each_board, split_lines
from patiently.formats.files import decoded, open_records
from patiently.formats.flags import OptionPairs
from patiently.formats.json_stream import MAX_RECORD_BYTES
from patiently.formats.record_stream import each_game, error_at, only_game
from patiently.games import find_game
from patiently.play.game import Board, Game

_STDIN = tr("standard input")


def saved_game(source: str, has_flags: bool) -> Game:
    """The one game in a file or on standard input."""
    with _opened(source) as (stream, place):
        _refuse_flags(has_flags)
        are_boards, pieces = _detect_boards(stream, place)
        if are_boards:
            raise error_at(place, tr("only 'show' and 'solve' read a board; this needs a record"))
        return only_game(pieces, place)


def read_each(
    source: str, game: str | None, deal: int | None, settings: OptionPairs
) -> Iterator[Game | Board | InputError]:
    with _opened(source) as (stream, place):
        try:
            are_boards, pieces = _detect_boards(stream, place)
        except InputError as error:
            yield error
            return
        if are_boards:
            yield from each_board(pieces, place, game, deal, settings)
        else:
            _refuse_flags(game is not None or deal is not None or bool(settings))
            yield from each_game(pieces, place, live=not stream.seekable())


def _detect_boards(stream: BufferedIOBase, place: str) -> tuple[bool, Iterator[str]]:
    """Whether a stream holds boards, and all of its text."""
    opening, pieces = tee(decoded(stream))
    try:
        return holds_boards(split_lines(opening, MAX_RECORD_BYTES), not stream.seekable()), pieces
    except (InputError, OSError) as error:
        raise error_at(place, error) from None


def _refuse_flags(has_flags: bool) -> None:
    if has_flags:
        raise click.UsageError(
            tr("Flags such as --deal and -o go with a game's name, not a record.")
        )


@contextmanager
def _opened(source: str) -> Iterator[tuple[BufferedIOBase, str]]:
    if source != "-" and not os.path.lexists(source) and not set(source) & set("./\\"):
        try:
            find_game(source)
        except InputError as error:
            raise InputError(tr("{cause}, and no such file", cause=error)) from None
    if source != "-":
        with open_records(Path(source)) as stream:
            yield stream, source
    elif sys.stdin is None:
        raise error_at(_STDIN, tr("it is closed"))
    else:
        yield cast(BufferedIOBase, sys.stdin.buffer), _STDIN
