"""``patiently play``."""

from itertools import pairwise
from typing import Any

import click

from patiently.cli.source import SOURCE_HELP
from patiently.cli.window import open_window
from patiently.core.translation import tr
from patiently.formats.flags import ANY_GRADE, PLAY_FLAGS, request_for
from patiently.formats.request import GameRequest
from patiently.games import names_a_game


class _PlayCommand(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """In ``--winnable golf``, the game is not the grade."""
        for at, (flag, following) in enumerate(pairwise(args)):
            if flag == "--winnable" and names_a_game(following):
                args[at] = f"--winnable={ANY_GRADE}"
        return super().parse_args(ctx, args)


@click.command(
    "play",
    cls=_PlayCommand,
    params=list(PLAY_FLAGS),
    epilog=SOURCE_HELP,
    help=tr(
        "Open a game in the window.\n\n"
        "Without --deal, it carries on with the game in progress, or deals a new one."
    ),
)
@click.argument("source")
def command(source: str, **flags: Any) -> None:
    if names_a_game(source):
        open_window(request_for(source, **flags))
    has_flags = any(value not in (None, []) and value is not False for value in flags.values())
    open_window(request_to_load(source, has_flags))


def request_to_load(source: str, has_flags: bool = False) -> GameRequest:
    from patiently.cli.inputs import saved_game

    record = saved_game(source, has_flags).record()
    return GameRequest(record.game, record=record)
