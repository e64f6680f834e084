"""Patiently, a desktop solitaire collection.

The names in ``__all__``, the commands and the record format are public, and will keep working.
Every submodule is private, and may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from patiently.core.errors import InputError

if TYPE_CHECKING:
    from patiently.api import Game, Solution

__all__ = ["Game", "InputError", "Solution", "__version__"]
__version__ = "0.2.0"


def __getattr__(name: str) -> object:
    # On demand, so that the window and the commands do not load the solver to start.
    if name in __all__:
        return getattr(import_module("patiently.api"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
