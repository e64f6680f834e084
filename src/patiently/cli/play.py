"""``patiently play``."""

from itertools import pairwise
from typing import Any

import click

from patiently.cli.source import SOURCE_HELP
from patiently.cli.window import open_window
from patiently.formats.flags import ANY_GRADE, PLAY_FLAGS, request_for
from patiently.formats.request import GameRequest
from patiently.games import names_a_game


class _Play(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """In ``--winnable golf``, the game is not the grade."""
        for at, (flag, following) in enumerate(pairwise(args)):
            if flag == "--winnable" and names_a_game(following):
                args[at] = f"--winnable={ANY_GRADE}"
        return super().parse_args(ctx, args)


@click.command("play", cls=_Play, params=list(PLAY_FLAGS), epilog=SOURCE_HELP)
@click.argument("source")
def command(source: str, **flags: Any) -> None:
    """Open a game in the window.

    Without --deal, it carries on with the game in progress, or deals a new one.
    """
    if names_a_game(source):
        open_window(request_for(source, **flags))
    flagged = any(value not in (None, []) and value is not False for value in flags.values())
    open_window(request_to_load(source, flagged))


def request_to_load(source: str, flagged: bool = False) -> GameRequest:
    from patiently.cli.inputs import saved_game

    record = saved_game(source, flagged).record()
    return GameRequest(record.game, record=record)
