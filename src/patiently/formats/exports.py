"""Reading an exported player. All of it is checked before any of it is stored."""

import json
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import UTC, datetime
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from patiently.core.errors import InputError, quoted
from patiently.core.moves import parse_move
from patiently.formats.decoding import decoded
from patiently.formats.files import open_records
from patiently.formats.progress import CancelledError, ProgressCallback, ignore_progress
from patiently.formats.record_stream import error_at
from patiently.formats.records import parse_record
from patiently.games import find_game
from patiently.play.game import Game
from patiently.play.record import MOST_MOVES, Record
from patiently.store.game_rows import DAILY, MAIN
from patiently.store.players import tidy_name
from patiently.store.snapshot import ResultRow, Snapshot, compact
from patiently.store.timestamps import moment_of

FORMAT = 1
CONTENTS = "patiently player"

T = TypeVar("T")

_ID = re.compile("[0-9a-f]{32}")
_MOST = 10**9
_YEARS = range(1970, 3000)  # what every system can show in local time
_TYPES: dict[type, str] = {str: "text", bool: "true or false", list: "a list", dict: "an object"}


class Result(NamedTuple):
    entry: ResultRow
    record: str
    ended: int
    ranked: bool


class PlayerExport(NamedTuple):
    name: str
    preferences: dict[str, Any]
    preferences_saved: int | None
    in_progress: list[tuple[str, Snapshot]]  # each with its slot
    results: list[Result]
    cleared: list[str]
    loaded_won: list[str]
    hands: list[tuple[str, str, str | None]]
    set_aside: list[tuple[str, str, str, int | None]]


def read_export(path: Path, progress: ProgressCallback = ignore_progress) -> PlayerExport:
    with open_records(path) as stream:
        try:
            text = _whole_text(decoded(stream))
            return _archive(_Fields(json.loads(text, object_pairs_hook=_reader(text, progress))))
        except CancelledError:
            raise
        except json.JSONDecodeError as error:
            cut = error.pos >= len(error.doc.rstrip()) or "Unterminated" in error.msg
            cause = "the file is cut short" if cut else error.msg.lower().removesuffix(" at")
            place = f"{path}: line {error.lineno}, column {error.colno}"
            raise error_at(place, f"not valid JSON ({cause})") from None
        except RecursionError:
            raise error_at(str(path), "the JSON is nested too deeply") from None
        except (ValueError, OSError) as error:
            raise error_at(str(path), error) from None


def _whole_text(pieces: Iterable[str]) -> str:
    text = "".join(pieces).strip("\ufeff\x1a")  # a second byte-order mark; DOS's end of file
    if not text.strip():
        raise InputError("the file is empty")
    if (at := text.find("\ufffd")) >= 0:  # or "Zoë" would quietly become another player
        line = text.count("\n", 0, at) + 1
        raise InputError(f"line {line}: a letter cannot be read; save the file as UTF-8")
    return text


def _reader(text: str, progress: ProgressCallback) -> Callable[[list[tuple[str, object]]], object]:
    """Reads each result as soon as it is parsed, so that a long history is never held as JSON."""
    total, done = max(text.count('"ended"'), 1), count()

    def read(pairs: list[tuple[str, object]]) -> object:
        found = _once_each(pairs)
        if "ended" in found and "record" in found:
            progress(next(done) / total)
            with suppress(InputError):  # raised again later, where its place is known
                return _result(found)
        return found

    return read


