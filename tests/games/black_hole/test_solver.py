"""Black Hole's kernel, where its shortcuts could mislead it."""

import random
from collections import Counter

import pytest
import tables

from patiently.core.cards import Card, Suit
from patiently.core.position import Pile, face_up
from patiently.engine.search import Budget, Verdict, reference
from patiently.games.black_hole.rules import FANS, BlackHole
from patiently.games.black_hole.solver import BlackHoleSolver

RULES = BlackHole()


def search(position):
    found = BlackHoleSolver(RULES, position, Budget()).run()
    assert found.verdict is reference.search(RULES, position, Budget()).verdict, position
    return found


@pytest.mark.parametrize(
    "fans",
    [
        ["6C", "4C"],  # it cannot come back across the five
        ["6C", "7C", "9C", "TC"],  # the ranks are not joined
        ["6C", "6D", "6H", "7C"],  # too many of one rank
    ],
)
def test_a_walk_that_cannot_be_made_is_lost_at_once(fans):
    position = tables.table("black-hole", f1="5S", **dict(zip(FANS, fans, strict=False))).position
    found = search(position)
    assert (found.verdict, found.positions) == (Verdict.UNWINNABLE, 1)


def test_a_lone_card_waits_for_one_of_its_rank_that_covers_another():
    found = search(tables.table("black-hole", f1="5S", t1="6C", t2="7C 6D").position)
    assert list(map(str, found.line)) == ["t2-f1", "t2-f1", "t1-f1"]


def walk_dealt_out(chance):
    """The cards of a walk among the ranks, which may go right round, laid out at random."""
    rank, cards, used = chance.randint(1, 13), [], Counter()
    onward = chance.choice((0.5, 0.9))
    for _ in range(chance.randint(3, 18)):
        if used[rank] < len(Suit):
            cards.append(Card(rank, Suit(used[rank])))
            used[rank] += 1
        rank = (rank - 1 + (1 if chance.random() < onward else -1)) % 13 + 1
    first, *rest = cards
    fans = {fan: [] for fan in FANS}
    for card in sorted(rest, key=lambda card: chance.gauss(-rest.index(card), 3)):
        fans[chance.choice([fan for fan in FANS if len(fans[fan]) < 3][:7])].append(card)
    piles = {fan: Pile(tuple(laid)) for fan, laid in fans.items()}
    return RULES.deal(0).with_piles(piles | {"f1": face_up([first])})


def test_agrees_with_the_reference_search_on_small_positions():
    chance = random.Random(1)
    verdicts = Counter(search(walk_dealt_out(chance)).verdict for _ in range(120))
    assert min(verdicts[Verdict.WINNABLE], verdicts[Verdict.UNWINNABLE]) > 20
