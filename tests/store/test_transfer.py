import json

import pytest

from patiently.core.errors import InputError
from patiently.store import Sitting, Store


@pytest.fixture
def exported(tmp_path, play):
    path = tmp_path / "zoe.json"
    with Store.open(tmp_path / "elsewhere") as store:
        sitting = Sitting(store)
        sitting.choose_player(store.add_player("Zoë"))
        sitting.save_preferences({"Back": "red", "sound": False})
        play.win(sitting, "pyramid")
        sitting.results.clear_statistics("pyramid")
        play.win(sitting, "concentration")
        play.win(sitting, seconds=61.5)
        play.lose(sitting, assisted=True)
        play.start(sitting)
        store.export_player(sitting.player, path)
        assert store.serial not in path.read_text()
    return path


def test_an_export_holds_everything(exported, store, sitting, tmp_path):
    sitting.choose_player(store.import_player(exported))
    with Store.open(tmp_path / "elsewhere") as origin:
        there = Sitting(origin)
        rules = there.resume("golf").rules
        for ask in (lambda each: each.results.history(), Sitting.preferences, Sitting.in_progress):
            assert ask(sitting) == ask(there)
        assert sitting.results.statistics(rules) == there.results.statistics(rules)
    store.export_player(sitting.player, tmp_path / "again.json")
    assert (tmp_path / "again.json").read_text() == exported.read_text()


def test_importing_twice_doubles_nothing_and_revives_nothing(exported, store, sitting):
    sitting.choose_player(store.import_player(exported))
    assert store.import_player(exported) == sitting.player
    assert sitting.results.history_size() == 3
    sitting.results.clear_statistics("golf")
    store.import_player(exported)
    assert sitting.results.history_size() == 1
    assert store.take_notices() == []


def test_a_merge_keeps_what_is_here(exported, store, sitting, play, sql):
    store.rename_player(sitting.player, "ZOË")
    sitting.save_preferences({"sound": True})
    play.win(sitting)
    mine = play.start(sitting, moves=5)
    assert store.import_player(exported) == sitting.player
    assert sitting.results.history_size() == 4
    assert sitting.preferences() == {"Back": "red", "sound": True}
    assert sitting.resume("golf").id == mine.id
    (notice,) = store.take_notices()
    assert "Golf" in notice
    assert sql("SELECT game FROM set_aside") == [("golf",)]


def test_an_untouched_deal_on_the_table_gives_way(exported, store, sitting, play):
    store.rename_player(sitting.player, "Zoë")
    untouched = play.start(sitting, moves=0)
    store.import_player(exported)
    sitting.save(untouched)
    assert len(sitting.resume("golf").moves) == 3


def test_an_imported_game_that_was_never_shown_is_no_loss(exported, store, sitting, play):
    store.rename_player(sitting.player, "Zoë")
    untouched = play.start(sitting, moves=0)
    store.import_player(exported)
    sitting.begin(untouched.same_hand())
    assert sitting.results.history_size() == 3
    assert "kept aside" in store.take_notices()[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_is_read_as_people_save_it(encoding, exported, store, sitting):
    text = json.dumps(json.loads(exported.read_text()), indent=3, ensure_ascii=False)
    exported.write_bytes(f"\n{text}\n\n".replace("\n", "\r\n").encode(encoding))
    sitting.choose_player(store.import_player(exported))
    assert (sitting.player.name, sitting.results.history_size()) == ("Zoë", 3)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (None, "", "the file is empty"),
        (None, "[1]", "expected an object"),
        (None, "[" * 100_000, "nested too deeply"),
        (None, '{"game": "golf", "deal": 1}', "a saved game, not an exported player"),
        ('"set_aside": []}', "", "cut short"),
        ('{"format": 1, "contents"', '{"format": 2, "contents"', "a newer release"),
        ("Zo\\u00eb", "Zoë", "line 2: a letter cannot be read"),
        ("Zo\\u00eb", "Zo\\n\\u0007", "name: a name cannot contain a control"),
        ('"won": false', '"won": "no"', "results, item 3: won: expected true or false"),
        ('"won": false', '"won": false, "won": true', "given twice"),
        ('"score": 0', '"score": 1e99', "results, item 2: score: expected a whole number"),
        ('"ended": "', '"ended": "1/2/', "results, item 1: ended: expected a time"),
        ('"moves": ["', '"moves": ["t9-f1", "', "in_progress, item 1: record: move 1"),
        ('"slot": "main"', '"slot": "mian"', "in_progress, item 1: slot: expected main or daily"),
        ('"hand": "', '"hand": "x', "hands, item 1: hand: expected 32"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_changes_nothing(old, new, cause, exported, store, sql):
    exported.write_text(exported.read_text().replace(old, new) if old else new, "cp1252")
    with pytest.raises(InputError, match=f"zoe.json: .*{cause}"):
        store.import_player(exported)
    assert len(store.players()) == 1
    assert sql("SELECT * FROM results") == []


def test_bad_paths_are_named(store, sitting, tmp_path, database):
    for path in (tmp_path / "no" / "such.json", tmp_path):
        with pytest.raises(InputError, match=path.name):
            store.import_player(path)
    for path in (tmp_path / "no" / "such.json", tmp_path, database):
        with pytest.raises(InputError, match="cannot export"):
            store.export_player(sitting.player, path)
    assert store.take_notices() == []


def test_an_export_keeps_permissions_and_spares_a_read_only_file(store, sitting, tmp_path):
    path = tmp_path / "kept.json"
    path.touch()
    path.chmod(0o640)
    store.export_player(sitting.player, path)
    assert path.stat().st_mode & 0o777 == 0o640
    path.write_text("precious")
    path.chmod(0o444)
    with pytest.raises(InputError, match="cannot export: the file is read-only"):
        store.export_player(sitting.player, path)
    assert path.read_text() == "precious"
