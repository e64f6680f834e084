import pytest
from PySide6.QtGui import QAccessible
from qt.accessibility.listener import Listener
from qt.table.conftest import time  # noqa: F401

from patiently.qt import announcements
from patiently.qt.accessibility import announcer


@pytest.fixture
def reader_running(qapp):
    QAccessible.setActive(True)
    yield
    QAccessible.setActive(False)


@pytest.fixture
def announced(monkeypatch):
    """Every announcement that is handed to Qt."""
    heard, real = [], announcements.QAccessibleAnnouncementEvent

    def overhear(window, words):
        heard.append(words)
        return real(window, words)

    monkeypatch.setattr(announcements, "QAccessibleAnnouncementEvent", overhear)
    return heard


@pytest.fixture
def listener(themed, qtbot, time, reader_running, announced, monkeypatch):  # noqa: F811
    monkeypatch.setattr(announcer, "QTimer", time.timer)
    listener = Listener(qtbot, time, announced)
    yield listener
    listener.close()
