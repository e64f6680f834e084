from threading import Event

import pytest
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication
from shiboken6 import delete

from patiently.ui import background


@pytest.mark.parametrize(("lively", "naps"), [(0, []), (0.25, [0.25])])
def test_a_search_in_python_waits_only_while_frames_are_coming(qtbot, monkeypatch, lively, naps):
    slept, answers, parent = [], [], QObject()
    monkeypatch.setattr(background, "monotonic", lambda: sum(slept))
    monkeypatch.setattr(background, "sleep", slept.append)
    monkeypatch.setattr(background, "_lively_until", 0)
    background.make_way(lively)
    background.Errand(parent).start(lambda stop: stop.is_set(), answers.append)
    qtbot.waitUntil(lambda: bool(answers))
    assert (answers, slept) == ([False], naps)


@pytest.mark.parametrize("fails", [False, True])
def test_work_whose_owner_is_destroyed_is_stopped_and_never_heard(qapp, fails):
    heard, stopped, destroyed, owner = [], [], Event(), QObject()
    errand = background.Errand(owner)

    def work(stop):
        errand.post(stop, heard.append, "sent before")
        destroyed.wait()
        stopped.append(stop.is_set())
        errand.post(stop, heard.append, "sent after")
        return 1 / (not fails)

    errand.start(work, heard.append)
    threads = list(background._running)
    delete(owner)
    destroyed.set()
    for thread in threads:
        thread.join()
    QApplication.processEvents()
    assert (stopped, heard, errand.busy) == ([True], [], False)
