import json
import re
import threading
import time
from pathlib import Path

import click
import pytest
from examples import winning_record

from patiently.cli.narration import move_list
from patiently.engine.search import Solution, Verdict
from patiently.games import GAMES

FANS = "KC QS\nKS\n"
BLOCKED = "QC KC KS\nQD KD\n"


def answers(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def near_the_end(game, left=3):
    record = winning_record(game)
    return record._replace(moves=record.moves[:-left]).to_json()


@pytest.mark.parametrize("game", GAMES)
def test_the_line_added_to_the_record_wins(run, game):
    record = near_the_end(game)
    (answer,) = answers(run("solve", "-", "--json", stdin=json.dumps(record)))
    assert list(answer) == ["verdict", "line", "seconds", "positions"]
    record["moves"] += answer["line"]
    (shown,) = answers(run("show", "-", "--json", stdin=json.dumps(record)))
    assert (answer["verdict"], shown["status"]) == ("winnable", "won")


def test_a_files_answers_keep_their_order_past_a_bad_record(run):
    records = [near_the_end("golf", 1), {"game": "golf"}, winning_record("golf").to_json()] * 20
    Path("many.jsonl").write_text("\n".join(map(json.dumps, records)))
    result = run("solve", "many.jsonl", "--json")
    lengths = [len(each["line"]) if "line" in each else "error" for each in answers(result)]
    assert (lengths, result.exit_code) == ([1, "error", 0] * 20, 1)


def test_a_winning_line_for_people(run):
    *lines, verdict = run("solve", "-", stdin="KS QS\nKC\n").stdout.splitlines()
    assert lines[:3] == ["Midnight Oil, from a board", "Shuffles left: 0. Draws left: 1.", ""]
    assert any(re.fullmatch(r"\d  t2-f1 +K♣ to the foundation", line) for line in lines)
    assert re.match(r"Winnable, in \d moves\. .* in .*s\.", verdict)


def test_a_lost_board_is_not_an_error(run):
    result = run("solve", "-", stdin=BLOCKED)
    assert (result.exit_code, result.stdout.splitlines()[-1][:11]) == (0, "Unwinnable:")


def test_flags_say_what_a_board_does_not(run):
    Path("fans.txt").write_text(FANS)
    flags = ["--game", "La Belle Lucie", "--deal", "5", "-o", "scoring=challenge", "--json"]
    (shown,) = answers(run("show", "fans.txt", *flags))
    assert (shown["score"], "shuffle" in shown["legal"]) == (5 * 49, True)


def test_ctrl_c_reports_the_search_under_way(run, monkeypatch):
    def until_stopped(rules, position, budget):
        searching.set()
        while not budget.stop.is_set():
            time.sleep(0.001)
        return Solution(Verdict.UNKNOWN, positions=7)

    def interrupt(*arguments):
        searching.wait()
        raise KeyboardInterrupt

    searching = threading.Event()
    monkeypatch.setattr("patiently.cli.solve.solve", until_stopped)
    monkeypatch.setattr("patiently.cli.solve.wait", interrupt)
    result = run("solve", "golf", "--deal", "1", "--json")
    assert [(each["verdict"], each["positions"]) for each in answers(result)] == [("unknown", 7)]
    assert result.exit_code == 130


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_is_narrated_move_by_move_within_the_width(game):
    record = winning_record(game)
    rules = GAMES[game](record.options)
    text = click.unstyle(move_list(rules, rules.deal(record.deal, record.deck), record.moves, 99))
    told = []
    for _, move, times in sorted(
        (int(number), move, int(times or 1))
        for number, move, times in re.findall(r"(?<!\S)(\d+)  (\S+)(?: x(\d+))?", text)
    ):
        told += [move] * times
    assert told == list(map(str, record.moves))
    assert max(map(len, text.splitlines())) <= 99


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ("solve golf", 2, "--deal"),
        ("solve golf --deal 1 --seconds nan", 2, "number of seconds"),
        ("solve golf --deal 1 --seconds -1", 2, "number of seconds"),
        ("solve golf --deal 1 --seconds soon", 2, "number of seconds"),
        ("solve golf --deal 1 --game golf", 2, "--game goes with a board"),
        ("solve record.json --game golf", 2, "not a record"),
        ("solve fans.txt --game glof", 1, "did you mean golf?"),
        ("solve golf --deal 1 --rows", 2, "--rows goes with a board"),
        ("solve fans.txt --rows", 1, "leave out --rows"),
        ("solve golf --deal 1 --standard-notation", 1, "Golf has no standard notation"),
        ("show pyramid --deal 1 --board", 1, "Pyramid needs a record"),
        ("play fans.txt --daily", 2, "go with a game's name"),
    ],
)
def test_bad_input_and_bad_usage(run, arguments, status, cause):
    Path("fans.txt").write_text(FANS)
    Path("record.json").write_text('{"game": "golf", "deal": 1}')
    result = run(*arguments.split())
    assert (result.exit_code, result.stdout) == (status, "")
    assert cause in result.stderr.splitlines()[-1]


@pytest.mark.parametrize(("built", "search"), [(True, "compiled kernels"), (False, "reference")])
def test_the_version_names_the_search(run, monkeypatch, built, search):
    monkeypatch.setattr("patiently.engine.search.is_compiled", lambda: built)
    assert search in run("--version").stdout
