"""``patiently show``."""

import shutil
import textwrap

import click

from patiently.cli.console import json_flag
from patiently.cli.diagram import diagram
from patiently.cli.narration import allowances, heading_of, status_after_moves
from patiently.cli.source import BOARDS_HELP, answer_each, game_flag, games_from, sources_argument
from patiently.core.rules import Status
from patiently.core.translation import tr, trc
from patiently.formats.flags import DEAL_FLAGS, OptionPairs
from patiently.play.game import Board, Game

_STATUSES = {
    Status.PLAYING: trc("a game's status", "Playing"),
    Status.STUCK: trc("a game's status", "Stuck"),
    Status.WON: trc("a game's status", "Won"),
}


@click.command(
    "show",
    params=list(DEAL_FLAGS),
    epilog=BOARDS_HELP,
    help=tr("Print the position after a record's moves, or on a board."),
)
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
    answer_each(games_from(sources, game, deal, settings), as_json, _for_scripts, _for_people)


def _for_scripts(game: Game | Board) -> dict[str, object]:
    return {
        "piles": {name: pile.names() for name, pile in game.position.items() if pile.cards},
        "legal": list(map(str, game.rules.legal(game.position))),
        "score": game.score,
        "status": game.rules.status(game.position).value,
    }


def _for_people(game: Game | Board) -> str:
    parts = [
        heading_of(game),
        "",
        diagram(game.rules.layout, game.position),
        "",
        _status_line(game),
    ]
    if legal := game.rules.legal(game.position):
        width = min(max(shutil.get_terminal_size().columns, 40), 100) - 1
        label = tr("Legal moves:") + " "
        text, indent = label + "  ".join(map(str, legal)), " " * len(label)
        parts.append(textwrap.fill(text, width, subsequent_indent=indent, break_on_hyphens=False))
    return "\n".join(parts)


def _status_line(game: Game | Board) -> str:
    status = _STATUSES[game.rules.status(game.position)]
    if isinstance(game, Board):
        text = tr("{status}.", status=status)
    elif game.steps:
        text = status_after_moves(status, game)
    else:
        text = tr("{status}, at the start.", status=status)
    return " ".join(
        [text, tr("Score: {score}.", score=game.rules.format_score(game.score)), *allowances(game)]
    )
