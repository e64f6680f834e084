"""Processes that are killed, and several at once."""

import os
import random
import signal
import time
from collections import Counter

import pytest
from examples import winning_record

from patiently.session.player_session import PlayerSession
from patiently.store import Store, checkpoints, read_report

pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")

LINE = winning_record("golf").moves


def play_for_ever(play, pipe):
    """Games are numbered. Even ones are won, and odd ones given up after five moves."""
    checkpoints.PAUSE = checkpoints.FLUSH_WITHIN = checkpoints.FIRST_BACKUP_AFTER = (
        checkpoints.BACKUP_EVERY
    ) = 0.002
    os.write(pipe, b"!")
    player_session = PlayerSession(Store.open())
    game = player_session.resume("golf")
    while True:
        number = int(game.id, 16) if game else -1
        if game and len(game.steps) < length(number):
            game.play(LINE[len(game.steps)])
            player_session.save(game)
        else:
            game = play.fresh()
            game.id = f"{number + 1:032x}"
            player_session.begin(game)
        os.write(pipe, b".")


def length(number):
    return 5 if number % 2 else len(LINE)


def transactions_behind(game):
    """Each game takes one to begin, and one a move."""
    if game is None:
        return 0
    return sum(1 + length(number) for number in range(int(game.id, 16))) + 1 + len(game.steps)


def test_two_hundred_kills_lose_and_double_nothing(fork, play, sql):
    chance = random.Random(1)
    stored = 0
    for _ in range(200):
        reading, writing = os.pipe()
        child = fork(play_for_ever, play, writing)
        os.close(writing)
        with os.fdopen(reading, "rb") as pipe:
            heard = pipe.read(chance.choice([1, 2, 5, 20]))  # 1: while the store is opening
            time.sleep(chance.uniform(0, 0.01))
            os.kill(child, signal.SIGKILL)
            assert os.waitpid(child, 0)[1] == signal.SIGKILL
            finished = stored + (heard + pipe.read()).count(b".")
        with Store.open() as store:
            player_session = PlayerSession(store)
            game = player_session.resume("golf")
            stored = transactions_behind(game)
            assert stored in (finished, finished + 1)  # it may have had no time to tell us
            settled = int(game.id, 16) + game.won if game else 0
            results = [
                (int(past.id, 16), past.won) for past in player_session.results.history(None, 10**6)
            ]
            assert sorted(results) == [(number, number % 2 == 0) for number in range(settled)]
            assert player_session.results.history_size() == settled
            assert store.take_notices() == []
    assert settled > 10
    assert sql("PRAGMA integrity_check") == [("ok",)]


def test_processes_side_by_side_lose_and_double_nothing(fork, play):
    def own_games(name):
        with Store.open() as store:
            player_session = PlayerSession(store)
            for _ in range(5):
                play.win(player_session, name)
                play.lose(player_session, name)
            assert store.take_notices() == []

    def the_same_game():
        with Store.open() as store:
            player_session = PlayerSession(store)
            play.win(player_session, "osmosis", id="f" * 32)

    def watch():
        seen = [sum(group.played for group in read_report().groups) for _ in range(100)]
        assert seen == sorted(seen)

    children = [fork(own_games, name) for name in ("golf", "pyramid", "klondike")]
    children += [fork(the_same_game), fork(the_same_game), fork(watch)]
    assert [os.waitpid(child, 0)[1] for child in children] == [0] * 6
    with Store.open() as store:
        assert len(store.players()) == 1
        results = Counter((past.game, past.won) for past in PlayerSession(store).results.history())
    expected = {(name, won): 5 for name in ("golf", "pyramid", "klondike") for won in (True, False)}
    assert results == {**expected, ("osmosis", True): 1}
