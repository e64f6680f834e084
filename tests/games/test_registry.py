"""A game is its folder and its line in the registry. The rest of the source knows no game."""

import ast
import re
from pathlib import Path

import pytest
from examples import has_kernel, pinned

import patiently
from patiently.games import GAMES

SOURCE = Path(patiently.__file__).parent
FOLDERS = [game.__module__.rpartition(".")[0] for game in GAMES.values()]
NAMES = [name for game in GAMES.values() for name in (game.id, game.title, *game.aliases)]
A_GAME = re.compile(rf"\b({'|'.join(map(re.escape, [*FOLDERS, *NAMES]))})\b")
# What people search a desktop's menu for.
ALLOWED = {("desktop/entry.py", "klondike")}


def strings_and_imports(code):
    """Docstrings are left out, since an example needs some game."""
    nodes = list(ast.walk(ast.parse(code)))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    for node in nodes:
        match node:
            case ast.Constant(str(text)) if node not in docstrings:
                yield text
            case ast.ImportFrom(module, names):
                yield from (f"{module}.{each.name}" for each in names)
            case ast.Import(names):
                yield from (each.name for each in names)


def games_named(code):
    return {name for text in strings_and_imports(code) for name in A_GAME.findall(text)}


def test_no_file_outside_games_names_a_game_or_imports_its_folder():
    found = set()
    for path in [*SOURCE.rglob("*.py"), *SOURCE.rglob("*.pxd"), *SOURCE.rglob("*.md")]:
        file, text = path.relative_to(SOURCE).as_posix(), path.read_text(encoding="utf-8")
        if not file.startswith("games/"):
            names = games_named(text) if path.suffix == ".py" else A_GAME.findall(text)
            found |= {(file, name) for name in names}
    assert found <= ALLOWED


@pytest.mark.parametrize(
    "code",
    [
        "from patiently.games import monte_carlo",
        "import patiently.games.monte_carlo.rules",
        "wide = rules.id == 'monte-carlo'",
        "say(f'Monte Carlo has {count}')",
    ],
)
def test_each_way_to_name_a_game_is_found(code):
    assert games_named(code)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_has_the_kernels_pinned_for_it(game):
    """The kernels' tests cover the games that have one, so none may drop out unnoticed."""
    kernels = [part for part in ("solver", "hint_policy") if has_kernel(part, game)]
    assert kernels == pinned(game, "kernels")
