"""The command line."""

import os
import sys

from patiently.cli.exits import tidy_exits


def main() -> None:
    with tidy_exits():
        _open_if_plain(sys.argv[1:])
        from patiently.cli.console import tolerate_any_encoding
        from patiently.cli.group import patiently

        tolerate_any_encoding()
        patiently(prog_name="patiently")


def _open_if_plain(words: list[str]) -> None:
    """The usual launches have no flags to parse, so they do not wait for the parser to load."""
    if words[:1] not in ([], ["play"]) or "_PATIENTLY_COMPLETE" in os.environ:  # click answers that
        return
    from patiently.cli.window import open_window
    from patiently.games import names_a_game
    from patiently.play.request import Request

    match words:
        case []:
            open_window(None)
        case [_, game] if names_a_game(game) and not game.startswith("-"):
            open_window(Request.checked(game, {}, None))
