"""Rules that several games share."""

from collections.abc import Callable, Sequence

from patiently.core.cards import KING, RANKS, Card, Suit
from patiently.core.moves import Move, carry
from patiently.core.options import Option
from patiently.core.position import STOCK, WASTE, Position, numbered
from patiently.core.rules import Reason
from patiently.core.translation import tr

FOUNDATIONS = numbered("f", 4)

FLIP = Option(
    "flip",
    tr("Face-down cards"),
    tr("An uncovered card turns up by itself, or waits for your click."),
    {"auto": tr("Turn by themselves"), "manual": tr("Turn by hand")},
    changes_odds=False,
)

# Translated once, since a search meets these for nearly every move that it tries.
DOES_NOT_FOLLOW = tr("{card} does not follow {other}")
WRONG_FOUNDATION = tr("{card} belongs on another foundation")
NOT_ONE_BELOW = tr("{card} is not one below {other}")
NOT_AN_ACE = tr("a foundation starts with an ace")
NOT_A_KING = tr("an empty column takes only a king")
NOT_THE_TOP = tr("only a column's top card can go to a foundation")


def by_rows(cards: Sequence[Card], piles: Sequence[str]) -> dict[str, tuple[Card, ...]]:
    """One card to each pile in turn, and round again."""
    return {pile: tuple(cards[at :: len(piles)]) for at, pile in enumerate(piles)}


def in_steps(first: int, step: int) -> tuple[int, ...]:
    """All thirteen ranks, rising by a step and wrapping round.

    >>> in_steps(4, 4)[:5]
    (4, 8, 12, 3, 7)
    """
    return tuple((first - 1 + step * at) % len(RANKS) + 1 for at in range(len(RANKS)))


def why_not_up_in_suit(position: Position, card: Card, move: Move) -> Reason:
    """The rule for four foundations that rise in suit from the ace."""
    if move.target != FOUNDATIONS[card.suit]:
        return WRONG_FOUNDATION
    height = len(position[move.target])
    if card.rank == height + 1:
        return None
    return DOES_NOT_FOLLOW if height else NOT_AN_ACE


def why_not_other_colour(card: Card, onto: Card) -> Reason:
    return tr("{card} and {other} are the same colour") if card.suit.red == onto.suit.red else None


def why_not_same_suit(card: Card, onto: Card) -> Reason:
    return tr("{card} and {other} differ in suit") if card.suit != onto.suit else None


def why_not_down_in_colour(card: Card, onto: Card) -> Reason:
    return why_not_other_colour(card, onto) if card.rank == onto.rank - 1 else NOT_ONE_BELOW


def why_not_down_in_suit(card: Card, onto: Card) -> Reason:
    return why_not_same_suit(card, onto) if card.rank == onto.rank - 1 else NOT_ONE_BELOW


def why_not_among_columns(
    position: Position, card: Card, move: Move, build: Callable[[Card, Card], Reason]
) -> Reason:
    """The rule for a game of built columns, kings to spaces, and suit foundations."""
    if move.target in FOUNDATIONS:
        if move.depth > 1:
            return NOT_THE_TOP
        return why_not_up_in_suit(position, card, move)
    onto = position.top(move.target)
    if onto is None:
        return None if card.rank == KING else NOT_A_KING
    if position.top_is_down(move.target):
        return tr("turn that card up first")
    return build(card, onto)


def opens_its_column(position: Position, move: Move) -> bool:
    """Whether a move between columns makes a space, or uncovers a card to turn up or send home."""
    cards, down = position.pile(move.source)
    if move.depth == len(cards):
        return bool(position[move.target])  # unless it also fills one
    if move.depth == len(cards) - down:
        return True
    uncovered = cards[-move.depth - 1]
    home = carry(move.source, FOUNDATIONS[uncovered.suit])
    return why_not_up_in_suit(position, uncovered, home) is None


def home_up_to(position: Position, red: bool) -> int:
    """The rank that both foundations of a colour have reached."""
    return min(len(position[FOUNDATIONS[suit]]) for suit in Suit if suit.red == red)


def why_not_turn_stock(position: Position, redeals: int | None = None) -> Reason:
    """The rule for a waste that may be turned back so often, or without limit."""
    if not position[STOCK] and position.redeals == redeals:
        return tr("no passes are left")
    return None if position[STOCK] or position[WASTE] else tr("the stock and the waste are empty")


def stock_turned(position: Position, cards: int) -> Position:
    """With so many cards turned onto the waste or, the stock being empty, the waste turned back."""
    return position.dealt([WASTE] * cards) if position[STOCK] else position.turned_back()
