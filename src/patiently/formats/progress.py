"""How a long task, such as an import, reports its progress and is cancelled."""

from collections.abc import Callable

from patiently.core.errors import InputError

ProgressCallback = Callable[
    [float], object
]  # is given a share from 0 to 1, and may raise CancelledError


class CancelledError(InputError):
    """The player stopped the work, and nothing has changed."""


def ignore_progress(share: float) -> None:
    """For work whose progress nobody follows."""
