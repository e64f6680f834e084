"""The single moves that a run's move stands for."""

from collections.abc import Iterator, Sequence

from patiently.core.moves import Move, carry


def one_by_one(move: Move, cells: Sequence[str], spaces: Sequence[str]) -> Iterator[Move]:
    """Through these empty cells and, only if they are too few, these empty columns.

    >>> " ".join(map(str, one_by_one(carry("t1", "t2", 3), ["c1"], ["t3"])))
    't1-t3 t1-c1 t1-t2 c1-t2 t3-t2'
    """
    _, source, target, depth = move
    if depth <= len(cells) + 1:
        used = cells[: depth - 1]
        yield from (carry(source, cell) for cell in used)
        yield carry(source, target)
        yield from (carry(cell, target) for cell in reversed(used))
        return
    space, *others = spaces
    parked = max(0, depth - ((len(cells) + 1) << len(others)))
    for part in (
        carry(source, space, parked),
        carry(source, target, depth - parked),
        carry(space, target, parked),
    ):
        if part.depth:
            yield from one_by_one(part, cells, others)
