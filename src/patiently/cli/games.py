"""``patiently games``."""

import json

import click

from patiently.cli.console import json_flag, print_line
from patiently.core.rules import Rules
from patiently.core.translation import tr
from patiently.games import GAMES


@click.command("games", help=tr("List the games, their options and their named variants."))
@json_flag
def command(as_json: bool) -> None:
    for game in GAMES.values():
        print_line(json.dumps(_for_scripts(game)) if as_json else _for_people(game))
    if not as_json:
        print_line(
            tr("The first value of an option is its default. Choose another with -o KEY=VALUE.")
        )


def _for_scripts(game: type[Rules]) -> dict[str, object]:
    options = {option.key: option.values for option in game.offered}
    variants = [
        {"name": each.id, "title": each.title, "options": each.options, "aliases": each.aliases}
        for each in game.named_variants
    ]
    return {
        "game": game.id,
        "title": game.title,
        "options": options,
        "aliases": game.aliases,
        "variants": variants,
    }


def _for_people(game: type[Rules]) -> str:
    margin = max(map(len, GAMES)) + 2
    also = f" ({', '.join(game.aliases)})" if game.aliases else ""
    lines = [click.style(game.id.ljust(margin), bold=True) + game.title + also, game.blurb]
    if game.offered:
        lines.append("  ".join(f"{each.key}={'|'.join(each.values)}" for each in game.offered))
    for variant in game.named_variants:
        settings = " ".join(f"{key}={value}" for key, value in variant.options.items())
        lines.append(f"{click.style(variant.id, bold=True)}: {variant.title} ({settings})")
    return ("\n" + " " * margin).join(lines) + "\n"
