"""Which of Klondike's ways forward wins most often, over deals that fit what has been seen.

Every way is tried in the same samples, in rounds that double in length. A way drops out once it
is unlikely to beat the leader by enough to matter, so the close calls get the trials.
"""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from math import sqrt
from operator import sub
from typing import TYPE_CHECKING, NamedTuple

from patiently.core.position import STOCK, WASTE
from patiently.games.klondike.rules import COLUMNS

if TYPE_CHECKING:
    from patiently.games.klondike.policy import KlondikePolicy

# Some steps that can be taken back, then one that cannot.
Way = tuple[int, ...]
SEE_MORE: Way = ()  # play nothing until more of the stock has been seen

_FIRST_ROUND = 24  # samples
_MOST_PLAYOUTS = 800  # no round begins after this many playouts
_DOUBT = 1.3  # standard errors by which a way may trail and stay in
_CAUTION = 0.3  # standard errors held against a way that dropped out
_NEGLIGIBLE = 0.01  # as a chance of winning


class Shortfall(NamedTuple):
    gap: float = 0  # how much less often a way won than the best one
    doubt: float = 0  # held against it for having had fewer trials
    is_slight: bool = True


def shortfalls(policy: "KlondikePolicy", ways: Sequence[Way], slack: float) -> dict[Way, Shortfall]:
    """A gap is slight if it is within `slack`, as a share of the best way's chance of winning.

    With some slack, the trials go on only for the ways that may yet fall on either side of it.
    """
    position = policy.position
    covered = [(cards[down], down) for cards, down in map(position.pile, COLUMNS) if down]
    talon = position[WASTE] + position[STOCK][::-1]
    cached = _cached_trials(
        (policy.rules.variant_key, policy.view.unseen, frozenset(covered), talon)
    )
    values: dict[Way, list[float]] = {way: [] for way in ways}

    def run_trials(way: Way, samples: int) -> None:
        key = policy.key_after(way), len(values[way])
        if key not in cached:
            cached[key] = policy.sample_values(way, len(values[way]), samples)
        values[way] += cached[key]

    if not covered:  # nothing is hidden, so one playout decides
        for way in ways:
            run_trials(way, 1)
        gaps = {way: max(values.values())[0] - values[way][0] for way in ways}
        return {way: Shortfall(gap, 0, not gap) for way, gap in gaps.items()}

    running, leader, allowed = list(ways), ways[0], 0.0
    while len(running) > 1 and sum(map(len, values.values())) < _MOST_PLAYOUTS:
        for way in running:
            run_trials(way, len(values[way]) or _FIRST_ROUND)
        leader = max(running, key=lambda way: sum(values[way]))
        allowed = slack * sum(values[leader]) / len(values[leader])
        running = [
            way
            for way in running
            if way == leader or _is_in_doubt(values[way], values[leader], allowed)
        ]
    found = dict.fromkeys(ways, Shortfall())
    for way in ways:
        if way != leader:
            gap, error = _gap(values[way], values[leader])
            doubt = 0 if slack or way in running else _CAUTION * error
            found[way] = Shortfall(max(gap, 0), doubt, gap <= allowed)
    return found


@lru_cache(maxsize=16)
def _cached_trials(cards: Hashable) -> dict[tuple[int, int], list[float]]:
    """The trials made so far with these cards, which stay good while the stock is turned."""
    return {}


def _is_in_doubt(values: Sequence[float], leader: Sequence[float], allowed: float) -> bool:
    gap, error = _gap(values, leader)
    return _DOUBT * error - (abs(gap - allowed) if allowed else gap) > _NEGLIGIBLE


def _gap(values: Sequence[float], leader: Sequence[float]) -> tuple[float, float]:
    """The leader's mean lead over the samples that both were tried in, and its standard error."""
    leads = list(map(sub, leader, values))
    # Half a game is added, as two ways that have always agreed may yet differ.
    return sum(leads) / len(leads), sqrt(0.5 + sum(lead * lead for lead in leads)) / len(leads)
