"""Registration codes: a souvenir of shareware. They lock nothing and hide nothing."""

import hashlib
from collections.abc import Iterable

from patiently.core.errors import InputError, quoted
from patiently.core.translation import tr
from patiently.games import GAMES
from patiently.store.store import Store

_SETTING = "registered"
_SERIAL_LENGTH = 12
# Only the games that were once shareware have codes.
REGISTRABLE = {game.id: game for game in GAMES.values() if game.group.is_collection}


def _normalised(text: str) -> str:
    """Without the case, spaces and dashes, which people copy loosely."""
    return "".join(filter(str.isalnum, text.upper()))


def _in_fours(text: str) -> str:
    return "-".join(text[at : at + 4] for at in range(0, len(text), 4))


def read_serial(text: str) -> str:
    """A serial number as About shows it.

    >>> read_serial(" abcd efgh2345")
    'ABCD-EFGH-2345'
    """
    letters = _normalised(text)
    if len(letters) != _SERIAL_LENGTH or not letters.isascii():
        cause = tr("{value} is not a serial number (one looks like ABCD-EFGH-2345)")
        raise InputError(cause.format(value=quoted(text)))
    return _in_fours(letters)


def code_for(serial: str, game_id: str) -> str:
    """Eight digits. People write them down, so this must never change."""
    digest = hashlib.sha256(f"{_normalised(serial)}:{game_id}".encode()).digest()
    return _in_fours(f"{int.from_bytes(digest) % 10**8:08}")


def check_code(serial: str, game_id: str, code: str) -> None:
    if _normalised(code) != _normalised(code_for(serial, game_id)):
        raise InputError(tr("that is the wrong code for {game}", game=GAMES[game_id].title))


def registered(store: Store) -> set[str]:
    stored = store.setting(_SETTING)
    return {game for game in REGISTRABLE if game in stored} if isinstance(stored, list) else set()


def set_registered(store: Store, game_ids: Iterable[str]) -> None:
    store.set_setting(_SETTING, sorted(set(game_ids)))
