"""Disks that are full, read-only or not there."""

import os
import sqlite3
import tempfile
import threading
from contextlib import closing
from pathlib import Path

import pytest

from patiently.core.errors import InputError
from patiently.session.player_session import PlayerSession
from patiently.store import Store, checkpoints, connections, read_report
from patiently.store import database as database_module

resource = pytest.importorskip("resource")
pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")

NOBODY = 65534


def limit_files(size):
    """Python ignores the signal, so a write beyond this size fails as on a full disk."""
    _, most = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (most if size is None else size, most))


@pytest.fixture
def in_child(fork):
    def run(function):
        def with_room_for_a_traceback():
            try:
                function()
            finally:
                limit_files(None)

        assert os.waitpid(fork(with_room_for_a_traceback), 0)[1] == 0

    return run


@pytest.fixture
def leave_data(play, in_child):
    """A win and a game in progress; after a crash, they are only in the write-ahead log."""

    def leave(crash=False):
        def run():
            store = Store.open()
            player_session = PlayerSession(store)
            play.win(player_session)
            play.start(player_session)
            if crash:
                os._exit(0)
            store.close()

        in_child(run)

    return leave


def play_on(store, play):
    player_session = PlayerSession(store)
    assert player_session.results.history_size() == 1
    play.advance(player_session, player_session.resume("golf"))
    play.lose(player_session)
    assert player_session.results.history_size() == 3
    (notice,) = store.take_notices()
    assert "cannot save" in notice
    assert store.take_notices() == []


def stored_results():
    with Store.open() as store:
        assert store.take_notices() == []
        return PlayerSession(store).results.history_size()


@pytest.mark.parametrize("crash", [False, True])
@pytest.mark.parametrize("fills", ["before opening", "during play"])
def test_play_goes_on_when_the_disk_is_full(fills, crash, leave_data, in_child, play):
    def run():
        limit_files(0 if fills == "before opening" else None)
        assert read_report().groups[0].played == 1
        with Store.open() as store:
            limit_files(0)
            play_on(store, play)

    leave_data(crash)
    in_child(run)
    assert stored_results() == 1


@pytest.mark.parametrize("ending", ["quit", "crash"])
def test_what_was_played_meanwhile_is_saved_once_there_is_room(ending, leave_data, in_child, play):
    def run():
        database_module.RETRY_EVERY = 0 if ending == "crash" else 1000
        store = Store.open()
        limit_files(0)
        play_on(store, play)
        limit_files(None)
        store.set_setting("sound", True)
        assert store.take_notices() == []
        if ending == "crash":
            os._exit(0)
        store.close()

    leave_data()
    in_child(run)
    assert stored_results() == 3


def test_a_database_that_cannot_grow(store, player_session, play):
    store.database.read(lambda db: db.execute("PRAGMA max_page_count = 1").fetchall())
    for _ in range(20):
        play.win(player_session)
    assert player_session.results.history_size() == 20
    (notice,) = store.take_notices()
    assert "the disk is full" in notice


@pytest.mark.parametrize("crash", [False, True])
def test_play_goes_on_when_the_folder_is_read_only(crash, leave_data, in_child, play, monkeypatch):
    def run():
        play.fresh()  # everything is imported while it can still be read
        if os.geteuid() == 0:  # root may write anywhere
            os.setuid(NOBODY)
        assert read_report().groups[0].played == 1
        with Store.open() as store:
            play_on(store, play)

    with tempfile.TemporaryDirectory() as name:  # others cannot enter pytest's folders
        monkeypatch.setenv("PATIENTLY_HOME", name)
        leave_data(crash)
        for path in (Path(name), *Path(name).rglob("*")):
            path.chmod(0o555)
        before = {path: path.read_bytes() for path in Path(name).glob("patiently*")}
        in_child(run)
        assert {path: path.read_bytes() for path in Path(name).glob("patiently*")} == before


