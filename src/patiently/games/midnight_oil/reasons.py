"""Turns the lines found at Midnight Oil into plans, and says why each is made."""

from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from typing import NamedTuple

from patiently.core.moves import SHUFFLE, Move
from patiently.core.position import Position
from patiently.engine.hints.plan import Drawback, Plan
from patiently.engine.hints.reasons import leads_to, sentence
from patiently.engine.hints.view import PlayerView
from patiently.games.common.building import FOUNDATIONS
from patiently.games.midnight_oil.rules import DRAWS, SHUFFLES

Decoder = Callable[[int, Position], Iterable[Move]]

_HOME = 64  # a kernel's move of at least this goes to a foundation
_WIN = 10_000  # a prospect of at least this clears the table


class Outlook(NamedTuple):
    """The best end that was found to this deal."""

    prospect: int
    codes: list[int]  # the way there, in the kernel's own moves

    @property
    def cleared(self) -> int:
        return sum(code >= _HOME for code in self.codes)


def plans_from(
    view: PlayerView, best: Outlook, others: Sequence[Outlook], decode: Decoder
) -> list[Plan]:
    """Best first. A line that sends no card home leads nowhere, since a shuffle undoes it."""
    plans: dict[Move, Plan] = {}
    prospects: dict[Move, int] = {}
    for outlook in sorted([best, *others], key=lambda each: -each.prospect):
        if outlook.cleared:
            moves = _to_first_card_home(view, outlook.codes, decode)
            if moves[0] not in plans and not (plans and _is_detour(view, moves)):
                plans[moves[0]] = Plan(moves[:1], _why(view, moves, outlook.cleared))
                prospects[moves[0]] = outlook.prospect
        elif not outlook.codes and view.position.redeals < SHUFFLES and SHUFFLE not in plans:
            more = any(other.cleared for other in others)
            plans[SHUFFLE] = Plan((SHUFFLE,), _why_shuffle(view, more, not plans))
            prospects[SHUFFLE] = outlook.prospect
    if view.position.redeals == SHUFFLES:
        return list(plans.values())  # ranked by the cards cleared, which each reason counts
    most = min(max(prospects.values(), default=0), _WIN)
    return [
        plan.with_drawback(Drawback.LOWER_ESTIMATE if prospects[move] < most else None)
        for move, plan in plans.items()
    ]


def _to_first_card_home(
    view: PlayerView, codes: Sequence[int], decode: Decoder
) -> tuple[Move, ...]:
    """Only the moves that bear on it. The rest are among other fans, and can wait."""
    position = view.position
    moves: list[Move] = []
    for code in codes:
        moves += decode(code, position)
        if code >= _HOME:
            break
        position = view.rules.after(position, moves[-1])
    needed, fans = [], {moves[-1].source}
    for move in reversed(moves):
        if move.source in fans or move.target in fans:
            needed.append(move)
            fans |= {move.source, move.target}
    return tuple(reversed(needed))


def _is_detour(view: PlayerView, moves: Sequence[Move]) -> bool:
    """Whether the card that these moves bring home could go there at once."""
    rules, start = view.rules, view.position
    card = reduce(rules.after, moves, start).top(moves[-1].target)
    return len(moves) > 1 and any(start.top(fan) == card for fan in start.index)


def _why(view: PlayerView, moves: Sequence[Move], cleared: int) -> str:
    rules, position = view.rules, view.position
    left = 52 - position.count(FOUNDATIONS)
    if left == 1:
        why = "that wins the game"
    elif rules.is_draw(moves[0].depth) and cleared == left:
        why = "with that, every card can go home"
    elif rules.is_draw(moves[0].depth):
        why = f"with that, {_cards(cleared)} can go home"
    elif len(moves) > 1:
        why = leads_to(view, moves)
    elif cleared == left:
        why = f"all {left} cards left can go home from here"
    elif cleared > 1:
        why = f"{_cards(cleared - 1, 'more ')} can follow it in this deal"
    else:
        why = "that is one more card out of the way"
    return sentence(view, moves[0], why)


def _why_shuffle(view: PlayerView, could_clear_more: bool, is_best: bool) -> str:
    if not is_best:
        why = "that gives up this deal for a fresh one"
    elif could_clear_more:
        why = "more cards could go home first, but these are likelier to fall well together"
    elif view.position.draws < DRAWS:
        why = "building here gains nothing, and the draw is better kept"
    else:
        why = "building here gains nothing"
    return f"Shuffle the fans: {why}."


def _cards(count: int, more: str = "") -> str:
    return f"one {more}card" if count == 1 else f"{count} {more}cards"
