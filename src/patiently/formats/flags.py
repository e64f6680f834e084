"""The flags that follow a game's name: on the command line, and behind a launcher's button."""

import shlex
from collections.abc import Sequence

import click

from patiently.core.errors import InputError, quoted
from patiently.core.translation import tr
from patiently.formats.records import parse_deal
from patiently.formats.request import GameRequest
from patiently.games import find_game, options_asked
from patiently.play.record import Grade

OptionPairs = Sequence[tuple[str, str]]
ANY_GRADE = "any"


def _read_deal(context: click.Context, flag: click.Parameter, text: str | None) -> int | None:
    try:
        return None if text is None else parse_deal(text)
    except InputError as error:
        raise click.BadParameter(str(error)) from None


def _read_settings(
    context: click.Context, flag: click.Parameter, texts: Sequence[str]
) -> OptionPairs:
    for text in texts:
        if "=" not in text:
            raise click.BadParameter(tr("expected KEY=VALUE, not {value}", value=quoted(text)))
    return [(key, value) for key, _, value in (text.partition("=") for text in texts)]


OPTION_FLAG = click.Option(
    ["-o", "--option", "settings"],
    metavar="KEY=VALUE",
    multiple=True,
    callback=_read_settings,
    help=tr("A rule option; 'patiently games' lists them. May be repeated."),
)
# For every command that takes a game.
DEAL_FLAGS: tuple[click.Parameter, ...] = (
    click.Option(["--deal"], metavar="N", callback=_read_deal, help=tr("The deal's number.")),
    OPTION_FLAG,
)
# For ``patiently play`` and the launcher. Their values are the arguments of request_for.
PLAY_FLAGS = (
    *DEAL_FLAGS,
    click.Option(
        ["--winnable"],
        type=click.Choice([*map(str, Grade), ANY_GRADE], case_sensitive=False),
        is_flag=False,
        flag_value=ANY_GRADE,
        help=tr("A deal proved winnable, of any grade unless one is named."),
    ),
    click.Option(["--daily"], is_flag=True, help=tr("Today's deal, the same for everyone.")),
)


def request_for(
    game: str,
    deal: int | None,
    settings: OptionPairs,
    winnable: str | None = None,
    daily: bool = False,
) -> GameRequest:
    """What the flags ask of this game. Raises InputError, or UsageError if they clash."""
    if (deal is not None) + (winnable is not None) + daily > 1:
        raise click.UsageError(tr("Choose one of --deal, --winnable and --daily."))
    if daily and settings:
        raise click.UsageError(tr("The daily deal has the default rules, so it takes no -o."))
    rules = find_game(game)
    options: dict[str, str] = {}
    for written in settings:
        for key, value in options_asked(rules.id, dict([written])).items():
            if options.setdefault(key, value) != value:
                text = tr("option {key} is given as both {first} and {second}")
                raise InputError(text.format(key=key, first=options[key], second=value))
    grade = None if winnable in (None, ANY_GRADE) else Grade(str(winnable))
    request = GameRequest.checked(game, options, deal)
    if daily and any(request.options.get(each.key) in each.values[1:] for each in rules.offered):
        text = tr("The daily deal has the default rules, so name {game} and not a variant.")
        raise click.UsageError(text.format(game=rules.id))
    return request._replace(winnable=winnable is not None, grade=grade, daily=daily)


def parse_flags(game: str, text: str) -> GameRequest:
    """Read flags as ``patiently play GAME`` would, with no shell. Raises InputError.

    >>> request = parse_flags("klondike", "--deal 7 -o draw=3")
    >>> request.deal, request.options
    (7, {'draw': '3'})
    """
    command = click.Command("play", params=list(PLAY_FLAGS), add_help_option=False)
    try:
        return request_for(game, **command.make_context("play", shlex.split(text)).params)
    except click.UsageError as error:
        raise InputError(" ".join(error.format_message().split())) from None
    except InputError:
        raise
    except ValueError:
        raise InputError(tr("a quotation mark or a backslash is left open")) from None
