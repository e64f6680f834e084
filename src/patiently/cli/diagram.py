"""A position drawn in text, with each pile where the game's layout puts it."""

from collections.abc import Sequence
from dataclasses import dataclass

import click

from patiently.cli.console import can_write
from patiently.core.cards import Card
from patiently.core.layout import COLUMN, ROW, Fan, Layout, Place, Role
from patiently.core.position import Pile, Position

_X_SCALE = 6 / COLUMN  # characters to a card's width
_Y_SCALE = 3 / ROW  # lines to its height
_GAP = 2
_MOST_SIDEWAYS = 12  # of a pile that shows only its latest cards
_COUNTED = (Role.STOCK, Role.WASTE, Role.OUT)


@dataclass
class _Block:
    """A pile's name above its cards."""

    place: Place
    lines: list[str]
    left: int = 0
    top: int = 0

    @property
    def right(self) -> int:
        name, *cards = map(_width, self.lines)
        return self.left + max(name - 1, *cards)  # names may stand closer than cards

    @property
    def bottom(self) -> int:
        return self.top + len(self.lines)


def diagram(layout: Layout, position: Position) -> str:
    symbols = can_write("♣♦♥♠░·")
    blocks = [
        _Block(place, _lines(place, position.pile(place.pile), symbols))
        for place in layout.on_table
        if place.mark is not None or position[place.pile]
    ]
    _place_horizontally(blocks)
    _place_vertically(blocks)
    page = [""] * max(block.bottom for block in blocks)
    for block in sorted(blocks, key=lambda block: block.left):
        for at, line in enumerate(block.lines, block.top):
            page[at] += " " * (block.left - _width(page[at])) + line
    return "\n".join(page)


def _lines(place: Place, pile: Pile, symbols: bool) -> list[str]:
    back = click.style("░░░" if symbols else "###", fg="blue")
    cards = [
        _face(card, symbols) if at >= pile.down else back for at, card in enumerate(pile.cards)
    ]
    if not cards:
        shown = [click.style(" ·" if symbols else " .", dim=True)]
    elif place.fan is Fan.DOWN:
        shown = cards
    elif place.fan is Fan.NONE:
        shown = cards[-1:]
    else:
        shown = [" ".join(cards[-min(place.spread, _MOST_SIDEWAYS) :] if place.spread else cards)]
    if cards and place.role in _COUNTED:
        shown.append(click.style(f"({len(cards)})".rjust(3), dim=True))
    return [click.style(place.pile.rjust(3), dim=True), *shown]


def _face(card: Card, symbols: bool) -> str:
    name = (card.label if symbols else str(card)).rjust(3)
    return click.style(name, fg="red") if card.suit.red else name


def _place_horizontally(blocks: Sequence[_Block]) -> None:
    """Set each block's left edge: to scale, but with room made for long fans."""
    for x in sorted({block.place.x for block in blocks}):
        column = [block for block in blocks if block.place.x == x]
        left = round(x * _X_SCALE)
        for other in blocks:
            beside = any(abs(other.place.y - block.place.y) < 1 for block in column)
            if beside and other.place.x <= x - 1:
                scaled = other.left + round((x - other.place.x) * _X_SCALE)
                left = max(left, scaled, other.right + _GAP)
        for block in column:
            block.left = left


def _place_vertically(blocks: Sequence[_Block]) -> None:
    """Set each block's top: to scale, but with each row clear of the piles above it."""
    pushed = 0
    heights = sorted({block.place.y for block in blocks})
    for y in heights:
        row = [block for block in blocks if block.place.y == y]
        scaled = round((y - heights[0]) * _Y_SCALE)
        for other in blocks:
            if other.place.y < y and any(_share_columns(other, block) for block in row):
                overlaps = y - other.place.y < 1
                pushed = max(pushed, other.bottom + (0 if overlaps else 1) - scaled)
        for block in row:
            block.top = scaled + pushed


def _share_columns(one: _Block, other: _Block) -> bool:
    return one.left < other.right + _GAP and other.left < one.right + _GAP


def _width(text: str) -> int:
    return len(click.unstyle(text))
