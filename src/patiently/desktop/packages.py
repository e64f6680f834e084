"""What the system must provide, and the command with which its user can install that."""

import os
import shlex
import shutil
from collections.abc import Sequence
from typing import NamedTuple

from patiently.core.translation import tr


class Package(NamedTuple):
    """What it is, and what each package manager calls it."""

    provides: str
    apt: str
    dnf: str
    zypper: str
    pacman: str


class PackageManager(NamedTuple):
    """A package manager's commands. Its name is a field of Package."""

    name: str
    install: str
    refresh: str = ""

    def names(self, packages: Sequence[Package]) -> list[str]:
        return sorted({getattr(package, self.name) for package in packages})


_MANAGERS = [
    # A new Debian system has no package lists until it is told to fetch them.
    PackageManager("apt", "apt-get install", refresh="apt-get update -qq"),
    PackageManager("dnf", "dnf install"),
    PackageManager("zypper", "zypper install"),
    PackageManager("pacman", "pacman -S --needed"),
]


def find_manager() -> PackageManager | None:
    return next((each for each in _MANAGERS if shutil.which(each.install.split()[0])), None)


def how_to_install(packages: Sequence[Package]) -> str:
    """One line for the user, with the command if this system's package manager is known."""
    manager = find_manager()
    if manager is None:
        needs = ", ".join(package.provides for package in packages)
        return tr("System packages are missing. Install those that provide: {files}", files=needs)
    steps = [manager.refresh, f"{manager.install} {shlex.join(manager.names(packages))}"]
    is_root = os.geteuid() == 0
    sudo = "sudo " if not is_root and shutil.which("sudo") else ""
    command = "; ".join(sudo + step for step in steps if step)
    if is_root or sudo:
        return tr("System packages are missing. Run: {command}", command=command)
    return tr("System packages are missing. As root, run: {command}", command=command)