def _once_each(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if found.setdefault(key, value) is not value and found[key] != value:
            raise InputError(f"{quoted(key)} is given twice, with different values")
    return found


class _Fields:
    """A JSON object whose mistakes name their place."""

    def __init__(self, value: object) -> None:
        pairs = _typed(value, dict).items()
        self.values = _once_each([(key.strip().lower(), each) for key, each in pairs])

    def get(self, key: str, read: Callable[[object], T]) -> T:
        if self.values.get(key) is None:
            raise InputError(f"{key}: missing")
        return _at(key, read, self.values[key])

    def optional(self, key: str, read: Callable[[object], T], absent: T) -> T:
        return absent if self.values.get(key) is None else self.get(key, read)

    def each(self, key: str, read: Callable[[object], T]) -> list[T]:
        items: list[object] = self.optional(key, lambda value: _typed(value, list), [])
        return [_at(f"{key}, item {number}", read, item) for number, item in enumerate(items, 1)]


def _at(place: str, read: Callable[[object], T], value: object) -> T:
    try:
        return read(value)
    except InputError as error:
        raise InputError(f"{place}: {error}") from None


def _archive(fields: _Fields) -> PlayerExport:
    if fields.optional("contents", _text, "").strip().lower() != CONTENTS:
        saved_game = "game" in fields.values
        raise InputError(f"this is {'a saved game, ' if saved_game else ''}not an exported player")
    if (number := fields.get("format", _whole)) > FORMAT:
        raise InputError(f"a newer release wrote this ({number}; this release reads {FORMAT})")
    if number < 1:
        raise InputError(f"format: expected {FORMAT}, not {number}")
    return PlayerExport(
        fields.get("name", lambda name: tidy_name(_text(name))),
        fields.optional("preferences", lambda value: _typed(value, dict), {}),
        fields.optional("preferences_saved", _moment, None),
        fields.each("in_progress", _in_progress),
        fields.each("results", _result),
        fields.each("cleared", _id),
        fields.each("loaded_won", _id),
        fields.each("hands", _hand),
        fields.each("set_aside", _aside),
    )


def _in_progress(value: object) -> tuple[str, Snapshot]:
    fields = _Fields(value)
    game = fields.get("record", lambda record: Game.from_record(_record(record)))
    return fields.get("slot", _slot), Snapshot.of(game)


def _slot(value: object) -> str:
    if (name := _text(value).strip().lower()) not in (MAIN, DAILY):
        raise InputError(f"expected {MAIN} or {DAILY}, not {quoted(value)}")
    return name


def _result(value: object) -> Result:
    """Its moves are read but not replayed, which for a long history would take minutes."""
    if isinstance(value, Result):
        return value
    fields = _Fields(value)
    record, moves = fields.get("record", _record_and_moves)
    entry = ResultRow.of(record, won=fields.get("won", _truth), score=fields.get("score", _whole))
    return Result(
        entry._replace(moves=len(moves)),
        compact(record.to_json() | {"moves": moves}),
        fields.get("ended", _moment),
        fields.get("ranked", _truth),
    )


def _record_and_moves(value: object) -> tuple[Record, list[str]]:
    """The moves as text. A history has millions, but in only a few thousand spellings."""
    if isinstance(value, dict) and isinstance(moves := value.get("moves"), list):
        with suppress(InputError, TypeError):
            if 0 < len(moves) <= MOST_MOVES:
                return _record(value | {"moves": []}), list(map(_spelling, moves))
    record = _record(value)
    return record, list(map(str, record.moves))


@lru_cache(maxsize=2**16)
def _spelling(move: object) -> str:
    return str(parse_move(_text(move)))


def _hand(value: object) -> tuple[str, str, str | None]:
    fields = _Fields(value)
    first_try = fields.optional("first_try", _id, None)
    return fields.get("game", _game), fields.get("hand", _id), first_try


def _aside(value: object) -> tuple[str, str, str, int | None]:
    fields = _Fields(value)
    kept = fields.optional("kept", _moment, None)
    return fields.get("game", _game), fields.get("id", _id), fields.get("text", _text), kept


def _record(value: object) -> Record:
    record = parse_record(value)
    if record.id is None:
        raise InputError("id: expected 32 hexadecimal digits")
    return record


def _game(value: object) -> str:
    return find_game(_text(value)).id


def _id(value: object) -> str:
    if not _ID.fullmatch(text := _text(value).strip().lower()):
        raise InputError(f"expected 32 hexadecimal digits, not {quoted(value)}")
    return text


def _moment(value: object) -> int:
    try:
        when = datetime.fromisoformat(_text(value).strip().upper())
    except ValueError:
        when = None
    if when is None or when.year not in _YEARS:
        raise InputError(f"expected a time such as 2026-01-31T20:15:00Z, not {quoted(value)}")
    return moment_of(when if when.tzinfo else when.replace(tzinfo=UTC))


def _whole(value: object) -> int:
    """Spreadsheets and scripts write 42 as 42.0 or "42"."""
    if re.fullmatch(r"[0-9]{1,9}(\.0+)?", text := str(value).strip()):
        return int(text.partition(".")[0])
    raise InputError(f"expected a whole number below {_MOST:,}, not {quoted(value)}")


def _text(value: object) -> str:
    return _typed(value, str).encode(errors="replace").decode()  # SQLite refuses half a character


def _truth(value: object) -> bool:
    return _typed(value, bool)


def _typed(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise InputError(f"expected {_TYPES[kind]}, not {quoted(value)}")
    return value