def test_play_goes_on_with_no_folder_at_all(home, play):
    home.write_text("a file is in the way")
    with Store.open() as store:
        player_session = PlayerSession(store)
        play.win(player_session)
        assert (player_session.results.history_size(), len(store.take_notices())) == (1, 1)
    assert home.read_text() == "a file is in the way"


def test_a_lock_held_by_another_program_loses_nothing(database, play, monkeypatch):
    monkeypatch.setattr(connections, "LOCK_TIMEOUT", 0.01)
    with Store.open() as store, closing(sqlite3.connect(database)) as other:
        other.execute("BEGIN IMMEDIATE")
        play.win(PlayerSession(store))
        assert "locked" in store.take_notices()[0]
    assert stored_results() == 1


def test_after_a_recovery_the_next_failure_is_waited_for_and_told(database, play, monkeypatch):
    monkeypatch.setattr(connections, "LOCK_TIMEOUT", 0.01)
    monkeypatch.setattr("patiently.store.database.RETRY_EVERY", 0)
    with Store.open() as store, closing(sqlite3.connect(database)) as other:
        for _ in range(2):
            other.execute("BEGIN IMMEDIATE")
            store.set_setting("note", "while locked")
            assert "locked" in store.take_notices()[0]
            other.rollback()
            store.set_setting("note", "afterwards")
            patience = store.database.read(lambda db: db.execute("PRAGMA busy_timeout").fetchone())
            assert patience == (10,)


def test_saving_moves_leaves_the_database_file_to_the_checkpoint_thread(
    database, play, monkeypatch
):
    go, flushed, flush = threading.Event(), threading.Event(), checkpoints._flush

    def held_flush(db):
        go.wait(60)
        flush(db)
        flushed.set()

    monkeypatch.setattr(checkpoints, "_flush", held_flush)
    with Store.open() as store:
        size, player_session = database.stat().st_size, PlayerSession(store)
        for _ in range(30):  # well past the point where SQLite would checkpoint by itself
            play.win(player_session)
        unflushed = database.stat().st_size
        go.set()
        assert flushed.wait(60)
        assert size == unflushed < database.stat().st_size


def test_what_the_disk_refused_can_be_exported_and_imported(database, play, tmp_path, monkeypatch):
    monkeypatch.setattr(connections, "LOCK_TIMEOUT", 0.01)
    with closing(sqlite3.connect(":memory:")) as other, Store.open() as store:
        player_session = PlayerSession(store)
        store.add_player("Idle")
        player_session.save_preferences({"sound": True})
        game = play.start(player_session)
        other.execute("ATTACH ? AS locked", (str(database),))
        other.execute("BEGIN IMMEDIATE")
        store.set_setting("window", "large")
        assert store.flush()
        play.advance(player_session, game)
        last = play.start(player_session, moves=5)
        player_session.save_preferences({"sound": False})
        player_session.choose_player(store.add_player("../Ann"))
        play.win(player_session)
        assert not store.flush()
        with pytest.raises(InputError, match="cannot export"):
            store.export_unsaved(tmp_path / "nowhere")
        paths = store.export_unsaved(tmp_path) + store.export_unsaved(tmp_path)
        assert len({path for path in paths if path.parent == tmp_path}) == 4
    with Store.open() as store:
        player_session = PlayerSession(store)
        assert player_session.results.history_size() == 0
        ann = [store.import_player(path) for path in paths][-1]
        assert (player_session.results.history_size(), player_session.preferences()) == (
            1,
            {"sound": False},
        )
        assert (player_session.resume("golf").record(), player_session.kept_aside()) == (
            last.record(),
            [],
        )
        player_session.choose_player(ann)
        assert player_session.results.history_size() == 1


def test_flush_saves_at_once_when_the_disk_has_recovered(database, play, sql, monkeypatch):
    monkeypatch.setattr(connections, "LOCK_TIMEOUT", 0.01)
    with Store.open() as store, closing(sqlite3.connect(database)) as other:
        other.execute("BEGIN IMMEDIATE")
        play.win(PlayerSession(store))
        other.rollback()
        assert store.flush()
        assert sql("SELECT count(*) FROM results") == [(1,)]
