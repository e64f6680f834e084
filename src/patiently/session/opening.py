"""Opens a saved game or a board, and asks what a board does not say."""

from collections.abc import Callable
from functools import partial
from io import BufferedIOBase, BytesIO
from pathlib import Path

from patiently.core.errors import InputError
from patiently.core.translation import tr
from patiently.engine.board_text import BoardText, Direction, DirectionError
from patiently.formats.boards import (
    BoardFlags,
    WhichGameError,
    detect_boards,
    game_from,
    only_board,
    with_options,
)
from patiently.formats.files import load_game, open_records, read_game
from patiently.formats.record_stream import error_at
from patiently.play.game import Game
from patiently.session.interfaces import Answer, Question, notice
from patiently.session.session import Session


class GameOpener:
    def __init__(self, session: Session, ask: Callable[[Question], object]) -> None:
        self._session, self._ask = session, ask

    def open_file(self, path: Path) -> None:
        self._open(partial(open_records, path), partial(load_game, path), str(path))

    def open_text(self, text: str, place: str) -> None:
        data = text.encode(errors="replace")
        self._open(partial(BytesIO, data), partial(read_game, data, place), place)

    def _open(
        self, source: Callable[[], BufferedIOBase], saved_game: Callable[[], Game], place: str
    ) -> None:
        try:
            with source() as stream:
                is_board, pieces = detect_boards(stream, place)
                found = only_board(pieces, place) if is_board else saved_game()
        except InputError as error:
            self._refuse(error)
            return
        if isinstance(found, Game):
            self._session.play(found)
        else:
            self._open_board(found, place, BoardFlags())

    def _open_board(self, board: BoardText, place: str, flags: BoardFlags) -> None:
        def again(direction: Direction) -> None:
            self._open_board(board, place, flags._replace(direction=direction))

        def play(game: Game) -> None:
            options = self._session.settings.next_options(game.rules.id)
            self._session.play(with_options(game, board, flags, options))

        try:
            game = game_from(board, flags)
        except DirectionError:
            text = tr("Is each line of this board a column, or a row as it lies on the screen?")
            answers = [
                Answer(tr("Columns"), partial(again, Direction.COLUMNS)),
                Answer(tr("Rows"), partial(again, Direction.ROWS)),
            ]
            self._ask(Question(tr("Columns or rows?"), text, answers))
        except WhichGameError as error:
            self._choose_game(error.games, play)
        except InputError as error:
            self._refuse(error_at(place, error))
        else:
            play(game)

    def _choose_game(self, games: list[Game], play: Callable[[Game], None]) -> None:
        """The game on the table, if it is one of them."""
        shown = self._session.game
        for game in games:
            if shown and shown.rules.id == game.rules.id:
                play(game)
                return
        answers = [
            Answer(each.rules.title, partial(play, each), each is games[0]) for each in games
        ]
        text = tr("This board suits more than one game. It opens as practice.")
        self._ask(Question(tr("Which game is this?"), text, answers))

    def _refuse(self, error: InputError) -> None:
        self._ask(notice(tr("That game cannot be opened"), str(error)))
