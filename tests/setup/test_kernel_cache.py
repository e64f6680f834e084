"""Which kernels setup.py compiles again after an edit: those whose place in its cache changes."""

import runpy
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """The kernels' sources in a folder of their own, and what setup.py defines there."""
    folder = tmp_path_factory.mktemp("checkout")
    for pattern in ("__init__.py", "*.pxd"):
        for file in (ROOT / "src").rglob(pattern):
            copy = folder / file.relative_to(ROOT)
            copy.parent.mkdir(parents=True, exist_ok=True)
            for source in filter(Path.exists, map(file.with_suffix, (".py", ".pxd", ".h"))):
                shutil.copy(source, copy.parent)
    shutil.copy(ROOT / "setup.py", folder)
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        yield runpy.run_path("setup.py")


@pytest.fixture
def recompiled_by(checkout):
    def cache_paths():
        return {(kernel.name, checkout["cache_path"](kernel)) for kernel in checkout["KERNELS"]}

    def edit(name):
        before = cache_paths()
        with Path("src/patiently", name).open("a") as file:
            file.write("\n")
        return {name.removeprefix("patiently.") for name, _ in cache_paths() - before}

    return edit


def test_editing_a_games_kernel_compiles_only_that_kernel(recompiled_by):
    assert recompiled_by("games/scorpion/solver.py") == {"games.scorpion.solver"}


def test_editing_a_games_declarations_compiles_only_the_kernels_that_use_them(recompiled_by):
    assert recompiled_by("games/golf/solver.pxd") == {"games.golf.solver"}
    assert recompiled_by("games/scorpion/solver.pxd") == {
        "games.scorpion.solver",
        "games.scorpion.policy",
    }


@pytest.mark.parametrize(
    ("file", "uses_it", "does_not"),
    [
        ("beam.pxd", "games.calculation.solver", "games.golf.solver"),
        ("meter.pxd", "games.golf.solver", "games.klondike.solver_position"),  # by way of another
        ("machine.h", "games.golf.solver", "engine.search.position_set"),
    ],
)
def test_editing_the_engine_compiles_the_kernels_that_use_that_file(
    recompiled_by, file, uses_it, does_not
):
    assert recompiled_by(f"engine/search/{file}") & {uses_it, does_not} == {uses_it}
    assert does_not in recompiled_by("../../setup.py")
