"""A greedy policy for any game: the fallback with no compiled one, and the benchmarks' baseline."""

from operator import itemgetter

from patiently.core.moves import DEAL, Kind, Move
from patiently.core.position import HAND, WASTE, Position
from patiently.engine.hints.plan import Plan
from patiently.engine.hints.view import PlayerView

_MOST_POSITIONS = 40


def plans(view: PlayerView) -> list[Plan]:
    """The nearest ways to play a card or uncover one; failing those, to deal or spend something."""
    rules, start = view.rules, view.position
    home, _ = rules.progress(start)
    reached = {start}
    last_resorts: list[Plan] = []
    layer: list[tuple[Position, tuple[Move, ...]]] = [(start, ())]
    while layer:
        found: list[tuple[tuple[int, int], Plan]] = []
        following = []
        for position, moves in layer:
            for move in rules.legal(position):
                # A card taken back from a foundation would only be sent there again.
                if move.source in rules.layout.foundations:
                    continue
                after, plan = rules.after(position, move), Plan((*moves, move))
                gained = rules.progress(after)[0] - home
                progresses = gained or move.kind is Kind.TURN or view.shows_a_new_card(after)
                spends = (after.redeals, after.draws) != (start.redeals, start.draws)
                if spends or (progresses and move == DEAL):
                    last_resorts.insert(0 if gained and not moves else len(last_resorts), plan)
                elif progresses or move.source in (HAND, WASTE):
                    # Home if it can; else on the shortest pile.
                    found.append(((-gained, len(after[move.target or move.source])), plan))
                elif after not in reached and len(reached) < _MOST_POSITIONS:
                    reached.add(after)
                    following.append((after, plan.moves))
        if found:
            return [plan for _, plan in sorted(found, key=itemgetter(0))] + last_resorts
        layer = following
    return last_resorts
