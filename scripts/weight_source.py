"""Reads and rewrites a set of weights where it stands in the source."""

import re
import shutil
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType

from Cython.Build import cythonize
from setuptools import Distribution, Extension  # type: ignore[import-untyped]

SOURCE = Path(__file__).resolve().parent.parent / "src"
NUMBER = r"(-?\d+(?:\.\d+)?)"


@dataclass(frozen=True)
class WeightSource:
    """The numbers that `pattern` captures, between `opening` and the next `closing`."""

    module: str
    opening: str
    closing: str
    pattern: str
    decimals: int = 0
    width: int = 0  # of each number, in a table with columns

    @property
    def path(self) -> Path:
        return SOURCE.joinpath(*self.module.split(".")).with_suffix(".py")

    def _matches(self, text: str) -> list[re.Match[str]]:
        start = text.index(self.opening) + len(self.opening)
        return list(re.compile(self.pattern).finditer(text, start, text.index(self.closing, start)))

    def read(self) -> list[float]:
        return self.rounded(float(found[1]) for found in self._matches(self._text()))

    def rounded(self, weights: Iterable[float]) -> list[float]:
        return [round(each, self.decimals) if self.decimals else round(each) for each in weights]

    def source_with(self, weights: Sequence[float | str]) -> str:
        text = self._text()
        for found, weight in reversed(list(zip(self._matches(text), weights, strict=True))):
            text = f"{text[: found.start(1)]}{weight:>{self.width or 1}}{text[found.end(1) :]}"
        return text

    def write(self, weights: Sequence[float]) -> None:
        self.path.write_text(self.source_with(weights), encoding="utf-8")

    def _text(self) -> str:
        return self.path.read_text(encoding="utf-8")


def adjustable_kernel(source: WeightSource) -> ModuleType:
    """A copy of a kernel whose weights are C constants, compiled with a `set_weights` for them."""
    count = len(source.read())
    text = source.source_with([f"LEARNT[{at}]" for at in range(count)])
    # A named constant is read once, on import, so its uses must read the array instead.
    named = r"^(\w+) = cython\.declare\(cython\.int, (LEARNT\[\d+\])\).*\n"
    for name, weight in re.findall(named, text, re.MULTILINE):
        text = re.sub(rf"\b{name}\b(?! =)", weight, text)
    text = re.sub(named, "", text, flags=re.MULTILINE)
    declaration = f"LEARNT = cython.declare(cython.int[{count}])"
    text = text.replace("\nclass ", f"\n{declaration}\nclass ", 1)
    text += "\ndef set_weights(weights):\n    global LEARNT\n    LEARNT = weights\n"
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        copy = Path(folder, source.path.name)
        copy.write_text(text, encoding="utf-8")
        shutil.copy(source.path.with_suffix(".pxd"), folder)
        return _compiled(source.module, copy, headers=source.path.parent)


def _compiled(name: str, source: Path, headers: Path) -> ModuleType:
    extensions = cythonize(  # type: ignore[no-untyped-call]
        [Extension(name, [str(source)], include_dirs=[str(headers)])],
        include_path=[str(SOURCE)],
        compiler_directives={"boundscheck": False, "wraparound": False, "cdivision": True},
        quiet=True,
    )
    build = Distribution({"ext_modules": extensions}).get_command_obj("build_ext")
    build.build_lib = build.build_temp = str(source.parent)
    build.ensure_finalized()
    build.run()
    spec = spec_from_file_location(name, build.get_ext_fullpath(name))
    assert spec
    assert spec.loader
    real = sys.modules.pop(name, None)
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    # Cython enters the copy under the real one's name.
    sys.modules.pop(name, None)
    sys.modules.update({name: real} if real else {})
    return module
