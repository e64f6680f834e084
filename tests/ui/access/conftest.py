import pytest
from PySide6.QtGui import QAccessible
from ui.access.listener import Listener
from ui.table.conftest import time  # noqa: F401

from patiently.ui import voice
from patiently.ui.access import commentator


@pytest.fixture
def reader_running(qapp):
    QAccessible.setActive(True)
    yield
    QAccessible.setActive(False)


@pytest.fixture
def announced(monkeypatch):
    """Every announcement that is handed to Qt."""
    heard, real = [], voice.QAccessibleAnnouncementEvent

    def overhear(window, words):
        heard.append(words)
        return real(window, words)

    monkeypatch.setattr(voice, "QAccessibleAnnouncementEvent", overhear)
    return heard


@pytest.fixture
def listener(themed, qtbot, time, reader_running, announced, monkeypatch):  # noqa: F811
    monkeypatch.setattr(commentator, "QTimer", time.timer)
    listener = Listener(qtbot, time, announced)
    yield listener
    listener.leave()
