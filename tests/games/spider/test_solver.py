"""The kernel of Spider, Spiderette and Simple Simon, on tables small enough to search in full."""

import random

import pytest

from patiently.core.cards import RANKS, Card, Suit
from patiently.core.position import STOCK, Pile, face_up, stock_of
from patiently.engine.parts import load_part
from patiently.engine.search import Budget, Verdict, reference, solve
from patiently.engine.search.bounds import OutOfBoundsError
from patiently.engine.search.solver import check_win
from patiently.games import GAMES

FOREVER = 10**6


class NarrowSpider(GAMES["spider"]):
    def declare(self):
        declared = super().declare()
        return declared._replace(columns=declared.columns._replace(sizes=(1, 1, 1)))


def small_position(rules, chance):
    """One or two suits, cut into a few pieces that lie at random, some of them face down."""
    suits = [
        [Card(rank, suit, copy) for rank in reversed(RANKS)]
        for copy in range(4)
        for suit in (Suit.HEARTS, Suit.SPADES)
    ]
    chance.shuffle(suits)
    left = [card for _ in range(chance.choice((1, 2, 2))) for card in suits.pop()]
    stock = [left.pop(chance.randrange(len(left))) for _ in range(chance.choice((0, 0, 2, 3, 4)))]
    columns = {name: [] for name in rules.columns}
    while left:
        size = chance.randint(1, 7)
        columns[chance.choice(rules.columns)] += left[:size]
        del left[:size]
    piles = {STOCK: stock_of(stock)} | dict(
        zip(rules.foundations, map(face_up, suits), strict=False)
    )
    for name, cards in columns.items():
        piles[name] = Pile(tuple(cards), min(chance.choice((0, 0, 1, 2)), len(cards[1:])))
    return rules.deal(1).with_piles(piles)


@pytest.mark.parametrize("relaxed", ["off", "on"])
def test_both_searches_agree_with_the_reference(relaxed):
    rules, chance = NarrowSpider({"suits": "2", "relaxed": relaxed}), random.Random(1)
    kernel, budget = load_part(rules.solver), Budget(FOREVER, positions=200_000)
    decided = []
    for _ in range(80):
        position = small_position(rules, chance)
        expected = reference.search(rules, position, Budget(FOREVER, positions=250)).verdict
        if expected is not Verdict.UNKNOWN:
            decided.append(expected)
            assert solve(rules, position, budget).verdict is expected
            complete = kernel(rules, position, budget, width=0).run()
            assert complete.verdict is expected
            if expected is Verdict.WINNABLE:
                check_win(rules, position, complete.line)
    assert min(decided.count(Verdict.WINNABLE), decided.count(Verdict.UNWINNABLE)) >= 10


def test_four_suits_are_won_the_same_way_each_time():
    rules, budget = GAMES["spider"]({"suits": "4"}), Budget(FOREVER, positions=300_000)
    first, again = (solve(rules, rules.deal(1), budget) for _ in range(2))
    assert first.verdict is Verdict.WINNABLE
    assert (first.line, first.positions) == (again.line, again.positions)


def test_part_of_a_suit_on_a_foundation_is_refused():
    rules = GAMES["simple-simon"]()
    with pytest.raises(OutOfBoundsError):
        load_part(rules.solver)(rules, rules.deal(1).carried("t1", "f1", 2), Budget())
