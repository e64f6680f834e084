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
FIRST_TRAINING_DEAL = 10_000_001  # both are clear of the benchmarks' deals
TEST_SIZE = 4  # times a generation's cases


def improve(
    weights: Weights,
    steps: Weights,
    score: Callable[[Weights], float],
    pairs: int,
    random: Random,
) -> list[float]:
    """One generation: try some random changes and their opposites, and move towards the better."""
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


def usable(weight_set: WeightSet, weights: Weights) -> list[float]:
    limits = (weight_set.limits.get(at, (-inf, inf)) for at in range(len(weights)))
    within = (min(max(each, low), high) for each, (low, high) in zip(weights, limits, strict=True))
    return weight_set.source.rounded(within)


def learn(
    weight_set: WeightSet, start: Weights, generations: int, pairs: int, cases: int, seed: int
) -> list[float]:
    """The result is the mean of the last quarter of the generations, which evens out their luck."""
    random, deals = Random(seed), count(FIRST_TRAINING_DEAL)
    steps = list(islice(cycle(weight_set.steps), len(start)))
    training_cases: Sequence[object] = []

    def score(weights: Weights) -> float:
        return weight_set.score(usable(weight_set, weights), training_cases)

    history = [start]
    for _ in range(generations):
        if not (training_cases and weight_set.keeps_cases):
            training_cases = list(map(weight_set.case, islice(deals, cases)))
        history.append(improve(history[-1], steps, score, pairs, random))
    last = history[-1 - generations // 4 :]
    return usable(weight_set, [sum(each) / len(last) for each in zip(*last, strict=True)])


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
    weight_set = SETS[name]
    cases = cases or weight_set.cases
    shipped = weight_set.source.read()
    start = usable(weight_set, [0] * len(shipped)) if from_scratch else shipped
    result = learn(weight_set, start, generations, pairs, cases, seed)
    test = list(map(weight_set.case, range(FIRST_TEST_DEAL, FIRST_TEST_DEAL + TEST_SIZE * cases)))
    old, first, new = (weight_set.score(weights, test) for weights in (shipped, start, result))
    click.echo(f"{name}: {weight_set.measure}, on {len(test)} other deals")
    click.echo(f"shipped {old:.4f}, start {first:.4f}, learnt {new:.4f}")
    click.echo(result)
    if write:
        if new <= old:
            raise click.ClickException("they score no better than the shipped ones: not written")
        weight_set.source.write(result)
        click.echo(f"Written to {weight_set.source.path}")


if __name__ == "__main__":
    main()
