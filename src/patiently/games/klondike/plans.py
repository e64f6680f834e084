"""Klondike's hints: play what is safe, and rank the rest by trials.

In draw 3 the order of the stock decides the game, so the first pass is spent on learning it. From
then on only the face-down cards are unknown, and any card that turning can reach is a candidate.

In draw 1 each pass costs 100 points, and a card that is passed over calls for another. So from the
first card on, the hint is the nearest way that wins about as often as the best. So it is
in draw 3 too, where passes are limited.
"""

from dataclasses import replace
from math import inf
from typing import TYPE_CHECKING

from patiently.core.cards import KING
from patiently.core.moves import DEAL, Move, turn
from patiently.core.position import STOCK, WASTE
from patiently.engine.hints import greedy
from patiently.engine.hints.plan import Drawback, Plan, main_drawback
from patiently.games.klondike.reasons import HintExplainer
from patiently.games.klondike.rules import COLUMNS
from patiently.games.klondike.solver_moves import is_in_runs
from patiently.games.klondike.trials import SEE_MORE, Way, shortfalls

if TYPE_CHECKING:
    from patiently.games.klondike.policy import KlondikePolicy

Ranking = dict[Way, Drawback | None]  # best first

# What a hint will give up, in chances of winning, to save the player points and clicks.
_SLACK = {1: 0.015, 3: 0.0}  # for a nearer way, as a share of the best way's chance
_REDEAL_COST = 0.003
_TAKE_BACK_COST = 0.005  # a card from its foundation
_CLICK_COST = 0.0003
_SCORE_WEIGHT = 0.00001  # the policy's score settles what the trials cannot


def ranked_plans(policy: "KlondikePolicy") -> list[Plan]:
    """Best first."""
    position = policy.position
    if unturned := [column for column in COLUMNS if position.top_is_down(column)]:
        return [Plan((turn(column),)) for column in unturned]
    if not is_in_runs(position):
        return greedy.plans(policy.view)
    ranker = _WayRanker(policy)
    safe = ranker.safe_plans()
    if ranker.is_first_pass and policy.rules.draw > 1 and policy.rules.redeals is None:
        others = ranker.first_pass()
    elif safe:
        others = list(map(ranker.explainer.plan, sorted(ranker.ways, key=ranker.cost)))
    else:
        others = [
            ranker.explainer.plan(way).with_drawback(why) for way, why in ranker.ranked().items()
        ]
    if safe:
        others = [plan.with_drawback(Drawback.FIRST_IS_SAFE) for plan in others]
    scoring = ranker.plans_home(policy.steps_home())  # all that is left, with no way forward
    if safe or others:
        scoring = [plan.with_drawback(Drawback.MAY_BE_NEEDED) for plan in scoring]
    by_moves: dict[tuple[Move, ...], Plan] = {}
    for plan in safe + others + scoring:
        by_moves.setdefault(plan.moves, plan)
    found = list(by_moves.values())
    deals = bool(found) and found[0].moves[0] == DEAL
    if deals and not any(policy.rules.is_useful(position, p.moves[0]) for p in found):
        found[0] = ranker.explainer.with_unwanted_space(found[0])
    return found


