"""Games as files and as text."""

import json

import pytest
from PySide6.QtWidgets import QApplication, QFileDialog, QToolButton


def test_a_saved_game_is_loaded_where_it_stood_at_no_cost(golfer, tmp_path):
    golfer.keys("F7")
    golfer.press("Save…")
    golfer.choose_file(tmp_path / "friday")
    assert golfer.status_text == "Saved as friday.patience"
    assert golfer.store.serial not in (tmp_path / "friday.patience").read_text()
    golfer.keys("D", "Ctrl+G", "F7")
    golfer.press("Load…")
    golfer.choose_file(tmp_path / "friday.patience")
    assert (golfer.dialog, len(golfer.game.steps), golfer.played_and_won) == (None, 1, (0, 0))


def test_loading_another_game_asks_and_records_a_loss(golfer, tmp_path):
    (path := tmp_path / "other.patience").write_text('{"game": "Golf", "deal": 5}', "utf-16")
    golfer.keys("Ctrl+O")
    golfer.choose_file(path)
    golfer.press("Give up")
    assert (golfer.game.deal, golfer.played_and_won) == (5, (1, 0))


@pytest.mark.parametrize("name", ["backButton", "forwardButton", "toParentButton"])
def test_a_file_dialogs_arrows_are_light_in_the_dark_theme(golfer, name):
    golfer.session.settings.change(theme="dark")
    golfer.keys("Ctrl+O")
    dialog = golfer.window.findChild(QFileDialog)
    arrow = dialog.findChild(QToolButton, name).icon().pixmap(24, 24).toImage()
    dialog.reject()
    assert arrow.pixelColor(12, 12).lightnessF() > 0.7


def test_a_bad_file_is_named_and_changes_nothing(golfer, tmp_path):
    game, path = golfer.game, tmp_path / "bad.patience"
    path.write_text('{"game": "golf", "deal": 5, "moves": ["t1-t2"]}')
    golfer.keys("Ctrl+O")
    golfer.choose_file(path)
    assert "bad.patience: move 1, t1-t2" in golfer.dialog.text.text()
    assert (golfer.game, golfer.played_and_won) == (game, (0, 0))


def test_a_save_that_fails_says_so(golfer, tmp_path):
    (tmp_path / "dangling.patience").symlink_to(tmp_path / "gone" / "game")
    golfer.keys("Ctrl+S")
    golfer.choose_file(tmp_path / "dangling.patience")
    assert golfer.dialog_title == "The game was not saved"


def test_copy_and_paste(golfer):
    golfer.keys("Ctrl+C")
    assert json.loads(QApplication.clipboard().text())["moves"] == ["deal"]
    QApplication.clipboard().setText('{"game": "Aces Up", "deal": 1, "moves": ["t3-out"]}')
    golfer.keys("Ctrl+V")
    assert (golfer.game.rules.id, golfer.score_box["Score"]) == ("idiots-delight", "1")


@pytest.mark.parametrize("text", ["", "a shopping list", '{"game": "%s"}' % ("x" * 5000)], ids=len)
def test_pasting_anything_else_changes_nothing(golfer, text):
    game = golfer.game
    QApplication.clipboard().setText(text)
    golfer.keys("Ctrl+V")
    assert (golfer.dialog_title, golfer.game) == ("That game cannot be opened", game)
    assert golfer.dialog.width() < 600


def test_a_save_with_this_games_id_and_another_deal_asks_first(golfer):
    game = golfer.game
    QApplication.clipboard().setText(json.dumps(game.record().to_json() | {"deal": 2}))
    golfer.keys("Ctrl+V")
    assert (golfer.dialog_title, golfer.game, golfer.played_and_won) == (
        "Give up this game?",
        game,
        (0, 0),
    )


@pytest.mark.parametrize(("keys", "asked"), [((), None), (("D",), "Give up this game?")])
def test_somebody_elses_game_counts_only_after_a_move_of_mine(start, keys, asked):
    driver = start("golf")
    theirs = {"game": "golf", "deal": 5, "moves": ["deal"], "id": "theirs", "counted": True}
    QApplication.clipboard().setText(json.dumps(theirs))
    driver.keys("Ctrl+V", *keys, "F2")
    assert (driver.dialog_title, driver.played_and_won) == (asked, (0, 0))
