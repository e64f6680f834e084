"""Imports PySide without the work that it would repeat at every launch."""

import builtins
import marshal
import sys
from importlib.util import find_spec
from types import CodeType
from typing import Any

from patiently.store import cache

_HELPERS = "shibokensupport/"
# The tool that writes PySide's type stubs. Setting it up would add a twentieth to the launch.
_STUB_WRITER = f"{_HELPERS}signature/lib/pyi_generator.py"
_ON_DEMAND = """
def __getattr__(name):
    del globals()["__getattr__"]
    exec({source!r}, globals())
    return getattr(__import__("sys").modules[__name__], name)
"""


def import_pyside() -> None:
    if "PySide6" not in sys.modules:
        _import_with_cached_helpers()
    # It reads the source of each module imported after it, in case that asks for `__feature__`.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


def _import_with_cached_helpers() -> None:
    """They are embedded as source, and compiling them would add a tenth to the launch.

    Should a later PySide load them some other way, they simply go uncached.
    """
    spec = find_spec("shiboken6")
    made_from = sys.version, _ON_DEMAND, spec and spec.origin and cache.stamp(spec.origin)
    kept = cache.recall("pyside", made_from)
    compiled: dict[bytes, CodeType] = marshal.loads(kept) if kept else {}
    known, really_compile = len(compiled), builtins.compile

    def compile_once(source: Any, filename: Any, *how: Any, **named: Any) -> Any:
        if not (isinstance(source, bytes) and str(filename).startswith(_HELPERS)):
            return really_compile(source, filename, *how, **named)
        if source not in compiled:
            text = _ON_DEMAND.format(source=source) if filename == _STUB_WRITER else source
            compiled[source] = really_compile(text, filename, *how, **named)
        return compiled[source]

    builtins.compile = compile_once
    try:
        import PySide6  # noqa: F401
    finally:
        builtins.compile = really_compile
    if len(compiled) > known:
        cache.keep("pyside", made_from, marshal.dumps(compiled))
