"""What makes a launch quick, and that none of it changes what the player gets."""

import subprocess
import sys

import pytest
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

from patiently.core.cards import pack
from patiently.play.request import Request
from patiently.store import Store, cache
from patiently.ui.app import Program
from patiently.ui.art import Pack
from patiently.ui.table import album_filler, pictures
from patiently.ui.table.pictures import Pictures

SIZE = QSizeF(40, 56)


def python(script, *arguments):
    done = subprocess.run(
        [sys.executable, "-c", script, *arguments], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("points", [10, 22])
def test_no_card_moves_when_the_window_is_furnished(themed, qtbot, points):
    with Store.open() as store:
        program = Program(store)
        window, view = program.window, program.window.table.view
        window.setStyleSheet(f"* {{ font-size: {points}pt }}")
        program.open(Request("klondike", deal=1))
        qtbot.waitExposed(window)
        QApplication.processEvents()
        before = view.mapTo(window, view.rect().topLeft()), view.grab().toImage()
        program.furnish()
        QApplication.processEvents()
        assert (view.mapTo(window, view.rect().topLeft()), view.grab().toImage()) == before
        new = window.table.tools.buttons[program.commands.new]
        assert new.height() >= new.sizeHint().height()
        window.close()
        window.deleteLater()


LAUNCH = """
import os, sys
from patiently.ui import app
from patiently.cli import main

def furnish(program):
    game = program.host.game
    print(game and game.rules.id, *sys.modules, flush=True)
    os._exit(0)

app.Program.furnish = furnish
main()
"""


def test_the_first_frame_waits_for_nothing_that_it_does_not_show():
    python(LAUNCH, "play", "golf", "--deal", "1")
    for words in ([], ["play", "Golf"]):
        game, *loaded = python(LAUNCH, *words).split()
        assert game == "golf"
        spared = ("click", "subprocess", "PySide6.QtNetwork", "patiently.solve")
        spared += tuple(f"patiently.ui.{name}" for name in ("commands", "launcher", "sheets.sheet"))
        assert not set(spared) & set(loaded)


def test_a_window_that_is_never_painted_is_furnished_all_the_same():
    unseen = LAUNCH.replace("main()", "app.Window.show = lambda window: None\nmain()")
    assert python(unseen, "play", "golf", "--deal", "1").startswith("golf ")


MISUSE = """
import builtins, sys
compiled = []
sys.addaudithook(lambda event, given: event == "compile" and compiled.append(str(given[1])))
import patiently.ui
print(sum("shibokensupport" in name for name in compiled), builtins.compile.__name__)
from PySide6.QtCore import QRect
from PySide6.support.signature.lib.pyi_generator import generate_pyi
try:
    QRect("wrong")
except TypeError as error:
    print("Supported signatures" in str(error))
"""


def test_pyside_is_compiled_once_and_works_as_ever(home):
    first = python(MISUSE).split()
    assert int(first[0]) > 0
    assert first[1:] == ["compile", "True"]
    assert python(MISUSE).split() == ["0", "compile", "True"]
    entry = home / "cache" / "pyside"
    entry.write_bytes(entry.read_bytes()[:-1] + b"?")
    assert python(MISUSE).split() == first


def test_an_entry_serves_only_what_it_was_made_from(home):
    cache.keep("note", ("size", 1), b"work")
    assert cache.recall("note", ("size", 1)) == b"work"
    assert cache.recall("note", ("size", 2)) is None
    (home / "cache" / "note").write_bytes(b"")
    assert cache.recall("note", ("size", 1)) is None


def test_a_cache_that_cannot_be_written_is_done_without(home):
    home.touch()
    cache.keep("note", 1, b"work")
    assert cache.recall("note", 1) is None


def sheet_of(drawn):
    """Every side of every card, on one picture."""
    image = QImage(1200, 800, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(drawn.ratio)
    image.fill(Qt.GlobalColor.darkGreen)
    with QPainter(image) as painter:
        for at, card in enumerate([None, *pack()]):
            rect = QRectF(QPointF(5 + at % 11 * 50, 5 + at // 11 * 70), drawn.size)
            drawn.paint(painter, card, rect)
    return image


def fill(drawn):
    while drawn.fill_album():
        pass


@pytest.mark.parametrize("ratio", [1, 1.25])
def test_kept_cards_are_the_very_ones_that_would_be_drawn(qapp, monkeypatch, ratio):
    fill(Pictures(SIZE, ratio, Pack(), "golf"))
    fresh = sheet_of(Pictures(SIZE, ratio, Pack()))
    monkeypatch.delattr(pictures, "paint_face")
    monkeypatch.delattr(pictures, "paint_back")
    assert sheet_of(Pictures(SIZE, ratio, Pack(), "golf")) == fresh


@pytest.mark.parametrize(
    "look",
    [
        (SIZE * 1.1, 1, Pack()),
        (SIZE, 2, Pack()),
        (SIZE, 1, Pack(deck="four-colour")),
        (SIZE, 1, Pack(back="waves")),
    ],
)
def test_cards_that_look_different_are_drawn_afresh(qapp, look):
    fill(Pictures(SIZE, 1, Pack(), "golf"))
    assert sheet_of(Pictures(*look, "golf")) == sheet_of(Pictures(*look))


def test_a_table_at_rest_fills_its_album_once(launch, qtbot, home, monkeypatch):
    monkeypatch.setattr(album_filler, "_SETTLED_MS", 0)
    monkeypatch.setattr(album_filler, "_BETWEEN_MS", 0)
    entry = home / "cache" / "cards-golf"
    for first in (True, False):
        working = launch(Request("golf", deal=1)).view.findChild(album_filler.AlbumFiller)
        qtbot.waitUntil(lambda working=working: not working.busy, timeout=30_000)
        if first:
            written = entry.stat().st_mtime_ns
    assert entry.stat().st_mtime_ns == written


def test_the_lamp_is_lit_for_a_game_that_was_seated_before_it_was_made(launch):
    launch(Request("golf", deal=4)).host.setup.change(second_sight=True)
    me = launch()
    me.hear_answers()
    assert me.program.commands.coach.lamp.light.words == "Still winnable"
