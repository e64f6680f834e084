import json
from pathlib import Path

LATE = "Foundations: C-K D-K H-J S-J\nFreecells: QS - - -\n: KS QH\n: KH\n" + ":\n" * 6


def test_a_written_board_is_read_back(run):
    written = run("show", "freecell", "--deal", "1", "--board").stdout
    assert written.splitlines()[:3] == [
        "Foundations: C-0 D-0 H-0 S-0",
        "Freecells: - - - -",
        ": JD KD 2S 4C 3S 6D 6S",
    ]
    read = run("show", "-", "--json", stdin=written)
    assert read.stdout == run("show", "freecell", "--deal", "1", "--json").stdout
    assert "add --game bakers-game" in read.stderr


def test_a_win_in_the_standard_notation(run):
    arguments = "solve", "-", "--game", "freecell", "--standard-notation"
    moves = run(*arguments, stdin=LATE).stdout.split()
    assert sorted(moves) == ["1h", "1h", "2h", "ah"]
    assert json.loads(run(*arguments, "--json", stdin=LATE).stdout)["notation"] == moves


def test_hints_play_a_board_to_a_record_that_can_be_reviewed(run):
    record = run("autoplay", "-", "--game", "freecell", "--json", stdin=LATE).stdout
    assert (json.loads(record)["format"], json.loads(record)["status"]) == (2, "won")
    review = json.loads(run("review", "-", "--json", stdin=record).stdout)
    assert review["verdicts"] == ["winnable"] * 5


def test_play_opens_one_board_with_its_flags(run, monkeypatch):
    opened = []
    monkeypatch.setattr("patiently.cli.play.open_window", opened.append)
    Path("late.board").write_text(LATE)
    run("play", "late.board", "--game", "freecell", "-o", "cells=2")
    assert (opened[0].record.options, opened[0].record.board[1]) == (
        {"cells": "2"},
        "Freecells: QS -",
    )
    result = run("play", "-", stdin=LATE * 2)
    assert (result.exit_code, "one board" in result.stderr) == (1, True)
