"""What the table should point out, given what the player is doing."""

from dataclasses import dataclass
from typing import NamedTuple

from patiently.core.cards import Card
from patiently.core.moves import DEAL, Move
from patiently.core.position import STOCK, Position
from patiently.core.traits import Trait
from patiently.play import dead_ends
from patiently.play.gestures import Gestures, Spot
from patiently.session.preferences import GamePreferences


@dataclass
class Interaction:
    """What the player is dragging, peeking at or being shown. None of it is part of the game."""

    pressed: bool = False
    dragged: Spot | None = None
    peeking: bool = False
    peeked_fan: str = ""  # the fan being peeked at
    coach_active: bool = False  # the coach is speaking, or about to
    hint: Move | None = None
    focus: Spot | None = None  # the keyboard's


class Highlights(NamedTuple):
    """What the table points out, beyond the cards themselves."""

    selected: frozenset[Card] = frozenset()
    lit: frozenset[Card] = frozenset()
    targets: frozenset[str] = frozenset()
    hint: Move | None = None
    focus: Spot | None = None
    alert: str = ""
    next_rank: bool = False
    darken_full: bool = True
    held: Spot | None = None  # the lowest of the cards picked up


def _neighbours_in_suit(position: Position, fan: str) -> set[Card]:
    wanted = {(card.rank + step, card.suit) for card in position[fan] for step in (-1, 1)}
    cards = (card for name, pile in position.items() if name != fan for card in pile.cards)
    return {card for card in cards if (card.rank, card.suit) in wanted}


def highlights_of_move(position: Position, move: Move | None) -> Highlights:
    """A move pointed out, and nothing else."""
    if move is None:
        return Highlights()
    lit = [position[move.source][-move.depth]] if move.source else []
    targets = filter(None, [STOCK if move == DEAL else move.target])
    return Highlights(lit=frozenset(lit), targets=frozenset(targets), hint=move)


def highlights_for(
    gestures: Gestures, interaction: Interaction, preferences: GamePreferences
) -> Highlights:
    game, position = gestures.game, gestures.game.position
    selected: set[Card] = set()
    lit: set[Card] = set()
    targets: set[str] = set()
    if held := interaction.dragged or gestures.selected:
        targets.update(gestures.targets(held))
        if not interaction.dragged:
            selected.update(position[pile][-depth] for pile, depth in gestures.lifted_with(held))
    if interaction.peeked_fan:
        selected.update(position[interaction.peeked_fan])
        lit = _neighbours_in_suit(position, interaction.peeked_fan)
    hinted = highlights_of_move(position, interaction.hint)
    if focus := interaction.focus:
        focus = Spot(focus.pile, max(1, min(focus.depth, position.showing(focus.pile))))
    alerts = preferences.move_alert and Trait.MOVE_ALERT in game.rules.traits
    return Highlights(
        frozenset(selected),
        hinted.lit | lit,
        hinted.targets | targets,
        hinted.hint,
        focus,
        game.rules.alert if alerts and dead_ends.useful_moves(game) else "",
        preferences.next_rank,
        preferences.darken_full,
        None if interaction.dragged else gestures.selected,
    )
