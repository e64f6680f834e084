"""Opening the window. Nothing else among the commands loads Qt."""

import sys
from typing import NoReturn

from patiently import desktop
from patiently.formats.request import GameRequest


def open_window(request: GameRequest | None) -> NoReturn:
    desktop.ensure_desktop()
    from patiently.qt.app import run

    sys.exit(run(request))
