"""Choosing a game, and finding it again."""

import pytest
from PySide6.QtWidgets import QApplication

from patiently.games import GAMES


def test_each_button_opens_its_game_and_marks_it_once_begun(start):
    driver = start()
    assert (driver.game, driver.window.windowTitle()) == (None, "Patiently")
    for game in GAMES.values():
        driver.press(game.title)
        assert driver.window.windowTitle() == f"{game.title} – Patiently"
        if game.id == "golf":
            driver.keys("D")
        driver.press("Games")
    assert [game for game, tile in driver.tiles.items() if tile.in_progress] == ["golf"]


def test_arrows_follow_the_grid(start):
    driver = start()
    for key, (right, down) in {
        "Down": (0, 1),
        "Right": (1, 0),
        "Up": (0, -1),
        "Left": (-1, 0),
    }.items():
        before = QApplication.focusWidget().pos()
        driver.keys(key)
        moved = QApplication.focusWidget().pos() - before
        assert ((moved.x() > 0) - (moved.x() < 0), (moved.y() > 0) - (moved.y() < 0)) == (
            right,
            down,
        )
    driver.keys("Right", "Return")
    assert driver.game.rules.id == "concentration"
    driver.keys("Ctrl+G")
    assert driver.tiles["concentration"].hasFocus()


@pytest.mark.parametrize("size", [(800, 600), (1280, 720), (600, 900)])
def test_every_line_fits_its_tile(start, size):
    driver = start()
    driver.window.resize(*size)
    QApplication.processEvents()
    assert all(0 < tile.lines_needed() <= tile.lines for tile in driver.tiles.values())


def test_each_tile_has_a_picture_of_its_own(start, qtbot, cards):
    driver = start()
    qtbot.waitUntil(lambda: driver.window.launcher.games.drawn, timeout=60_000)
    tops = [
        tile.grab().toImage().copy(12, 12, tile.width() - 24, 80) for tile in driver.tiles.values()
    ]
    assert all(tops.count(top) == 1 for top in tops)


@pytest.mark.parametrize(
    ("button", "title"), [("Options", "Options"), ("Help", "Help"), ("About", "About Patiently")]
)
def test_the_launchers_own_buttons(start, button, title):
    driver = start()
    driver.press(button)
    assert driver.dialog_title == title
    driver.keys("Esc")
    assert (driver.dialog, driver.game) == (None, None)


def test_starting_again_resumes_without_a_question(golfer, start):
    golfer.keys("D", "Ctrl+Z")
    left = golfer.game
    golfer.keys("F10")
    assert not golfer.window.isVisible()
    driver = start()
    assert (driver.dialog, driver.game.id, driver.game.position) == (None, left.id, left.position)
    driver.keys("Ctrl+Y")
    assert (len(driver.game.steps), driver.played_and_won) == (2, (0, 0))
    driver.keys("Ctrl+G")
    assert start().game is None


@pytest.mark.parametrize("text", ["golf", "golf --deal 1", "golf -o kings=dead"])
def test_play_resumes_the_game_that_fits(golfer, start, text):
    driver = start(text)
    assert (driver.dialog, driver.game.deal, len(driver.game.steps)) == (None, 1, 1)


@pytest.mark.parametrize("text", ["golf --deal 2", "golf -o kings=wrap"])
def test_play_asks_before_replacing_one_that_does_not(golfer, start, text):
    driver = start(text)
    assert (driver.dialog_title, driver.game.deal) == ("Give up this game?", 1)
    driver.press("Give up")
    assert (driver.game.steps, driver.game.deal == 1) == ([], False)


def test_a_numbered_launch_is_the_same_for_all_and_leaves_preferences_be(start):
    start("klondike").set_option("Rules", "Draw 3")
    driver = start("klondike --deal 7")
    assert (driver.game.deal, driver.game.rules.options["draw"]) == (7, "1")
    driver.keys("F2")
    assert driver.game.rules.options["draw"] == "3"


def test_flags_hold_for_the_session_until_the_options_say_otherwise(start):
    driver = start("klondike")
    driver.set_option("Rules", "Draw 3")
    driver = start("klondike -o draw=1")
    driver.keys("F2")
    assert driver.game.rules.options["draw"] == "1"
    driver.set_option("Rules", "Draw 3")
    driver.press("Deal now")
    assert driver.game.rules.options["draw"] == "3"


def test_deal_by_number(start):
    driver = start("golf")
    driver.keys("Ctrl+D")
    driver.type("twelve")
    driver.keys("Return")
    assert driver.dialog.error.isVisible()
    driver.keys("Ctrl+A")
    driver.type("0042")
    driver.keys("Return")
    assert (driver.dialog, driver.game.deal, driver.status_text.startswith("Deal 42")) == (
        None,
        42,
        True,
    )
