"""The database file: opening it, migrating it, and replacing it when it is damaged."""

import shutil
import sqlite3
import tempfile
from collections.abc import Callable
from contextlib import closing
from datetime import date, datetime
from pathlib import Path

from patiently.store import connections, schema
from patiently.store.backups import Backups, number_of, written_whole
from patiently.store.connections import beside, closed_on_error
from patiently.store.errors import DamageError
from patiently.store.home import DATABASE


class Disk:
    def __init__(self, home: Path, notify: Callable[[str], None]) -> None:
        self.home = home
        self.path = home / DATABASE
        self.backups = Backups(home)
        self.journal = self.backups.journal
        self._notify = notify

    def open(self) -> sqlite3.Connection:
        self.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        used_before = self.backups.all() or self.journal.numbers()  # first: two launches may race
        found = self._version()
        if not found and used_before:
            raise DamageError("it is missing or empty")
        with closed_on_error(connections.for_writing(self.path)) as db:
            outdated = found and not schema.is_current(db)
            if outdated:
                self.backups.make_before_migrating(db)
            schema.migrate(db)
            if outdated:
                self.backups.make(db)  # for the journal to follow
            return db

    def _version(self) -> int:
        """Looks without touching, since the file may be a newer release's."""
        if not self.path.exists() or not self.path.stat().st_size:
            return 0
        with closing(connections.for_reading(self.path)) as db:
            return schema.version(db)

    def copy(self) -> sqlite3.Connection:
        """The data, in memory."""
        return _in_memory(self.path if self.path.exists() else None)

    def recovered_copy(self) -> sqlite3.Connection:
        """What `restore` would make of the data, in memory."""
        backup = self.backups.latest_sound()
        with closed_on_error(_in_memory(backup)) as db:
            self._recover(db, backup)
            return db

    def restore(self) -> None:
        """Set the damaged files aside, and put the latest sound backup, updated, in their place."""
        backup = self.backups.latest_sound()
        with written_whole(self.path) as part:
            if backup:
                shutil.copyfile(backup, part)
            with closing(connections.connect(part)) as db:
                db.execute("PRAGMA journal_mode = MEMORY")
                recovered = self._recover(db, backup)
            # With no sound backup, the unsound ones are evidence too.
            found = self._set_aside(*(() if backup else self.backups.all()))
        if backup:
            made = datetime.fromtimestamp(backup.stat().st_mtime)
            source = f"The backup of {made:%Y-%m-%d, %H:%M} has been restored."
        else:
            source = "There was no backup to restore."
        self._notify(" ".join([found, source, *recovered]))

    def _recover(self, db: sqlite3.Connection, backup: Path | None) -> list[str]:
        from patiently.store.recovery import recover  # start-up does not pay for it

        return recover(db, self.journal.since(number_of(backup)), self.path).sentences()

    def _set_aside(self, *others: Path) -> str:
        # The log goes first: left behind, it would be applied to the file that comes next.
        ours = [beside(self.path, suffix) for suffix in ("-wal", "-shm", "-journal", "")]
        files = [file for file in (*ours, *others) if file.exists()]
        if not files:
            return "Your saved data was missing."
        folder = Path(tempfile.mkdtemp(prefix=f"damaged-{date.today()}-", dir=self.home))
        for file in files:
            file.rename(folder / file.name)
        return f"Your saved data was damaged, and has been set aside in {folder}."


def _in_memory(path: Path | None) -> sqlite3.Connection:
    if path is None:
        return blank()
    with closing(connections.for_reading(path)) as source:
        schema.version(source)
        db = connections.copy_to_memory(source)
    with closed_on_error(db):
        schema.migrate(db)
        return db


def blank() -> sqlite3.Connection:
    db = connections.in_memory()
    schema.migrate(db)
    return db
