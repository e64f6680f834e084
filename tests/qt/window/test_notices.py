"""Trouble with the stored data is told once, and play goes on."""

import json
import sqlite3
from contextlib import closing

import pytest

from patiently.store import database
from patiently.store.database_file import DATABASE_NAME


def read_and_play_on(driver):
    assert driver.dialog_title == "Your saved data"
    notice = driver.dialog.text.text()
    driver.keys("Return")
    moves = len(driver.game.steps)
    driver.keys("D", "D")
    assert (driver.dialog, len(driver.game.steps)) == (None, moves + 2)
    return notice


def fill_the_disk(monkeypatch):
    attempt, full = database.Database._attempt, sqlite3.OperationalError()
    full.sqlite_errorcode = sqlite3.SQLITE_FULL

    def refuse(self, work, writing):
        if writing and self._checkpoints:
            raise full
        return attempt(self, work, writing)

    def refuse_to_open(self):
        raise full

    monkeypatch.setattr(database.Database, "_attempt", refuse)
    monkeypatch.setattr(database.DatabaseFile, "open", refuse_to_open)


@pytest.mark.parametrize("key", ["D", "F8"], ids=["a move", "an option"])
def test_a_full_disk(golfer, monkeypatch, key):
    fill_the_disk(monkeypatch)
    golfer.keys(key)
    assert "the disk is full" in read_and_play_on(golfer)


@pytest.mark.parametrize(
    "leave", [lambda driver: driver.keys("F10"), lambda driver: driver.window.close()]
)
def test_quitting_with_a_full_disk_offers_an_export(golfer, monkeypatch, tmp_path, leave):
    fill_the_disk(monkeypatch)
    golfer.give_up()
    golfer.keys("Return")
    leave(golfer)
    assert (golfer.dialog_title, golfer.window.isVisible()) == ("Your games are not saved", True)
    (folder := tmp_path / "stick").mkdir()
    golfer.keys("Return")
    golfer.choose_file(folder)
    (export,) = folder.iterdir()
    assert len(json.loads(export.read_text())["results"]) == 1
    golfer.press("Quit")
    assert not golfer.window.isVisible()


def test_quitting_can_try_the_disk_again(golfer, monkeypatch, start):
    with monkeypatch.context() as meanwhile:
        fill_the_disk(meanwhile)
        golfer.give_up()
        golfer.keys("Return", "F10")
    golfer.press("Try again")
    assert not golfer.window.isVisible()
    assert start("golf").played_and_won == (1, 0)


def test_a_damaged_database(golfer, start, home, tmp_path, monkeypatch):
    with monkeypatch.context() as meanwhile:
        meanwhile.setenv("PATIENTLY_HOME", str(tmp_path / "elsewhere"))
        start()
    (home / DATABASE_NAME).write_bytes(b"not a database" * 999)
    driver = start()
    assert (driver.game.deal, len(driver.game.steps)) == (1, 1)
    assert "damaged" in read_and_play_on(driver)


def test_a_newer_releases_database(start, home):
    start().keys("F10")
    with closing(sqlite3.connect(home / DATABASE_NAME)) as db:
        db.execute("PRAGMA user_version = 99")
    assert "newer release" in read_and_play_on(start("golf"))
