"""What the first release stored must open for ever. Never make these fixtures again."""

import shutil

import pytest
from examples import DATA

from patiently.play.files import load_game
from patiently.play.record import DealKind
from patiently.store import Sitting, Store, read_report

STORED = DATA / "format-1"
SCORES = {
    "calculation": 5,
    "concentration": 6,
    "idiots-delight": 1,
    "monte-carlo": 20,
    "midnight-oil": 45,
    "osmosis": 8,
    "royal-cotillion": 5,
    "klondike": 25,
    "golf": 28,
    "pyramid": 140,
    "scorpion": 0,
}


def check_zoe(sitting, play):
    assert (sitting.player.name, sitting.preferences()) == ("Zoë", {"example": True})
    assert sitting.in_progress() == set(SCORES)
    for name in SCORES:
        saved = load_game(STORED / "games" / f"{name}.patience")
        assert sitting.resume(name).record() == saved.record()
    golf = sitting.resume("golf")
    found = sitting.results.statistics(golf.rules)
    assert (found.played, found.won, found.worst, found.streak) == (3, 2, 34, -1)
    assert (
        sitting.results.statistics(golf.rules, kind=DealKind.DAILY, assisted=True).fastest_win == 80
    )
    assert [past.deal for past in sitting.results.history("klondike")] == [2**63 - 1]
    for past in sitting.results.history():
        game = sitting.results.past_game(past.id)
        assert (game.score, game.won, sitting.is_practice(game)) == (past.score, past.won, True)
    again = play.win(sitting, "concentration", seconds=1)  # still known as played before
    totals = sitting.results.totals(again.rules)
    assert (totals.won, totals.best, totals.fastest_win) == (2, 40, 200)


@pytest.mark.parametrize("name", SCORES)
def test_saved_games(name):
    game = load_game(STORED / "games" / f"{name}.patience")
    assert (game.rules.id, game.score, game.seconds) == (name, SCORES[name], 30.5)
    assert game.can_redo() == (name != "concentration")


def test_the_database(home, play):
    home.mkdir()
    shutil.copy(STORED / "patiently.sqlite3", home)
    assert sum(group.played for group in read_report().groups) == 5
    with Store.open() as store:
        assert (store.serial, store.setting("example")) == ("TGBY-C6CE-ED6S", {"size": [800, 600]})
        check_zoe(Sitting(store), play)
        assert store.take_notices() == []


def test_the_database_of_version_2(home, play):
    home.mkdir()
    shutil.copy(DATA / "version-2.sqlite3", home / "patiently.sqlite3")
    with Store.open() as store:
        check_zoe(Sitting(store), play)
        assert store.take_notices() == []


def test_results_before_and_after_the_migration_survive_damage(home, database, play):
    home.mkdir()
    shutil.copy(STORED / "patiently.sqlite3", home)
    with Store.open() as store:
        sitting = Sitting(store)
        game = play.win(sitting, seconds=1, watched=True)
        assert sitting.results.statistics(game.rules).streak == -2  # one was given up for it
        before = sitting.results.history()
    database.write_text("not a database at all")
    max(home.glob("backups/0*")).unlink()
    with Store.open() as store:
        assert Sitting(store).results.history() == before


def test_the_exported_player(store, sitting, play):
    sitting.choose_player(store.import_player(STORED / "player.json"))
    check_zoe(sitting, play)
