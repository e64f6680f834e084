"""Install system packages as root or with the user's consent, or else say how to."""

import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Sequence
from typing import NamedTuple

from patiently.desktop.errors import DesktopError
from patiently.desktop.package import Package


class Manager(NamedTuple):
    """A package manager's commands. Its name is a field of Package."""

    name: str
    install: str
    unattended: str
    refresh: str = ""


MANAGERS = [
    # A new Debian system has no package lists until it is told to fetch them.
    Manager("apt", "apt-get install", "-qq --no-install-recommends", refresh="apt-get update -qq"),
    Manager("dnf", "dnf install", "-y"),
    Manager("zypper", "zypper install", "-y"),
    Manager("pacman", "pacman -S --needed", "--noconfirm"),
]


def install(packages: Sequence[Package]) -> None:
    """Install the packages, or raise DesktopError with the line that would."""
    manager = next((each for each in MANAGERS if shutil.which(each.install.split()[0])), None)
    if manager is None:
        needs = ", ".join(package.provides for package in packages)
        raise DesktopError(f"System packages are missing. Install those that provide: {needs}")

    names = sorted({getattr(package, manager.name) for package in packages})
    is_root = os.geteuid() == 0
    sudo = "sudo " if not is_root and shutil.which("sudo") else ""
    line = f"{sudo}{manager.install} {shlex.join(names)}"
    if manager.refresh:
        line = f"{sudo}{manager.refresh}; {line}"

    if is_root:
        print("Installing system packages:", *names, file=sys.stderr, flush=True)
    elif not (sudo and _agrees(f"Patiently needs {', '.join(names)}. Install with sudo?")):
        advice = "Run" if sudo else "As root, run"
        raise DesktopError(f"System packages are missing. {advice}: {line}")

    if manager.refresh:
        _run(f"{sudo}{manager.refresh}")  # One unreachable source need not stop the install.
    if not _run(f"{sudo}{manager.install} {manager.unattended} {shlex.join(names)}"):
        raise DesktopError(f"System packages could not be installed. Try: {line}")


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
