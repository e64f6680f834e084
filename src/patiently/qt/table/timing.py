"""The order and pace in which cards set off."""

from collections.abc import Sequence

from patiently.core.cards import Card
from patiently.core.moves import Kind
from patiently.core.position import STOCK, Position
from patiently.core.rules import Step
from patiently.play.game import Game


def _spaced(groups: Sequence[Sequence[Card]], gap: float, within: float) -> dict[Card, float]:
    gap = min(gap, within / max(1, len(groups)))
    return {card: at * gap for at, group in enumerate(groups) for card in group}


def dealing_order(game: Game) -> list[Card]:
    """The cards that a deal lays out, as the dealer takes them."""
    order = game.deck or game.rules.shuffled_pack(game.deal)
    laid = {card for name, pile in game.position.items() if name != STOCK for card in pile.cards}
    return [card for card in order if card in laid]


def deal_delays(order: Sequence[Card]) -> dict[Card, float]:
    return _spaced([[card] for card in order], gap=0.05, within=0.55)


def turn_delays(steps: Sequence[Step], end: Position) -> dict[Card, float]:
    """One move after another; within a deal or a shuffle, one card after another."""
    groups: list[list[Card]] = []
    for step, after in zip(steps, [*(each.position for each in steps[1:]), end], strict=False):
        arrived = [
            card
            for name, pile in after.items()
            if pile is not step.position.pile(name)
            for card in pile.cards
            if card not in step.position[name]
        ]
        one_by_one = step.move.kind in (Kind.DEAL, Kind.SHUFFLE) and len(steps) == 1
        groups += [[card] for card in arrived] if one_by_one else [arrived]
    if len(steps) == 1:
        return _spaced(groups, gap=0.05, within=0.3)
    return _spaced(groups, gap=0.09, within=2.0)
