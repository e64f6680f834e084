"""Several players at one window."""

import pytest

WHO = "Who is playing?"


@pytest.fixture
def pair(golfer):
    """Player, with a game that counts, and Ann, who has yet to play."""
    golfer.set_option("General", "Multi-player mode")
    golfer.keys("Ctrl+U")
    golfer.press("Add…")
    golfer.type("Ann")
    golfer.keys("Return", "Esc")
    return golfer


@pytest.mark.parametrize("keys", ["F2", "F3", "Ctrl+R", "Ctrl+D Return", "Ctrl+C Ctrl+V"])
def test_every_way_to_start_a_game_asks_who_is_playing(pair, keys):
    game = pair.game
    pair.keys(*keys.split())
    assert (pair.dialog_title, pair.dialog.selected.name) == (WHO, "Player")
    pair.keys("Esc")
    assert (pair.dialog, pair.game) == (None, game)


def test_each_player_has_their_own_games_results_and_set_up(pair, start):
    pair.keys("F8", "F2", "Down", "Return")
    assert (pair.dialog, pair.game.steps, pair.preferences.sound) == (None, [], True)
    pair.keys("D", "F2", "Return")
    pair.press("Give up")
    assert (pair.status_text.startswith("Ann"), pair.played_and_won) == (True, (1, 0))
    me = start()
    assert (me.dialog_title, me.dialog.selected.name) == (WHO, "Ann")
    me.keys("Up", "Return")
    assert (me.game.deal, len(me.game.steps), me.played_and_won) == (1, 1, (0, 0))
    assert not me.preferences.sound


def test_the_same_hand_can_be_passed_to_another_player(pair):
    pair.keys("Ctrl+R", "Down", "Return")
    assert (pair.dialog, pair.game.deal, pair.game.steps) == (None, 1, [])
    pair.keys("Ctrl+U", "Up", "Return")
    assert (len(pair.game.steps), pair.played_and_won) == (1, (0, 0))


def test_a_button_follows_the_command_line_of_whoever_answers(pair):
    pair.keys("Ctrl+G", "F4")
    pair.tab("Games")
    pair.click_on(pair.dialog.games.lines["klondike"])
    pair.type("-o draw=3")
    pair.keys("Return")
    pair.press("Klondike")
    pair.keys("Down", "Return")
    assert pair.game.rules.options["draw"] == "1"
    pair.keys("Ctrl+G", "Return", "Up", "Return")
    assert pair.game.rules.options["draw"] == "3"


def test_a_new_name_shows_at_once_as_plain_text_and_is_the_same_player(pair):
    pair.keys("F2")
    pair.press("Rename…")
    pair.type("<b>Bo</b>")
    pair.keys("Return")
    assert pair.status_text.startswith("<b>Bo</b>")
    pair.keys("Return")
    assert pair.dialog_title == "Give up this game?"


def test_deleting_whoever_is_playing_clears_the_table(pair):
    pair.keys("F8", "Ctrl+U", "Del")
    pair.press("Delete")
    assert (pair.game, pair.preferences.sound) == (None, True)
    pair.keys("Return")
    assert (pair.status_text.startswith("Ann"), pair.game.steps) == (True, [])


def test_a_deleted_players_set_up_passes_to_nobody(pair):
    settings = pair.session.settings
    settings.store.add_player("Bob")
    first, ann, _ = settings.store.players()
    settings.choose_player(ann)
    settings.change(sound=False)
    settings.choose_player(first)
    pair.keys("Ctrl+U")
    for _ in range(2):
        pair.keys("Del")
        pair.press("Delete")
    assert (settings.player_session.player.name, pair.preferences.sound) == ("Bob", True)


def test_a_players_data_moves_to_another_installation(golfer, start, tmp_path, monkeypatch):
    golfer.keys("F8", "Ctrl+R")
    golfer.press("Give up")
    golfer.keys("D", "D", "Ctrl+U")
    golfer.press("Export…")
    golfer.choose_file(tmp_path / "mine")
    monkeypatch.setenv("PATIENTLY_HOME", str(tmp_path / "elsewhere"))
    me = start("golf")
    me.keys("Ctrl+U")
    me.press("Import…")
    me.choose_file(tmp_path / "mine.json")
    me.press("Merge")
    me.press("Choose")
    assert (len(me.game.steps), me.played_and_won, me.preferences.sound) == (2, (1, 0), False)
