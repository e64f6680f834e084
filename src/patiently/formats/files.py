"""Saved games: as files, and as text to copy and paste."""

import json
import os
import secrets
import stat
from collections.abc import Iterable
from contextlib import suppress
from io import BufferedReader, BytesIO
from pathlib import Path

from patiently.formats.decoding import decoded
from patiently.formats.record_stream import error_at, only_game
from patiently.play.game import Game


def open_records(path: Path) -> BufferedReader:
    try:
        return path.open("rb")
    except (OSError, ValueError) as error:  # ValueError: a name that no file can have
        raise error_at(str(path), error) from None


def load_game(path: Path) -> Game:
    """The one game in a file. Raises InputError, with a line fit to show."""
    with open_records(path) as stream:
        return only_game(decoded(stream), str(path))


def read_game(text: str | bytes, place: str) -> Game:
    """The one game in some text. ``place`` says where that came from, in any InputError."""
    data = text.encode(errors="replace") if isinstance(text, str) else text
    return only_game(decoded(BytesIO(data)), place)


def dump_game(game: Game) -> str:
    """One whole line, so that saves joined end to end are JSON Lines."""
    return json.dumps(game.record().to_json()) + "\n"


def save_game(game: Game, path: Path) -> None:
    """Write the whole file or, raising InputError, leave what was there."""
    try:
        write_text_file(path, [dump_game(game)])
    except (OSError, ValueError) as error:
        raise error_at(f"{path}: cannot save", error) from None


def write_text_file(path: Path, pieces: Iterable[str]) -> None:
    """Write a file that the player named, or else leave it as it was."""
    target = Path(os.path.realpath(path))  # a link stays a link
    mode = target.stat().st_mode if target.exists() else None
    # Renaming asks only the folder's leave, so it would overwrite either of these.
    if mode is not None and not stat.S_ISREG(mode):
        raise OSError("it is not an ordinary file")
    if mode is not None and not mode & stat.S_IWUSR:
        raise OSError("the file is read-only")
    draft = target.with_name(f".patiently-{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("xb") as file:
            file.writelines(piece.encode() for piece in pieces)
            file.flush()
            os.fsync(file.fileno())
        if mode is not None:
            with suppress(OSError):  # not every file system keeps permissions
                draft.chmod(stat.S_IMODE(mode))
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()
