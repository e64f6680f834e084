"""Games from text that holds one record or many. Each error names its place and its cause."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from patiently.core.errors import InputError
from patiently.core.translation import tr
from patiently.formats.json_stream import JsonItem, json_items
from patiently.formats.records import parse_record
from patiently.play.game import Game

# Found in the text, since an export may be too large to parse as a record.
_EXPORT = re.compile(r'"contents"\s*:\s*"patiently player"', re.IGNORECASE)


def error_at(place: str, cause: object) -> InputError:
    """An error in one line, even if a file's name has line ends or escape codes in it."""
    if isinstance(cause, OSError) and cause.strerror:
        cause = cause.strerror[0].lower() + cause.strerror[1:]
    text = f"{place}: {cause}"
    return InputError("".join(char if char.isprintable() else repr(char)[1:-1] for char in text))


def each_game(pieces: Iterable[str], place: str, live: bool) -> Iterator[Game | InputError]:
    """A game or an error for each record. A live source, such as a pipe, is never read ahead."""
    items = _items(pieces)
    try:
        ahead = list(islice(items, 1 if live else 2))
        for item in chain(ahead, items):
            try:
                yield _replay(item, is_alone=not live and len(ahead) == 1)
            except InputError as error:
                yield error_at(place, error)
    except (InputError, OSError) as error:
        yield error_at(place, error)


def only_game(pieces: Iterable[str], place: str) -> Game:
    """The game in a text that must hold exactly one."""
    items = _items(pieces)
    try:
        game = _replay(next(items), is_alone=True)
        if second := next(items, None):
            cause = second.error or tr("expected only one record, but there is more")
            raise InputError(f"{second.place}: {cause}")
    except (InputError, OSError) as error:
        raise error_at(place, error) from None
    return game


def _items(pieces: Iterable[str]) -> Iterator[JsonItem]:
    """At least one, or else InputError."""
    item = None
    for item in json_items(pieces):
        if _EXPORT.search(item.text):
            cause = tr(
                "this is an exported player, not a saved game; import it in the window (Ctrl+U)"
            )
            yield item._replace(error=cause)
            if item.error:  # what follows is only the rest of it
                return
        else:
            yield item
    if item is None:
        raise InputError(tr("there is no record in it"))


def _replay(item: JsonItem, is_alone: bool) -> Game:
    try:
        if item.error:
            raise InputError(item.error)
        return Game.from_record(parse_record(item.value))
    except InputError as error:
        if is_alone and item.is_json:
            raise
        raise InputError(f"{item.place}: {error}") from None
