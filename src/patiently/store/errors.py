"""What can go wrong with a database file, told apart from mistakes in our own queries."""

import sqlite3
from json import JSONDecodeError

from patiently.core.translation import tr

_DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}
# Garbled text: SQLite may quote it in a message, which Python then fails to decode.
_GARBLED = (UnicodeDecodeError, JSONDecodeError)
STORAGE_ERRORS = (sqlite3.Error, OSError, *_GARBLED)

_CAUSES = {
    sqlite3.SQLITE_FULL: tr("the disk is full"),
    sqlite3.SQLITE_IOERR: tr("the disk is full or failing"),
    sqlite3.SQLITE_READONLY: tr("it is read-only"),
    sqlite3.SQLITE_PERM: tr("it is read-only"),
    sqlite3.SQLITE_CANTOPEN: tr("its files cannot be opened for writing"),
    sqlite3.SQLITE_BUSY: tr("another program has locked it"),
    sqlite3.SQLITE_PROTOCOL: tr("another program has locked it"),
}


class DamageError(sqlite3.DatabaseError):
    """SQLite can open the file, but it does not hold what we wrote."""


class NewerReleaseError(sqlite3.DatabaseError):
    """The schema is one that this release does not know."""


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF  # the low byte is the primary code


def is_damage(error: Exception) -> bool:
    garbled = isinstance(error, _GARBLED) or "Could not decode to UTF-8" in str(error)
    return garbled or isinstance(error, DamageError) or _code(error) in _DAMAGE


def is_busy(error: Exception) -> bool:
    return _code(error) == sqlite3.SQLITE_BUSY


def is_unwritable(error: Exception) -> bool:
    """Whether the data is intact, but cannot be written to."""
    return _code(error) in _CAUSES


def cause(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return error.strerror.lower()
    return _CAUSES.get(_code(error), str(error))
