"""From text to positions. One that the rules could not have made is refused, with its cause."""

from collections.abc import Iterable, Iterator
from typing import Protocol

from patiently.core.errors import InputError
from patiently.core.position import Position
from patiently.core.rules import Rules
from patiently.core.traits import Allowance
from patiently.core.translation import tr
from patiently.engine.board_text import (
    LONGEST_LINE,
    BoardLine,
    BoardLineError,
    BoardText,
    board_texts,
)
from patiently.engine.parts import load_part
from patiently.formats.flags import OptionPairs, request_for
from patiently.formats.record_stream import error_at
from patiently.games import GAMES
from patiently.play.game import Board


class BoardReader(Protocol):
    """What a game's `board_reader` names."""

    def recognises(self, text: BoardText) -> bool: ...

    def read(
        self, text: BoardText, rules: Rules, empty: Position, can_shuffle: bool
    ) -> Position: ...


def each_board(
    pieces: Iterable[str], place: str, game: str | None, deal: int | None, settings: OptionPairs
) -> Iterator[Board | InputError]:
    """A board or an error for each one in a text. The arguments say what the text does not."""
    try:
        for count, board in enumerate(board_texts(split_lines(pieces, 2 * LONGEST_LINE))):
            try:
                board.check_spelling()
                request = request_for(game or _game_of(board), deal, settings)
                yield _board(board, GAMES[request.game](request.options), deal)
            except InputError as error:
                if count and not isinstance(error, BoardLineError):
                    error = BoardLine(board.line, "").error(error)
                yield error_at(place, error)
    except (InputError, OSError) as error:
        yield error_at(place, error)


def split_lines(pieces: Iterable[str], longest: int) -> Iterator[str]:
    r"""The lines of a text. One that grows too long is the last, and is not read to its end.

    >>> list(split_lines(["a", "\nb\ntoo lo", "ng\nc"], longest=3))
    ['a', 'b', 'too lo']
    """
    rest = ""
    for piece in pieces:
        *lines, rest = (rest + piece).split("\n")
        yield from lines
        if len(rest) > longest:
            break
    if rest:
        yield rest


def _game_of(board: BoardText) -> str:
    fitting = [game for game, reader in _readers().items() if reader.recognises(board)]
    if len(fitting) != 1:
        raise InputError(tr("which game is this board of? Add --game {games}", games=_choices()))
    return fitting[0]


def _board(board: BoardText, rules: Rules, deal: int | None) -> Board:
    if rules.id not in _readers():
        text = tr("a board is of {games}; {game} needs a record")
        raise InputError(text.format(games=_choices(), game=rules.title))
    if deal is not None and Allowance.SHUFFLES not in rules.allowances(rules.deal(0)):
        text = tr("--deal orders a board's reshuffles, and {game} has none", game=rules.title)
        raise InputError(text)
    empty = Position.empty(list(rules.layout.places), deal or 0)
    return Board(rules, _readers()[rules.id].read(board, rules, empty, deal is not None))


def _readers() -> dict[str, BoardReader]:
    return {game.id: load_part(game.board_reader) for game in GAMES.values() if game.board_reader}


def _choices() -> str:
    *others, last = sorted(_readers())
    return tr("{first} or {last}", first=", ".join(others), last=last)
