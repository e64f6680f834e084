"""From a JSON value to a record: generous about spelling, and never guessing at meaning."""

import json
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from enum import StrEnum
from functools import lru_cache, partial
from typing import TypeVar

from patiently.core.cards import Card, pack, parse_card
from patiently.core.errors import InputError, quoted
from patiently.core.moves import Move, parse_move
from patiently.core.options import resolve
from patiently.core.rules import Rules
from patiently.core.shuffle import LAST_DEAL
from patiently.games import find_game
from patiently.play.record import FORMAT, MOST_MOVES, DealKind, Grade, Record

T = TypeVar("T")
Choice = TypeVar("Choice", bound=StrEnum)
Fields = Mapping[str, object]

_DIGITS = re.compile("[0-9]+")
_OUR_ID = re.compile("[0-9a-f]{32}")
_LONGEST_GAME = 10**9  # seconds
_MOST_NAMED = 4  # cards of each kind, in a message about a deck
_CONFLICT = object()
_KEYS = ("format", "game", "options", "deal", "deck", "moves")
# What our saves and commands write beside those keys is never a misspelling of one.
_OUR_KEYS = {*_KEYS, *Record._fields, "status", "score", "verdict", "line", "positions"}


def parse_record(value: object) -> Record:
    """Check everything about a record but whether its moves are legal.

    >>> parse_record({"game": "Aces Up", "deal": "007", "options": {"Easy": True}}).options
    {'easy': 'on', 'strict': 'off'}
    """
    if not isinstance(value, dict):
        raise InputError(f"a record is a JSON object, not {_shown(value)}")
    fields = merge_keys(value.items())
    _field(fields, "format", _check_format, None)
    _refuse_misspelt_keys(fields)
    game = _field(fields, "game", _text, None)
    if game is None:
        raise InputError("game: missing")
    rules = find_game(game)
    _refuse_misplaced_options(fields, rules)
    options = resolve(rules.offered, _field(fields, "options", _options, {}))
    deal = _field(fields, "deal", parse_deal, None)
    deck = _field(fields, "deck", lambda cards: _deck(cards, rules(options)), None)
    if deal is None and deck is None:
        raise InputError("deal: missing (a record needs a deal number or a deck)")
    moves = _moves(_field(fields, "moves", _move_list, []))
    return _with_our_keys(Record(rules.id, options, deal or 0, deck, moves), fields)


def parse_deal(value: object) -> int:
    """A deal number, given as a number or in digits."""
    return _whole(value, LAST_DEAL)


def merge_keys(pairs: Iterable[tuple[str, object]]) -> dict[str, object]:
    """An object with its keys in lower case. A key with two values is a mistake only if read."""
    merged: dict[str, object] = {}
    for written, value in pairs:
        key = written.strip().lower()
        merged[key] = _CONFLICT if key in merged and merged[key] != value else value
    return merged


def _refuse_misspelt_keys(fields: Fields) -> None:
    """Other unknown keys are skipped, but skipping these would give another game than was meant."""
    for key in fields:
        if key not in _OUR_KEYS and fields[key] is not None:
            absent = tuple(each for each in _KEYS if each not in fields)
            # So "dekc" is a slip, but "name" beside "game" is not.
            if meant := _closest(key, _KEYS, 0.8) or _closest(key, absent, 0.75):
                raise InputError(f'unknown key {quoted(key)} (did you mean "{meant}"?)')


@lru_cache(maxsize=256)
def _closest(key: str, keys: tuple[str, ...], likeness: float) -> str | None:
    from difflib import get_close_matches  # a launch does not pay for the import

    return next(iter(get_close_matches(key[:40], keys, 1, likeness)), None)


def _refuse_misplaced_options(fields: Fields, rules: type[Rules]) -> None:
    for option in rules.offered:
        if (given := fields.get(option.key)) is not None:
            try:
                setting = f'"{option.read(_exact(given))}"'
            except InputError:
                setting = " or ".join(f'"{each}"' for each in option.values)
            form = f'{{"{option.key}": {setting}}}'
            raise InputError(f'{option.key} is an option, so write "options": {form}')


def _with_our_keys(record: Record, fields: Fields) -> Record:
    # Other programs have ids, kinds and seconds too, so only an id of our shape marks our save.
    given = fields.get("id")
    if not isinstance(given, str) or not _OUR_ID.fullmatch(ours := given.strip().lower()):
        return record
    return record._replace(
        id=ours,
        kind=_field(fields, "kind", partial(_one_of, DealKind), record.kind),
        grade=_field(fields, "grade", partial(_one_of, Grade), record.grade),
        day=_field(fields, "day", _day, record.day),
        seconds=_field(fields, "seconds", _seconds, record.seconds),
        counted=_field(fields, "counted", _truth, record.counted),
        assisted=_field(fields, "assisted", _truth, record.assisted),
        watched=_field(fields, "watched", _truth, record.watched),
        joined=_field(fields, "joined", _move_numbers, record.joined),
        redo=_field(fields, "redo", _turns, record.redo),
        final=_field(fields, "final", _move_number, record.final),
    )


def _field(fields: Fields, key: str, read: Callable[[object], T], absent: T) -> T:
    value = fields.get(key)
    with _at(key):
        if value is _CONFLICT:
            raise InputError("given twice, with different values")
        return absent if value is None else read(value)


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise type(error)(f"{place}: {error}") from None


