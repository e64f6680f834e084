"""``patiently play``."""

from itertools import pairwise
from typing import Any

import click

from patiently.cli.source import BOARD_FLAGS, SOURCE_HELP, refuse_board_flags
from patiently.cli.window import open_window
from patiently.core.translation import tr
from patiently.formats.flags import ANY_GRADE, PLAY_FLAGS, OptionPairs, request_for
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
    params=[*PLAY_FLAGS, *BOARD_FLAGS],
    epilog=SOURCE_HELP,
    help=tr(
        "Open a game in the window.\n\n"
        "Without --deal, it carries on with the game in progress, or deals a new one."
        " A board opens as practice."
    ),
)
@click.argument("source")
def command(source: str, game: str | None, by_rows: bool | None, **flags: Any) -> None:
    if names_a_game(source):
        refuse_board_flags(game, by_rows)
        open_window(request_for(source, **flags))
    if flags["winnable"] or flags["daily"]:
        raise click.UsageError(tr("--winnable and --daily go with a game's name, not a file."))
    open_window(request_to_load(source, game, flags["deal"], flags["settings"], by_rows))


def request_to_load(
    source: str,
    game: str | None = None,
    deal: int | None = None,
    settings: OptionPairs = (),
    by_rows: bool | None = None,
) -> GameRequest:
    from patiently.cli.inputs import board_flags, one_game

    record = one_game(source, board_flags(game, deal, settings, by_rows)).record()
    return GameRequest(record.game, record=record)
