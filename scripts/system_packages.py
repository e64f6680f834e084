"""Make sure of the system packages that the tests need. ./check calls this."""

import shutil
import subprocess
import sys
from pathlib import Path

from installing import install

from patiently.desktop import DesktopError
from patiently.desktop.libraries import missing_libraries
from patiently.desktop.packages import Package

FONT = Package("a font", "fonts-dejavu-core", "dejavu-sans-fonts", "dejavu-fonts", "ttf-dejavu")
FONT_FOLDERS = ["/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"]
PROGRAMS = [
    Package("Xvfb", "xvfb", "xorg-x11-server-Xvfb", "xorg-x11-server-Xvfb", "xorg-server-xvfb"),
    Package("xdotool", "xdotool", "xdotool", "xdotool", "xdotool"),
    Package("dbus-daemon", "dbus", "dbus-daemon", "dbus-1", "dbus"),
    Package("desktop-file-validate", *["desktop-file-utils"] * 4),
    Package("update-mime-database", *["shared-mime-info"] * 4),
    Package("gio", "libglib2.0-bin", "glib2", "glib2-tools", "glib2"),
]
# One test plays as a screen reader would, through the accessibility bus.
BUS = Package("the AT-SPI bus", "at-spi2-core", "at-spi2-core", "at-spi2-core", "at-spi2-core")
BUS_SERVICE = Path("/usr/share/dbus-1/services/org.a11y.Bus.service")
BUS_CLIENT = Package(
    "pyatspi", "python3-pyatspi", "python3-pyatspi", "python3-atspi", "python-atspi"
)
SYSTEM_PYTHON = "/usr/bin/python3"


def has_font() -> bool:
    return any(any(Path(folder).expanduser().rglob("*.[ot]t[fc]")) for folder in FONT_FOLDERS)


def has_bus_client() -> bool:
    probe = "import importlib.util as u; exit(not u.find_spec('pyatspi'))"
    return bool(shutil.which(SYSTEM_PYTHON)) and not subprocess.call([SYSTEM_PYTHON, "-c", probe])


def missing_packages() -> list[Package]:
    programs = [program for program in PROGRAMS if not shutil.which(program.provides)]
    present = {FONT: has_font(), BUS: BUS_SERVICE.exists(), BUS_CLIENT: has_bus_client()}
    return missing_libraries("xcb") + programs + [each for each in present if not present[each]]


if __name__ == "__main__":
    try:
        if sys.platform == "linux" and (missing := missing_packages()):
            install(missing)
    except DesktopError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
