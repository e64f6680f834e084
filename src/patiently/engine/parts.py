"""Loads the parts that a game declares, such as its solver, and the files in its folder.

A part is named as ``module:object`` and imported on first use, to keep start-up fast.
"""

import sys
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from patiently.core.rules import Rules


@cache
def load_part(name: str) -> Any:
    """None if the game has no such part, or if it is a kernel and has not been compiled."""
    module, _, attribute = name.partition(":")
    if not module or _is_uncompiled_kernel(module):
        return None
    return getattr(import_module(module), attribute) if attribute else import_module(module)


def is_compiled() -> bool:
    """The kernels are built all together or not at all."""
    return not _is_uncompiled_kernel("patiently.engine.search.depth_first")


def game_file(game: Rules | type[Rules], name: str) -> Path:
    """A file beside the game's rules. `importlib.resources` would slow the launch."""
    return Path(str(sys.modules[game.__module__].__file__)).with_name(name)


def _is_uncompiled_kernel(module: str) -> bool:
    """A kernel's source has a .pxd file beside it, and cannot run as plain Python."""
    spec = find_spec(module)
    source = Path(str(spec and spec.origin))
    return source.suffix == ".py" and source.with_suffix(".pxd").exists()
