"""Transactions that succeed whatever happens to the disk.

Work is a function of a connection, with no other effect, so that it can be run again: on a
restored backup after damage, in memory when the disk refuses it, and on the disk once more when
that recovers.
"""

import sqlite3
import threading
import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar, TypeVarTuple

from patiently.core.errors import InputError
from patiently.core.translation import tr
from patiently.store.checkpoints import CheckpointThread
from patiently.store.connections import closed_on_error, set_lock_timeout
from patiently.store.database_file import DatabaseFile, blank_database
from patiently.store.errors import (
    STORAGE_ERRORS,
    NewerReleaseError,
    cause,
    is_damage,
    is_unwritable,
)
from patiently.store.schema import check_integrity, transaction

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
Work = Callable[[sqlite3.Connection], T]

RETRY_EVERY = 30.0  # seconds between tries of a disk that refused


class Database:
    def __init__(self, home: Path, prepare: Work[None]) -> None:
        """`prepare` is given each new connection, to add whatever must always be there."""
        self.notices: list[str] = []
        self.unsaved: set[int] = set()  # the players with changes that are only in memory
        self._file = DatabaseFile(home, self.notices.append)
        self._prepare = prepare
        self._checkpoints: CheckpointThread | None = None  # None while the data is in memory
        # Work done in memory, to repeat on the disk. None if on the disk, or if it never can be.
        self._pending: list[tuple[Hashable, Work[object]]] | None = None
        self._retry_at = 0.0
        self._warned = False
        self._lock = threading.RLock()  # an import or export has a thread of its own
        self._open()

    def read(
        self, work: Callable[[sqlite3.Connection, *Arguments], T], *arguments: *Arguments
    ) -> T:
        with self._lock:
            return self._run(lambda db: work(db, *arguments), writing=False)

    def write(
        self,
        work: Callable[[sqlite3.Connection, *Arguments], T],
        *arguments: *Arguments,
        supersedes: Hashable = None,
    ) -> T:
        """Run one transaction. Of a run with the same `supersedes`, only the last matters."""
        with self._lock:
            return self._write(lambda db: work(db, *arguments), supersedes)

    def _write(self, work: Work[T], supersedes: Hashable) -> T:
        if self._pending is not None and time.monotonic() >= self._retry_at:
            self._retry_disk()
        result = self._run(work, writing=True)
        if self._checkpoints:
            self._write_journal(self._checkpoints)
            self._checkpoints.note_write()
        elif self._pending is not None:
            if supersedes and self._pending and self._pending[-1][0] == supersedes:
                self._pending.pop()
            self._pending.append((supersedes, work))
        return result

    def note_change(self, player: int) -> None:
        """The last write changed something that this player would miss, unlike a setting."""
        if self._checkpoints:
            self._checkpoints.note_change()
        else:
            self.unsaved.add(player)

    def flush(self) -> None:
        with self._lock:
            if self._pending:
                self._retry_disk()

    def close(self) -> None:
        with self._lock:
            self.flush()
            if checkpoints := self._checkpoints:
                checkpoints.stop()
                self._write_journal(checkpoints)
                with suppress(OSError):
                    self._file.journal.sync()
                with suppress(*STORAGE_ERRORS):
                    checkpoints.back_up(self._db)
            self._disconnect()

    def _write_journal(self, checkpoints: CheckpointThread) -> None:
        """What cannot be written now stays listed in the database, for the next time."""
        try:
            self._file.journal.catch_up(self._db)
        except (
            *STORAGE_ERRORS,
            TypeError,
        ) as error:  # TypeError: text that damage has turned to bytes
            checkpoints.found_damage |= is_damage(error) or isinstance(error, TypeError)

    def _run(self, work: Work[T], *, writing: bool) -> T:
        if self._checkpoints and self._checkpoints.found_damage:
            self._recover()
        # A restored backup may fail in its turn; memory is the last resort.
        for may_restore in (True, False):
            try:
                return self._attempt(work, writing)
            except STORAGE_ERRORS as error:
                if not is_damage(error) and not is_unwritable(error):
                    raise
                if is_damage(error) and may_restore and self._checkpoints:
                    self._recover()
                else:
                    self._disconnect()
                    self._use_memory(error)
        with transaction(self._db, writing=writing):
            return work(self._db)

    def _attempt(self, work: Work[T], writing: bool) -> T:
        try:
            with transaction(self._db, writing=writing):
                return work(self._db)
        except Exception as error:
            # A changed byte that SQLite lets through can surface as any error at all.
            if not (isinstance(error, InputError) or is_damage(error) or is_unwritable(error)):
                check_integrity(self._db)
            raise

    def _open(self) -> None:
        try:
            self._use_disk(self._connect())
        except STORAGE_ERRORS as error:
            if is_damage(error):
                self._restore()
            else:
                self._use_memory(error)

    def _recover(self) -> None:
        self._disconnect()
        self._restore()

    def _restore(self) -> None:
        try:
            self._file.restore()
            self._use_disk(self._connect())
        except STORAGE_ERRORS as error:
            self._use_memory(error, damaged=True)

    def _connect(self) -> sqlite3.Connection:
        with closed_on_error(self._file.open()) as db:
            self._prepare(db)
            return db

    def _use_disk(self, db: sqlite3.Connection) -> None:
        self._db, self._checkpoints, self._pending = db, CheckpointThread(self._file), None
        self._warned = False  # the next failure gets a notice again

    def _use_memory(self, error: Exception, *, damaged: bool = False) -> None:
        damaged = damaged or is_damage(error)
        try:
            self._db = self._file.recovered_copy() if damaged else self._file.copy()
            self._prepare(self._db)
            # Work done on anything but a true copy would make no sense on the disk.
            self._pending = None if damaged else []
        except STORAGE_ERRORS:
            self._db = blank_database()
            self._prepare(self._db)
        self._retry_at = time.monotonic() + RETRY_EVERY
        if not self._warned:
            self._warned = True
            self.notices.append(self._warning(error, damaged))

    def _warning(self, error: Exception, damaged: bool) -> str:
        if isinstance(error, NewerReleaseError):
            text = tr(
                "A newer release of Patiently wrote {folder}, so it is left untouched. "
                "You can play on, but nothing will be saved."
            )
        elif damaged:
            text = tr(
                "The data in {folder} is damaged and cannot be replaced: {cause}. "
                "You can play on, but nothing will be saved."
            )
        elif self._pending is None:
            text = tr(
                "Patiently cannot use the data in {folder}: {cause}. "
                "You can play on, but nothing will be saved."
            )
        else:
            text = tr(
                "Patiently cannot save to {folder}: {cause}. "
                "You can play on, and it will all be saved if that is put right before you quit."
            )
        return text.format(folder=self._file.home, cause=cause(error))

    def _retry_disk(self) -> None:
        """Go back to the disk, if it will now take all that was done in memory."""
        self._retry_at = time.monotonic() + RETRY_EVERY
        try:
            with closed_on_error(self._file.open()) as db:
                set_lock_timeout(db, 0.1)  # the player is waiting
                self._prepare(db)
                with transaction(db):
                    for _, work in self._pending or ():
                        work(db)
                set_lock_timeout(db)
        except (*STORAGE_ERRORS, InputError):
            return
        self._db.close()
        self._use_disk(db)
        if self._checkpoints:
            self._write_journal(self._checkpoints)
            self._checkpoints.note_write()
        unsaved, self.unsaved = self.unsaved, set()
        for player in unsaved:
            self.note_change(player)

    def _disconnect(self) -> None:
        if self._checkpoints:
            self._checkpoints.stop()
        self._checkpoints = self._pending = None
        self._db.close()
