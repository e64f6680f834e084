"""Chooses a route at Scorpion: any shuttles, and then one step that cannot be taken back.

A shuttle takes a built card from one holder to its twin. Hints do not go round among shuttles,
because a route is judged only by its last step and where that ends, less something for its length.
So after a shuttle the hint either keeps to its route or has found a strictly better one.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from patiently.core.moves import Move, turn
from patiently.core.position import Position
from patiently.engine.hints.plan import Drawback, Plan, main_drawback
from patiently.engine.hints.view import PlayerView
from patiently.engine.search.types import Verdict
from patiently.games.scorpion.rules import COLUMNS

if TYPE_CHECKING:
    from patiently.games.scorpion.policy import ScorpionPolicy

Route = tuple[int, ...]  # in the kernel's own moves
Ranking = dict[Route, Drawback | None]  # best first
Decoder = Callable[[int, Position], Iterable[Move]]

MOST_SHUTTLES = 8
MOST_SHUTTLES_TO_A_WIN = 3
MOVE_COST = 200  # off a route's value, so that no shuttle is hinted on the luck of the samples


class NextMoves(NamedTuple):
    key: bytes  # tells one position from another
    steps: dict[int, int]  # with the score of each
    safe: list[int]  # the steps that send home a card that nothing can need
    shuttles: list[int]


def best_routes(view: PlayerView, policy: "ScorpionPolicy", decode: Decoder) -> list[Plan]:
    if turns := [turn(name) for name in COLUMNS if view.position.top_is_down(name)]:
        return [Plan((move,)) for move in turns]
    routes = (
        _safe_routes(policy)
        or (not view.unseen and _winning_routes(policy))
        or _routes_by_trials(policy)
    )
    return [
        _plan(view, route, decode).with_drawback(drawback) for route, drawback in routes.items()
    ]


def _layers(policy: "ScorpionPolicy") -> Iterator[dict[Route, int]]:
    """The routes with no shuttle, then those with one, and so on; best score first."""
    layer: dict[Route, NextMoves] = {(): policy.next_moves(())}
    visited = {layer[()].key}
    while layer and len(next(iter(layer))) <= MOST_SHUTTLES:
        scores = {(*way, step): score for way in layer for step, score in layer[way].steps.items()}
        yield dict(sorted(scores.items(), key=lambda each: -each[1]))
        ways = [(*way, shuttle) for way in layer for shuttle in layer[way].shuttles]
        layer = {}
        for way in ways:
            next_moves = policy.next_moves(way)
            if next_moves.key not in visited:
                visited.add(next_moves.key)
                layer[way] = next_moves


def _safe_routes(policy: "ScorpionPolicy") -> Ranking:
    safe = policy.next_moves(()).safe
    routes = sorted(next(_layers(policy)), key=lambda route: route[0] not in safe) if safe else []
    return {route: None if route[0] in safe else Drawback.FIRST_IS_SAFE for route in routes}


def _winning_routes(policy: "ScorpionPolicy") -> Ranking:
    """The shortest routes that are proved to keep the win."""
    for shuttles, layer in enumerate(islice(_layers(policy), MOST_SHUTTLES_TO_A_WIN + 1)):
        if winning := [route for route in layer if policy.verdict(route) is Verdict.WINNABLE]:
            return dict.fromkeys(winning)
        if not shuttles and policy.verdict(()) is Verdict.UNWINNABLE:
            break
    return {}


def _routes_by_trials(policy: "ScorpionPolicy") -> Ranking:
    """The steps open now and those that one shuttle opens; failing both, the nearest."""
    layers = _layers(policy)
    scores = next(layers)
    at_hand = {step for (step,) in scores}
    scores |= {way: score for way, score in next(layers, {}).items() if way[-1] not in at_hand}
    scores = scores or next(filter(None, layers), {})
    if len(scores) < 2:
        return dict.fromkeys(scores)
    # The terms of a route's rating, each under the drawback of trailing in it.
    terms = {
        route: {
            Drawback.WORSE_IN_TRIALS: policy.mean_value(route),
            Drawback.LOWER_SCORE: score,
            Drawback.MORE_CLICKS: -MOVE_COST * len(route),
        }
        for route, score in scores.items()
    }
    ranked = sorted(terms, key=lambda route: sum(terms[route].values()), reverse=True)
    return {route: main_drawback(terms[route], terms[ranked[0]]) for route in ranked}


def _plan(view: PlayerView, route: Route, decode: Decoder) -> Plan:
    position = view.position
    moves: list[Move] = []
    for code in route:
        if moves:
            position = view.rules.after(position, moves[-1])
        moves += decode(code, position)
    return Plan(tuple(moves))