def _check_format(value: object) -> None:
    number = _number(value)
    if number is not None and number > FORMAT:
        raise InputError(f"a newer release wrote this record (this one reads format {FORMAT})")
    if number != FORMAT:
        raise InputError(f"expected {FORMAT}, not {_shown(value)}")


def _options(value: object) -> Fields:
    if not isinstance(value, dict):
        raise InputError(f"expected an object, not {_shown(value)}")
    options = merge_keys(value.items())
    for key, setting in options.items():
        if setting is _CONFLICT:
            raise InputError(f"{quoted(key)} is given twice, with different values")
        if isinstance(setting, list | dict):
            raise InputError(f"{quoted(key)} cannot be {_shown(setting)}")
    return {key: _exact(setting) for key, setting in options.items() if setting is not None}


def _deck(value: object, rules: Rules) -> tuple[Card, ...]:
    written, wanted = _list(value), rules.pack()
    if not len(wanted) // 2 < len(written) < len(wanted) * 2:
        raise InputError(f"{rules.title} needs {len(wanted)} cards, not {len(written):,}")
    deck: list[Card] = []
    seen: Counter[Card] = Counter()
    for number, name in enumerate(written, 1):
        with _at(f"card {number}"):
            card = parse_card(_text(name))
        deck.append(card._replace(copy=seen[card]))
        seen[card] += 1
    if set(deck) != set(wanted):
        raise InputError(_miscount(seen, Counter(card._replace(copy=0) for card in wanted)))
    return tuple(deck)


def _miscount(seen: Counter[Card], wanted: Counter[Card]) -> str:
    def times(count: int) -> str:
        return {0: "missing", 1: "only once", 2: "twice"}.get(count, f"{count} times")

    spare = [card for card in pack() if seen[card] > wanted[card]]
    short = [card for card in pack() if seen[card] < wanted[card]]
    named = spare[:_MOST_NAMED] + short[:_MOST_NAMED]
    faults = ", ".join(f"{card} {times(seen[card])}" for card in named)
    more = len(spare) + len(short) - len(named)
    return f"{faults}, and {more} more" if more else faults


def _moves(written: list[object]) -> tuple[Move, ...]:
    moves: list[Move] = []
    try:
        for text in written:
            moves.append(parse_move(_text(text)))
    except InputError as error:
        raise type(error)(f"move {len(moves) + 1}: {error}") from None
    return tuple(moves)


def _move_list(value: object) -> list[object]:
    items = _list(value)
    if len(items) > MOST_MOVES:
        raise InputError(f"a record holds at most {MOST_MOVES:,} moves, not {len(items):,}")
    return items


def _turns(value: object) -> tuple[tuple[Move, ...], ...]:
    turns = [_list(turn) for turn in _move_list(value)]
    moves = iter(_moves(_move_list([move for turn in turns for move in turn])))
    return tuple(tuple(next(moves) for _ in turn) for turn in turns)


def _move_numbers(value: object) -> tuple[int, ...]:
    return tuple(map(_move_number, _move_list(value)))


def _move_number(value: object) -> int:
    return _whole(value, MOST_MOVES)


def _one_of(choices: type[Choice], value: object) -> Choice:
    try:
        return choices(_text(value).strip().lower())
    except ValueError:
        raise InputError(f"cannot be {_shown(value)} (choose from {', '.join(choices)})") from None


def _day(value: object) -> date:
    try:
        return date.fromisoformat(_text(value).strip())
    except ValueError:
        raise InputError(f"expected a date such as 2026-12-25, not {_shown(value)}") from None


def _seconds(value: object) -> float:
    if isinstance(value, int | float) and type(value) is not bool and 0 <= value <= _LONGEST_GAME:
        return value
    raise InputError(f"expected a number from 0 to {_LONGEST_GAME}, not {_shown(value)}")


def _whole(value: object, most: int) -> int:
    number = _number(value)
    if number is None or not 0 <= number <= most:
        raise InputError(f"expected a whole number from 0 to {most}, not {_shown(value)}")
    return number


def _number(value: object) -> int | None:
    if isinstance(value, str) and _DIGITS.fullmatch(digits := value.strip()):
        # Thirty digits exceed every limit here, and int() refuses thousands.
        return int(digits.lstrip("0")[:30] or 0)
    number = _exact(value)
    return number if type(number) is int else None


def _exact(value: object) -> object:
    """Spreadsheets write 42 as 42.0. Beyond 2^53 such a number may have been rounded."""
    if isinstance(value, float) and value.is_integer() and abs(value) < 2**53:
        return int(value)
    return value


def _truth(value: object) -> bool:
    if not isinstance(value, bool):
        raise InputError(f"expected true or false, not {_shown(value)}")
    return value


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise InputError(f"expected text, not {_shown(value)}")
    return unicodedata.normalize("NFKC", value)  # East Asian keyboards type full-width letters


def _list(value: object) -> list[object]:
    if not isinstance(value, list):
        raise InputError(f"expected a list, not {_shown(value)}")
    return value


def _shown(value: object) -> str:
    """A value in JSON's terms, short enough for a message."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    if isinstance(value, int | float) and abs(value) > 1e30:
        return "a number that large"
    return json.dumps(value) if value is None or isinstance(value, bool) else quoted(value)
