"""Something that the system must provide."""

from typing import NamedTuple


class Package(NamedTuple):
    """What it is, and what each package manager calls it."""

    provides: str
    apt: str
    dnf: str
    zypper: str
    pacman: str