class _WayRanker:
    def __init__(self, policy: "KlondikePolicy") -> None:
        self.policy, self.position, self.explainer = policy, policy.position, HintExplainer(policy)
        self.ways: list[Way] = policy.ways()
        self.is_first_pass = not policy.view.unseen.isdisjoint(self.position[STOCK])
        if self.is_first_pass:
            self.ways = [*(way for way in self.ways if not self.deals_for(way)), SEE_MORE]

    def deals_for(self, way: Way) -> int:
        deals: int = 1 if way == SEE_MORE else self.policy.deals_for(way[-1])
        return deals

    def plans_home(self, steps: list[int]) -> list[Plan]:
        return sorted(
            (self.explainer.plan((step,)) for step in steps), key=lambda plan: len(plan.moves)
        )

    def safe_plans(self) -> list[Plan]:
        steps = self.policy.steps_home()
        if self.policy.rules.draw == 1:
            steps += [
                way[0] for way in self.immediate_ways() if self.explainer.pile_of(way[0]) == WASTE
            ]
        return self.plans_home(list(filter(self.policy.is_safe, steps)))

    def immediate_ways(self) -> list[Way]:
        return [way for way in self.ways if len(way) == 1 and not self.deals_for(way)]

    def first_pass(self) -> list[Plan]:
        """In draw 3, only what the rest of the stock could hardly change comes before dealing."""
        explainer = self.explainer
        draw: int = self.policy.rules.draw
        out_of_step = len(self.position[WASTE]) % draw != 0

        def urgency(way: Way) -> int:
            (step,) = way
            if explainer.pile_of(step) == WASTE:
                return out_of_step  # then the next pass would not stop at this card
            may_wait = explainer.goes_home(step) or explainer.card(step).rank == KING
            return 0 if may_wait else explainer.cards_under(step)

        ways = sorted(
            self.immediate_ways(), key=lambda way: (-urgency(way), -self.policy.score_for(way))
        )
        urgent = [explainer.plan(way) for way in ways if urgency(way)]
        first, *rest = *urgent, explainer.deal_to_see_stock([] if urgent else ways)
        waiting = (
            explainer.plan(way).with_drawback(Drawback.STOCK_UNSEEN)
            for way in ways
            if not urgency(way)
        )
        return [first, *(plan.with_drawback(Drawback.LOWER_SCORE) for plan in rest), *waiting]

    def ranked(self) -> Ranking:
        """The trials' order, unless following it would send cards to and fro for ever."""
        ways = self.by_trials()
        if ways and self.would_loop(next(iter(ways))):
            nearest = min(self.ways, key=lambda way: (len(way), self.cost(way)))
            cost = self.cost(nearest)
            others = {way: Drawback.MORE_CLICKS if self.cost(way) > cost else None for way in ways}
            return {nearest: None} | others
        return ways

    def by_trials(self) -> Ranking:
        ways = [way for way in self.ways if not self.is_roundabout(way)] or self.ways
        if len(ways) < 2:
            return dict.fromkeys(ways)
        slack = _SLACK[self.policy.rules.draw if self.policy.rules.redeals is None else 1]
        short = shortfalls(self.policy, ways, slack)
        score_weight = _SCORE_WEIGHT if self.policy.view.unseen else 0
        # The terms of a way's rating, each under the drawback of trailing in it.
        terms = {
            way: {
                Drawback.WORSE_IN_TRIALS: -short[way].gap - short[way].doubt,
                Drawback.MORE_CLICKS: -self.cost(way),
                Drawback.LOWER_SCORE: score_weight * self.policy.score_for(way) if way else 0,
            }
            for way in ways
        }

        def distance(way: Way) -> float:
            """It comes before the rating, where there is slack."""
            if not slack:
                return 0
            return self.deals_for(way) + self.taken_back(way) if short[way].is_slight else inf

        ways = sorted(ways, key=lambda way: (distance(way), -sum(terms[way].values())))
        best = ways[0]

        def drawback(way: Way) -> Drawback | None:
            if distance(way) > distance(best):
                return Drawback.MORE_CLICKS if short[way].is_slight else Drawback.WORSE_IN_TRIALS
            found = main_drawback(terms[way], terms[best])
            is_level = found is Drawback.WORSE_IN_TRIALS and short[way].gap <= short[best].gap
            return Drawback.LEVEL_IN_TRIALS if is_level else found

        return {way: drawback(way) for way in ways}

    def would_loop(self, way: Way) -> bool:
        ranker, visited = self, set()
        while len(way) > 1:
            if (heights := ranker.explainer.heights()) in visited:
                return True
            visited.add(heights)
            view = replace(self.policy.view, position=ranker.explainer.after(way[:1]))
            ranker = _WayRanker(type(self.policy)(view))
            if ranker.safe_plans():
                return False  # a safe card is never taken back
            way = next(iter(ranker.by_trials()))
        return False

    def taken_back(self, way: Way) -> int:
        return sum(not self.explainer.goes_home(step) for step in way[:-1])

    def is_roundabout(self, way: Way) -> bool:
        return self.taken_back(way) > 1 and self.explainer.pile_of(way[-1]) not in COLUMNS

    def cost(self, way: Way) -> float:
        """It falls with each move along the way, so a hint keeps to the way that it began."""
        draw: int = self.policy.rules.draw
        deals = self.deals_for(way)
        turns_back = (deals - 1) * draw >= len(self.position[STOCK])
        clicks = _CLICK_COST * (deals + len(way))
        return clicks + _TAKE_BACK_COST * self.taken_back(way) + _REDEAL_COST * turns_back
