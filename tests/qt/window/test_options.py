"""The options: OK keeps them, and Cancel discards them."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QAbstractButton, QCheckBox
from window_driver import RIGHT

from patiently.qt.art.backs import BACKS
from patiently.qt.dialogs.options.look import BACKGROUNDS, BORDERS
from patiently.session.preferences import Preferences, TableColours
from patiently.store.registration import code_for


def named(me, name):
    buttons = me.dialog.findChildren(QAbstractButton)
    (found,) = [each for each in buttons if each.accessibleName() == name]
    return found


def switches(me):
    return [each for each in me.dialog.findChildren(QCheckBox) if each.isVisible()]


def test_ok_keeps_for_good_and_cancel_discards(start):
    me = start()
    for answer in ("Cancel", "OK"):
        assert me.preferences == Preferences()
        me.keys("F4")
        for switch in switches(me):
            me.click_on(switch)
        me.press(answer)
    me = start()
    assert me.session.settings.multi_player
    assert me.preferences == Preferences(
        sound=False, quick_deal=True, classic_undo=True, single_click=False, session_statistics=True
    )


@pytest.mark.parametrize(
    ("game", "words", "changed"),
    [
        ("calculation", "Assist", ("next_rank", False)),
        ("idiots-delight", "Assist", ("move_alert", True)),
        ("monte-carlo", "Move Alert", ("move_alert", True)),
        ("midnight-oil", "Auto Mode (can cost you the game)", ("auto_play", True)),
        ("midnight-oil", "Step", ("auto_speed", "step")),
        ("midnight-oil", "Replay", ("offer_replay", False)),
        ("osmosis", "Darken filled foundations", ("darken_full", False)),
        ("royal-cotillion", "Automatic Dealing", ("auto_deal", True)),
        ("klondike", "Automatic play", ("auto_play", True)),
    ],
)
def test_each_assist_reaches_its_own_table(start, game, words, changed):
    me = start(game)
    me.set_option("Assists", words)
    name, value = changed
    assert (me.dialog, getattr(me.controller.game_preferences, name)) == (None, value)
    assert list(me.preferences.games) == [game]


@pytest.mark.parametrize(
    ("game", "words", "key", "value"),
    [
        ("calculation", "Three spaces", "cells", "3"),
        ("idiots-delight", "Easy Mode", "easy", "on"),
        ("midnight-oil", "Trefoil", "trefoil", "on"),
        ("midnight-oil", "Challenge Scoring", "scoring", "challenge"),
        ("osmosis", "Peek", "peek", "on"),
        ("klondike", "Draw 3", "draw", "3"),
    ],
)
def test_a_changed_rule_applies_from_the_next_deal_and_says_so(start, game, words, key, value):
    me = start(game)
    me.set_option("Rules", words)
    assert "from the next deal" in me.dialog.text.text()
    me.press("Later")
    assert me.game.rules.options[key] != value
    me.keys("F2")
    assert me.game.rules.options[key] == value


def test_it_says_so_for_a_game_that_is_not_on_the_table(start):
    me = start("klondike")
    me.keys("F3", "Esc")
    me.press("Klondike")
    me.set_option("Rules", "Draw 3")
    me.press("Deal now")
    assert (me.dialog, me.game.rules.id, me.game.rules.options["draw"]) == (None, "klondike", "3")


def test_classic_undo_reaches_only_so_far(golfer):
    golfer.set_option("General", "Classic undo")
    golfer.keys("D", "D", "Ctrl+Z", "Ctrl+Z")
    assert len(golfer.game.steps) == 2


@pytest.mark.parametrize("words", ["", "golf"])
def test_the_launcher_and_each_game_have_colours_of_their_own(start, words, cards):
    me = start(words)
    page = me.view if words else me.window.launcher
    me.keys("F4")
    me.tab("Look")
    me.click_on(named(me, "Ocean"))
    me.click_on(named(me, "Scarlet"))
    me.press("OK")
    picture = page.grab().toImage()
    border, felt = (picture.pixelColor(QPoint(x, page.height() // 2)) for x in (2, 14))
    assert (border.red() > border.blue(), felt.blue() > felt.green()) == (True, True)
    dyed = TableColours(BACKGROUNDS["Ocean"], BORDERS["Scarlet"])
    cloths = me.preferences.cloth, me.preferences.of("golf").cloth
    assert cloths == ((TableColours(), dyed) if words else (dyed, TableColours()))


def test_any_other_colour(start):
    me = start()
    me.keys("F4")
    me.tab("Look")
    me.click_on(next(b for b in me.dialog.findChildren(QAbstractButton) if b.text() == "Other…"))
    me.system_dialog.setCurrentColor(QColor("#123456"))
    me.keys("Return")
    me.activate()
    me.press("OK")
    assert me.preferences.cloth.background == "#123456"


def test_the_gallery_of_backs(golfer, cards):
    before, back = golfer.view.grab().toImage(), list(BACKS)[7]
    for answer in ("Esc", "Return"):
        assert golfer.view.grab().toImage() == before
        golfer.keys("F6")
        golfer.click_on(golfer.dialog.cards.gallery.backs[back])
        golfer.keys(answer)
    assert golfer.preferences.back == back
    assert golfer.view.grab().toImage() != before


@pytest.fixture
def games_page(start):
    me = start()
    me.press("Options")
    me.tab("Games")
    return me


def test_a_button_starts_with_its_command_line(games_page):
    me = games_page
    me.click_on(me.dialog.games.lines["klondike"])
    me.type("--deal 7 -o 'draw=3'")
    me.press("OK")
    me.press("Klondike")
    assert (me.game.deal, me.game.rules.options["draw"]) == (7, "3")


@pytest.mark.parametrize("flags", ["--deal x", "-o draw=2", "--deal 1; echo", "--deal $(echo 1)"])
def test_a_bad_command_line_is_shown_and_not_kept(games_page, flags):
    me = games_page
    line = me.dialog.games.lines["klondike"]
    me.click_on(line)
    me.type(flags)
    me.tab("General")
    me.press("OK")
    assert me.dialog.error.text().startswith("Klondike's command line: ")
    assert (line.isVisible(), line.hasFocus(), me.preferences) == (True, True, Preferences())


def test_a_right_code_ticks_its_game_and_right_click_removes_it(games_page, start):
    me = games_page
    me.click_on(me.dialog.games.codes["golf"])
    me.type(code_for(me.store.serial, "pyramid"))
    me.keys("Return")
    assert me.dialog.error.text() == "That is the wrong code for Golf"
    me.keys("Ctrl+A")
    me.type(code_for(me.store.serial, "golf"))
    me.keys("Return")
    me.press("OK")
    me = start()
    assert [game for game, tile in me.tiles.items() if tile.registered] == ["golf"]
    me.press("Options")
    me.tab("Games")
    me.click_on(me.dialog.games.codes["golf"], RIGHT)
    me.press("OK")
    assert not me.tiles["golf"].registered


@pytest.mark.parametrize("words", ["", "golf", "midnight-oil"])
def test_every_page_is_reached_by_keyboard_and_fits_a_small_window(start, words):
    me = start(words)
    me.window.resize(800, 600)
    me.keys("F4")
    tabs = me.dialog.tabs
    for at in range(tabs.count()):
        area = tabs.currentWidget()
        assert tabs.currentIndex() == at
        assert area.widget().width() <= area.viewport().width()
        me.keys("Ctrl+Tab")


def test_an_imported_set_up_may_hold_anything():
    junk = {"sound": "no", "cloth": {"border": "plaid"}, "games": {"golf": {"options": {"x": 1}}}}
    read = Preferences.from_json(junk)
    assert (read.sound, read.cloth, read.of("golf")) == (
        True,
        TableColours(),
        Preferences().of("golf"),
    )


def test_saving_preferences_keeps_what_only_a_later_release_knows(start):
    later = {
        "volume": 3,
        "games": {
            "spider": {"auto_play": True},
            "golf": {"options": {"kings": "wrap", "par": "4"}},
        },
    }
    start().session.settings.player_session.save_preferences(later)
    me = start("golf")
    assert me.preferences.of("golf").options["kings"] == "wrap"
    me.keys("F8")
    assert me.session.settings.player_session.preferences() == later | {"sound": False}


def test_sound_can_be_off_in_one_game_and_f8_changes_what_is_in_force(start):
    me = start("golf")
    me.session.settings.change_game("golf", sound=False)
    me.sounds.clear()
    me.keys("D")
    assert (me.sounds, me.preferences.for_game("pyramid").sound) == ([], True)
    me.keys("F8", "D")
    assert (len(me.sounds), me.preferences.of("golf").sound) == (1, True)
