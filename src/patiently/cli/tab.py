"""What Tab may add to a command line, worked out from the commands' own parameters.

The scripts in shells/ ask with ``patiently _tab -- LINE``, and get a line for each candidate: the
word, a tab, and what it means. Users keep copies of them, so that must not change. Click's own
scripts cannot complete ``KEY=VALUE`` in bash, nor offer both games and files.
"""

from collections.abc import Iterator, Sequence

import click
from click.shell_completion import split_arg_string

from patiently.cli.console import print_line
from patiently.formats.flags import OPTION_FLAG
from patiently.games import GAMES, find_variant, names_a_game

Candidate = tuple[str, str]
FILES = ":files"  # in place of a word: the shell is to add the names of files
_CURSOR = "\0"  # so that a last word that is still empty is a word


@click.command("_tab", hidden=True)
@click.argument("line")
@click.pass_context
def command(context: click.Context, line: str) -> None:
    """LINE runs from the program's name to the cursor."""
    *words, partial = split_arg_string(line + _CURSOR)
    partial, root = partial.removesuffix(_CURSOR), context.find_root()
    for word, about in _candidates(root, root.command, words[1:], partial):
        if word == FILES or word.startswith(partial):
            print_line(f"{word}\t{about}")


def _candidates(
    context: click.Context, command: click.Command, words: Sequence[str], partial: str
) -> Iterator[Candidate]:
    if isinstance(command, click.Group) and words:
        if chosen := command.get_command(context, words[0]):
            yield from _candidates(context, chosen, words[1:], partial)
        return
    options = [each for each in command.get_params(context) if isinstance(each, click.Option)]
    valued = {flag: option for option in options if not option.is_flag for flag in option.opts}
    given = _arguments(words, valued)
    named = [*given, *(word.removeprefix("--game=") for word in words)]
    game = next(filter(names_a_game, named), None)
    flag, equals, value = partial.partition("=")
    if equals and flag.startswith("--") and flag in valued:
        for word, about in _values(valued[flag], game, value):
            yield f"{flag}={word}", about
    elif partial.startswith("-"):
        yield from _flags(options)
    elif words and words[-1] in valued:
        yield from _values(valued[words[-1]], game, partial)
    elif isinstance(command, click.Group):
        yield from _commands(context, command, partial)
    elif wanted := [each for each in command.params if each not in options][len(given) :]:
        yield from _values(wanted[0], game, partial)
    elif not any(map(names_a_game, given)) and any(each.nargs < 0 for each in command.params):
        yield FILES, ""
    else:
        yield from _flags(options)


def _arguments(words: Sequence[str], valued: dict[str, click.Option]) -> list[str]:
    """The words that are neither flags nor their values."""
    return [
        word
        for before, word in zip(["", *words], words, strict=False)
        if before not in valued and (word == "-" or not word.startswith("-"))
    ]


def _commands(context: click.Context, group: click.Group, partial: str) -> Iterator[Candidate]:
    for name in group.list_commands(context):
        # Each takes an import, so only those that fit.
        command = group.get_command(context, name) if name.startswith(partial) else None
        if command and not command.hidden:
            yield name, command.get_short_help_str(limit=80)


def _flags(options: Sequence[click.Option]) -> Iterator[Candidate]:
    return (
        (flag, option.help or "")
        for option in options
        for flag in (*option.opts, *option.secondary_opts)
    )


def _values(parameter: click.Parameter, game: str | None, partial: str) -> Iterator[Candidate]:
    if parameter is OPTION_FLAG and game:
        rules, variant = find_variant(game)
        for option in rules.offered:
            if variant and option.key in variant.options:
                continue
            if "=" in partial:
                yield from (
                    (f"{option.key}={each}", label) for each, label in option.labels.items()
                )
            else:
                yield f"{option.key}=", option.title
    elif isinstance(parameter.type, click.Choice):
        yield from ((choice, "") for choice in parameter.type.choices)
    elif parameter.name in ("game", "source", "sources"):
        for rules in GAMES.values():
            yield rules.id, rules.title
            if not rules.id.startswith(partial) or not partial:  # so that "klo" is completed
                yield from ((each.id, each.title) for each in rules.named_variants)
        if parameter.name != "game":
            yield FILES, ""
