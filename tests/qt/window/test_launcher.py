"""Choosing a game, and finding it again."""

import pytest
from PySide6.QtWidgets import QApplication

from patiently.games import GAMES


def test_each_button_opens_its_game_and_marks_it_once_begun(start):
    me = start()
    assert (me.game, me.window.windowTitle()) == (None, "Patiently")
    for game in GAMES.values():
        me.press(game.title)
        assert me.window.windowTitle() == f"{game.title} – Patiently"
        if game.id == "golf":
            me.keys("D")
        me.press("Games")
    assert [game for game, tile in me.tiles.items() if tile.in_progress] == ["golf"]


def test_arrows_follow_the_grid(start):
    me = start()
    for key, (right, down) in {
        "Down": (0, 1),
        "Right": (1, 0),
        "Up": (0, -1),
        "Left": (-1, 0),
    }.items():
        before = QApplication.focusWidget().pos()
        me.keys(key)
        moved = QApplication.focusWidget().pos() - before
        assert ((moved.x() > 0) - (moved.x() < 0), (moved.y() > 0) - (moved.y() < 0)) == (
            right,
            down,
        )
    me.keys("Right", "Return")
    assert me.game.rules.id == "concentration"
    me.keys("Ctrl+G")
    assert me.tiles["concentration"].hasFocus()


@pytest.mark.parametrize("size", [(800, 600), (1280, 720), (600, 900)])
def test_every_line_fits_its_tile(start, size):
    me = start()
    me.window.resize(*size)
    QApplication.processEvents()
    assert all(0 < tile.lines_needed() <= tile.lines for tile in me.tiles.values())


def test_each_tile_has_a_picture_of_its_own(start, qtbot, cards):
    me = start()
    qtbot.waitUntil(lambda: me.window.launcher.games.drawn, timeout=60_000)
    tops = [tile.grab().toImage().copy(12, 12, tile.width() - 24, 80) for tile in me.tiles.values()]
    assert all(tops.count(top) == 1 for top in tops)


@pytest.mark.parametrize(
    ("button", "title"), [("Options", "Options"), ("Help", "Help"), ("About", "About Patiently")]
)
def test_the_launchers_own_buttons(start, button, title):
    me = start()
    me.press(button)
    assert me.dialog_title == title
    me.keys("Esc")
    assert (me.dialog, me.game) == (None, None)


def test_starting_again_resumes_without_a_question(golfer, start):
    golfer.keys("D", "Ctrl+Z")
    left = golfer.game
    golfer.keys("F10")
    assert not golfer.window.isVisible()
    me = start()
    assert (me.dialog, me.game.id, me.game.position) == (None, left.id, left.position)
    me.keys("Ctrl+Y")
    assert (len(me.game.steps), me.played_and_won) == (2, (0, 0))
    me.keys("Ctrl+G")
    assert start().game is None


@pytest.mark.parametrize("words", ["golf", "golf --deal 1", "golf -o kings=dead"])
def test_play_resumes_the_game_that_fits(golfer, start, words):
    me = start(words)
    assert (me.dialog, me.game.deal, len(me.game.steps)) == (None, 1, 1)


@pytest.mark.parametrize("words", ["golf --deal 2", "golf -o kings=wrap"])
def test_play_asks_before_replacing_one_that_does_not(golfer, start, words):
    me = start(words)
    assert (me.dialog_title, me.game.deal) == ("Give up this game?", 1)
    me.press("Give up")
    assert (me.game.steps, me.game.deal == 1) == ([], False)


def test_a_numbered_launch_is_the_same_for_all_and_leaves_preferences_be(start):
    start("klondike").set_option("Rules", "Draw 3")
    me = start("klondike --deal 7")
    assert (me.game.deal, me.game.rules.options["draw"]) == (7, "1")
    me.keys("F2")
    assert me.game.rules.options["draw"] == "3"


def test_flags_hold_for_the_sitting_until_the_options_say_otherwise(start):
    me = start("klondike")
    me.set_option("Rules", "Draw 3")
    me = start("klondike -o draw=1")
    me.keys("F2")
    assert me.game.rules.options["draw"] == "1"
    me.set_option("Rules", "Draw 3")
    me.press("Deal now")
    assert me.game.rules.options["draw"] == "3"


def test_deal_by_number(start):
    me = start("golf")
    me.keys("Ctrl+D")
    me.type("twelve")
    me.keys("Return")
    assert me.dialog.error.isVisible()
    me.keys("Ctrl+A")
    me.type("0042")
    me.keys("Return")
    assert (me.dialog, me.game.deal, me.status_text.startswith("Deal 42")) == (None, 42, True)
