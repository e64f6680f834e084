import pytest
from fake_time import FakeTime
from table_driver import TableDriver

from patiently.qt.table import marks, mouse, move_animator, view


@pytest.fixture
def time(monkeypatch):
    """The table's clock, which moves only when a test says so."""
    time = FakeTime()
    monkeypatch.setattr("patiently.qt.app.QtTimer", time.move_timer)
    for module in (mouse, move_animator, view):
        monkeypatch.setattr(module, "QTimer", time.timer)
    monkeypatch.setattr(view, "monotonic", lambda: time.now)
    return time


@pytest.fixture
def player(themed, qtbot, time):
    player = TableDriver(qtbot, time)
    yield player
    player.close()


@pytest.fixture
def tags(player, monkeypatch):
    """The words painted on the table."""

    def read():
        painted = []
        player.picture()
        with monkeypatch.context() as patch:
            patch.setattr(marks, "paint_tag", lambda *tag, **_: painted.append(tag[2]))
            player.picture()
        return painted

    return read
