"""An installed copy, seen from outside: this one, or the one whose scripts PATIENTLY_SCRIPTS names.

scripts/check_wheel.py and cibuildwheel run these on a wheel, so they must suit every system.
"""

import json
import os
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

from patiently.games import GAMES

SCRIPTS = os.environ.get("PATIENTLY_SCRIPTS") or sysconfig.get_path("scripts")
SOURCES = Path(__file__).parents[2] / "src" / "patiently"
RECORDS = "".join(json.dumps({"game": game, "deal": 1}) + "\n" for game in GAMES)


@pytest.fixture
def run(tmp_path):
    def run(program, *arguments, stdin=""):
        command = [shutil.which(program, path=SCRIPTS), *arguments]
        done = subprocess.run(command, input=stdin, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


def files_in(folder):
    files = {path.relative_to(folder) for path in folder.rglob("[!.]*") if path.is_file()}
    return {file for file in files if file.suffix not in (".pyc", ".pyd", ".so")}


def test_no_file_is_left_out(run):
    installed = Path(run("python", "-c", "import patiently; print(*patiently.__path__)").strip())
    assert "PATIENTLY_SCRIPTS" not in os.environ or not installed.samefile(SOURCES)
    assert files_in(SOURCES) - files_in(installed) == set()


def test_every_kernel_is_compiled_and_loads(run):
    kernels = (path for path in SOURCES.rglob("*.py") if path.with_suffix(".pxd").exists())
    sources = [path.relative_to(SOURCES.parent) for path in kernels]
    modules = [".".join(source.with_suffix("").parts) for source in sources]
    script = "import importlib, sys\nfor name in sys.argv[1:]: print(importlib.import_module(name))"
    loaded = run("python", "-c", script, *modules).splitlines()
    assert len(loaded) == len(modules) > 0
    assert all(module.endswith((".so'>", ".pyd'>")) for module in loaded)
    assert run("patiently", "--version").endswith("(compiled kernels)\n")


def test_the_solver_runs_in_worker_processes(run):
    survey = json.loads(run("patiently", "survey", "golf", "--deals=1-8", "--jobs=2", "--json"))
    assert survey["winnable"] + survey["unwinnable"] == 8


def test_the_coach_advises_in_every_game(run):
    answers = run("patiently", "hint", "-", "--json", stdin=RECORDS).splitlines()
    assert [bool(json.loads(answer)["move"]) for answer in answers] == [True] * len(GAMES)


def test_the_window_opens_offscreen(run):
    script = """
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from patiently.cli import main

def briefly(_):
    QTimer.singleShot(0, lambda: QApplication.exit(0))
    status = forever()
    print([each.windowTitle() for each in QApplication.topLevelWidgets() if each.isVisible()])
    return status

forever, QApplication.exec = QApplication.exec, briefly
main()
"""
    assert "Golf" in run("python", "-c", script, "play", "golf", "--deal", "1")
