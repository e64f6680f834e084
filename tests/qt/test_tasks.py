from threading import Event

import pytest
from PySide6.QtWidgets import QApplication

from patiently.qt import runner as runner_module
from patiently.qt.runner import runner
from patiently.session.tasks import BackgroundTask


@pytest.mark.parametrize(("frames", "naps"), [(0, []), (0.25, [0.25])])
def test_a_search_in_python_waits_only_while_frames_are_coming(qtbot, monkeypatch, frames, naps):
    slept, answers = [], []
    monkeypatch.setattr(runner_module, "monotonic", lambda: sum(slept))
    monkeypatch.setattr(runner_module, "sleep", slept.append)
    monkeypatch.setattr(runner(), "_frames_until", 0)
    runner().yield_to_frames(frames)
    BackgroundTask(runner()).start(lambda stop: stop.is_set(), answers.append)
    qtbot.waitUntil(lambda: bool(answers))
    assert (answers, slept) == ([False], naps)


@pytest.mark.parametrize("fails", [False, True])
def test_cancelled_work_is_stopped_and_never_reported(qapp, fails):
    received, stopped, cancelled, task = [], [], Event(), BackgroundTask(runner())

    def work(stop):
        task.post(stop, received.append, "sent before")
        cancelled.wait()
        stopped.append(stop.is_set())
        task.post(stop, received.append, "sent after")
        return 1 / (not fails)

    task.start(work, received.append)
    threads = list(runner().running)
    task.cancel()
    cancelled.set()
    for thread in threads:
        thread.join()
    QApplication.processEvents()
    assert (stopped, received, task.busy) == ([True], [], False)
