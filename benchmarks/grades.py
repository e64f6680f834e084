"""Finds the boundaries that split each game's winnable deals into hard, medium and easy thirds.

Run ``python benchmarks/grades.py [GAME...]`` after changing a game's policy.
"""

import json
from collections.abc import Sequence
from itertools import count, islice
from pathlib import Path

import click
from variants import variants

from patiently.analysis.deals import ease
from patiently.core.traits import Trait
from patiently.engine.parts import game_file
from patiently.engine.search import Budget, Verdict, solve
from patiently.games import GAMES

SAMPLE = 120


def boundaries(rates: Sequence[float]) -> tuple[float, float]:
    """Where many deals tie, the split that comes nearest to thirds and leaves no grade empty."""
    steps = sorted(set(rates))

    def share(boundary: float) -> float:
        return sum(rate <= boundary for rate in rates) / len(rates)

    hard = min(steps[:-2], key=lambda step: abs(share(step) - 1 / 3))
    higher = [step for step in steps[:-1] if step > hard]
    return hard, min(higher, key=lambda step: abs(share(step) - (1 + share(hard)) / 2))


@click.command(help=__doc__)
@click.argument("games", nargs=-1, type=click.Choice(list(GAMES)))
def main(games: tuple[str, ...]) -> None:
    budget = Budget(positions=100_000)
    for rules in variants(games):
        winnable = (
            deal
            for deal in count(1)
            if solve(rules, rules.deal(deal), budget).verdict is Verdict.WINNABLE
        )
        if Trait.ALWAYS_WINNABLE in rules.traits:
            continue
        rates = [ease(rules, deal) for deal in islice(winnable, SAMPLE)]
        hard, medium = boundaries(rates)
        shares = [
            sum(low < rate <= high for rate in rates) / SAMPLE
            for low, high in ((-1, hard), (hard, medium), (medium, 1))
        ]
        click.echo(
            f"{rules.variant_key:40}{hard:7.3f}{medium:7.3f}  "
            + " ".join(f"{share:4.0%}" for share in shares)
        )
        # Just above, since a rate is a fraction that JSON may round down.
        found = {rules.variant_key: [round(hard + 0.001, 3), round(medium + 0.001, 3)]}
        file = Path(str(game_file(rules, "grades.json")))
        grades = sorted((json.loads(file.read_text() if file.exists() else "{}") | found).items())
        lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in grades)
        file.write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
