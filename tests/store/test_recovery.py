"""Damage, backups, and other releases' databases."""

import random
import shutil
import sqlite3
import time
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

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
        assert Sitting(store).results.history_size() == 3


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
    for number in range(backups.RECENT + 2):
        with Store.open() as store:
            store.add_player(str(number))
            assert len(list(home.glob("backups/*"))) == min(number, backups.RECENT)
    for folder in ("backups", "journal"):
        assert sorted(int(path.name[:8]) for path in home.glob(f"{folder}/*")) == [3, 4, 5]


def test_launches_with_no_play_make_no_backup(home, play):
    with Store.open() as store:
        play.start(Sitting(store))
    before = list(home.glob("backups/*"))
    for launch in range(6):
        with Store.open() as store:
            sitting = Sitting(store)
            store.set_setting("window", launch)
            sitting.choose_player(sitting.player)
            sitting.save_preferences(sitting.preferences())
            sitting.begin(play.fresh("pyramid"))
            looked_at = sitting.resume("golf")
            looked_at.seconds += 5
            sitting.save(looked_at)
    assert list(home.glob("backups/*")) == before != []


def test_backups_span_time():
    kept, first = set(), date(2026, 1, 1)
    for number in range(1200):  # ten a day
        today = first + timedelta(number // 10)
        kept = backups.worth_keeping(sorted({*kept, Path(f"{number:08}-{today}.x")}, reverse=True))
        ages = {(today - date.fromisoformat(path.stem[9:])).days for path in kept}
        assert len(kept) <= 9
        if number > 620:
            assert all(ages & {*span} for span in ([0], [1], range(7, 15), range(28, 63)))


@pytest.fixture
def eventful(serial, home, play):
    """Much happens after the last backup. Gives what there should then be."""
    with Store.open() as store:
        sitting = Sitting(store)
        play.win(sitting, "pyramid")
        play.start(sitting, "osmosis")
        sitting.choose_player(gone := store.add_player("Gone"))
        play.win(sitting)
    with pytest.MonkeyPatch.context() as patch, Store.open() as store:
        patch.setattr(keeper.Keeper, "back_up", lambda *_: None)
        sitting = Sitting(store)
        store.delete_player(gone)
        sitting.results.clear_statistics("pyramid")
        play.advance(sitting, sitting.resume("osmosis"))
        sitting.choose_player(store.rename_player(store.add_player("Ann"), "Anne"))
        sitting.save_preferences({"sound": False})
        for seconds in range(12):
            play.win(sitting, seconds=seconds, watched=not seconds)
        play.start(sitting, moves=7)
        return everything(store)


def everything(store):
    sitting, found = Sitting(store), {}
    for player in store.players():
        sitting.choose_player(player)
        history = sitting.results.history()
        games = [sitting.results.past_game(past.id) for past in history]
        figures = [sitting.results.statistics(game.rules) for game in games]
        found[player] = history, [game.record() for game in games], figures, sitting.preferences()
    return found


@pytest.mark.parametrize("how", DAMAGE)
def test_the_journal_brings_a_backup_up_to_date(how, eventful, database):
    database.write_bytes(DAMAGE[how](database.read_bytes()))
    with Store.open() as store:
        assert everything(store) == eventful
        (notice,) = store.take_notices()
        assert "in no backup: 13. No finished game was lost." in notice
        sitting = Sitting(store)
        game = sitting.resume("golf")
        assert (game and len(game.moves) == 7) or "could not all be read" in notice
        sitting.choose_player(store.players()[0])
        assert "osmosis" not in sitting.in_progress()
        assert store.add_player("New").id == 4


def test_without_a_journal_the_damaged_database_is_read(eventful, home, ruin):
    shutil.rmtree(home / "journal")
    ruin("tallies")
    with Store.open() as store:
        Sitting(store).results.history_size()
        assert everything(store) == eventful
        assert len(Sitting(store).resume("golf").moves) == 7
        assert "was lost. Your games in progress are as you left them" in store.take_notices()[0]


def test_a_result_outlives_its_moves(eventful, home, ruin):
    shutil.rmtree(home / "journal")
    ruin("records")
    with Store.open() as store:
        sitting = Sitting(store)
        assert sitting.results.history() == eventful[sitting.player][0]
        assert "without their moves: 13" in store.take_notices()[0]


def test_what_cannot_be_recovered_is_admitted(eventful, home, database):
    last = max(home.glob("journal/*"))
    last.write_bytes(last.read_bytes().replace(b'"seconds":11,', b'"seconds":71,'))
    last.write_bytes(last.read_bytes().replace(b'"seconds":11.0,', b'"seconds":71.0,'))
    database.write_text("not a database at all")
    with Store.open() as store:
        assert "in no backup: 12. Other finished games" in store.take_notices()[0]


def test_whichever_page_is_ruined_no_result_is_lost(eventful, home, database, tmp_path):
    data, chance = database.read_bytes(), random.Random(1)
    for page in chance.sample(range(len(data) // PAGE), 8):
        copy = shutil.copytree(home, tmp_path / str(page))
        ruined = data[: page * PAGE] + chance.randbytes(PAGE) + data[(page + 1) * PAGE :]
        (copy / database.name).write_bytes(ruined)
        with Store.open(copy) as store:
            store.database.read(schema.check_whole)
            assert everything(store) == eventful


def test_a_journal_that_refused_a_result_is_given_it_later(home, database, play, monkeypatch):
    monkeypatch.setattr(keeper.Keeper, "back_up", lambda *_: None)
    home.mkdir()
    (home / "journal").write_text("a file is in the way")
    with Store.open() as store:
        play.win(Sitting(store))
        (home / "journal").unlink()
    database.unlink()
    with Store.open() as store:
        assert Sitting(store).results.history_size() == 1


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
