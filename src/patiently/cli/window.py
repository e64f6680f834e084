"""Opening the window. Nothing else among the commands loads Qt."""

import sys
from typing import NoReturn

from patiently import desktop
from patiently.formats.request import GameRequest


def open_window(request: GameRequest | None) -> NoReturn:
    desktop.ensure_desktop()
    # PySide reads the source of every module imported after it, so what needs no Qt goes first.
    import patiently.session.session  # noqa: F401
    from patiently.qt.app import run

    sys.exit(run(request))
