"""The line that says which game an answer is about."""

import click

from patiently.core.rules import Rules
from patiently.play.game import Board, Game
from patiently.text.words import counted


def heading(rules: Rules, cards: str) -> str:
    options = rules.variant
    return f"{click.style(rules.title, bold=True)}, {cards}" + (f" ({options})" if options else "")


def heading_of(game: Game | Board) -> str:
    if isinstance(game, Board):
        return heading(game.rules, "from a board")
    return heading(game.rules, f"deal {game.deal}" if game.deck is None else "from a given deck")


def moves(count: int) -> str:
    return counted(count, "move")


def allowances(game: Game | Board) -> list[str]:
    left = game.rules.allowances(game.position)
    return [f"{what.label} left: {count}." for what, count in left.items()]
