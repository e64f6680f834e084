import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from patiently import desktop
from patiently.cli import main
from patiently.core.moves import DEAL
from patiently.formats.request import GameRequest
from patiently.play.record import Grade

SAVED = '{"game": "golf", "deal": 5, "moves": ["deal"]}'


@pytest.fixture
def opened(monkeypatch):
    """What the window was asked for. It closes at once, with status 7."""
    requests = []

    def run(request):
        requests.append(request)
        return 7

    monkeypatch.setitem(sys.modules, "patiently.qt.app", SimpleNamespace(run=run))
    monkeypatch.setattr(desktop, "ensure_desktop", lambda: None)
    return requests


@pytest.fixture
def no_display(opened, monkeypatch):
    def refuse():
        raise desktop.DesktopError("There is no display.")

    monkeypatch.setattr(desktop, "ensure_desktop", refuse)


@pytest.mark.parametrize(
    ("arguments", "asked"),
    [
        ("", None),
        ("play Aces-Up", GameRequest("idiots-delight")),
        ("play --winnable golf", GameRequest("golf", winnable=True)),
        ("play --winnable hard golf", GameRequest("golf", winnable=True, grade=Grade.HARD)),
        ("play klondike --deal 0 -o draw=3", GameRequest("klondike", {"draw": "3"}, 0)),
    ],
)
def test_the_window_gets_the_request_and_gives_the_status(run, opened, arguments, asked):
    assert run(*arguments.split()).exit_code == 7
    assert opened == [asked]


@pytest.mark.parametrize("arguments", ["", "play Aces-Up", "play -golf", "play golf --daily"])
def test_launches_that_skip_the_parser_ask_what_it_would(run, opened, monkeypatch, arguments):
    status, parsed = run(*arguments.split()).exit_code, opened.copy()
    opened.clear()
    monkeypatch.setattr(sys, "argv", ["patiently", *arguments.split()])
    with pytest.raises(SystemExit) as ended:
        main()
    assert (ended.value.code, opened) == (status, parsed)


@pytest.mark.parametrize("source", ["game.patience", "-"])
def test_a_saved_game_is_opened(run, opened, source):
    Path("game.patience").write_text(SAVED, "utf-16")
    run("play", source, stdin=SAVED)
    (asked,) = opened
    assert (asked.game, asked.record.deal, asked.record.moves) == ("golf", 5, (DEAL,))


@pytest.mark.usefixtures("no_display")
@pytest.mark.parametrize(
    ("stdin", "message"),
    [
        (SAVED, "There is no display."),
        (SAVED.replace('["deal"]', '["shuffle"]'), "standard input: move 1, shuffle: this game"),
        (f"{SAVED}\n{SAVED}", "standard input: line 2: expected only one record"),
    ],
)
def test_input_is_checked_before_the_display(run, opened, home, stdin, message):
    result = run("play", "-", stdin=stdin)
    (line,) = result.stderr.splitlines()
    assert line.startswith(message)
    assert (result.exit_code, opened, home.exists()) == (1, [], False)


def test_flags_do_not_go_with_a_saved_game(run, opened):
    assert run("play", "-", "--deal", "0", stdin=SAVED).exit_code == 2
    assert opened == []
