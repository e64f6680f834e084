"""A line of play for people: each move as a record writes it, and by its cards."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest
from math import ceil

import click

from patiently.core.cards import parse_card
from patiently.core.moves import DEAL, Kind, Move
from patiently.core.position import STOCK, Position
from patiently.core.rules import Rules
from patiently.engine.describe import describe

_CARD = re.compile("(?:10|[2-9AJQK])[♣♦♥♠]")
_GAP = 3
_SHORT = 20  # rows that are not worth splitting into columns
_MOST_NAMED = 4  # cards of one deal


def narration(rules: Rules, position: Position, line: Sequence[Move], width: int) -> str:
    steps = list(_steps(rules, position, line))
    digits, longest = len(str(len(line))), max(len(written) for _, written, _ in steps)
    rows = [
        click.style(f"{number:{digits}}  {written:{longest}}", dim=True) + "  " + _painted(words)
        for number, written, words in steps
    ]
    return _in_columns(rows, width)


def _steps(
    rules: Rules, position: Position, line: Sequence[Move]
) -> Iterator[tuple[int, str, str]]:
    """A number, a move and its words. Deals in a row are one step, told by the last of them."""
    number = 1
    for move, run in groupby(line):
        count = len(list(run))
        for times in [count] if move == DEAL else [1] * count:
            for _ in range(times):
                before, position = position, rules.after(position, move)
            written = f"{move} x{times}" if times > 1 else str(move)
            yield number, written, _words(rules, before, move, position)
            number += times


def _words(rules: Rules, before: Position, move: Move, after: Position) -> str:
    if move.kind is Kind.TURN:
        return f"turn up {before[move.source][-1].label}"
    if move != DEAL:
        return describe(rules, before, move).removeprefix("move ")
    if len(after[STOCK]) > len(before[STOCK]):
        return "turn the waste back"
    tops = (pile.cards[-1] for name, pile in after.items() if pile.cards and name != STOCK)
    shown = [card.label for card in tops if card in before[STOCK]]
    if not shown:
        return describe(rules, before, move)
    return f"turn up {' '.join(shown) if len(shown) <= _MOST_NAMED else f'{len(shown)} cards'}"


def _painted(words: str) -> str:
    def paint(found: re.Match[str]) -> str:
        return click.style(found[0], fg="red") if parse_card(found[0]).suit.red else found[0]

    return _CARD.sub(paint, words)


def _in_columns(rows: Sequence[str], width: int) -> str:
    """Read down and then across, so that a long line still fits a screen."""
    pitch = max(len(click.unstyle(row)) for row in rows) + _GAP
    across = max(1, min((width + _GAP) // pitch, ceil(len(rows) / _SHORT)))
    down = ceil(len(rows) / across)
    padded = [row + " " * (pitch - len(click.unstyle(row))) for row in rows]
    columns = [padded[at : at + down] for at in range(0, len(rows), down)]
    return "\n".join("".join(cells).rstrip() for cells in zip_longest(*columns, fillvalue=""))
