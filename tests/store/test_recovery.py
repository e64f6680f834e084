"""Damage, backups, and other releases' databases."""

import random
import sqlite3
import time
from contextlib import closing

import pytest

from patiently.core.errors import InputError
from patiently.store import Sitting, Store, backups, keeper, read_report, schema

PAGE = 4096


@pytest.fixture
def serial(play):
    """Of an installation with two results, and a backup of them."""
    with Store.open() as store:
        sitting = Sitting(store)
        play.win(sitting)
        play.lose(sitting)
    return store.serial


@pytest.fixture
def ruin(database, sql):
    """Overwrite the first page of a table."""

    def run(table):
        ((page,),) = sql("SELECT rootpage FROM sqlite_master WHERE name = ?", table)
        with database.open("r+b") as file:
            file.seek((page - 1) * PAGE)
            file.write(b"\xff" * PAGE)

    return run


def until(condition):
    deadline = time.monotonic() + 60
    while not (found := condition()) and time.monotonic() < deadline:
        time.sleep(0.01)
    return found


DAMAGE = {
    "noise": lambda data: random.Random(1).randbytes(len(data)),
    "cut short": lambda data: data[: len(data) // 2],
    "emptied": lambda data: b"",
    "header": lambda data: bytes(100) + data[100:],
    "schema": lambda data: data.replace(b"CREATE TABLE slots", b"CREATE T\xff\xfeLE slots"),
    "a column's name": lambda data: data.replace(b"under_way INTEGER", b"under_wax INTEGER", 1),
    "another program's": lambda data: data[:68] + b"ELSE" + data[72:],
}


@pytest.mark.parametrize("how", DAMAGE)
def test_damage_at_opening_is_set_aside_and_the_backup_restored(how, serial, home, database):
    damaged = DAMAGE[how](database.read_bytes())
    for times in (1, 2):
        database.write_bytes(damaged)
        with Store.open() as store:
            assert (store.serial, Sitting(store).results.history_size()) == (serial, 2)
            (notice,) = store.take_notices()
            assert "has been restored" in notice
        kept = [path.read_bytes() for path in home.glob("damaged-*/patiently.sqlite3")]
        assert kept == [damaged] * times


def test_damage_found_during_play(serial, ruin, home, play):
    ruin("records")
    with Store.open() as store:
        sitting = Sitting(store)
        sitting.choose_player(store.add_player("Ann"))
        game = play.start(sitting)
        assert store.take_notices() == []
        play.advance(sitting, game)
        assert len(store.take_notices()) == 1
        assert (sitting.player.name, sitting.results.history_size()) == ("Ann", 1)
    assert [read_report(name).groups[0].played for name in ("Player", "Ann")] == [2, 1]
    assert len(list(home.glob("damaged-*"))) == 1


def test_a_garbled_record_is_damage_too(serial, database, tmp_path):
    database.write_bytes(database.read_bytes().replace(b'"moves":[', b'"moves":?'))
    with Store.open() as store:
        store.export_player(store.players()[0], tmp_path / "export.json")
        assert "has been restored" in store.take_notices()[0]
    assert (tmp_path / "export.json").read_text().count('"ended"') == 2


def test_a_value_that_makes_no_sense_is_damage_too(serial, database, sql):
    sql("UPDATE results SET ended = ? WHERE id = 1", int.from_bytes(b"\0\0\x01date!"))
    database.write_bytes(database.read_bytes().replace(b"\x01date!", b"\x81date!", 2))
    with Store.open() as store:
        assert len(Sitting(store).results.history()) == 2
        assert "has been restored" in store.take_notices()[0]


def test_damage_found_by_a_backup_never_replaces_a_good_one(serial, ruin, home, monkeypatch):
    monkeypatch.setattr(keeper, "FIRST_BACKUP_AFTER", 0)
    ruin("records")
    before = list((home / "backups").iterdir())
    with Store.open() as store:
        store.add_player("Ann")
        assert "has been restored" in until(lambda: store.players() and store.take_notices())[0]
        assert list((home / "backups").iterdir()) == before


def test_a_damaged_backup_is_passed_over(serial, home, database, play):
    with Store.open() as store:
        play.win(Sitting(store))
    for path in (database, max((home / "backups").iterdir())):
        path.write_bytes(path.read_bytes()[: 3 * PAGE])
    with Store.open() as store:
        assert Sitting(store).results.history_size() == 2


def test_with_no_sound_backup_it_starts_afresh_once(serial, home, database):
    for path in (database, *(home / "backups").iterdir()):
        path.write_text("not a database at all")
    with Store.open() as store:
        assert "no backup" in store.take_notices()[0]
        store.add_player("Ann")
    with Store.open() as store:
        assert (len(store.players()), store.take_notices()) == (2, [])
    assert len(list(home.glob("damaged-*/*"))) == 2


def test_a_kill_in_the_middle_of_a_recovery(serial, database):
    database.unlink()
    with Store.open() as store:
        assert (store.serial, Sitting(store).results.history_size()) == (serial, 2)


def test_backups_rotate_and_are_not_made_at_start_up(home):
    for number in range(backups.KEPT + 2):
        with Store.open() as store:
            store.add_player(str(number))
            assert len(list(home.glob("backups/*"))) == min(number, backups.KEPT)
    Store.open().close()  # nothing changed, so nothing is rotated out
    assert sorted(int(path.name[:8]) for path in home.glob("backups/*")) == [3, 4, 5, 6, 7]


def test_a_backup_is_made_during_play(home, play, monkeypatch):
    monkeypatch.setattr(keeper, "FIRST_BACKUP_AFTER", 0)
    with Store.open() as store:
        play.start(Sitting(store))
        assert until(lambda: list(home.glob("backups/*.sqlite3")))


def test_a_newer_releases_database_is_left_untouched(serial, home, sql, play):
    def files():
        return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}

    sql("PRAGMA user_version = 99")
    before = files()
    with Store.open() as store:
        sitting = Sitting(store)
        play.win(sitting)
        assert sitting.results.history_size() == 1
        (notice,) = store.take_notices()
        assert "newer release" in notice
    with pytest.raises(InputError, match="newer release"):
        read_report()
    assert files() == before


def test_a_migration_follows_a_backup(serial, home, sql, monkeypatch):
    version = len(schema.MIGRATIONS)
    added = ("ALTER TABLE results ADD COLUMN grade TEXT DEFAULT 'easy'",)
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, added])
    assert read_report().groups[0].played == 2
    assert sql("PRAGMA user_version") == [(version,)]
    with Store.open() as store:
        assert (Sitting(store).results.history_size(), store.take_notices()) == (2, [])
    assert sql("SELECT grade FROM results") == [("easy",)] * 2
    (backup,) = home.glob("backups/version-*")
    with closing(sqlite3.connect(backup)) as db:
        assert schema.version(db) == version
        assert db.execute("SELECT count(*) FROM results").fetchone() == (2,)


def test_a_migration_that_fails_changes_nothing(serial, database, monkeypatch):
    failing = ("DELETE FROM records", "UPDATE players SET name = NULL")
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, failing])
    before = database.read_bytes()
    with Store.open() as store:
        assert "cannot use the data" in store.take_notices()[0]
    assert database.read_bytes() == before
