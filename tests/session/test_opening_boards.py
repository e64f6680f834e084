"""Games that begin from a board, which are practice."""

import json
from pathlib import Path

import pytest
from examples import winning_record
from fake_front_end import FakeFrontEnd

from patiently.analysis.hints import hints, view_of
from patiently.core.errors import InputError
from patiently.core.moves import carry
from patiently.formats.boards import dump_board
from patiently.formats.files import dump_game, read_game
from patiently.formats.request import GameRequest
from patiently.games import GAMES
from patiently.play.board import games_with_boards
from patiently.play.game import Game
from patiently.session.opening import GameOpener
from patiently.session.player_session import PlayerSession
from patiently.store import Store

DEAL_1 = Path(__file__).parents[1] / "data" / "boards" / "fc-solve-deal-1-rows.board"
ENDING = "Talon:\nFoundations: C-K D-K H-J S-J\nKS QH\n-\n<QS> KH\n"


@pytest.fixture
def me():
    me = FakeFrontEnd(GameRequest("golf", deal=4))
    yield me
    me.close()


def paste(me, text):
    GameOpener(me.session, me.ask).open_text(text, "clipboard")


@pytest.mark.parametrize("name", games_with_boards())
def test_a_board_is_hinted_resumed_and_won_but_never_counted(me, name):
    record = winning_record(name)
    played = Game.from_record(record._replace(moves=record.moves[:-4]))
    lines = [line for line in dump_board(played) if line != f"Game: {name}"]
    has_game_line = lines[-1].startswith("Game:")
    paste(me, "\n".join(lines if has_game_line else [*lines, f"Game: {name}"]))
    game, player_session = me.game, me.session.player_session
    assert (game.rules.id, game.legal) == (name, played.legal)
    assert "Practice: not counted" in me.session.scoreboard.caption
    assert bool(hints(view_of(game))) == bool(hints(view_of(played)))
    for move in record.moves[-4:]:
        game.play(move)
        player_session.save(game)
        assert player_session.resume(name).position == game.position
    assert (game.won, player_session.results.history()) == (True, [])


def test_giving_a_board_up_costs_nothing_and_asks_nothing(me):
    paste(me, ENDING)
    me.game.play(carry("t1", "f3"))
    me.session.autosave.save()
    me.session.start(GameRequest("klondike", deal=0))
    assert (me.game.board, me.questions) == (None, [])
    assert me.session.player_session.results.history() == []


def test_the_window_asks_for_the_game_unless_it_is_on_the_table(me):
    GameOpener(me.session, me.ask).open_file(DEAL_1)
    assert [answer.label for answer in me.questions[-1].answers] == ["FreeCell", "Baker's Game"]
    me.answer("Baker's Game")
    first = me.game
    paste(me, DEAL_1.read_text())
    assert (me.game is first, me.game.rules.id) == (False, "bakers-game")
    assert me.game.position.piles == GAMES["freecell"]().deal(1).piles


def test_the_window_asks_for_the_direction(me):
    paste(me, "Foundations: C-K D-K H-J S-J\nFreecells: - - - -\nKS QH\nQS KH\nGame: freecell")
    me.answer("Columns")
    assert list(map(str, me.game.position["t2"])) == ["QS", "KH"]


def test_a_bad_board_leaves_the_game_on_the_table(me):
    paste(me, ENDING.replace("KS ", ""))
    assert (me.questions[-1].text, me.game.deal) == ("clipboard: KS missing", 4)


def test_a_pasted_board_takes_the_players_options(me):
    me.session.settings.override_options("klondike", {"draw": "3"})
    paste(me, ENDING)
    assert me.game.rules.options["draw"] == "3"


def test_only_a_save_with_a_board_is_format_2(me):
    assert json.loads(dump_game(me.game))["format"] == 1
    paste(me, ENDING)
    start = me.game.position
    me.game.play(carry("t1", "f3"))
    saved = json.loads(dump_game(me.game))
    loaded = read_game(json.dumps(saved), "save")
    loaded.undo()
    assert (saved["format"], loaded.position, loaded.same_deal().position) == (2, start, start)
    for changes, cause in [
        ({"format": 1, "deal": None}, 'a record with a board needs "format": 2'),
        ({"board": ["Talon: AS"]}, "board: AC, 2C, 3C, 4C and 47 more missing"),
        ({"board": []}, "board: expected the lines of one board"),
        ({"game": "pyramid", "options": {}}, "Pyramid needs a record"),
    ]:
        with pytest.raises(InputError, match=cause):
            read_game(json.dumps(saved | changes), "save")


def test_in_format_1_a_board_is_another_programs_key():
    assert read_game('{"game": "golf", "deal": 4, "board": 7}', "save").board is None


def test_only_an_export_with_a_board_is_format_2(tmp_path):
    path = tmp_path / "export.json"
    record = {"format": 2, "game": "klondike", "board": ENDING.splitlines()}
    game = read_game(json.dumps(record), "save")
    with Store.open(tmp_path / "one") as store:
        player_session = PlayerSession(store)
        for each, number in [(Game(GAMES["golf"](), 1), 1), (game, 2)]:
            player_session.begin(each)
            store.export_player(player_session.player, path)
            assert json.loads(path.read_text())["format"] == number
    with Store.open(tmp_path / "other") as store:
        store.import_player(path)
        assert PlayerSession(store).resume("klondike").position == game.position
        result = {"record": game.record().to_json(), "ended": "2026-01-01"}
        path.write_text(json.dumps(json.loads(path.read_text()) | {"results": [result]}))
        with pytest.raises(InputError, match="is practice, and has no result"):
            store.import_player(path)
