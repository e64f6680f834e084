import re
import runpy
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from patiently.games import GAMES, by_title
from patiently.games.calculation import rules as calculation
from patiently.games.royal_cotillion import rules as royal_cotillion
from patiently.qt.dialogs.help import HelpDialog
from patiently.qt.dialogs.stack import DialogStack
from patiently.qt.theme import apply_theme
from patiently.text.help import SECTIONS, help_page

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture
def dialogs(qapp, qtbot):
    apply_theme(qapp)
    window = QWidget()
    qtbot.addWidget(window)
    window.resize(800, 600)
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    dialogs = DialogStack(window)
    yield dialogs
    dialogs.close_all()


def heading(dialog):
    return dialog.page.toPlainText().splitlines()[0]


def click_row(qtbot, dialog, row):
    dialog.contents.scrollToItem(dialog.contents.item(row))
    where = dialog.contents.visualItemRect(dialog.contents.item(row)).center()
    qtbot.mouseClick(dialog.contents.viewport(), Qt.MouseButton.LeftButton, pos=where)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_page_has_every_section_and_names_every_option(game):
    page = help_page(game.id)
    assert page.startswith(f"# {game.title}\n")
    assert tuple(re.findall(r"^## (.+)\n\n[^#\s]", page, re.MULTILINE)) == tuple(SECTIONS.values())
    for option in game.offered:
        assert all(text in page for text in (option.title, option.about))
        assert option.is_switch or all(text in page for text in option.labels.values())


@pytest.mark.parametrize(
    ("game", "text", "but_not"),
    [
        ("calculation", "which allows 10.", "right click"),
        ("concentration", "There is no undo", "Classic undo"),
        ("monte-carlo", "which stops you at the last deal.", "Finish"),
        ("midnight-oil", "which allows none.", "Move Alert"),
        ("osmosis", "“Move Possible”", "Automatic Dealing"),
        ("golf", "A right click anywhere", "pair"),
        ("pyramid", "*One pass* (the default), *Two passes* or *Three passes*", "Peek"),
    ],
)
def test_a_page_follows_its_games_declaration(game, text, but_not):
    assert text in help_page(game)
    assert but_not not in help_page(game)


@pytest.mark.parametrize(
    ("game", "module"), [("calculation", calculation), ("royal-cotillion", royal_cotillion)]
)
def test_the_printed_sequences_are_the_real_ones(game, module):
    names = dict(enumerate("A 2 3 4 5 6 7 8 9 10 J Q K".split(), 1))  # noqa: SIM905
    for ranks in module.SEQUENCES.values():
        assert ", ".join(names[rank] for rank in ranks) in help_page(game)


def test_the_docs_are_current():
    script = runpy.run_path(str(ROOT / "scripts" / "games_page.py"))
    written = script["PAGE"].read_text(encoding="utf-8")
    assert written == script["games_page"](), "run scripts/games_page.py"


@pytest.mark.parametrize(("game", "title"), [(None, "How to play"), ("golf", "Golf")])
def test_it_opens_at_the_page_asked_for(dialogs, game, title):
    dialogs.open(dialog := HelpDialog(game))
    assert heading(dialog) == dialog.contents.currentItem().text() == title


def test_a_click_turns_to_the_top_of_each_page_and_all_fit_a_small_window(dialogs, qtbot):
    dialogs.open(dialog := HelpDialog(None))
    assert dialogs.rect().contains(dialog.geometry())
    for row, game in enumerate(by_title(), 1):
        qtbot.keyClick(dialog.page, Qt.Key.Key_PageDown)
        assert dialog.page.verticalScrollBar().value() > 0
        click_row(qtbot, dialog, row)
        assert heading(dialog) == game.title
        assert dialog.page.verticalScrollBar().value() == 0
        assert dialog.page.horizontalScrollBar().maximum() == 0
        assert not set("*|#") & set(dialog.page.toPlainText())


def test_the_keyboard_reaches_the_other_pages(dialogs, qtbot):
    dialogs.open(dialog := HelpDialog("golf"))
    qtbot.keyClick(dialog.focusWidget(), Qt.Key.Key_Backtab)
    qtbot.keyClick(dialog.focusWidget(), Qt.Key.Key_Down)
    assert heading(dialog) == "Idiot's Delight"


@pytest.mark.parametrize("key", [Qt.Key.Key_Escape, Qt.Key.Key_Return])
def test_a_key_closes_it(dialogs, qtbot, key):
    dialogs.open(dialog := HelpDialog("golf"))
    qtbot.keyClick(dialog.focusWidget(), key)
    assert dialogs.top is None
