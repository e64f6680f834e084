"""From text to positions. One that the rules could not have made is refused, with its cause."""

from collections.abc import Iterable, Iterator
from typing import Protocol

from patiently.core.errors import InputError
from patiently.core.position import Position
from patiently.core.rules import Rules
from patiently.core.traits import Allowance
from patiently.engine.board_text import LONGEST_LINE, BoardText, board_texts
from patiently.engine.parts import load_part
from patiently.formats.decoding import split_lines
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
    """A board or a mistake for each one in a text. The arguments say what the text does not."""
    try:
        for count, sheet in enumerate(board_texts(split_lines(pieces, 2 * LONGEST_LINE))):
            try:
                sheet.check_spelling()
                request = request_for(game or _game_of(sheet), deal, settings)
                yield _board(sheet, GAMES[request.game](request.options), deal)
            except InputError as error:
                placed = count == 0 or str(error).startswith("line ")
                yield error_at(place if placed else f"{place}: line {sheet.line}", error)
    except (InputError, OSError) as error:
        yield error_at(place, error)


def _game_of(sheet: BoardText) -> str:
    fitting = [game for game, reader in _readers().items() if reader.recognises(sheet)]
    if len(fitting) != 1:
        raise InputError(f"which game is this board of? Add --game {_choices()}")
    return fitting[0]


def _board(sheet: BoardText, rules: Rules, deal: int | None) -> Board:
    if rules.id not in _readers():
        raise InputError(f"a board is of {_choices()}; {rules.title} needs a record")
    if deal is not None and Allowance.SHUFFLES not in rules.allowances(rules.deal(0)):
        raise InputError(f"--deal orders a board's reshuffles, and {rules.title} has none")
    empty = Position.empty(list(rules.layout.places), deal or 0)
    return Board(rules, _readers()[rules.id].read(sheet, rules, empty, deal is not None))


def _readers() -> dict[str, BoardReader]:
    return {game.id: load_part(game.board_reader) for game in GAMES.values() if game.board_reader}


def _choices() -> str:
    *others, last = sorted(_readers())
    return f"{', '.join(others)} or {last}"
