"""Work that one launch leaves for the next. Any of it may be lost, at the cost of doing it again.

An entry is sealed with a digest of itself and of what it was made from. So one that is stale, cut
short or brought from another installation is never used.
"""

import os
from contextlib import suppress
from hashlib import sha256

from patiently.store.home import cache_home

_SEAL = sha256().digest_size


def recall(name: str, made_from: object) -> bytes | None:
    """What was kept under this name, if it was made from the same, going by its repr."""
    try:
        with (cache_home() / name).open("rb") as file:
            seal, work = file.read(_SEAL), file.read()
    except OSError:
        return None
    return work if seal == _seal(made_from, work) else None


def keep(name: str, made_from: object, work: bytes) -> None:
    with suppress(OSError):
        folder = cache_home()
        folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder.mkdir(mode=0o700, exist_ok=True)
        (folder / name).write_bytes(_seal(made_from, work) + work)


def stamp(path: str | os.PathLike[str]) -> tuple[int, ...]:
    """Changes whenever a file does, and differs between copies of it."""
    found = os.stat(path)  # noqa: PTH116
    return found.st_ino, found.st_size, found.st_mtime_ns


def _seal(made_from: object, work: bytes) -> bytes:
    digest = sha256(ascii(made_from).encode())
    digest.update(work)
    return digest.digest()
