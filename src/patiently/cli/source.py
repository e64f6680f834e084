"""SOURCE: a game's name with its flags, a file, or ``-`` for standard input."""

import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

import click

from patiently.cli.console import print_error, print_line
from patiently.cli.exits import BAD_INPUT
from patiently.core.errors import InputError
from patiently.core.translation import tr
from patiently.formats.flags import OptionPairs, request_for
from patiently.games import GAMES, names_a_game
from patiently.play.game import Board, Game

T = TypeVar("T")

SOURCE_HELP = tr("SOURCE is a game's name, a file of records, or - for standard input.")
SOURCES_HELP = SOURCE_HELP + " " + tr("Several files are answered in order.")
BOARDS_HELP = SOURCES_HELP + " " + tr("They may also hold boards from pysol_cards or lblsolve.")

sources_argument = click.argument("sources", metavar="SOURCE...", nargs=-1, required=True)
game_flag = click.option(
    "--game", metavar="GAME", help=tr("A board's game, if its shape does not say.")
)


def games_from(
    sources: Sequence[str], game: str | None, deal: int | None, settings: OptionPairs
) -> Iterator[Game | Board | InputError]:
    """A game or an error for each record or board. Raises InputError if a lone file is absent."""
    return (each for _, each in _read_all(sources, game, deal, settings))


def _read_all(
    sources: Sequence[str], game: str | None, deal: int | None, settings: OptionPairs
) -> Iterator[tuple[str, Game | Board | InputError]]:
    if len(sources) > 1 and (name := next(filter(names_a_game, sources), None)):
        raise click.UsageError(
            tr(
                "A game's name, such as {name}, is followed only by flags, such as --deal N.",
                name=name,
            )
        )
    for source in sources:
        try:
            for each in _read(source, game, deal, settings):
                yield source, each
        except InputError as error:
            if len(sources) == 1:
                raise
            yield source, error


def _read(
    source: str, game: str | None, deal: int | None, settings: OptionPairs
) -> Iterator[Game | Board | InputError]:
    if not names_a_game(source):
        from patiently.cli.inputs import read_each

        yield from read_each(source, game, deal, settings)
    elif game is not None:
        raise click.UsageError(tr("--game goes with a board, not a game's name."))
    elif deal is None:
        raise click.UsageError(tr("Which deal? Add --deal N."))
    else:
        try:
            request = request_for(source, deal, settings)
        except InputError as error:
            yield error
        else:
            yield Game(GAMES[request.game](request.options), deal)


def records_from(
    sources: Sequence[str], deal: int | None, settings: OptionPairs
) -> Iterator[Game | InputError]:
    """For the commands that need a game's moves, which a board does not have."""
    for source, each in _read_all(sources, None, deal, settings):
        if isinstance(each, Board):
            from patiently.formats.record_stream import error_at

            yield error_at(
                source, tr("a board does not say what the player has seen; give a record")
            )
        else:
            yield each


def is_live(source: str) -> bool:
    """Whether the next record may be waiting on the answer to this one."""
    if source == "-":
        return sys.stdin is None or not sys.stdin.seekable()
    return not os.path.isfile(source)  # noqa: PTH113 (Path raises on a name that is too long)


def answer_each(
    subjects: Iterable[T | InputError],
    as_json: bool,
    for_scripts: Callable[[T], Mapping[str, object]],
    for_people: Callable[[T], str],
) -> None:
    """Answer for every record as it comes, and only then fail if any was bad."""
    failed, gap = False, ""
    for subject in subjects:
        if isinstance(subject, InputError):
            failed = True
            if as_json:
                print_line(json.dumps({"error": str(subject)}))
            else:
                print_error(subject)
        elif as_json:
            print_line(json.dumps(for_scripts(subject)))
        else:
            print_line(gap + for_people(subject))
            gap = "\n"
    if failed:
        sys.exit(BAD_INPUT)
