"""Counting and undo, where they are the same for every game."""

import pytest
from examples import winning_record
from tables import classic_reach, dealt, play

from patiently.core.errors import IllegalMoveError
from patiently.core.moves import DEAL, parse_move
from patiently.formats.files import dump_game, read_game
from patiently.formats.records import parse_record
from patiently.play.game import Game


def test_undo_never_clears_counting():
    game = play(dealt("golf"), "deal")
    game.undo()
    assert game.counted


def test_an_automatic_move_never_makes_a_game_count():
    game = dealt("royal-cotillion")
    game.play_automatic(DEAL)
    assert not game.counted


def test_automatic_moves_are_undone_with_the_move_before_them():
    game = play(dealt("klondike"), "deal deal")
    game.play_automatic(parse_move("t1-f1"))
    game = read_game(dump_game(game), "saved")
    game.undo()
    assert game.moves == (DEAL,)


def test_a_turn_with_an_illegal_move_changes_nothing():
    game = dealt("calculation")
    before = game.record()
    with pytest.raises(IllegalMoveError, match="place the turned card first"):
        game.play(DEAL, DEAL)
    assert game.record() == before


def test_a_new_move_ends_redo():
    game = play(dealt("klondike"), "deal")
    game.undo()
    assert game.can_redo()
    assert not play(game, "t1-f1").can_redo()


def test_classic_undo_is_not_renewed_by_saving_and_loading():
    game = play(dealt("golf"), "deal deal deal")
    game.undo()
    assert classic_reach(read_game(dump_game(game), "saved")) == 0


@pytest.mark.parametrize(("name", "reach"), [("golf", 1), ("osmosis", 10), ("midnight-oil", 0)])
def test_classic_undo_has_its_usual_reach_in_a_record_from_elsewhere(name, reach):
    assert classic_reach(Game.from_record(winning_record(name))) == reach


def test_classic_undo_stops_at_the_last_deal_in_a_record_from_elsewhere():
    record = winning_record("monte-carlo")
    assert classic_reach(Game.from_record(record)) == record.moves[::-1].index(DEAL)


def test_an_automatic_first_move_gives_no_classic_undo_to_a_game_without_it():
    game = dealt("royal-cotillion")
    game.play_automatic(DEAL)
    assert not game.can_undo(classic=True)


def test_loading_one_record_twice_gives_one_game():
    record = parse_record({"game": "golf", "deal": 1, "moves": ["deal"]})
    assert Game.from_record(record).id == Game.from_record(record).id
