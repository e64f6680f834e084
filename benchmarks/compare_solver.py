"""The solver's speed beside that of another checkout, such as the last release, in one run.

Run ``python benchmarks/compare_solver.py --against PATH [GAME...]``, with the kernels compiled in
both. Only the public Python API is used, so any release will do. The two take turns on each deal,
and each keeps its best CPU time. A deal that either leaves undecided is left out of the times.
The status is 1 if any verdicts disagree.
"""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import click

from patiently.games import GAMES

FIRST_DEAL = 1_000_001  # nothing was tuned on these
WORKER = """
import json, sys, time
from patiently import Game
for line in sys.stdin:
    name, deal, seconds = json.loads(line)
    game = Game(name, deal=deal)
    began = time.process_time()
    found = game.solve(seconds)
    print(json.dumps([found.verdict, found.positions, time.process_time() - began]), flush=True)
"""


class Timing(NamedTuple):
    verdict: str
    positions: int
    seconds: float


Solve = Callable[[str, int], Timing]


@contextmanager
def solver_in(checkout: Path, seconds: float) -> Iterator[Solve]:
    """Solves a game's deal in a process that runs the checkout's code."""
    source = checkout / "src"  # Python looks first in the folder that it is started in
    if not (source / "patiently" / "__init__.py").exists():
        raise click.UsageError(f"{checkout} is not a checkout of Patiently.")
    command = [sys.executable, "-m", "patiently", "--version"]
    click.echo(f"{checkout}: {subprocess.check_output(command, cwd=source, text=True).strip()}")
    with subprocess.Popen(
        [sys.executable, "-c", WORKER],
        cwd=source,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as worker:

        def solve(game: str, deal: int) -> Timing:
            print(json.dumps([game, deal, seconds]), file=worker.stdin, flush=True)
            if answer := worker.stdout and worker.stdout.readline():
                return Timing(*json.loads(answer))
            raise click.ClickException(f"{checkout} failed on {game}, deal {deal}.")

        yield solve


def best_timings(solvers: list[Solve], game: str, deal: int, repeats: int) -> list[Timing] | None:
    """One for each solver; None if any could not decide the deal."""
    runs: dict[Solve, list[Timing]] = {solve: [] for solve in solvers}
    for repeat in range(repeats):
        for solve in solvers[:: 1 if (deal + repeat) % 2 else -1]:  # neither always goes first
            runs[solve].append(solve(game, deal))
            if runs[solve][-1].verdict == "unknown":
                return None
    return [min(timings, key=lambda timing: timing.seconds) for timings in runs.values()]


@click.command(help=__doc__)
@click.argument("games", nargs=-1, type=click.Choice(list(GAMES)))
@click.option("--against", required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--deals", type=click.IntRange(min=1), default=100, show_default=True)
@click.option("--repeats", type=click.IntRange(min=2), default=3, show_default=True)
@click.option("--seconds", type=click.FloatRange(min=0), default=0.5, help="The limit for a deal.")
def main(games: tuple[str, ...], against: Path, deals: int, repeats: int, seconds: float) -> None:
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})  # the workers inherit it
    disagreements = []
    with (
        solver_in(Path(__file__).resolve().parent.parent, seconds) as here,
        solver_in(against, seconds) as there,
    ):
        click.echo(f"\n{'':18}{'Deals':>6}{'Same work':>11}{'Here':>12}{'There':>12}{'Ratio':>7}")
        for game in games or GAMES:
            pairs = {
                deal: pair
                for deal in range(FIRST_DEAL, FIRST_DEAL + deals)
                if (pair := best_timings([here, there], game, deal, repeats))
            }
            if not pairs:
                click.echo(f"{game:18}no deal was decided by both")
                continue
            same = sum(new.positions == old.positions for new, old in pairs.values())
            ours, theirs = (
                1000 * sum(pair[side].seconds for pair in pairs.values()) / len(pairs)
                for side in (0, 1)
            )
            times = f"{ours:9.2f} ms{theirs:9.2f} ms{ours / theirs:7.3f}"
            click.echo(f"{game:18}{len(pairs):6}{same:11}{times}")
            disagreements += [
                f"{game} {deal}" for deal, (new, old) in pairs.items() if new.verdict != old.verdict
            ]
    if disagreements:
        sys.exit(f"The verdicts disagree on: {', '.join(disagreements)}")


if __name__ == "__main__":
    main()
