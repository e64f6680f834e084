"""A review, told in words."""

from collections.abc import Sequence
from typing import NamedTuple

from patiently.analysis.review import Blame, Review
from patiently.core.rules import Step
from patiently.core.traits import Trait
from patiently.engine.describe import describe
from patiently.engine.search import Verdict
from patiently.play.game import Game

_BLAME = {
    Blame.MISTAKE: "A mistake: the hint would have kept the win.",
    Blame.BAD_LUCK: "Bad luck: nothing you had seen pointed to it.",
    Blame.UNSURE: "It is not certain whether the hint would have kept the win.",
}


class ReviewSummary(NamedTuple):
    headline: str
    detail: str


def summarise(game: Game, found: Review, moves: int) -> ReviewSummary:
    """What to say while the position after so many moves is shown."""
    if Trait.ALWAYS_WINNABLE in game.rules.traits:
        return _of_slips(game.steps, found.slips, moves)
    if found.lost_at and found.better and found.blame:
        before, _, played = game.steps[found.lost_at - 1]
        return ReviewSummary(
            f"Move {found.lost_at:,} lost the game: {describe(game.rules, before, played)}",
            f"Better: {describe(game.rules, before, found.better)}. {_BLAME[found.blame]}",
        )
    if game.won:
        return ReviewSummary("You won", "Every move kept the win in reach.")
    if found.verdicts[-1] is Verdict.WINNABLE:
        return ReviewSummary("This game can still be won", "No move so far has lost it.")
    if found.verdicts[0] is Verdict.UNWINNABLE:
        return ReviewSummary("This deal could never be won", "No move of yours lost it.")
    return _of_doubt(found)


def _of_doubt(found: Review) -> ReviewSummary:
    facts = []
    if (last := found.last_winnable) is not None:
        facts.append(f"It could be won {f'after move {last:,}' if last else 'as dealt'}.")
    if Verdict.UNWINNABLE in found.verdicts:
        facts.append(f"It was lost by move {found.verdicts.index(Verdict.UNWINNABLE):,}.")
    headline = "Some positions were too hard to judge"
    return ReviewSummary(headline, " ".join(facts) or "It may or may not have been winnable.")


def partner_seen(steps: Sequence[Step], slip: int) -> str:
    """Where a card lay, already seen, that matched the first of a failed attempt."""
    before, _, first = steps[slip - 2]
    rank = before[first.source][-1].rank
    turned = (step.move.source for step in steps[: slip - 2] if step.move.source != first.source)
    return next(pile for pile in turned if before[pile] and before[pile][-1].rank == rank)


def _of_slips(steps: Sequence[Step], slips: Sequence[int], moves: int) -> ReviewSummary:
    if not slips:
        return ReviewSummary("No slips", "Whenever you had seen a card's partner, you found it.")
    count = f"{len(slips)} slip{'s' * (len(slips) > 1)}"
    slip = moves + 1
    if slip not in slips:
        return ReviewSummary(
            count, "A slip is a failed attempt whose first card had a partner already seen."
        )
    position = steps[moves].position
    piles = steps[moves - 1].move.source, partner_seen(steps, slip), steps[moves].move.source
    first, partner, second = (position[pile][-1].label for pile in piles)
    return ReviewSummary(
        f"Slip {slips.index(slip) + 1} of {len(slips)}, at attempt {slip // 2}",
        f"You turned {first} and then {second}, but had already seen {partner} at the arrow.",
    )
