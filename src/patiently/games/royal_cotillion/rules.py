"""Royal Cotillion."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from patiently.core.cards import ACE, Card, Suit, pack, rank_label
from patiently.core.layout import COLUMN, ROW, Fan, Layout, Mark, Place, Role, grid, row
from patiently.core.moves import DEAL, Move, carry
from patiently.core.position import HAND, STOCK, WASTE, Pile, Position, numbered, stock_of
from patiently.core.rules import Reason, Rules, Step
from patiently.core.traits import Trait
from patiently.games.common import building, places

LEFT_WING = numbered("l", 4)
RIGHT_WING = numbered("r", 16)
FOUNDATIONS = numbered("f", 8)
SUITS = dict(zip(FOUNDATIONS, [*Suit, *Suit], strict=True))
SEQUENCES = {
    pile: building.in_steps(ACE if pile in FOUNDATIONS[:4] else 2, 2) for pile in FOUNDATIONS
}
PUT_DOWN = carry(HAND, WASTE)
Corner = tuple[float, float]


def _foundation_places(left: float, top: float) -> Iterator[Place]:
    for pile, suit in SUITS.items():
        ranks = SEQUENCES[pile]
        yield Place(
            pile,
            f"{suit.name.title()} foundation from {rank_label(ranks[0])}",
            Role.FOUNDATION,
            left if ranks[0] == ACE else left + COLUMN,
            top + suit * ROW,
            mark=Mark(ranks[0], suit),
            capacity=len(ranks),
            sequence=ranks,
        )


def _wings(left: Corner, right: Corner) -> list[Place]:
    return [
        *row(Place("", "Left column", Role.RESERVE, *left, Fan.DOWN, 0.86), LEFT_WING),
        *grid(Place("", "Right wing", Role.RESERVE, *right), RIGHT_WING, across=4),
    ]


def _talon(corners: Iterable[Corner]) -> list[Place]:
    stock, hand, waste = corners
    return [places.stock(*stock), places.hand(*hand), places.waste(*waste)]


def _upright() -> Layout:
    """The left wing and the stock above; the foundations and the right wing below."""
    aisle, below = 0.3, 2.95
    near = 4 * COLUMN + aisle
    far = near + COLUMN
    wings = _wings((0, 0), (2 * COLUMN + aisle, below))
    foundations = [*_foundation_places(0, below)]
    crossed = Layout(wings, _talon([(far, 0.3), (near, 0.3), (near, 0.3 + ROW)]), foundations)
    talon = _talon([(near, 0.3), (far, 0.3), (far, 0.3 + ROW)])
    return Layout(wings, talon, foundations, left_handed=crossed)


def _why_not_build(position: Position, card: Card, foundation: str) -> Reason:
    if card.suit != SUITS[foundation]:
        return building.WRONG_FOUNDATION
    sequence, held = SEQUENCES[foundation], len(position[foundation])
    if held == len(sequence):
        return "that foundation is complete"
    if card.rank == sequence[held]:
        return None
    return building.DOES_NOT_FOLLOW if held else "{card} does not start that foundation"


class RoyalCotillion(Rules):
    id = "royal-cotillion"
    title = "Royal Cotillion"
    blurb = "Two decks dance home, two steps at a time."
    traits = Trait.RIGHT_CLICK_PEEKS | Trait.MOVE_ALERT | Trait.AUTO_DEAL | Trait.FINISH
    alert = "Move"
    classic_undo = 0
    solver = "patiently.games.royal_cotillion.solver:RoyalCotillionSolver"
    hint_policy = "patiently.games.royal_cotillion.policy:RoyalCotillionPolicy"
    targets = (*FOUNDATIONS, WASTE)

    def pack(self) -> list[Card]:
        return pack(decks=2)

    def lay_out(self) -> Layout:
        aisle, top = 0.3, 0.06
        middle = 4 * COLUMN + aisle
        right = middle + 2 * COLUMN + aisle
        beneath = _talon((0.5 * COLUMN + at * COLUMN, top + 3 * ROW) for at in range(3))
        # The wings are named for their sides, so only the stock crosses for a left hand.
        beyond = _talon((right + middle, top + at * ROW) for at in (2.5, 1.5, 0.5))
        wings, foundations = _wings((0, top), (right, top)), [*_foundation_places(middle, top)]
        crossed = Layout(wings, beyond, foundations)
        return Layout(wings, beneath, foundations, left_handed=crossed, upright=[_upright()])

    def first_piles(self, cards: Sequence[Card]) -> Mapping[str, Pile]:
        wings = building.by_rows(cards[:12], LEFT_WING) | building.by_rows(cards[12:28], RIGHT_WING)
        return {name: Pile(dealt) for name, dealt in wings.items()} | {STOCK: stock_of(cards[28:])}

    def why_not_lift(self, position: Position, pile: str, depth: int) -> Reason:
        if pile in LEFT_WING and depth > 1:
            return "only the lowest card of a left column is free"
        return super().why_not_lift(position, pile, depth)

    def why_not_drop(self, position: Position, card: Card, move: Move) -> Reason:
        if move.target == WASTE:
            return None if move == PUT_DOWN else "only the turned card goes to the waste"
        return _why_not_build(position, card, move.target)

    def why_not_deal(self, position: Position) -> Reason:
        return "place the turned card first" if position[HAND] else super().why_not_deal(position)

    def after(self, position: Position, move: Move) -> Position:
        if move == DEAL:
            return position.dealt([HAND])
        position = super().after(position, move)
        if move.source in RIGHT_WING:
            for supply in (WASTE, HAND, STOCK):
                if position[supply]:
                    return position.carried(supply, move.source)
        return position

    def won(self, position: Position) -> bool:
        return position.count(FOUNDATIONS) == 104

    def score(self, position: Position, past: Sequence[Step]) -> int:
        return position.count(FOUNDATIONS)

    def stock_click(self, position: Position) -> tuple[Move, ...]:
        if not position[HAND]:
            return (DEAL,)
        return (PUT_DOWN, DEAL) if position[STOCK] else (PUT_DOWN,)

    def own_foundation(self, position: Position, card: Card, dropped_on: str) -> str:
        """Of the suit's two, the one that takes the card; else the one on the side chosen."""
        near, far = FOUNDATIONS[card.suit :: len(Suit)]
        if dropped_on in FOUNDATIONS[4:]:
            near, far = far, near
        fits = (pile for pile in (near, far) if _why_not_build(position, card, pile) is None)
        return next(fits, near)
