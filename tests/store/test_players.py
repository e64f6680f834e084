import re

import pytest

from patiently.core.errors import InputError
from patiently.store import Sitting, Store, data_home


def test_the_first_run_has_a_player_and_a_serial_that_last(home):
    with Store.open() as store:
        assert data_home() == home
        assert [player.name for player in store.players()] == ["Player"]
        assert re.fullmatch(r"\w{4}-\w{4}-\w{4}", store.serial)
        assert store.setting("geometry", 7) == 7
        store.set_setting("geometry", {"size": [800, 600]})
        ann = store.add_player("Ann")
        Sitting(store).choose_player(ann)
    with Store.open() as again:
        assert again.serial == store.serial
        assert again.setting("geometry", 7) == {"size": [800, 600]}
        assert Sitting(again).player == ann


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("", "empty"),
        (" \u200b ", "empty"),
        ("x" * 41, "too long"),
        (" PLAYER ", "already a player"),
        ("a\tb", "control character"),
        ("a\0", "control character"),
        ("a\u202eb", "control character"),
        ("\ud800", "control character"),
    ],
)
def test_a_bad_name_is_refused_with_its_cause(name, cause, store):
    ann = store.add_player("Ann")
    with pytest.raises(InputError, match=cause):
        store.add_player(name)
    with pytest.raises(InputError, match=cause):
        store.rename_player(ann, name)
    assert [player.name for player in store.players()] == ["Player", "Ann"]


@pytest.mark.parametrize("name", ["'); DROP TABLE players;--", "<b>Zoë</b>", "007", "../x", "👩‍🚀"])
def test_any_other_name_stays_as_it_is(name, store):
    store.add_player(name)
    assert store.players()[-1].name == name


def test_a_rename_keeps_everything_and_may_change_only_the_case(store, sitting, play):
    play.win(sitting)
    store.rename_player(sitting.player, "PLAYER")
    assert (sitting.player.name, sitting.results.history_size()) == ("PLAYER", 1)


def test_each_player_has_their_own_data(store, sitting, play):
    first = sitting.player
    play.win(sitting)
    game = play.start(sitting)
    sitting.save_preferences({"Back": "red"})
    sitting.choose_player(store.add_player("Ann"))
    play.advance(sitting, game, 1)  # still the first player's
    assert (sitting.preferences(), sitting.in_progress(), sitting.results.history()) == (
        {},
        set(),
        [],
    )
    sitting.results.clear_statistics("golf")
    sitting.choose_player(first)
    assert (sitting.preferences(), sitting.results.history_size()) == ({"Back": "red"}, 1)
    assert sitting.resume("golf").moves == game.moves


def test_deleting_a_player_deletes_all_of_theirs(store, sitting, play, sql):
    first, ann = sitting.player, store.add_player("Ann")
    sitting.choose_player(ann)
    play.win(sitting, "concentration")
    game = play.start(sitting)
    store.delete_player(ann)
    play.advance(sitting, game)
    assert sitting.player == first
    for table in ("slots", "results", "records", "tallies", "settled", "hands"):
        assert sql(f"SELECT * FROM {table}") == []
    with pytest.raises(InputError, match="last player"):
        store.delete_player(first)
    with pytest.raises(InputError, match="no longer"):
        sitting.choose_player(ann)
