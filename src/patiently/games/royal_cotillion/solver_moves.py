"""Royal Cotillion: real moves for a win in the kernel's game, where gaps may be kept.

The rules fill a gap at once, but a player can keep one in effect by leaving a card that could go
home where it is. So the kernel's plays are *pending*, and made in order as late as possible: each
pending card in the right wing stands for one gap. To lift the top of the waste, play the first of
them. To play the top of the waste while its foundation lags, lift it and make it pending, which
leaves the number of gaps the same.
"""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from patiently.core.cards import Card
from patiently.core.moves import DEAL, Move, carry
from patiently.core.position import HAND, STOCK, WASTE, Position
from patiently.games.royal_cotillion.rules import LEFT_WING, PUT_DOWN, RIGHT_WING

_DEPTH = 3
_WING = _DEPTH * len(LEFT_WING)
_TALON = _WING + len(RIGHT_WING)


class Play(NamedTuple):
    card: int
    foundation: str  # empty if the card was only lifted
    lifted_before: int  # the card whose deal would have buried it; 0 if it was not lifted


def numbered_cards(position: Position) -> dict[int, Card]:
    """The cards not yet home, by the kernel's numbers for them."""
    rows = {_DEPTH * at: position[pile] for at, pile in enumerate(LEFT_WING)}
    rows |= {_WING + at: position[pile] for at, pile in enumerate(RIGHT_WING)}
    rows[_TALON] = position[WASTE] + position[HAND] + position[STOCK][::-1]
    return {at: card for first, row in rows.items() for at, card in enumerate(row, first)}


def real_moves(position: Position, plays: Sequence[Play]) -> list[Move]:
    builder = _LineBuilder(position, plays)
    for play in plays:
        if play.foundation:
            builder.add(play)
    while builder.pending:
        builder.play_pending()
    return builder.line


class _LineBuilder:
    def __init__(self, position: Position, plays: Sequence[Play]) -> None:
        self.line: list[Move] = []
        self.pending: deque[Play] = deque()
        self.holding = bool(position[HAND])
        self.dealt = _TALON + len(position[WASTE])
        self.waste = list(range(_TALON, self.dealt))
        self.piles = {at: LEFT_WING[at // _DEPTH] for at in range(_WING)}
        self.piles |= dict(enumerate(RIGHT_WING, _WING))
        self.lifts: dict[int, int] = {}  # before a deal, the deepest card that must be lifted
        for card, _, cover in plays:
            if cover:
                self.lifts[cover] = min(card, self.lifts.get(cover, card))

    def add(self, play: Play) -> None:
        while self.dealt <= play.card:
            self.lift_down_to(self.lifts.get(self.dealt, self.dealt))
            self.line += [PUT_DOWN] if self.holding else [DEAL, PUT_DOWN]
            self.waste.append(self.dealt)
            self.dealt, self.holding = self.dealt + 1, False
        if play.card in self.waste:
            self.lift_down_to(play.card + 1)
            if all(play.foundation != earlier.foundation for earlier in self.pending):
                self.play_from_waste(play.foundation)
                return
            self.lift_down_to(play.card)
        self.pending.append(play)
        self.play_pending_from_left()

    def play_from_waste(self, foundation: str) -> None:
        self.waste.pop()
        if self.line[-1:] == [PUT_DOWN]:
            self.line[-1] = carry(HAND, foundation)
        else:
            self.line.append(carry(WASTE, foundation))

    def lift_down_to(self, card: int) -> None:
        while self.waste and self.waste[-1] >= card:
            self.piles[self.waste.pop()] = self.play_pending()
            self.play_pending_from_left()

    def play_pending_from_left(self) -> None:
        """These plays open no gap, so they have no reason to wait."""
        while self.pending and self.pending[0].card < _WING:
            self.play_pending()

    def play_pending(self) -> str:
        """Make the first pending play, and return its pile."""
        card, foundation, _ = self.pending.popleft()
        self.line.append(carry(self.piles[card], foundation))
        return self.piles[card]
