"""The system around the window: its display, its libraries and packages, and its menus.

Standard library only: the install script uses this package before anything is installed.
"""

import sys

from patiently.desktop.errors import DesktopError

__all__ = ["DesktopError", "ensure_desktop"]


def ensure_desktop() -> None:
    """Return if Qt can start, having offered to install what it lacks; else raise DesktopError.

    Qt itself would abort the process.
    """
    if sys.platform != "linux":
        return
    # Not above, since every command imports DesktopError.
    from patiently.desktop.display import reachable_platforms
    from patiently.desktop.libraries import missing_libraries, read_fonts_ahead

    platforms = reachable_platforms()
    if any(not missing_libraries(platform) for platform in platforms):
        read_fonts_ahead()
        return
    from patiently.desktop.installing import install

    install(missing_libraries(platforms[0]))
    if still_missing := missing_libraries(platforms[0]):
        names = ", ".join(package.provides for package in still_missing)
        raise DesktopError(f"Installed, but still cannot be loaded: {names}")
    reachable_platforms()  # An X server cannot be tried until libxcb is there.
