import json

import pytest

from patiently.games import GAMES
from patiently.store import Store
from patiently.store.registration import code_for, registered


def test_it_lists_a_code_for_each_game_and_stores_nothing(run, home):
    result = run("register", "abcd efgh 2345")
    assert result.exit_code == 0
    assert "ABCD-EFGH-2345" in result.stdout
    lines = [" ".join(line.split()) for line in result.stdout.splitlines()]
    for game in list(GAMES.values())[:11]:
        assert f"{game.title} {code_for('ABCD-EFGH-2345', game.id)}" in lines
    assert not home.exists()


def test_the_serial_defaults_to_this_installations(run, home):
    rows = [json.loads(line) for line in run("register", "--json").stdout.splitlines()]
    with Store(home) as store:
        assert rows == [
            {"serial": store.serial, "game": game, "code": code_for(store.serial, game)}
            for game in list(GAMES)[:11]  # the two classic collections
        ]
        assert registered(store) == set()


@pytest.mark.parametrize("serial", ["", "ABCD-EFGH", "ABCD-EFGH-23456", "ÄBCD-EFGH-2345", "a\nb"])
def test_a_bad_serial_gets_one_line(run, serial):
    result = run("register", serial)
    assert (result.exit_code, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    assert "is not a serial number" in line
