"""``patiently show``."""

import shutil
import textwrap

import click

from patiently.cli.console import json_flag
from patiently.cli.diagram import diagram
from patiently.cli.headings import allowances, heading_of, moves
from patiently.cli.source import BOARDS_HELP, answer_each, game_flag, games_from, sources_argument
from patiently.formats.flags import DEAL_FLAGS, OptionPairs
from patiently.play.game import Board, Game


@click.command("show", params=list(DEAL_FLAGS), epilog=BOARDS_HELP)
@sources_argument
@game_flag
@json_flag
def command(
    sources: tuple[str, ...],
    game: str | None,
    deal: int | None,
    settings: OptionPairs,
    as_json: bool,
) -> None:
    """Print the position after a record's moves, or on a board."""
    answer_each(games_from(sources, game, deal, settings), as_json, _for_scripts, _for_people)


def _for_scripts(game: Game | Board) -> dict[str, object]:
    return {
        "piles": {name: pile.names() for name, pile in game.position.items() if pile.cards},
        "legal": list(map(str, game.rules.legal(game.position))),
        "score": game.score,
        "status": game.rules.status(game.position).value,
    }


def _for_people(game: Game | Board) -> str:
    parts = [heading_of(game), "", diagram(game.rules.layout, game.position), "", _standing(game)]
    if legal := game.rules.legal(game.position):
        width = min(max(shutil.get_terminal_size().columns, 40), 100) - 1
        text = "Legal moves: " + "  ".join(map(str, legal))
        parts.append(textwrap.fill(text, width, subsequent_indent=" " * 13, break_on_hyphens=False))
    return "\n".join(parts)


def _standing(game: Game | Board) -> str:
    status = game.rules.status(game.position).title()
    if isinstance(game, Game):
        status += f", after {moves(len(game.steps))}" if game.steps else ", at the start"
    return " ".join([f"{status}.", f"Score: {game.score}.", *allowances(game)])
