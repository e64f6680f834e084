"""FreeCell's standard notation: columns 1 to 8, cells a to d, and h for home."""

from collections.abc import Iterator, Sequence
from string import ascii_lowercase

from patiently.core.moves import Move, carry
from patiently.core.position import Position
from patiently.games.families.builder.rules import Builder


def standard_notation(rules: Builder, position: Position, line: Sequence[Move]) -> list[str]:
    names = {column: str(number) for number, column in enumerate(rules.columns, 1)}
    names |= dict(zip(rules.cells, ascii_lowercase, strict=False))
    names |= dict.fromkeys(rules.foundations, "h")
    written = []
    for move in line:
        for step in _unmistakable(rules, position, move):
            written.append(names[step.source] + names[step.target])
        position = rules.after(position, move)
    return written


def _unmistakable(rules: Builder, position: Position, move: Move) -> Iterator[Move]:
    """The notation cannot say how many cards go to an empty column, so they go one by one."""
    if move.target not in rules.columns or position[move.target]:
        yield move
        return
    for step in rules.one_by_one(position, move) or [move]:
        cells = [cell for cell in rules.cells if not position[cell]]
        to_space = step.target in rules.columns and not position[step.target]
        if to_space and cells and not rules.lift_refusal(position, step.source, 2):
            # Some programs would move the whole run, but from a cell there is only one card.
            yield from (carry(step.source, cells[0]), carry(cells[0], step.target))
        else:
            yield step
        position = rules.after(position, step)
