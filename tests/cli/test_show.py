import json
import re
import shutil
from pathlib import Path

import pytest
from examples import ALL_RULES, EXAMPLES, name_of, wander

from patiently.cli.diagram import diagram
from patiently.core.layout import Fan

GOOD = '{"game": "golf", "deal": 1}\n'
BAD = '{"game": "klondike", "deal": 1, "moves": ["deal", "t1-f2"]}\n'
CAUSE = "move 2, t1-f2: a foundation starts with an ace"


def comparable(answer):
    piles = {name: cards for name, cards in answer["piles"].items() if cards}
    piles["out"] = sorted(piles.get("out", []))
    return answer | {"piles": piles, "legal": sorted(answer["legal"])}


def answers(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda each: each["game"])
def test_every_reference_game_gives_its_answer(run, example):
    result = run("show", "-", "--json", stdin=json.dumps(example))
    assert result.exit_code == 0
    assert list(map(comparable, answers(result))) == [comparable(example["expect"])]


def test_flags_and_a_record_say_the_same(run):
    record = '{"game": "midnight-oil", "deal": 7, "options": {"trefoil": "on"}}'
    flagged = run("show", "La Belle Lucie", "--deal", "7", "-o", "trefoil=on", "--json")
    assert answers(flagged) == answers(run("show", "-", "--json", stdin=record))
    assert answers(flagged)[0]["score"] == 4


def test_a_bad_record_has_its_own_line_and_the_rest_still_run(run):
    Path("many.jsonl").write_text(GOOD + BAD + GOOD)
    result = run("show", "many.jsonl", "--json")
    first, second, third = answers(result)
    assert second == {"error": f"many.jsonl: line 2: {CAUSE}"}
    assert (first["score"], third["score"], result.exit_code, result.stderr) == (35, 35, 1, "")


@pytest.mark.parametrize("command", ["show", "solve", "hint", "autoplay", "review"])
def test_several_files_are_answered_in_order_and_an_absent_one_stops_no_other(run, command):
    def untimed(result):
        return [answer | {"seconds": 0} for answer in answers(result)]

    Path("a.patience").write_text(GOOD)
    Path("b.json").write_text(f"[{BAD}, {GOOD.replace('1', '2')}]")
    result = run(command, "a.patience", "absent.patience", "b.json", "--json")
    first, absent, bad, last = untimed(result)
    assert [first] == untimed(run(command, "golf", "--deal", "1", "--json"))
    assert [last] == untimed(run(command, "golf", "--deal", "2", "--json"))
    assert absent["error"] == "absent.patience: no such file or directory"
    assert (bad["error"], result.exit_code) == (f"b.json: record 1, line 1: {CAUSE}", 1)


@pytest.mark.parametrize("command", ["show", "play"])
def test_a_real_export_is_named_as_one(run, command):
    shutil.copy(Path(__file__).parents[1] / "data/format-1/player.json", "me.json")
    result = run(command, "me.json")
    assert result.exit_code == 1
    assert result.stderr.startswith("me.json: this is an exported player")


def test_people_get_errors_on_standard_error(run):
    Path("game.patience").write_text(BAD)
    result = run("show", "game.patience")
    assert (result.exit_code, result.stdout, result.stderr) == (1, "", f"game.patience: {CAUSE}\n")


def test_a_games_name_wins_over_a_file(run):
    Path("pyramid").write_text(GOOD)
    assert run("show", "pyramid", "--deal", "1").stdout.startswith("Pyramid")
    assert run("show", "./pyramid").stdout.startswith("Golf")


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ("lost.patience", 1, "lost.patience: no such file or directory"),
        (".", 1, ".: is a directory"),
        ("glof --deal 1", 1, "did you mean golf?"),
        ("golf --deal 1 -o draw=3", 1, "unknown option 'draw'"),
        ("golf", 2, "--deal"),
        ("golf --deal 1 kings=wrap", 2, "only by flags"),
        ("golf --deal x", 2, "whole number"),
        ("golf --deal 1 -o kings", 2, "KEY=VALUE"),
        ("- --deal 1", 2, "go with a game's name"),
        ("", 2, "SOURCE"),
    ],
)
def test_bad_input_and_bad_usage(run, arguments, status, cause):
    result = run("show", *arguments.split())
    assert (result.exit_code, result.stdout) == (status, "")
    assert cause in result.stderr.splitlines()[-1]


def test_the_table_for_people(run):
    assert run("show", "aces up", "--deal", "1", "-o", "easy=on").stdout.splitlines() == [
        "Idiot's Delight, deal 1 (Easy Mode)",
        "",
        "stock    t1    t2    t3    t4     out",
        "░░░      Q♦    Q♠    5♠    2♠      ·",
        "(48)",
        "",
        "Playing, at the start. Score: 0.",
        "Legal moves: t3-out  t4-out  deal",
    ]


def test_colour_is_for_terminals_that_want_it(run, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    assert "\x1b[31m" in run("show", "golf", "--deal", "1", color=True).stdout
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b" not in run("show", "golf", "--deal", "1", color=True).stdout


@pytest.mark.parametrize("rules", ALL_RULES, ids=name_of)
def test_a_diagram_shows_every_card_in_play_and_none_that_is_face_down(rules, monkeypatch):
    monkeypatch.setattr("patiently.cli.diagram.can_write", lambda text: False)
    *_, game = wander(rules, 1, 30)
    drawn = re.sub(r"\x1b\[\d+m", "", diagram(rules.layout, game.position)).split()
    names = set(re.findall(r"\b[2-9TJQKA][CDHS]\b", " ".join(drawn)))
    face_up, needed = set(), set()
    for place in rules.layout.on_table:
        cards, down = game.position.pile(place.pile)
        showing = list(map(str, cards[down:]))
        face_up.update(showing)
        needed.update(showing[-1:] if place.fan is Fan.NONE or place.spread else showing)
        assert place.pile in drawn or not cards
    assert needed <= names <= face_up
