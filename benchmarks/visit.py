"""One visit to the window, for history.py.

Its argument is the time of its launch. It prints the milliseconds to the first frame, and those
that the statistics sheet then takes to appear: by the clock, and on the processor.
"""

import json
import os
import sys
from time import thread_time, time

from PySide6.QtCore import QTimer, qInstallMessageHandler

from patiently.qt import app


class Timed(app.Application):
    def furnish(self) -> None:
        self._launched = time(), thread_time()  # the first frame has just been shown
        super().furnish()
        QTimer.singleShot(0, self._open_statistics)

    def _open_statistics(self) -> None:
        (painted, worked), asked, so_far = self._launched, time(), thread_time()
        self.commands.statistics.trigger()
        self.window.repaint()
        seconds = {
            "launch to a frame": painted - float(sys.argv[1]),
            "launch, processor": worked,
            "statistics sheet": time() - asked,
            "sheet, processor": thread_time() - so_far,
        }
        print(json.dumps({name: 1000 * each for name, each in seconds.items()}), flush=True)
        os._exit(0)  # without the backup that quitting makes


if __name__ == "__main__":
    qInstallMessageHandler(lambda *_: None)  # the offscreen platform lists what it cannot do
    app.Application = Timed
    app.run(None)
