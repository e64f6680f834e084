"""Fair hints, and whole games played by them."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from patiently.coach import memory, plain, ranking_reasons
from patiently.coach.plan import Plan
from patiently.coach.reasons import reason_for
from patiently.coach.sight import Sight, look
from patiently.core.moves import Move
from patiently.core.rules import Rules
from patiently.core.traits import Trait
from patiently.play.game import Game
from patiently.play.record import MOST_MOVES
from patiently.solve.compiled import built_for

PLAYERS = "patiently.coach.kernels"
Adviser = Callable[[Sight], list[Plan]]


class Hint(NamedTuple):
    move: Move
    why: str


def sight_of(game: Game) -> Sight:
    return look(game.rules, game.steps, game.position)


def best_plans(sight: Sight) -> list[Plan]:
    if sight.rules.won(sight.position):
        return []
    if Trait.MEMORY in sight.rules.traits:
        return memory.plans(sight)
    if kernel := built_for(PLAYERS, sight.rules.id):
        player = kernel.Kernel(sight)
        plans: list[Plan] = player.plans()
        player.check_room()
        return plans
    return plain.plans(sight)


def hints(sight: Sight) -> list[Hint]:
    """The moves worth making, best first. With none, no move leads anywhere."""
    plans: dict[Move, Plan] = {}
    for plan in best_plans(sight):
        plans.setdefault(plan.moves[0], plan)
    found: list[Hint] = []
    for move, plan in plans.items():
        purpose = plan.why or reason_for(sight, plan.moves, not found)
        if found:
            ranking = ranking_reasons.for_lesser(plan)
        else:
            ranking = ranking_reasons.for_first(sight, list(plans.values()))
        found.append(Hint(move, f"{purpose} {ranking}".rstrip()))
    return found


def autoplay(game: Game, adviser: Adviser = best_plans) -> Iterator[Move]:
    """Play on by the best hint each time, yielding each move once it is made."""
    while len(game.steps) < MOST_MOVES and (plans := adviser(sight_of(game))):
        game.assisted = True
        game.play(plans[0].moves[0])
        yield plans[0].moves[0]


def wins_by_hints(rules: Rules, deal: int, adviser: Adviser = best_plans) -> bool:
    game = Game(rules, deal)
    for _ in autoplay(game, adviser):
        pass
    return game.won
