import pytest
from coach_driver import CoachDriver, SearchGate
from fake_time import FakeTime

from patiently.qt.table.view import TableView


@pytest.fixture
def time(monkeypatch):
    time = FakeTime()
    monkeypatch.setattr("patiently.qt.app.QtTimer", time.move_timer)
    return time


@pytest.fixture
def me(themed, qtbot, monkeypatch, time):
    monkeypatch.setattr(TableView, "paintEvent", lambda view, event: None)  # half of the cost
    driver = CoachDriver(qtbot, SearchGate(monkeypatch))
    yield driver
    driver.window.close()
    driver.wait()
    driver.close()
