"""How often a game can be won: solves many deals, and estimates the share of all deals."""

from collections import Counter
from collections.abc import Callable, Generator
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple, TypeVar

from patiently.analysis.workers import map_in_workers
from patiently.core.rules import Rules
from patiently.engine.search.solver import solve
from patiently.engine.search.types import Budget, Verdict

Result = TypeVar("Result")

CONFIDENCE = 0.95
_Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)


class Interval(NamedTuple):
    low: float
    high: float


@dataclass(frozen=True)
class DealSolver:
    """Solves a deal with every card known."""

    rules: Rules
    seconds: float

    def __call__(self, deal: int) -> Verdict:
        return solve(self.rules, self.rules.deal(deal), Budget(self.seconds)).verdict


def count_deals(deals: range) -> int:
    return deals.stop - deals.start  # len() overflows on the range of all deals


def survey(task: Callable[[int], Result], deals: range, jobs: int) -> Generator[Result, None, None]:
    """The task's result for each deal, in no fixed order. Close it to stop early."""
    return map_in_workers(task, deals, min(jobs, count_deals(deals)))


def wilson_interval(wins: int, trials: int) -> Interval:
    """Wilson's score interval, which stays accurate near 0% and 100%.

    >>> [f"{end:.1%}" for end in wilson_interval(10, 10)]
    ['72.2%', '100.0%']
    """
    centre, scale = wins + _Z**2 / 2, trials + _Z**2
    margin = _Z * sqrt(wins * (trials - wins) / max(trials, 1) + _Z**2 / 4)
    # Rounding must not leave the exact ends slightly inside.
    return Interval(
        (centre - margin) / scale if wins else 0.0,
        (centre + margin) / scale if wins < trials else 1.0,
    )


def winnable_share(counts: Counter[Verdict]) -> Interval:
    """An unknown deal counts as lost at the low end, and as won at the high."""
    won, deals = counts[Verdict.WINNABLE], counts.total()
    return Interval(
        wilson_interval(won, deals).low, wilson_interval(won + counts[Verdict.UNKNOWN], deals).high
    )
