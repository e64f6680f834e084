import os
import sqlite3
import traceback
from contextlib import closing
from types import SimpleNamespace

import pytest
from examples import winning_record

from patiently.games import GAMES
from patiently.play.game import Game
from patiently.session.player_session import PlayerSession
from patiently.store import Store


@pytest.fixture
def store():
    with Store.open() as store:
        yield store


@pytest.fixture
def player_session(store):
    return PlayerSession(store)


@pytest.fixture
def database(home):
    return home / "patiently.sqlite3"


@pytest.fixture
def sql(database):
    """Run a statement behind the store's back."""

    def run(statement, *values):
        with closing(sqlite3.connect(database, isolation_level=None)) as db:
            return db.execute(statement, values).fetchall()

    return run


def _fresh(name="golf"):
    record = winning_record(name)
    return Game(GAMES[name](record.options), record.deal, record.deck)


def _advance(player_session, game, moves=None):
    for move in winning_record(game.rules.id).moves[len(game.steps) :][:moves]:
        game.play(move)
        player_session.save(game)
    return game


def _start(player_session, name="golf", moves=3, **attributes):
    game = _fresh(name)
    vars(game).update(attributes)
    player_session.begin(game)
    return _advance(player_session, game, moves)


def _win(player_session, name="golf", **attributes):
    return _start(player_session, name, None, **attributes)


def _lose(player_session, name="golf", moves=3, **attributes):
    game = _start(player_session, name, moves, **attributes)
    player_session.begin(game.same_deal())
    return game


@pytest.fixture
def play():
    """Ways to play along the winning line of a game's worked example."""
    return SimpleNamespace(fresh=_fresh, advance=_advance, start=_start, win=_win, lose=_lose)


@pytest.fixture
def fork():
    """Run a function in a child process. No store may be open, as SQLite cannot be forked."""
    if not hasattr(os, "fork"):
        pytest.skip("needs fork")

    def start(function, *arguments):
        if child := os.fork():
            return child
        try:
            function(*arguments)
            os._exit(0)
        except BaseException:
            os.write(2, traceback.format_exc().encode())
        finally:
            os._exit(1)

    return start
