"""The lock on a data folder, and the addresses at which its holder may be found.

The system holds the lock, so it goes with its process however that ends, and is never stale.
"""

import os
import stat
import sys
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

if sys.platform == "win32":
    import msvcrt
    import tempfile

    def _private_folders() -> list[Path]:
        return [Path(tempfile.gettempdir())]

    def _address(folder: Path, name: str) -> str:
        return f"patiently-{name}"  # a named pipe

    def _try_lock(descriptor: int) -> bool:
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except PermissionError:
            return False
        return True

else:
    import fcntl

    def _private_folders() -> list[Path]:
        """Not the data folder, which may be read-only, or too deep for a socket's name."""
        # /tmp comes first because it is the same whatever the environment of a launch.
        bases = filter(None, ("/tmp", os.environ.get("XDG_RUNTIME_DIR")))
        folders = [Path(base, f"patiently-{os.getuid()}") for base in bases]
        return [folder for folder in folders if _make_private(folder)]

    def _make_private(folder: Path) -> bool:
        """False if it cannot be made, or if what is there already is open to anyone else."""
        try:
            folder.mkdir(mode=0o700, exist_ok=True)
            found = folder.lstat()
        except OSError:
            return False
        mine = stat.S_ISDIR(found.st_mode) and found.st_uid == os.getuid()
        return mine and not found.st_mode & (stat.S_IRWXG | stat.S_IRWXO)

    def _address(folder: Path, name: str) -> str:
        return str(folder / name)

    def _try_lock(descriptor: int) -> bool:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        return True


class InstanceLock:
    def __init__(self, home: Path) -> None:
        with suppress(OSError):
            home.mkdir(mode=0o700, parents=True, exist_ok=True)
        real_path = os.fsencode(os.path.normcase(os.path.realpath(home)))
        self._name = sha256(real_path).hexdigest()[:24]
        # Locking the folder itself writes nothing. A file stands in where that cannot be done.
        self._lockable = [
            (home, os.O_RDONLY),
            *((each / f"{self._name}.lock", os.O_RDWR | os.O_CREAT) for each in _private_folders()),
        ]
        self._descriptor: int | None = None

    @property
    def addresses(self) -> list[str]:
        """Their folders are made and checked each time, since a cleaner may have removed them."""
        return [_address(folder, self._name) for folder in _private_folders()]

    def acquire(self) -> bool:
        """False if another holds it. With nothing to lock, a window is better than none."""
        for path, flags in self._lockable:
            with suppress(OSError):
                self._descriptor = os.open(path, flags, 0o600)
                if _try_lock(self._descriptor):
                    return True
                self.release()
                return False
            self.release()
        return True

    def release(self) -> None:
        if self._descriptor is not None:
            os.close(self._descriptor)
            self._descriptor = None
