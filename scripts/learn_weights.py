"""Learn a set of weights again, by an evolution strategy.

It scores the shipped weights, the start and the result on deals that it did not learn from, and
prints the result. Run it in a checkout, with the kernels compiled.
"""

from collections.abc import Callable, Sequence
from itertools import count, cycle, islice
from math import hypot, inf
from random import Random

import click
from weight_sets import SETS, Weights, WeightSet

FIRST_TEST_DEAL = 2_000_001
FIRST_LESSON_DEAL = 10_000_001  # both are clear of the benchmarks' deals
TEST_SIZE = 4  # times a generation's cases


def improve(
    weights: Weights,
    steps: Weights,
    score: Callable[[Weights], float],
    pairs: int,
    random: Random,
) -> list[float]:
    """One generation: try some random changes and their opposites, and lean the better way."""
    changes = [[random.gauss(0, step) for step in steps] for _ in range(pairs)]
    gains = [
        score([weight + by for weight, by in zip(weights, change, strict=True)])
        - score([weight - by for weight, by in zip(weights, change, strict=True)])
        for change in changes
    ]
    scale = 2 * hypot(*gains) or 1  # so the size of a move does not depend on the score's units
    return [
        weight + sum(gain * change[at] for gain, change in zip(gains, changes, strict=True)) / scale
        for at, weight in enumerate(weights)
    ]


def usable(learnt: WeightSet, weights: Weights) -> list[float]:
    limits = (learnt.limits.get(at, (-inf, inf)) for at in range(len(weights)))
    within = (min(max(each, low), high) for each, (low, high) in zip(weights, limits, strict=True))
    return learnt.passage.rounded(within)


def learn(
    learnt: WeightSet, start: Weights, generations: int, pairs: int, cases: int, seed: int
) -> list[float]:
    """The result is the mean of the last quarter of the generations, which evens out their luck."""
    random, deals = Random(seed), count(FIRST_LESSON_DEAL)
    steps = list(islice(cycle(learnt.steps), len(start)))
    lessons: Sequence[object] = []

    def score(weights: Weights) -> float:
        return learnt.score(usable(learnt, weights), lessons)

    history = [start]
    for _ in range(generations):
        if not (lessons and learnt.keeps_cases):
            lessons = list(map(learnt.case, islice(deals, cases)))
        history.append(improve(history[-1], steps, score, pairs, random))
    last = history[-1 - generations // 4 :]
    return usable(learnt, [sum(each) / len(last) for each in zip(*last, strict=True)])


@click.command(help=__doc__)
@click.argument("name", type=click.Choice(list(SETS)))
@click.option("--from-scratch", is_flag=True, help="Start from zeros, not the shipped weights.")
@click.option("--generations", type=click.IntRange(min=1), default=200, show_default=True)
@click.option("--pairs", type=click.IntRange(min=1), default=8, show_default=True)
@click.option(
    "--cases", type=click.IntRange(min=1), help="Deals a generation, if not the set's own."
)
@click.option("--seed", type=int, default=0, show_default=True)
@click.option("--write", is_flag=True, help="Put the result in the source, if it scores better.")
def main(
    name: str,
    from_scratch: bool,
    generations: int,
    pairs: int,
    cases: int | None,
    seed: int,
    write: bool,
) -> None:
    learnt = SETS[name]
    cases = cases or learnt.cases
    shipped = learnt.passage.read()
    start = usable(learnt, [0] * len(shipped)) if from_scratch else shipped
    result = learn(learnt, start, generations, pairs, cases, seed)
    test = list(map(learnt.case, range(FIRST_TEST_DEAL, FIRST_TEST_DEAL + TEST_SIZE * cases)))
    old, first, new = (learnt.score(weights, test) for weights in (shipped, start, result))
    click.echo(f"{name}: {learnt.measure}, on {len(test)} other deals")
    click.echo(f"shipped {old:.4f}, start {first:.4f}, learnt {new:.4f}")
    click.echo(result)
    if write:
        if new <= old:
            raise click.ClickException("they score no better than the shipped ones: not written")
        learnt.passage.write(result)
        click.echo(f"Written to {learnt.passage.path}")


if __name__ == "__main__":
    main()
