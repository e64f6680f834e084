"""Proves that every move left in Klondike only moves cards back and forth, or turns the stock.

Move by move there are thousands of positions to try. But *twins*, the two cards of a rank and
colour, can always pass a run to one another, so it does not matter which card lies on which. That
leaves the foundations' heights, and the *anchors*: the lowest face-up card of each column.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from patiently.core.cards import KING, Card, Suit
from patiently.core.position import Position
from patiently.games.common.building import FOUNDATIONS, why_not_down_in_colour

Twins = tuple[int, bool]  # a rank, and whether red


class _State(NamedTuple):
    heights: tuple[int, ...]
    anchors: frozenset[Card]  # those that have not moved


def only_shuttles(
    position: Position, columns: Sequence[str], from_waste: Collection[Card], most_home: int
) -> bool:
    """Whether no line turns a card up, plays one from the waste, or has more than so many home."""
    piles = [position.pile(column) for column in columns if position[column]]
    runs = [cards[down:] for cards, down in piles]
    if not all(runs) or any(why_not_down_in_colour(b, a) for r in runs for a, b in pairwise(r)):
        return False
    search = _Search(
        face_up=[card for cards in (*runs, *(position[f] for f in FOUNDATIONS)) for card in cards],
        covering={cards[down] for cards, down in piles if down},
        from_waste=set(from_waste),
        width=len(columns),
    )
    heights = tuple(len(position[pile]) for pile in FOUNDATIONS)
    anchors = {run[0] for run in runs if run[0].rank != KING} | search.covering
    start = _State(heights, frozenset(anchors))
    seen, queue = {start}, [start]
    for state in queue:
        for card, reached in search.steps(state, lowest_needed=min(heights) + 2):
            if card in search.covering or card in search.from_waste:
                return False
            if sum(reached.heights) > most_home:
                return False
            if reached not in seen:
                seen.add(reached)
                queue.append(reached)
    return True


class _Search(NamedTuple):
    face_up: list[Card]  # in the columns or on the foundations
    covering: set[Card]  # the anchors that lie on a face-down card
    from_waste: set[Card]
    width: int

    def steps(self, state: _State, lowest_needed: int) -> Iterator[tuple[Card, _State]]:
        """Each card that can be built or go home, with what that leads to."""
        heights, anchors = state
        in_columns = [card for card in self.face_up if card.rank > heights[card.suit]]
        uncovered = Counter(map(_twins, in_columns))
        uncovered[KING + 1, True] = self.width - len(anchors)
        for card in in_columns:
            if card not in anchors:
                uncovered[_holders(card)] -= 1

        for card in (*self.from_waste, *anchors):
            if uncovered[_holders(card)]:
                yield card, _State(heights, anchors - {card})
        for suit, height in zip(Suit, heights, strict=True):
            card = Card(height + 1, suit)
            if card in self.from_waste or (card in in_columns and uncovered[_twins(card)]):
                yield card, _State(_raised(heights, suit, 1), anchors - {card})
            # A card comes down only for the sake of a lower one that is not home.
            card = Card(height, suit)
            if height >= lowest_needed and uncovered[_holders(card)]:
                yield card, _State(_raised(heights, suit, -1), anchors)


def _twins(card: Card) -> Twins:
    return card.rank, card.suit.red


def _holders(card: Card) -> Twins:
    """The empty columns count as red cards one above the king."""
    return card.rank + 1, card.rank == KING or not card.suit.red


def _raised(heights: tuple[int, ...], suit: Suit, by: int) -> tuple[int, ...]:
    return (*heights[:suit], heights[suit] + by, *heights[suit + 1 :])
