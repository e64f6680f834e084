"""``patiently hint``."""

from typing import Any

import click

from patiently.analysis.hints import hints, view_of
from patiently.cli.console import json_flag
from patiently.cli.source import (
    SOURCE_FLAGS,
    SOURCES_HELP,
    answer_each,
    games_from,
    sources_argument,
)
from patiently.core.translation import tr
from patiently.play.game import Game


@click.command(
    "hint",
    params=list(SOURCE_FLAGS),
    epilog=SOURCES_HELP,
    help=tr("Suggest a move, from only what the player has seen."),
)
@sources_argument
@json_flag
def command(sources: tuple[str, ...], as_json: bool, **flags: Any) -> None:
    answer_each(games_from(sources, **flags), as_json, _for_scripts, _for_people)


def _for_scripts(game: Game) -> dict[str, object]:
    for move, why in hints(view_of(game)):
        return {"move": str(move), "why": why}
    if game.won:
        return {"move": None, "why": tr("The game is won.")}
    why = tr("No move leads anywhere.") if game.legal else tr("No move is left.")
    return {"move": None, "why": why}


def _for_people(game: Game) -> str:
    move, why = _for_scripts(game).values()
    return f"{click.style(move, bold=True)}  {why}" if move else str(why)
