"""Light and dark, reduced motion, calm, and the dance of a won game."""

from itertools import combinations

import pytest
from PySide6.QtCore import QEvent, QRect, Qt
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QApplication
from table_driver import part_played
from window_driver import PLAIN

from patiently.core.cards import pack
from patiently.formats.request import GameRequest
from patiently.qt.app import first_geometry
from patiently.qt.table import result, win_animation, win_overlay
from patiently.qt.theme import THEMES
from patiently.session import clock
from patiently.session.player_session import PlayerSession
from patiently.store import Store


def luminance(colour):
    linear = [
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in QColor(colour).getRgbF()[:3]
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("theme", THEMES.values(), ids=list(THEMES))
def test_words_have_the_contrast_that_wcag_asks_for(theme):
    inks = (theme.text, theme.muted, theme.accent, theme.good, theme.bad)
    pairs = [(ink, ground) for ink in inks for ground in (theme.bar, theme.panel, theme.field)]
    pairs += [
        (theme.text, theme.button),
        (theme.text, theme.hover),
        (theme.on_accent, theme.accent),
    ]
    for pair in pairs:
        dark, light = sorted(map(luminance, pair))
        assert (light + 0.05) / (dark + 0.05) >= 4.5, pair


@pytest.mark.parametrize("theme", THEMES)
def test_the_focused_tile_stands_out_from_the_cloth_and_the_other_tiles(start, theme):
    def edge(tile):
        picture = tile.grab().toImage()
        return {picture.pixelColor(x, tile.height() // 2).name() for x in range(6)}

    me = start()
    me.session.settings.change(theme=theme)
    first, second, *_ = me.tiles.values()
    assert first.hasFocus()
    ring = edge(first) - edge(second)
    assert any(QColor(each).hsvSaturation() > 200 and luminance(each) > 0.4 for each in ring)
    me.session.settings.change(theme="dark")


def test_the_theme_changes_at_once_and_is_kept(start):
    def bar(me):
        picture = me.window.menuBar().grab().toImage()
        return picture.pixelColor(picture.width() - 2, 2).name()

    me = start("golf --deal 1")
    assert bar(me) == THEMES["dark"].bar
    me.set_option("Comfort", "Light")
    assert bar(me) == THEMES["light"].bar
    me = start()
    assert bar(me) == THEMES["light"].bar
    me.set_option("Comfort", "As the system")
    assert bar(me) == THEMES["dark"].bar


def test_with_reduced_motion_nothing_ever_moves(golfer):
    golfer.keys("D")
    assert golfer.view.moving
    golfer.set_option("Comfort", "Reduced motion")
    golfer.keys("D")
    assert not golfer.view.moving
    golfer.keys("F3")
    assert golfer.game.rules.id != "golf"
    assert not golfer.view.moving
    golfer.keys("Ctrl+G")
    golfer.session.launch("golf")
    golfer.keys("F2")
    golfer.press("Give up")
    golfer.win_golf()
    assert golfer.table.result.isVisible()
    assert not golfer.table.win_overlay.isVisible()


def test_calm_shows_no_clock_or_score_and_still_keeps_both(start, monkeypatch):
    now = [0.0]
    monkeypatch.setattr(clock, "monotonic", lambda: now[0])
    me = start("golf --deal 1")
    size = me.view.size()
    me.set_option("Comfort", "Calm")
    assert not me.table.score_box.isVisible()
    assert me.view.size() == size
    me.keys("D")
    now[0] += 40
    me.keys("D")
    assert me.game.seconds == 40
    assert not me.session.clock._timer.active
    me.keys("F2")
    me.press("Give up")
    me.win_golf()
    assert me.table.result.isVisible()
    assert not me.table.result.detail.isVisible()
    me.set_option("Comfort", "Calm")
    assert me.table.score_box.isVisible()
    assert me.played_and_won == (2, 1)


@pytest.mark.parametrize("skip", ["Space", "Return", "Tab", "F2", "F8", "Ctrl+Z", "New deal"])
def test_a_key_or_click_that_ends_the_dance_does_nothing_else(start, skip, monkeypatch):
    monkeypatch.setattr(result, "_IGNORE_KEYS_SECONDS", 0)
    me = start("golf")
    me.win_golf(keep_animation=True)
    assert me.table.win_overlay.moving
    before = me.game, me.preferences, QApplication.focusWidget()
    act = me.press if skip == "New deal" else me.keys
    act(skip)
    assert me.table.win_overlay.isHidden()
    assert me.game.won
    assert me.table.result.isVisible()
    assert (me.game, me.preferences, QApplication.focusWidget()) == before
    act(skip)
    assert not me.game.won or (me.game, me.preferences, QApplication.focusWidget()) != before


def test_the_boss_key_works_at_once_during_the_dance(start):
    me = start("golf")
    me.win_golf(keep_animation=True)
    me.keys("F12")
    assert me.window.pause_overlay.blank


def test_esc_skips_the_dance_and_only_then_opens_the_options_screen(start):
    me = start("golf")
    me.win_golf(keep_animation=True)
    me.keys("Esc")
    assert (me.table.win_overlay.isHidden(), me.dialog) == (True, None)
    me.keys("Esc")
    assert me.dialog_title == "Patiently"


@pytest.mark.parametrize("key", ["Return", "Space"])
def test_one_press_too_many_does_not_deal_the_win_away(start, key, monkeypatch):
    now = [0]
    monkeypatch.setattr(result, "monotonic", lambda: now[0])
    me = start("golf")
    me.win_golf(keep_animation=True)
    me.keys(key)
    now[0] = 1
    held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, PLAIN, autorep=True)
    QApplication.sendEvent(QApplication.focusWidget(), held)
    assert me.game.won
    me.keys(key)
    assert not me.game.won


def test_a_result_under_a_notice_gets_the_keyboard_after_it(launch, tmp_path):
    with Store.open() as store:
        PlayerSession(store).save_preferences({"deck": str(tmp_path / "lost.svg")})
    me = launch(GameRequest("golf", record=part_played("golf", 1).record()))
    assert me.dialog.title.text() == "Your deck"
    me.key(Qt.Key.Key_Return)
    assert QApplication.focusWidget() is me.result_buttons["New deal"]


def test_left_alone_the_dance_comes_to_rest(start, cards, monkeypatch):
    me = start("golf")
    me.win_golf(keep_animation=True)
    dance = me.table.win_overlay
    before, later = dance.grab().toImage(), win_overlay.monotonic() + win_animation.SECONDS
    monkeypatch.setattr(win_overlay, "monotonic", lambda: later)
    me.qtbot.waitUntil(lambda: not dance.moving)
    assert dance.isVisible()
    assert dance.grab().toImage() != before
    me.press("New deal")
    assert not me.game.won


@pytest.mark.parametrize("room", [800 + 480j, 1920 + 960j, 600 + 1000j])
def test_the_cards_start_from_their_seats_stay_on_the_table_and_end_apart(room):
    height = 0.21 * min(room.real, room.imag)
    dance, open_game = win_animation.WinAnimation(room, height), -room / 4
    assert {dance.motion(card, open_game, 0.5, 0) for card in pack(1)} == {(open_game, 0, 0)}
    for tenth in range(30, 91):
        for card in pack(1):
            middle = dance.motion(card, open_game, 1, tenth / 10).middle
            assert abs(middle.real) + height / 2 < room.real / 2
            assert abs(middle.imag) + height / 2 < room.imag / 2
    ends = [dance.motion(card, open_game, 1, win_animation.SECONDS).middle for card in pack(1)]
    assert min(abs(one - other) for one, other in combinations(ends, 2)) > 0.15 * height


@pytest.mark.parametrize("size", [(960, 540), (1092, 614), (1920, 1080)])
def test_the_first_window_fits_the_screen_with_its_title_bar(size):
    screen = QRect(0, 0, *size)
    assert screen.contains(first_geometry(screen).adjusted(-4, -37, 4, 4))
