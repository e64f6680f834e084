"""Reading what is left of a damaged database. Every row that it gives must be checked."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from patiently.store.connections import connect, with_suffix_added
from patiently.store.errors import STORAGE_ERRORS

SalvagedRow = dict[str, Any]

_UNREADABLE = (*STORAGE_ERRORS, OverflowError, MemoryError)
_MOST_FAILURES = 20_000  # rows in a row that cannot be read, before the rest is given up


class DamagedDatabase:
    def __init__(self, path: Path) -> None:
        try:
            self._db = connect(
                path, "mode=ro" if with_suffix_added(path, "-wal").exists() else "immutable=1"
            )
        except STORAGE_ERRORS:
            self._db = sqlite3.connect(":memory:")
        self._db.row_factory = sqlite3.Row
        self._db.text_factory = lambda text: text.decode(errors="surrogateescape")
        with suppress(*_UNREADABLE):
            self._db.execute("PRAGMA writable_schema = ON")  # or a file cut short gives nothing

    def close(self) -> None:
        self._db.close()

    def is_intact(self, table: str) -> bool:
        with suppress(*_UNREADABLE):
            (verdict,) = self._db.execute(f"PRAGMA integrity_check({table})").fetchone()
            return self._has(table) and verdict == "ok"
        return False

    def _has(self, table: str) -> bool:
        with suppress(*_UNREADABLE):
            self._db.execute(f"SELECT 1 FROM {table} LIMIT 0")
            return True
        return False

    def rows(self, table: str) -> Iterator[SalvagedRow]:
        """Each row that can be reached, stepping over damaged pages."""
        query = f"SELECT rowid, * FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT 1"
        at = failures = 0
        if not self._has(table):
            return
        while failures < _MOST_FAILURES:
            try:
                row = self._db.execute(query, (at,)).fetchone()
            except _UNREADABLE:
                at, failures = at + 1, failures + 1
                continue
            if row is None:
                return
            at, failures = max(at, row[0]) + 1, 0
            yield dict(row)

    def leading_rows(self, table: str) -> Iterator[SalvagedRow]:
        """Those before the first damage, for a table that has no row ids to step by."""
        with suppress(*_UNREADABLE):
            yield from map(dict, self._db.execute(f"SELECT * FROM {table}"))

    def record(self, result: int) -> str | None:
        try:
            row = self._db.execute("SELECT record FROM records WHERE result = ?", (result,))
            return next((str(record) for (record,) in row), None)
        except _UNREADABLE:
            return None
