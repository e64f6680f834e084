"""Install system packages as root or with the user's consent, or else say how to.

Only ./play and ./check do this. The installed program never installs anything.
"""

import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Sequence

from patiently.desktop import DesktopError
from patiently.desktop.packages import Package, find_manager, how_to_install

UNATTENDED = {
    "apt": "-qq --no-install-recommends",
    "dnf": "-y",
    "zypper": "-y",
    "pacman": "--noconfirm",
}


def install(packages: Sequence[Package]) -> None:
    """Install the packages, or raise DesktopError with the line that would."""
    manager = find_manager()
    if manager is None:
        raise DesktopError(how_to_install(packages))

    names = manager.names(packages)
    sudo = "" if os.geteuid() == 0 else "sudo "
    question = f"Patiently needs {', '.join(names)}. Install with sudo?"
    if sudo and not (shutil.which("sudo") and _agrees(question)):
        raise DesktopError(how_to_install(packages))

    print("Installing system packages:", *names, file=sys.stderr, flush=True)
    if manager.refresh:
        _run(f"{sudo}{manager.refresh}")  # One unreachable source need not stop the install.
    if not _run(f"{sudo}{manager.install} {UNATTENDED[manager.name]} {shlex.join(names)}"):
        raise DesktopError(f"They could not be installed. {how_to_install(packages)}")


def _agrees(question: str) -> bool:
    if not (os.isatty(0) and os.isatty(2)):
        return False
    print(f"{question} [y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in {"y", "yes"}


def _run(command: str) -> bool:
    # Our own input and output may be carrying records, so the command gets neither.
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    status = subprocess.call(
        shlex.split(command), stdin=subprocess.DEVNULL, stdout=2, env=environment
    )
    return status == 0
