"""The help pages, in Markdown, for the window and the docs alike.

A game's file holds what only a writer can say, under the headings in ``SECTIONS``. Whatever its
declaration already says is added here, so that it cannot fall out of step with the rules. Controls
and Options are made that way: the file may leave them out, or list a few more bullets. Piles and
Lesson are shown on the table instead, by ``teaching``.
"""

import re
from importlib.resources import files

from patiently.engine.parts import game_file
from patiently.games import GAMES
from patiently.text.help import declared, odds

GENERAL_TITLE = "How to play"
SECTIONS = (
    "Rules",
    "Controls",
    "Options",
    "Scoring",
    "Strategy",
    "Typical length",
    "Chance of winning",
)


def help_page(game_id: str | None) -> str:
    """A game's page or, for None, the general one."""
    if game_id is None:
        return f"# {GENERAL_TITLE}\n\n{source('general')}"
    game = GAMES[game_id]
    written = sections(source(game_id))
    bodies = written | {
        "Controls": declared.controls(game, written.get("Controls", "")),
        "Options": declared.options(game, written.get("Options", "")),
        "Chance of winning": odds.chance_of_winning(game),
    }
    parts = [f"# {game.title}", declared.introduction(game)]
    for heading in SECTIONS:
        parts += f"## {heading}", bodies[heading]
    return "\n\n".join(parts) + "\n"


def source(name: str) -> str:
    file = game_file(GAMES[name], "help.md") if name in GAMES else files(__name__) / f"{name}.md"
    return file.read_text(encoding="utf-8")


def sections(text: str) -> dict[str, str]:
    _, *parts = map(str.strip, re.split(r"^## (.+)$", text, flags=re.MULTILINE))
    return dict(zip(parts[::2], parts[1::2], strict=True))
