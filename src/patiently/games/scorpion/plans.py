"""Chooses a route at Scorpion: any shuttles, and then one step that cannot be taken back.

A shuttle takes a built card from one holder to its twin. Hints do not go round among shuttles,
because a route is judged only by its last step and where that ends, less something for its length.
So after a shuttle the hint either keeps to its route or has found a strictly better one.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple, Protocol

from patiently.core.moves import Move, turn
from patiently.core.position import Position
from patiently.engine.hints.plan import Drawback, Plan, main_drawback
from patiently.engine.hints.view import PlayerView
from patiently.engine.search.types import Verdict
from patiently.games.scorpion.rules import COLUMNS

Route = tuple[int, ...]  # in the kernel's own moves
Ranking = dict[Route, Drawback | None]  # best first
Decoder = Callable[[int, Position], Iterable[Move]]

MOST_SHUTTLES = 8
MOST_SHUTTLES_TO_A_WIN = 3
EACH_MOVE = 200  # off a route's promise, so that no shuttle is hinted on the luck of the samples


class Choices(NamedTuple):
    lie: bytes  # tells one position from another
    steps: dict[int, int]  # with the habit's liking for each
    safe: list[int]  # the steps that send home a card that nothing can need
    shuttles: list[int]


class Judge(Protocol):
    def choices(self, route: Route) -> Choices: ...
    def verdict(self, route: Route) -> Verdict: ...
    def promise(self, route: Route) -> int: ...


def best_routes(view: PlayerView, judge: Judge, decode: Decoder) -> list[Plan]:
    if turns := [turn(name) for name in COLUMNS if view.position.top_is_down(name)]:
        return [Plan((move,)) for move in turns]
    routes = _safe(judge) or (not view.unseen and _winning(judge)) or _promising(judge)
    return [
        _plan(view, route, decode).with_drawback(drawback) for route, drawback in routes.items()
    ]


def _layers(judge: Judge) -> Iterator[dict[Route, int]]:
    """The routes with no shuttle, then those with one, and so on; best liked first."""
    layer: dict[Route, Choices] = {(): judge.choices(())}
    met = {layer[()].lie}
    while layer and len(next(iter(layer))) <= MOST_SHUTTLES:
        scores = {(*way, step): score for way in layer for step, score in layer[way].steps.items()}
        yield dict(sorted(scores.items(), key=lambda each: -each[1]))
        ways = [(*way, shuttle) for way in layer for shuttle in layer[way].shuttles]
        layer = {}
        for way in ways:
            choices = judge.choices(way)
            if choices.lie not in met:
                met.add(choices.lie)
                layer[way] = choices


def _safe(judge: Judge) -> Ranking:
    safe = judge.choices(()).safe
    routes = sorted(next(_layers(judge)), key=lambda route: route[0] not in safe) if safe else []
    return {route: None if route[0] in safe else Drawback.FIRST_IS_SAFE for route in routes}


def _winning(judge: Judge) -> Ranking:
    """The shortest routes that are proved to keep the win."""
    for shuttles, layer in enumerate(islice(_layers(judge), MOST_SHUTTLES_TO_A_WIN + 1)):
        if winning := [route for route in layer if judge.verdict(route) is Verdict.WINNABLE]:
            return dict.fromkeys(winning)
        if not shuttles and judge.verdict(()) is Verdict.UNWINNABLE:
            break
    return {}


def _promising(judge: Judge) -> Ranking:
    """The steps at hand and those that one shuttle opens; failing both, the nearest."""
    layers = _layers(judge)
    scores = next(layers)
    at_hand = {step for (step,) in scores}
    scores |= {way: score for way, score in next(layers, {}).items() if way[-1] not in at_hand}
    scores = scores or next(filter(None, layers), {})
    if len(scores) < 2:
        return dict.fromkeys(scores)
    # What a route is judged by, under the name of being behind in it.
    merits = {
        route: {
            Drawback.WORSE_IN_TRIALS: judge.promise(route),
            Drawback.LOWER_SCORE: score,
            Drawback.MORE_CLICKS: -EACH_MOVE * len(route),
        }
        for route, score in scores.items()
    }
    ranked = sorted(merits, key=lambda route: sum(merits[route].values()), reverse=True)
    return {route: main_drawback(merits[route], merits[ranked[0]]) for route in ranked}


def _plan(view: PlayerView, route: Route, decode: Decoder) -> Plan:
    position = view.position
    moves: list[Move] = []
    for code in route:
        if moves:
            position = view.rules.after(position, moves[-1])
        moves += decode(code, position)
    return Plan(tuple(moves))
