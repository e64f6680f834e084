"""A position with no deal or moves behind it, as other programs write them."""

from typing import NamedTuple

from patiently.core.position import Position
from patiently.core.rules import Rules


class Board(NamedTuple):
    rules: Rules
    position: Position

    @property
    def score(self) -> int:
        return self.rules.score(self.position, ())
