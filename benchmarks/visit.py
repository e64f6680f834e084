"""Opens the window once and then the statistics, for history.py.

Its argument is the time of its launch. It prints the milliseconds to the first frame, and those
that the statistics dialog then takes to appear: by the clock, and on the processor.
"""

import json
import os
import sys
from time import thread_time, time

from PySide6.QtCore import QEvent, QObject, QTimer, qInstallMessageHandler

from patiently.qt import app
from patiently.store import Store


class TimedApplication(app.Application):
    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.window.table.view.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            QTimer.singleShot(0, self._open_statistics)  # once this frame is on the screen
        return False

    def _open_statistics(self) -> None:
        painted, worked = time(), thread_time()
        self.commands.statistics.trigger()
        self.window.repaint()
        seconds = {
            "launch to a frame": painted - float(sys.argv[1]),
            "launch, processor": worked,
            "statistics dialog": time() - painted,
            "dialog, processor": thread_time() - worked,
        }
        print(json.dumps({name: 1000 * each for name, each in seconds.items()}), flush=True)
        os._exit(0)  # without the backup that quitting makes


if __name__ == "__main__":
    qInstallMessageHandler(lambda *_: None)  # the offscreen platform lists what it cannot do
    app.Application = TimedApplication
    app.run(None)
