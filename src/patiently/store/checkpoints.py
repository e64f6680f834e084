"""A thread that does all the waiting for the disk, so that saving a move never does."""

import sqlite3
import threading
import time
from contextlib import closing, suppress

from patiently.store import connections, schema
from patiently.store.database_file import DatabaseFile
from patiently.store.errors import STORAGE_ERRORS, is_damage

PAUSE = 0.5  # seconds without a move that are taken for a pause in play
FLUSH_WITHIN = 20.0  # even if there is no pause
FIRST_BACKUP_AFTER = 30.0  # well clear of start-up
BACKUP_EVERY = 600.0


class CheckpointThread:
    def __init__(self, file: DatabaseFile) -> None:
        self.found_damage = False
        self._file = file
        self._changes = self._backed_up = 0
        self._backup_due = time.monotonic() + FIRST_BACKUP_AFTER
        self._written = threading.Event()
        self._written.set()  # starting a log takes a sync too, so do it before the first move
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="checkpoints", daemon=True)
        self._thread.start()

    def note_write(self) -> None:
        self._written.set()

    def note_change(self) -> None:
        """Something worth a backup was written."""
        self._changes += 1

    def stop(self) -> None:
        self._stopping.set()
        self._written.set()
        self._thread.join()

    def back_up(self, db: sqlite3.Connection) -> None:
        """Make a backup, if anything has changed since the last."""
        if (changes := self._changes) != self._backed_up:
            self._backup_due = time.monotonic() + BACKUP_EVERY
            self._file.backups.make(db)
            self._backed_up = changes

    def _run(self) -> None:
        while self._wait_for_pause():
            try:
                with closing(connections.connect(self._file.path)) as db:
                    _flush(db)
                    with suppress(OSError):
                        self._file.journal.sync()
                    if time.monotonic() >= self._backup_due:
                        self.back_up(db)
            except STORAGE_ERRORS as error:
                # A disk that refuses us will refuse the next move too, which tells the player.
                self.found_damage = self.found_damage or is_damage(error)

    def _wait_for_pause(self) -> bool:
        """Sleep until something has been written and play has paused. False means stop."""
        self._written.wait()
        deadline = time.monotonic() + FLUSH_WITHIN
        while True:
            self._written.clear()
            if self._stopping.wait(PAUSE):
                return False
            if not self._written.is_set() or time.monotonic() > deadline:
                return True


def _flush(db: sqlite3.Connection) -> None:
    db.execute("PRAGMA synchronous = NORMAL")
    db.execute("PRAGMA wal_checkpoint(PASSIVE)")
    # The first commit after a checkpoint restarts the log and syncs its header. Let it be ours.
    db.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")
