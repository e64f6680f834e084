"""The public API is a promise: a change that fails here would break someone's program."""

import copy
import doctest
import json
import subprocess
import sys
from pathlib import Path

import pytest
from examples import EXAMPLES

import patiently
from patiently import Game, InputError


def test_the_public_names():
    assert patiently.__all__ == ["Game", "InputError", "Solution", "__version__"] == dir(patiently)
    public = "deal dump game legal load moves options piles play score solve status undo"
    assert [name for name in dir(Game) if not name.startswith("_")] == public.split()


def test_the_example_in_the_docs_runs():
    page = Path(__file__).parents[1] / "docs" / "python.md"
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, tried > 5) == (0, True)


@pytest.mark.parametrize("example", EXAMPLES[::8], ids=lambda example: example["game"])
def test_a_game_gives_the_expected_answers(example):
    game = Game(example["game"], deal=example["deal"], options=example.get("options"))
    for move in example["moves"]:
        game.play(move)
    game, expect = Game.load(game.dump()), example["expect"]
    assert (game.moves, game.deal) == (example["moves"], example["deal"])
    assert (game.score, game.status) == (expect["score"], expect["status"])
    assert sorted(game.legal) == sorted(expect["legal"])
    assert all(
        game.piles[name] == cards for name, cards in expect["piles"].items() if name != "out"
    )


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: Game("golph"), "did you mean golf"),
        (lambda: Game("golf", deal=-1), "deal"),
        (lambda: Game("golf", options={"draw": 3}), "unknown option 'draw'"),
        (lambda: Game("golf").play("fly"), "'fly' is not a move"),
        (lambda: Game("golf").undo(), "nothing to undo"),
        (lambda: Game("concentration").undo(), "Concentration has no undo"),
        (lambda: Game("golf").solve(float("nan")), "seconds"),
        (lambda: Game.load("{"), "record"),
    ],
)
def test_an_error_names_its_cause(mistake, cause):
    with pytest.raises(InputError, match=cause):
        mistake()


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: Game(None), "game must be text, not NoneType"),
        (lambda: Game("golf", options="kings=queen"), "options must be a mapping"),
        (lambda: Game("golf", options={1: 2}), "an option's name must be text"),
        (lambda: Game("golf").play(["deal"]), "move must be text, not list"),
        (lambda: Game("golf").solve("3"), "seconds must be a number"),
        (lambda: Game.load(Path("friday.patience")), "record must be text, bytes or a mapping"),
    ],
)
def test_an_argument_of_the_wrong_type_is_named(mistake, cause):
    with pytest.raises(TypeError, match=cause):
        mistake()


RECORD = {"format": 1, "game": "pyramid", "options": {"passes": "2"}, "deal": 1, "moves": ["deal"]}


@pytest.mark.parametrize("form", [dict, json.dumps, lambda r: json.dumps(r).encode("utf-16")])
def test_a_record_in_any_form_is_dumped_with_nothing_added(form):
    assert json.loads(Game.load(form(RECORD)).dump()) == RECORD


def test_undo_takes_back_one_move_even_of_a_saved_turn():
    game = Game.load(RECORD | {"moves": ["deal", "deal"], "id": "a" * 32, "joined": [2]})
    game.undo()
    assert game.moves == ["deal"]


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy])
def test_a_copy_plays_on_by_itself(duplicate):
    game = Game.load(RECORD)
    other = duplicate(game)
    other.play("deal")
    assert (game.moves, other.moves) == (["deal"], ["deal", "deal"])


def test_it_loads_no_qt_and_stores_nothing(home):
    script = (
        "import sys, patiently; patiently.Game('golf').solve(0); print('PySide6' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"
    assert not home.exists()
