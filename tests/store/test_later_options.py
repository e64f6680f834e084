"""Klondike gained two options after its release. What was stored before must mean the same."""

import json
import shutil

import pytest
from examples import DATA
from fake_front_end import FakeFrontEnd

from patiently.formats.records import parse_record
from patiently.formats.request import GameRequest
from patiently.games import GAMES
from patiently.play.game import Game
from patiently.session.player_session import PlayerSession
from patiently.store import Store
from patiently.store.snapshot import deal_key

KLONDIKE = GAMES["klondike"]
every_release = pytest.mark.parametrize("release", ["format-1", "release-0.1.0"])


def test_a_save_without_an_id_gets_the_id_that_the_release_gave_it():
    saved = json.loads((DATA / "format-1" / "games" / "klondike.patience").read_text())
    del saved["id"]
    game = Game.from_record(parse_record(saved))
    assert game.id == "b0cf2b0651ae5777870c0db32c8b0dad"
    assert deal_key(game) == '["klondike",[["draw","1"],["flip","auto"]],104,null]'
    assert Game.from_record(game.bare_record()).id == game.id
    saved["options"]["scoring"] = "vegas"
    assert Game.from_record(parse_record(saved)).id != game.id


def test_the_keys_of_ready_deals_grades_and_odds_name_only_a_limit_of_passes():
    assert KLONDIKE({"scoring": "vegas"}).variant_key == "klondike draw=1"
    assert KLONDIKE({"passes": "3"}).variant_key == "klondike draw=1 passes=3"


@pytest.fixture
def old_store(home, release):
    home.mkdir()
    shutil.copy(DATA / release / "patiently.sqlite3", home)
    with Store.open() as store:
        yield store


def lose(player_session, options):
    game = Game(KLONDIKE(options), 1)
    player_session.begin(game)
    game.play(game.legal[-1])
    player_session.save(game)
    player_session.begin(game.same_deal())


@every_release
def test_new_results_join_the_old_ones_of_the_same_rules(old_store):
    player_session = PlayerSession(old_store)
    results = player_session.results
    options = results.history("klondike")[0].options
    assert "passes" not in options
    lose(player_session, options)  # this also gives up the game that was in progress
    before = results.totals(KLONDIKE(options)).played
    assert before >= 2
    for later in ({"passes": "unlimited"}, {"passes": "3"}, {"scoring": "vegas"}):
        lose(player_session, options | later)
    assert results.totals(KLONDIKE(options)).played == before + 1


@every_release
def test_an_old_export_adds_nothing_to_the_database_that_it_came_from(old_store, release):
    def contents():
        player_session = PlayerSession(old_store)
        return player_session.results.history(), player_session.resume("klondike").record()

    before = contents()
    old_store.import_player(DATA / release / "player.json")
    assert contents() == before
    assert old_store.take_notices() == []


def test_the_running_total_adds_every_vegas_game_and_the_one_at_stake():
    with Store.open() as store:
        for options in ({"passes": "1"}, {"draw": "3", "passes": "3"}):
            lose(PlayerSession(store), options | {"scoring": "vegas"})
    front_end = FakeFrontEnd(GameRequest.checked("klondike", {"scoring": "vegas"}, 2))
    scoreboard = front_end.session.scoreboard
    assert scoreboard.figures[0][:2] == [("Score", "-$52"), ("Total", "-$104")]
    front_end.controller.deal()
    assert scoreboard.figures[0][1] == ("Total", "-$156")
    front_end.close()
