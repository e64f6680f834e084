"""Exiting with a message and a status, never a traceback."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn

from patiently.core.errors import InputError
from patiently.desktop import DesktopError

BAD_INPUT = 1
INTERRUPTED = 130  # what shells expect after Ctrl-C


@contextmanager
def exit_on_errors() -> Iterator[None]:
    try:
        yield
    except (InputError, DesktopError) as error:
        _fail(error)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except BrokenPipeError:  # the reader has all that it wants
        _abandon_output()
        sys.exit(0)
    except OSError as error:
        _abandon_output()
        _fail(f"patiently: {error}")


def _fail(problem: object) -> NoReturn:
    from patiently.cli.console import print_error

    print_error(problem)
    sys.exit(BAD_INPUT)


def _abandon_output() -> None:
    """Python flushes once more on its way out, and would report the same failure again."""
    with suppress(OSError, AttributeError):
        output = sys.stdout.fileno()
        os.dup2(os.open(os.devnull, os.O_WRONLY), output)
