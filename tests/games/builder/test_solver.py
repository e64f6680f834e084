"""The builders' kernel: its moves against the rules, and its pruning against itself without."""

from itertools import islice
from math import inf

import pytest
from end_games import crowded_end_game, end_game, one_move_earlier
from examples import ALL_RULES, name_of

from patiently.core.position import STOCK, WASTE
from patiently.engine.parts import load_part
from patiently.engine.search import Budget, Verdict, solve
from patiently.games import GAMES
from patiently.games.families.builder import solver
from patiently.games.families.builder.rules import SingleCardBuilder

BUILDERS = [rules for rules in ALL_RULES if isinstance(rules, SingleCardBuilder)]
every_builder = pytest.mark.parametrize("rules", BUILDERS, ids=name_of)


def search(rules, position, positions=2000, pruned=True):
    kernel = load_part(rules.solver)(rules, position, Budget(inf, positions))
    if not pruned:
        kernel.prune_nothing()
    return kernel.run()


def small_positions(rules, count):
    hides_cards = rules.declared.columns.face_down or rules.declared.reserve
    make = end_game if hides_cards else crowded_end_game
    return (make(rules, seed).position for seed in range(count))


def reachable(rules, start):
    """By the rules alone. The order of columns and of cells, and a card's copy, do not count."""

    def key(position):
        rows = (rules.columns, rules.cells, [name for name in (STOCK, WASTE) if name in position])
        columns, cells, talon = ([position.pile(name).names() for name in row] for row in rows)
        return repr((sorted(columns), sorted(cells), talon, position.count(rules.foundations)))

    met, waiting = {key(start): start}, [start]
    while waiting:
        position = waiting.pop()
        for after in (rules.after(position, move) for move in rules.legal(position)):
            if met.setdefault(key(after), after) is after:
                waiting.append(after)
    return list(met.values())


@every_builder
def test_unpruned_it_meets_every_position_that_the_rules_allow(rules):
    results = (
        (each, search(rules, each, 25, pruned=False)) for each in small_positions(rules, 400)
    )
    lost = (each for each in results if each[1].verdict is Verdict.UNWINNABLE)
    cases = list(islice((each for each in lost if each[1].positions > 2), 2))
    assert cases
    for position, found in cases:
        positions = reachable(rules, position)
        assert not any(map(rules.won, positions))
        if rules.id != "canfield":  # where turning the stock makes no new position for the kernel
            assert found.positions == len(positions)


@every_builder
def test_pruning_changes_no_verdict(rules):
    """Pruning can only miss a win, so the losses are what must be checked."""
    results = ((each, search(rules, each, 200)) for each in small_positions(rules, 400))
    lost = islice((each for each, found in results if found.verdict is Verdict.UNWINNABLE), 12)
    verdicts = [search(rules, each, pruned=False).verdict for each in lost]
    assert set(verdicts) - {Verdict.UNKNOWN} == {Verdict.UNWINNABLE}


@every_builder
def test_no_safe_move_loses_for_a_search_that_takes_none_on_trust(rules):
    def verdict(position):
        return search(rules, position, 500, pruned=False).verdict

    lost = (each for each in small_positions(rules, 200) if verdict(each) is Verdict.UNWINNABLE)
    moves = (each for position in lost for each in one_move_earlier(rules, position))
    safe = list(islice((before for before, move in moves if rules.is_safe(before, move)), 30))
    assert len(safe) == 30
    assert Verdict.WINNABLE not in map(verdict, safe)


@pytest.mark.parametrize("deal", [11982, 146692, 781948])
def test_the_famous_freecell_deals_are_lost(deal):
    rules = GAMES["freecell"]()
    assert solve(rules, rules.deal(deal), Budget(inf, 500_000)).verdict is Verdict.UNWINNABLE


def test_freecell_wins_are_short():
    rules = GAMES["freecell"]()
    lengths = sorted(len(search(rules, rules.deal(deal), 10**5).line) for deal in range(1, 42))
    assert lengths[0] >= 52
    assert lengths[20] <= 100


@pytest.mark.parametrize("draw", ["1", "3"])
def test_postponing_talon_cards_loses_no_win(draw, monkeypatch):
    rules = GAMES["canfield"]({"draw": draw})
    deals = [rules.deal(deal) for deal in range(40)]
    won = [each for each in deals if search(rules, each, 1000).line]
    monkeypatch.setattr(solver, "POSITIONS_BEFORE_POSTPONING", 0)
    verdicts = [search(rules, each, 5000).verdict for each in won]
    assert Verdict.UNWINNABLE not in verdicts
    assert verdicts.count(Verdict.WINNABLE) > 15
