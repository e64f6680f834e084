import pytest
from coach_driver import CoachDriver, Searches
from fake_time import Time

from patiently.qt.table.view import TableView


@pytest.fixture
def time(monkeypatch):
    time = Time()
    monkeypatch.setattr("patiently.qt.app.QtTimer", time.move_timer)
    return time


@pytest.fixture
def me(themed, qtbot, monkeypatch, time):
    monkeypatch.setattr(TableView, "paintEvent", lambda view, event: None)  # half of the cost
    driver = CoachDriver(qtbot, Searches(monkeypatch))
    yield driver
    driver.window.close()
    driver.wait()
    driver.close()
