"""The system around the window: its display, its libraries and packages, and its menus.

Standard library only: the install script uses this package before anything is installed.
"""

import sys

from patiently.desktop.errors import DesktopError

__all__ = ["DesktopError", "ensure_desktop"]


def ensure_desktop() -> None:
    """Raise DesktopError, saying what to do, if Qt cannot start. Qt itself would abort."""
    if sys.platform != "linux":
        return
    # Not above, since every command imports DesktopError.
    from patiently.desktop.libraries import missing_for_window, read_fonts_ahead
    from patiently.desktop.packages import how_to_install

    if missing := missing_for_window():
        raise DesktopError(how_to_install(missing))
    read_fonts_ahead()
