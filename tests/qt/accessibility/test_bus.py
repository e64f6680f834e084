"""The installed program, played through the real AT-SPI bus with nothing but the keys."""

import json
import os

import pytest
from examples import winning_record
from qt.accessibility.desk import Desk, can_listen

from patiently.games import GAMES

pytestmark = pytest.mark.skipif(not can_listen(), reason="needs Xvfb, xdotool, D-Bus and pyatspi")
long_run = pytest.mark.skipif("PATIENTLY_BY_EAR" not in os.environ, reason="a long run")


@pytest.fixture
def desk(tmp_path_factory):
    with Desk(tmp_path_factory.mktemp("bus")) as desk:
        desk.switch_on()
        yield desk


def sit_down(desk, game, folder, *flags):
    """The reader starts after the game has."""
    file = folder / "game.patience"
    file.write_text(json.dumps(winning_record(game)._replace(moves=()).to_json()))
    desk.launch("play", str(file))
    desk.start_reader(*flags)
    desk.press_until_answered("i", "Score")


def test_golf_is_won_by_ear(desk, tmp_path):
    sit_down(desk, "golf", tmp_path)
    desk.press("3")
    top = desk.hear("focus", r"^Column 3, \w+ of \w+, on four cards$")
    desk.press("space")
    desk.hear("said", f"^Picked up {top.split(', ')[1]}")
    items = desk.items()
    assert len(items) == 7 * 5 + 2
    (held,) = [item for item in items if item["selected"]]
    left, up, width, height = held["box"]
    assert held["name"] == top
    assert 0 < left < left + width < 900
    assert 0 < up < up + height < 640
    desk.press("Escape")
    desk.hear("said", "^Put back")
    desk.press("t")
    desk.hear("said", r"Stock, 16 face-down cards\..*Column 7")
    desk.press("Escape")
    desk.hear("focus", top)
    assert "You won!" in desk.win()


def test_a_reader_that_knows_no_announcements_gets_notifications(desk, tmp_path):
    sit_down(desk, "golf", tmp_path, "--older")
    desk.press("d")
    desk.hear("said", r"Dealt\. Foundation shows \w+ of \w+\.")


@long_run
@pytest.mark.parametrize("game", GAMES)
def test_every_game_is_won_by_ear(desk, tmp_path, game):
    sit_down(desk, game, tmp_path)
    assert "You won!" in desk.win()


@long_run
def test_concentration_is_won_from_memory(desk, tmp_path):
    def turn(number):
        desk.press(*str(number), "space")
        return desk.hear("said", "Turned up").partition("Turned up ")[2].split()[0]

    sit_down(desk, "concentration", tmp_path)
    seen = {}
    for number in range(1, 53, 2):
        for each, rank in [(each, turn(each)) for each in (number, number + 1)]:
            seen.setdefault(rank, []).append(each)
        if seen[rank][-2:] == [number, number + 1]:
            del seen[rank][-2:]  # a pair, by luck
    for number in (each for places in seen.values() for each in places):
        turn(number)
    desk.hear("said", "You won!")
