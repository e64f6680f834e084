"""Every kernel against the reference search, and against verdicts reached by others."""

import json
import random

import pytest
from end_games import crowded_end_game
from examples import ALL_RULES, DATA, has_kernel, name_of

from patiently.engine.search import Budget, Verdict, reference, solve
from patiently.engine.search.solver import game_solver
from patiently.formats.records import parse_record
from patiently.games import GAMES
from patiently.games.families.builder.rules import SingleCardBuilder
from patiently.play.game import Game

WITH_KERNEL = [rules for rules in ALL_RULES if has_kernel("solver", rules.id)]
IDS = sorted({rules.id for rules in WITH_KERNEL})
FOREVER = 10**6  # seconds: these budgets are in positions, so that no test depends on the machine


@pytest.mark.parametrize("game", IDS)
def test_the_kernel_is_compiled(game):
    assert game_solver(GAMES[game]()) is not None, "run ./check, with a C compiler installed"


@pytest.mark.parametrize("game", IDS)
def test_agrees_with_the_verdicts_on_file(game):
    lines = [
        json.loads(line)
        for name in ("positions.jsonl", "verdicts.jsonl")
        for line in (DATA / name).read_text("utf-8").splitlines()
    ]
    cases = [(Game.from_record(parse_record(x)), x["expect"]) for x in lines if x["game"] == game]
    budget = Budget(FOREVER, positions=1_000_000)
    found = [(solve(each.rules, each.position, budget).verdict, expect) for each, expect in cases]
    decided = [(verdict, expect) for verdict, expect in found if verdict is not Verdict.UNKNOWN]
    assert [verdict for verdict, _ in decided] == [expect for _, expect in decided]
    assert len(decided) >= 0.9 * len(cases) > 0


def late_positions(rules, seed):
    """The ends of games played badly: from the start, and from late in a winning line."""
    rng = random.Random(seed)
    for deal in range(seed, seed + 200):
        line = solve(rules, rules.deal(deal), Budget(FOREVER, positions=100_000)).line
        if line:
            break
    for good in (0, rng.randint(len(line) // 2, len(line)), rng.randint(0, len(line))):
        game = Game(rules, deal)
        game.play(*line[:good])
        while game.legal and len(game.steps) < good + 120:
            # Half the time a move that is likely to do harm.
            idle = [move for move in game.legal if not rules.goes_home(move)]
            game.play(rng.choice(idle if idle and rng.random() < 0.5 else game.legal))
        path = [step.position for step in game.steps[good:]] + [game.position]
        yield from rng.sample(path, min(2, len(path)))
        yield from path[1:2] + path[-8:-7]
    if isinstance(rules, SingleCardBuilder):  # random play seldom leaves it without a move
        yield from (crowded_end_game(rules, seed + at).position for at in range(8))
    # However long the line, one position that even a small reference search can settle.
    game = Game(rules, deal)
    game.play(*line[:-3])
    yield game.position


def compare_with_reference(rules, seeds, reference_positions):
    """The wins, and the losses that the reference search confirms. Fails if it disagrees."""
    decided = []
    for position in (each for seed in seeds for each in late_positions(rules, seed)):
        found = solve(rules, position, Budget(FOREVER, positions=300_000))
        if found.verdict is Verdict.WINNABLE:  # its line has been played through the rules
            decided.append(found.verdict)
            continue
        expected = reference.search(rules, position, Budget(FOREVER, positions=reference_positions))
        if expected.verdict is not Verdict.UNKNOWN:
            assert found.verdict is expected.verdict, (name_of(rules), position)
            decided.append(found.verdict)
    return decided


@pytest.mark.parametrize("game", IDS)
def test_agrees_with_the_reference_search_under_every_set_of_options(game):
    option_sets = [rules for rules in WITH_KERNEL if rules.id == game]
    # Random play is slow with a builder's many moves, and its kernel has tests of its own.
    games = 1 if isinstance(option_sets[0], SingleCardBuilder) else max(1, 6 // len(option_sets))
    seeds = range(1000, 1000 + 1000 * games, 1000)
    decided = [
        compare_with_reference(rules, seeds, reference_positions=300) for rules in option_sets
    ]
    assert all(decided)
    # The reference search tells apart every order of eight cells, so there it proves no loss.
    losses = set() if game == "eight-off" else {Verdict.UNWINNABLE}
    assert {each for some in decided for each in some} >= {Verdict.WINNABLE, *losses}
