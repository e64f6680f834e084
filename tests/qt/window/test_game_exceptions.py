"""The options screen's score and card back, and the settings that one game can overrule."""

from datetime import date

import pytest
from PySide6.QtWidgets import QRadioButton, QScrollArea

from patiently.games import GAMES
from patiently.play.game import Game


def scroll_and_click(driver, widget):
    driver.centre_of(widget)
    for area in driver.dialog.findChildren(QScrollArea):
        area.ensureWidgetVisible(widget)
    driver.click_on(widget)


def test_the_score_is_that_of_the_game_being_played(golfer):
    daily = Game(GAMES["golf"](), 24)
    daily.day = date(2026, 1, 1)
    golfer.session.play(daily)
    golfer.view.finish_moving()
    golfer.click("t2")
    golfer.keys("Esc")
    assert (golfer.dialog.score.text(), golfer.dialog.saved.text()) == (
        "Golf, daily deal: score 34",
        "",
    )
    golfer.keys("F3")
    assert golfer.dialog.score.text() == "Golf, daily deal: score 34"
    assert golfer.dialog.saved.text() == "No game of Pyramid is saved."


@pytest.mark.parametrize("by_keys", [False, True])
def test_the_card_back_on_the_options_screen_chooses_another(golfer, by_keys):
    golfer.keys("Esc")
    screen = golfer.dialog
    assert screen.back.accessibleName() == "Card back: Rosette"
    if by_keys:
        screen.keys["A"].setFocus()
        golfer.keys("Tab", "Return")
    else:
        golfer.click_on(screen.back)
    scroll_and_click(golfer, golfer.dialog.cards.back_picker.backs["tartan"])
    golfer.press("OK")
    assert screen.back.card_style.back == golfer.view.look.card_style.back == "tartan"
    assert golfer.preferences.table_style("klondike").card_style.back == "tartan"


@pytest.mark.parametrize("switch_first", [False, True])
def test_a_back_for_one_game_leaves_the_others_alone(golfer, switch_first):
    def backs():
        return [
            golfer.preferences.table_style(game).card_style.back for game in ("golf", "klondike")
        ]

    golfer.keys("F4")
    golfer.tab("Cards")
    page = golfer.dialog.cards
    controls = [page.back_picker.backs["waves"], page.only_here]
    for control in controls[:: -1 if switch_first else 1]:
        scroll_and_click(golfer, control)
    golfer.press("OK")
    assert backs() == ["waves", "rosette"]
    golfer.keys("F4")
    golfer.tab("Cards")
    scroll_and_click(golfer, golfer.dialog.cards.only_here)
    assert golfer.dialog.cards.back_picker.backs["rosette"].isChecked()
    golfer.press("OK")
    assert backs() == ["rosette", "rosette"]


@pytest.mark.parametrize(
    ("name", "title"), [("sound", "Sound"), ("session_statistics", "Session statistics")]
)
def test_one_game_can_overrule_a_general_switch(golfer, name, title):
    general = getattr(golfer.preferences, name)
    for text, value in [("Off", False), ("On", True), ("As set above", None)]:
        golfer.keys("F4")
        golfer.tab("General")
        (radio,) = [
            each
            for each in golfer.dialog.findChildren(QRadioButton)
            if (each.parent().accessibleName(), each.text()) == (f"{title} in Golf", text)
        ]
        scroll_and_click(golfer, radio)
        golfer.press("OK")
        assert getattr(golfer.preferences.of("golf"), name) is value
        assert getattr(golfer.preferences, name) == general


def test_the_sound_key_shows_and_sets_the_games_own_choice(golfer):
    golfer.session.settings.change_game("golf", sound=False)
    golfer.keys("Esc")
    assert golfer.dialog.keys["F8"].on is False
    golfer.keys("F8")
    assert golfer.dialog.keys["F8"].on is True
    assert golfer.preferences.sound
