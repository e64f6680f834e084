import pytest
from dialog_driver import DialogDriver
from PySide6.QtGui import QPixmap
from svg_decks import data_folders

from patiently.formats.flags import parse_flags
from patiently.qt import game_grid
from patiently.qt.table.view import TableView


@pytest.fixture(autouse=True)
def system(monkeypatch, tmp_path):
    """Where decks are installed. No test may find the real ones."""
    return data_folders(monkeypatch, tmp_path)[1]


@pytest.fixture
def cards():
    """Asked for by a test that looks at the cards."""


@pytest.fixture(autouse=True)
def no_cards(request, monkeypatch):
    """The other tests would spend half their time on painting them."""
    if "cards" not in request.fixturenames:
        monkeypatch.setattr(TableView, "paintEvent", lambda view, event: None)
        monkeypatch.setattr(game_grid, "thumbnail", lambda spec: QPixmap())


@pytest.fixture
def start(themed, qtbot):
    """`patiently`, or `patiently play` and these arguments. It closes the window started before."""
    drivers = []

    def start(arguments=""):
        if drivers:
            drivers.pop().close()
        game, _, flags = arguments.partition(" ")
        drivers.append(DialogDriver(qtbot, parse_flags(game, flags) if game else None))
        drivers[0].view.finish_moving()
        return drivers[0]

    yield start
    if drivers:
        drivers.pop().close()


@pytest.fixture
def golfer(start):
    """One move into a game, which therefore counts."""
    driver = start("golf --deal 1")
    driver.keys("D")
    driver.view.finish_moving()
    return driver
