"""scripts/learn_weights.py."""

import re
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

from weight_sets import SETS

from patiently.games.klondike import weights

ROOT = Path(__file__).parents[2]


def learn(*arguments):
    """In a process of its own, since it changes the weights that are loaded."""
    command = [sys.executable, ROOT / "scripts" / "learn_weights.py", *arguments]
    return subprocess.run(command, capture_output=True, text=True)


def scores(done):
    return map(float, re.search(r"shipped (.+), start (.+), learnt (.+)", done.stdout).groups())


def test_it_improves_a_poor_start_but_does_not_write_what_is_worse():
    before = SETS["klondike-1"].source.read()
    short = ["--generations", "4", "--pairs", "3", "--cases", "40"]
    done = learn("klondike-1", "--from-scratch", "--write", *short)
    shipped, start, learnt = scores(done)
    assert start + 0.15 < learnt < shipped
    assert done.returncode == 1
    assert "not written" in done.stderr
    assert SETS["klondike-1"].source.read() == before


def test_every_table_of_weights_is_declared():
    tables = re.compile(r"^(WEIGHTS|ODDS) = \{", re.MULTILINE)
    files = {
        path for path in (ROOT / "src").rglob("*.py") if tables.search(path.read_text("utf-8"))
    }
    assert files
    assert files <= {each.source.path for each in SETS.values()}


def test_the_weights_that_are_read_are_the_ones_in_use():
    by_feature = zip(*weights.WEIGHTS[3], strict=True)
    assert SETS["klondike-3"].source.read() == [weight for row in by_feature for weight in row]
    golf, scorpion = (import_module(SETS[name].source.module) for name in ("golf", "scorpion-suit"))
    assert SETS["golf"].source.read() == list(golf.WEIGHTS.values())
    assert SETS["scorpion-suit"].source.read() == [suit for _, suit in scorpion.WEIGHTS.values()]


def test_writing_changes_the_weights_and_nothing_else(tmp_path, monkeypatch):
    sources = {each.source: each.source.path for each in SETS.values()}
    monkeypatch.setattr("weight_source.SOURCE", tmp_path)
    for source, original in sources.items():
        source.path.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(original, source.path)
        shipped = source.read()
        changed = source.rounded(weight + 7 for weight in shipped)
        source.write(changed)
        assert source.read() == changed != shipped
        source.write(shipped)
        assert source.path.read_bytes() == original.read_bytes()
