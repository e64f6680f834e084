"""Klondike's real moves, from steps that say only which card is built or sent home."""

from collections.abc import Iterator, Mapping
from itertools import pairwise

from patiently.core.cards import KING, RANKS, Card, Suit
from patiently.core.moves import DEAL, Move, carry, turn
from patiently.core.position import STOCK, WASTE, Position
from patiently.games.common.building import FOUNDATIONS, why_not_down_in_colour
from patiently.games.klondike.rules import COLUMNS, Klondike

_SUITS = (Suit.CLUBS, Suit.SPADES, Suit.DIAMONDS, Suit.HEARTS)
CARDS = tuple(Card(rank, suit) for rank in RANKS for suit in _SUITS)
NUMBERS = {card: number for number, card in enumerate(CARDS)}


def is_in_runs(position: Position) -> bool:
    """Whether the face-up cards of each column are a run, as play always leaves them."""
    return not any(
        why_not_down_in_colour(card, onto)
        for cards, down in map(position.pile, COLUMNS)
        for onto, card in pairwise(cards[down:])
    )


def real_moves(rules: Klondike, position: Position, steps: list[tuple[Card, bool]]) -> list[Move]:
    """Each step is a card, and whether it goes home."""
    line = []
    home_at = {card: at for at, (card, goes_home) in enumerate(steps) if goes_home}
    if len(home_at) + position.count(FOUNDATIONS) < len(CARDS):
        home_at = {}  # only a whole win shows which card goes home later
    for card, goes_home in steps:
        while (
            card in position[STOCK] or card in position[WASTE][:-1] or _face_down_column(position)
        ):
            pile = _face_down_column(position)
            line.append(turn(pile) if pile else DEAL)
            position = rules.after(position, line[-1])
        for move in _moves_for_step(position, card, goes_home, home_at):
            line.append(move)
            position = rules.after(position, move)
    return line


def _face_down_column(position: Position) -> str | None:
    return next(filter(position.top_is_down, COLUMNS), None)


def _moves_for_step(
    position: Position, card: Card, goes_home: bool, home_at: Mapping[Card, int]
) -> Iterator[Move]:
    source, depth = position.locate(card)
    if not goes_home:
        yield carry(source, _target_column(position, card, home_at), depth)
        return
    if depth > 1:  # the run that it holds crosses to its twin
        yield carry(
            source, _target_column(position, position[source][1 - depth], home_at), depth - 1
        )
    yield carry(source, FOUNDATIONS[card.suit])


def _target_column(position: Position, card: Card, home_at: Mapping[Card, int]) -> str:
    """A column that takes the card: of two twins, the one that is further from going home."""
    if card.rank == KING:
        return next(column for column in COLUMNS if not position[column])
    return min(
        (-home_at.get(top, 0), len(position[FOUNDATIONS[top.suit]]), column)
        for column in COLUMNS
        if (top := position.top(column)) and not why_not_down_in_colour(card, top)
    )[-1]
