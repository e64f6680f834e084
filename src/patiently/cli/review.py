"""``patiently review``."""

import textwrap
from typing import Any

import click

from patiently.analysis.review import Review, review
from patiently.cli.console import json_flag
from patiently.cli.narration import heading_after_moves
from patiently.cli.searching import seconds_flag, spinner
from patiently.cli.source import (
    SOURCE_FLAGS,
    SOURCES_HELP,
    answer_each,
    games_from,
    sources_argument,
)
from patiently.core.translation import tr
from patiently.engine.search import Budget, Verdict
from patiently.play.game import Game
from patiently.text.review import command_summary

_MARKS = {Verdict.WINNABLE: "+", Verdict.UNKNOWN: "?", Verdict.UNWINNABLE: "-"}


@click.command(
    "review",
    params=list(SOURCE_FLAGS),
    epilog=SOURCES_HELP,
    help=tr("Find the move that lost a game."),
)
@sources_argument
@seconds_flag
@json_flag
def command(sources: tuple[str, ...], seconds: float, as_json: bool, **flags: Any) -> None:
    def reviewed(game: Game) -> Review:
        with spinner(tr("Reviewing")):
            return review(game.rules, game.steps, game.position, Budget(seconds))

    answer_each(
        games_from(sources, **flags),
        as_json,
        lambda game: _for_scripts(reviewed(game)),
        lambda game: _for_people(game, reviewed(game)),
    )


def _for_scripts(found: Review) -> dict[str, object]:
    return {
        "lost_at": found.lost_at,
        "better": None if found.better is None else str(found.better),
        "verdicts": [verdict.value for verdict in found.verdicts],
        "blame": found.blame,
        "slips": [slip.number for slip in found.slips],
    }


def _for_people(game: Game, found: Review) -> str:
    title = heading_after_moves(game)
    if found.slip_report:
        return f"{title}\n\n{found.slip_report.one_line}"
    timeline = "\n".join(
        textwrap.wrap("".join(_MARKS[each] for each in found.verdicts), 70, break_on_hyphens=False)
    )
    legend = tr("(+ winnable, - not, ? unknown)")
    return f"{title}\n\n{timeline}\n{legend}\n\n{command_summary(game, found)}"
