"""Deals that are proved winnable, and how hard each is to win without second sight."""

import json
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from patiently.coach.daily import small_search
from patiently.coach.hints import PLAYERS
from patiently.coach.sight import Sight, shown_by
from patiently.core.cards import pack
from patiently.core.rules import Rules
from patiently.core.traits import Trait
from patiently.play.record import Grade
from patiently.solve import Budget, Stop, Verdict, solve
from patiently.solve.compiled import built_for
from patiently.solve.solver import kernel_for

_GAMES_A_GRADE = 300
_SECONDS_A_PROOF = 0.25  # a deal that takes longer is passed over


class Found(NamedTuple):
    deal: int
    grade: Grade | None


def is_graded(rules: Rules) -> bool:
    """A game of memory has no grades, and grading any other takes its compiled player."""
    return built_for(PLAYERS, rules.id) is not None


def first_sight(rules: Rules, deal: int) -> Sight:
    """A deal with its unseen cards where they truly lie, for a habit to play out."""
    position = rules.deal(deal)
    return Sight(rules, position, frozenset(pack(rules.decks)) - shown_by((), position))


def ease(rules: Rules, deal: int) -> float:
    """The share of games that sensible play wins on a deal, seeing only what a player would."""
    kernel = built_for(PLAYERS, rules.id)
    assert kernel is not None
    player = kernel.Kernel(first_sight(rules, deal))
    rate: float = player.win_rate(_GAMES_A_GRADE)
    player.check_room()
    return rate


@cache
def _boundaries() -> dict[str, list[float]]:
    """For each set of rules, the ease that splits its winnable deals into thirds."""
    found: dict[str, list[float]] = json.loads((files(__package__) / "grades.json").read_text())
    return found


def grade_of(rules: Rules, deal: int) -> Grade | None:
    if not is_graded(rules):
        return None
    hard, medium = _boundaries().get(rules.variant_key, (0.1, 0.5))
    rate = ease(rules, deal)
    return Grade.HARD if rate <= hard else Grade.MEDIUM if rate <= medium else Grade.EASY


def find(rules: Rules, grade: Grade | None, deals: Iterable[int], stop: Stop) -> Iterator[Found]:
    """Those of these deals that the solver proves winnable: of one grade or, with None, of any."""
    for deal in deals:
        if stop.is_set():
            return
        graded = grade_of(rules, deal)
        if (grade is None or graded in (grade, None)) and _is_proved(rules, deal, stop):
            yield Found(deal, graded)


def _is_proved(rules: Rules, deal: int, stop: Stop) -> bool:
    position = rules.deal(deal)
    if kernel_for(rules.id) or Trait.MEMORY in rules.traits:
        return (
            solve(rules, position, Budget(_SECONDS_A_PROOF, stop=stop)).verdict is Verdict.WINNABLE
        )
    return bool(small_search(rules, position, stop))  # it finds wins far sooner than the reference
