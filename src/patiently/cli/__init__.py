"""The command line."""

import os
import sys

from patiently.core.translation import use_system_language


def main() -> None:
    use_system_language()  # first, since modules translate their text as they are imported
    from patiently.cli.exits import exit_on_errors

    with exit_on_errors():
        if "_PATIENTLY_COMPLETE" not in os.environ:  # which click answers
            _skip_the_parser(sys.argv[1:])
        from patiently.cli.console import tolerate_any_encoding
        from patiently.cli.group import patiently

        tolerate_any_encoding()
        patiently(prog_name="patiently")


def _skip_the_parser(words: list[str]) -> None:
    """The usual launches have no flags, so they need not wait for click. Returns for any other."""
    match words:
        case []:
            from patiently.cli.window import open_window

            open_window(None)
        case ["play", game] if not game.startswith("-"):
            from patiently.cli.window import open_window
            from patiently.formats.request import GameRequest
            from patiently.games import names_a_game

            if names_a_game(game):
                open_window(GameRequest.checked(game, {}, None))
