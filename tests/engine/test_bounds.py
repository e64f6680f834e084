"""Whatever a kernel is given, it stays within its arrays and gives no wrong verdict."""

import random
from dataclasses import replace

import pytest
from examples import ALL_RULES, has_kernel, name_of, winning_record

from patiently.core.cards import Card, Suit, pack
from patiently.core.position import STOCK, Pile, face_up, stock_of
from patiently.engine.parts import load_part
from patiently.engine.search import Budget, Verdict, reference, solve
from patiently.engine.search.bounds import OutOfBoundsError, check_bounds
from patiently.games import GAMES
from patiently.play.game import Game

BUDGET = Budget(10**6, positions=3000)
WITH_KERNEL = [game for game in GAMES if has_kernel("solver", game)]


def make_kernel(rules, position):
    return load_part(rules.solver)(rules, position, BUDGET)


def winning_path(game):
    won = Game.from_record(winning_record(game))
    return won.rules, [step.position for step in won.steps]


@pytest.mark.parametrize("game", WITH_KERNEL)
def test_play_never_leaves_the_bounds(game):
    rules, path = winning_path(game)
    for position in path:
        make_kernel(rules, position)


def test_too_many_children_end_a_search_without_a_verdict():
    rules, verdicts = GAMES["monte-carlo"](), set()
    for deal in range(20):
        normal, narrow = make_kernel(rules, rules.deal(deal)), make_kernel(rules, rules.deal(deal))
        narrow.limit_children(1)
        verdicts.add((normal.run().verdict, narrow.run().verdict))
    assert (Verdict.WINNABLE, Verdict.UNKNOWN) in verdicts
    assert all(narrow in (normal, Verdict.UNKNOWN) for normal, narrow in verdicts)


@pytest.mark.parametrize("rules", [r for r in ALL_RULES if r.id in WITH_KERNEL], ids=name_of)
def test_a_pack_in_order_is_searched_like_any_other(rules):
    """Such decks give the most moves at once, and the longest chains of them."""
    by_suit = rules.pack()
    by_rank = sorted(by_suit)
    for deck in (by_suit, by_suit[::-1], by_rank, by_rank[::-1]):
        position = rules.deal(0, deck)
        found = solve(rules, position, BUDGET)  # a win is played through the rules
        if found.verdict is Verdict.UNWINNABLE:
            expected = reference.search(rules, position, replace(BUDGET, positions=200))
            assert expected.verdict is not Verdict.WINNABLE


def corrupted(position, rng):
    """With some cards moved, copied or lost, against all the rules."""
    source = rng.choice([name for name, pile in position.items() if pile.cards])
    target = rng.choice([name for name in position.index if name != source])
    count = rng.randint(1, len(position[source]))
    moved = position.carried(source, target, count)
    if target == STOCK:
        moved = moved.with_piles({STOCK: Pile(moved[STOCK], len(moved[STOCK]))})
    undone = rng.choice([None, None, None, source, target])
    return moved.with_piles({undone: position.pile(undone)}) if undone else moved


@pytest.mark.parametrize("game", WITH_KERNEL)
def test_a_position_that_no_play_leads_to_gets_no_wrong_verdict(game):
    rules, path = winning_path(game)
    rng, small = random.Random(1), replace(BUDGET, positions=100)
    for _ in range(40):
        position = corrupted(rng.choice(path), rng)
        try:
            make_kernel(rules, position)
        except OutOfBoundsError:
            continue
        if solve(rules, position, small).verdict is Verdict.UNWINNABLE:
            assert reference.search(rules, position, small).verdict is not Verdict.WINNABLE


@pytest.mark.parametrize("game", WITH_KERNEL)
def test_a_kernel_refuses_a_card_too_many(game):
    rules = GAMES[game]()
    position = rules.deal(1)
    for name, (cards, down) in position.items():
        with pytest.raises(OutOfBoundsError):
            make_kernel(
                rules, position.with_piles({name: Pile((*cards, Card(5, Suit.CLUBS)), down)})
            )


@pytest.mark.parametrize(
    ("game", "source", "target", "count"),
    [
        ("golf", "t1", "t2", 1),
        ("golf", "t1", "stock", 1),
        ("calculation", "f1", "t1", 1),
        ("calculation", "stock", "f1", 20),
        ("calculation", "stock", "hand", 2),
        ("osmosis", "r1", "waste", 1),
        ("osmosis", "stock", "r4", 1),
        ("pyramid", "p28", "waste", 1),
        ("monte-carlo", "g1", "stock", 1),
        ("royal-cotillion", "stock", "l4", 1),
        ("scorpion", "t1", "stock", 1),
        ("scorpion", "stock", "t1", 1),
        ("idiots-delight", "stock", "t1", 1),
    ],
)
def test_a_kernel_refuses_a_pile_that_it_has_no_room_for(game, source, target, count):
    rules = GAMES[game]()
    with pytest.raises(OutOfBoundsError):
        make_kernel(rules, rules.deal(1).carried(source, target, count))


def test_more_shuffles_than_the_rules_give_are_out_of_bounds():
    rules = GAMES["midnight-oil"]()
    with pytest.raises(OutOfBoundsError):
        check_bounds(rules, replace(rules.deal(1), redeals=-1))


def test_what_a_kernel_refuses_goes_to_the_reference_search():
    rules = GAMES["golf"]()
    run = [Card(rank, Suit.CLUBS) for rank in range(9, 0, -1)]
    rest = [card for card in pack() if card not in run]
    piles = dict.fromkeys(rules.layout.places, Pile())
    piles |= {"t1": face_up(run[:-1]), "f1": face_up([*rest, run[-1]])}
    assert len(solve(rules, rules.deal(1).with_piles(piles), BUDGET).line) == 8


def test_foundations_are_checked_whatever_was_accepted_before():
    rules = GAMES["calculation"]()
    start = rules.deal(1)
    (base,) = start["f1"]

    def check(*ranks):
        cards = [next(card for card in start[STOCK] if card.rank == rank) for rank in ranks]
        stock = stock_of([card for card in start[STOCK] if card not in cards])
        check_bounds(rules, start.with_piles({"f1": face_up([base, *cards]), STOCK: stock}))

    for wrong in ((2, 3, 5), (2, 4), (5, 3, 4), (5,)):
        check(2, 3)
        with pytest.raises(OutOfBoundsError, match="f1"):
            check(*wrong)
