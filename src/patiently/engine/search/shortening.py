"""Takes the detours out of a winning line, since people will watch it."""

from collections.abc import Sequence
from typing import NamedTuple

from patiently.core.cards import Card
from patiently.core.layout import Role
from patiently.core.moves import Kind, Move, carry, turn
from patiently.core.position import Position
from patiently.core.rules import Rules
from patiently.engine.search.types import Stop


class _Transition(NamedTuple):
    before: Position
    move: Move
    after: Position


def shorten_line(
    rules: Rules, start: Position, line: Sequence[Move], stop: Stop
) -> tuple[Move, ...]:
    """The line without its loops, and without any move between piles that it does not need."""
    steps: list[_Transition] = []
    for move in line:
        before = steps[-1].after if steps else start
        if rules.refusal(before, move):
            return tuple(line)  # for the check that follows to report
        steps.append(_Transition(before, move, rules.after(before, move)))
    steps = _without_loops(steps)
    at = len(steps)
    # Backwards, so that dropping a move lets the one that only prepared it be dropped too.
    while (at := at - 1) >= 0 and not stop.is_set():
        if _may_be_a_detour(rules, steps[at].move):
            steps[at:] = _without_first(rules, steps[at:]) or steps[at:]
    return tuple(step.move for step in _without_loops(steps))


def _without_loops(steps: Sequence[_Transition]) -> list[_Transition]:
    last_left = {step.before: at for at, step in enumerate(steps)}
    kept, at = [], 0
    while at < len(steps):
        at = last_left[steps[at].before]
        kept.append(steps[at])
        at += 1
    return kept


def _may_be_a_detour(rules: Rules, move: Move) -> bool:
    if move.kind is not Kind.CARRY or rules.layout[move.source].role is Role.HAND:
        return False
    return rules.layout[move.target].role in (Role.TABLEAU, Role.CELL)


def _without_first(rules: Rules, steps: Sequence[_Transition]) -> list[_Transition] | None:
    """The line without its first move, and with the rest adjusted; None if that does not win."""
    position, kept = steps[0].before, list[_Transition]()
    for at, step in enumerate(steps[1:], 1):
        if position == step.before:
            return [*kept, *steps[at:]]
        move = _adjusted_move(rules, step, position)
        if move is not None:
            if rules.refusal(position, move):
                return None
            kept.append(_Transition(position, move, position := rules.after(position, move)))
    return kept if rules.won(position) else None


def _adjusted_move(rules: Rules, step: _Transition, position: Position) -> Move | None:
    """The move for the same cards wherever they now lie; None if they are already in place."""
    kind, source, target, depth = step.move
    if kind is Kind.TURN:
        pile, _ = _locate(step.before[source][-1], position, source)
        return turn(pile) if position.top_is_down(pile) else None
    if kind is not Kind.CARRY:
        return step.move
    pile, deep = _locate(step.before[source][-depth], position, source)
    if rules.goes_home(step.move):
        return None if pile == target else carry(pile, target, deep)
    if onto := step.before.top(target):
        target, under = _locate(onto, position, target)
        if (pile, deep + 1) == (target, under):
            return None
    elif (pile, deep) == (target, len(position[target])):
        return None
    return carry(pile, target, deep)


def _locate(card: Card, position: Position, likely: str) -> tuple[str, int]:
    """As `Position.locate`, but quicker when the card is in the likely pile."""
    if card not in position[likely]:
        return position.locate(card)
    return likely, len(position[likely]) - position[likely].index(card)
