"""Moves, and the text they are written as."""

import re
from enum import Enum, auto
from typing import NamedTuple

from patiently.core.errors import MalformedMoveError, quoted
from patiently.core.position import WASTE
from patiently.core.translation import tr


class Kind(Enum):
    CARRY = auto()
    PAIR = auto()
    TURN = auto()
    DEAL = auto()
    SHUFFLE = auto()


class Move(NamedTuple):
    kind: Kind
    source: str = ""
    target: str = ""  # of a pair, the second card's pile
    depth: int = 1  # the top card is 1

    def __str__(self) -> str:
        match self.kind:
            case Kind.CARRY:
                depth = f":{self.depth}" if self.depth > 1 else ""
                return f"{self.source}{depth}-{self.target}"
            case Kind.PAIR:
                return f"{self.source}+{self.target}"
            case Kind.TURN:
                return self.source
        return self.kind.name.lower()


DEAL = Move(Kind.DEAL)
SHUFFLE = Move(Kind.SHUFFLE)


def carry(source: str, target: str, depth: int = 1) -> Move:
    return Move(Kind.CARRY, source, target, depth)


def turn(pile: str) -> Move:
    return Move(Kind.TURN, pile)


def pair(one: str, other: str) -> Move:
    """A pair is the same move whichever card was chosen first.

    >>> str(pair("g10", "g9")), str(pair("waste", "p22"))
    ('g9+g10', 'p22+waste')
    """
    first, second = sorted((one, other), key=lambda pile: (pile == WASTE, len(pile), pile))
    return Move(Kind.PAIR, first, second)


_PILE = r"([a-z][0-9]{1,3}|stock|waste|hand|out)"
_CARRY = re.compile(rf"{_PILE}(?::([1-9][0-9]{{0,2}}))?-{_PILE}")
_PAIR = re.compile(rf"{_PILE}\+{_PILE}")
_TURN = re.compile(_PILE)
_WORDS = {str(move): move for move in (DEAL, SHUFFLE)}


def parse_move(text: str) -> Move:
    """Read a move in any letter case and with any spacing.

    >>> str(parse_move(" T3:4 - t5"))
    't3:4-t5'
    """
    # Word processors turn a spaced hyphen into a dash.
    plain = "".join(text.split()).lower().replace("–", "-").replace("—", "-")
    if plain in _WORDS:
        return _WORDS[plain]
    if found := _CARRY.fullmatch(plain):
        return carry(found[1], found[3], int(found[2] or 1))
    if found := _PAIR.fullmatch(plain):
        return pair(found[1], found[2])
    if _TURN.fullmatch(plain):
        return turn(plain)
    raise MalformedMoveError(tr("{text} is not a move", text=quoted(text)))
