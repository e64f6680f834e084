"""Build the wheel from the source package, install it elsewhere, and test it. ./check calls this.

Nothing is downloaded, and setup.py reuses the kernels that .venv's install has just compiled,
provided that the source package holds every file that they were made from.
"""

import os
import shutil
import signal
import subprocess
import sys
import sysconfig
import tarfile
import venv
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path
from tempfile import TemporaryDirectory

from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parent.parent
TESTS = ["tests/setup/test_installed.py", "tests/qt/test_smoke.py"]
KEPT = "build/kernels"


def run(*command: str | Path, cwd: Path) -> None:
    done = subprocess.run(command, cwd=cwd, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if done.returncode:
        sys.exit(done.stdout.decode(errors="replace"))


def build(kind: str, tree: Path) -> Path:
    backend = f"from setuptools import build_meta; build_meta.build_{kind}('dist')"
    run(sys.executable, "-c", backend, cwd=tree)
    [built] = (tree / "dist").iterdir()
    return built


def build_wheel(scratch: Path) -> Path:
    # From a copy, since an old .egg-info would make up for what MANIFEST.in leaves out.
    leftovers = shutil.ignore_patterns(".*", "*.egg-info", "__pycache__", "build", "dist")
    shutil.copytree(ROOT, scratch / "checkout", ignore=leftovers)
    with tarfile.open(build("sdist", scratch / "checkout")) as sdist:
        sdist.extraction_filter = getattr(tarfile, "data_filter", None)  # new in 3.11.4
        sdist.extractall(scratch / "sdist")
    [tree] = (scratch / "sdist").iterdir()
    if (ROOT / KEPT).exists():
        shutil.copytree(ROOT / KEPT, tree / KEPT)
    return build("wheel", tree)


def needed(requirements: Iterable[str] | None) -> Iterator[Distribution]:
    for requirement in map(Requirement, requirements or []):
        if requirement.marker is None or requirement.marker.evaluate({"extra": ""}):
            yield (found := distribution(requirement.name))
            yield from needed(found.requires)


def install(wheel: Path, folder: Path) -> None:
    """Lend it only the declared dependencies, so that one that is not declared is missed."""
    venv.create(folder, symlinks=True)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": str(folder)}))
    for each in needed(distribution("patiently").requires):
        for name in {file.parts[0] for file in each.files or []} - {"..", "__pycache__"}:
            if not (packages / name).exists():
                (packages / name).symlink_to(str(each.locate_file(name)))
    pip = sys.executable, "-m", "pip", "--python", folder / "bin/python"
    run(*pip, "install", "--no-index", wheel, cwd=folder)


def main() -> int:
    with TemporaryDirectory(prefix="patiently-wheel-") as name:
        scratch = Path(name)
        wheel = build_wheel(scratch)
        print(f"{wheel.name}, {wheel.stat().st_size / 2**20:.1f} MiB", flush=True)
        install(wheel, scratch / "venv")
        environment = os.environ | {"PATIENTLY_SCRIPTS": str(scratch / "venv/bin")}
        environment.pop("PYTHONPATH", None)
        pytest = sys.executable, "-m", "pytest", "--quiet", "-p", "no:cacheprovider"
        return subprocess.call([*pytest, *TESTS], cwd=ROOT, env=environment)


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's & would ignore Ctrl-C
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
