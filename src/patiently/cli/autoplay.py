"""``patiently autoplay``."""

import shutil

import click

from patiently.analysis.hints import autoplay
from patiently.cli.console import json_flag
from patiently.cli.headings import heading_of, moves
from patiently.cli.narration import narration
from patiently.cli.searching import spinner
from patiently.cli.source import SOURCES_HELP, answer_each, records_from, sources_argument
from patiently.core.moves import Move
from patiently.formats.flags import DEAL_FLAGS, OptionPairs
from patiently.play.game import Game


@click.command("autoplay", params=list(DEAL_FLAGS), epilog=SOURCES_HELP)
@sources_argument
@json_flag
def command(
    sources: tuple[str, ...], deal: int | None, settings: OptionPairs, as_json: bool
) -> None:
    """Play a game to its end by hints alone."""
    answer_each(records_from(sources, deal, settings), as_json, _for_scripts, _for_people)


def _played_on(game: Game) -> list[Move]:
    with spinner("Playing"):
        return list(autoplay(game))


def _for_scripts(game: Game) -> dict[str, object]:
    _played_on(game)
    return game.bare_record().to_json() | {"status": game.status.value, "score": game.score}


def _for_people(game: Game) -> str:
    start, parts = game.position, [heading_of(game)]
    if line := _played_on(game):
        parts.append(narration(game.rules, start, line, shutil.get_terminal_size().columns - 1))
    ending = click.style(
        "Won" if game.won else "Lost", fg="green" if game.won else "red", bold=True
    )
    return "\n\n".join([*parts, f"{ending}, after {moves(len(game.steps))}. Score: {game.score}."])
