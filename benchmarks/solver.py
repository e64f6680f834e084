"""How many deals the solver decides in a second, and how fast, beside the best other solvers.

Run with ``python benchmarks/solver.py``, on Linux and on a quiet machine; ``--help`` has the
flags. Everything runs on one core. Times are CPU time, with an undecided deal counted as the whole
second. Ours include shortening and replaying the winning line. A peer's leave out its start-up, and
are its own figure for the search where that is lower. The status is 1 if any verdicts disagree.
"""

import os
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from statistics import fmean
from time import process_time
from typing import NamedTuple

import click
import limits
from peers import LIMIT, PEERS, Lblsolve, Peer, Result
from variants import changed, variants

from patiently.core.position import Position
from patiently.core.rules import Rules
from patiently.engine.search import Budget, Verdict, solve
from patiently.engine.search.solver import game_solver
from patiently.games import GAMES
from patiently.games.midnight_oil.rules import SHUFFLES

FIRST_DEAL = 1_000_001  # nothing was tuned on these
_MAX_LOAD = 1.2  # allowing for a run just finished


class Summary(NamedTuple):
    decided: float
    mean: float

    @classmethod
    def of(cls, results: Sequence[Result]) -> "Summary":
        return cls(fmean(each.decided for each in results), fmean(each.capped for each in results))

    def __str__(self) -> str:
        return f"{self.decided:8.1%}{self.mean * 1000:10.2f} ms"


@dataclass(frozen=True)
class Row:
    game: str
    options: Mapping[str, str] = field(default_factory=dict)
    last_deal: bool = False  # both shuffles spent, and the draw left
    decided: float | None = None  # the targets
    mean: float | None = None
    speed_targets: Mapping[str, float] = field(default_factory=dict)  # times faster, by peer
    baselines: Mapping[str, Summary] = field(default_factory=dict)  # from another machine

    @property
    def name(self) -> str:
        settings = [f"{key}={value}" for key, value in self.options.items()]
        return ",".join([self.game, *settings, *["last-deal"] * self.last_deal])

    def position(self, rules: Rules, deal: int) -> Position:
        position = rules.deal(deal)
        return replace(position, redeals=SHUFFLES) if self.last_deal else position


_KLONDIKE = Row("klondike", decided=0.98, speed_targets={"lonelybot": 1, "solvitaire": 3})
ROWS = (
    replace(_KLONDIKE, baselines={"lonelybot": Summary(0.977, 0.038)}),
    replace(
        _KLONDIKE,
        options={"draw": "3"},
        baselines={"lonelybot": Summary(0.970, 0.048), "solvitaire": Summary(0.867, 0.175)},
    ),
    Row(
        "golf",
        decided=1,
        speed_targets={"black-hole-solver": 20},
        baselines={"black-hole-solver": Summary(0.993, 0.151)},
    ),
    *(
        Row("klondike", {**draw, "passes": passes}, decided=0.98)
        for draw in ({}, {"draw": "3"})
        for passes in "31"
    ),
    *(Row(game, decided=0.999) for game in ("freecell", "bakers-game", "eight-off", "seahaven")),
    Row("freecell", {"cells": "2"}, decided=0.95),
    *(Row(game, decided=0.95) for game in ("beleaguered-castle", "yukon")),
    Row("canfield", decided=0.98),
    Row("forty-thieves", decided=0.5),
    Row("spider", decided=0.99),
    Row("spider", {"suits": "2"}, decided=0.9),
    Row("spider", {"suits": "4"}, decided=0.5),
    Row("spiderette", decided=0.98),
    Row("simple-simon", decided=0.95),
    Row("tripeaks", decided=0.999),
    Row("black-hole", decided=0.99, speed_targets={"black-hole-solver": 5}),
    *(Row(game, decided=0.995, mean=0.020) for game in ("pyramid", "osmosis", "idiots-delight")),
    Row("midnight-oil", decided=0.95),
    Row("midnight-oil", last_deal=True, decided=0.95, speed_targets={"lblsolve": 20}),
    *(
        Row(game, decided=0.95, mean=0.100)
        for game in ("calculation", "monte-carlo", "royal-cotillion", "scorpion")
    ),
)


def other_rows() -> Iterator[Row]:
    """Every other set of options that sets the solver a different problem."""
    rows = (Row(rules.id, changed(rules)) for rules in variants())
    return (row for row in rows if row.name not in (each.name for each in ROWS))


def timed(rules: Rules, position: Position) -> Result:
    began = process_time()
    verdict = solve(rules, position, Budget(LIMIT)).verdict
    return Result(verdict, process_time() - began)


def target_status(target: str, met: bool) -> str:
    return f"  {target}: {'met' if met else 'MISSED'}"


def own_line(row: Row, ours: Sequence[Result]) -> str:
    summary = Summary.of(ours)
    winnable = fmean(each.verdict is Verdict.WINNABLE for each in ours)
    line = f"{row.name:36}{len(ours):6,}{summary}{winnable:10.1%}"
    if row.decided is not None:
        line += target_status(f"{row.decided:.1%}", summary.decided >= row.decided)
    if row.mean is not None:
        line += target_status(f"{row.mean * 1000:.0f} ms", summary.mean <= row.mean)
    return line if game_solver(GAMES[row.game]()) else f"{line}  (NO KERNEL: the reference search)"


def comparison(ours: Summary, theirs: Summary, wanted: float | None) -> str:
    ratio = theirs.mean / ours.mean
    return f"{theirs}  {ratio:.2f}x ours" + (
        target_status(f"{wanted}x", ratio >= wanted) if wanted else ""
    )


def run_peer(
    row: Row, peer: Peer, rules: Rules, positions: Sequence[Position], ours: Sequence[Result]
) -> int:
    """Print how a peer does on the same deals. Gives the number of disagreements."""
    theirs = [peer.solve(rules, position) for position in positions]
    summary = comparison(Summary.of(ours), Summary.of(theirs), row.speed_targets.get(peer.flag))
    start_up = f"  (less {peer.start_up * 1000:.1f} ms to start)"
    click.echo(f"  {peer.name:34}{len(theirs):6,}{summary}{start_up}")
    disagreements = 0
    for position, mine, other in zip(positions, ours, theirs, strict=True):
        if {mine.verdict, other.verdict} == {Verdict.WINNABLE, Verdict.UNWINNABLE}:
            disagreements += 1
            proof = " (and replayed the win)" if mine.verdict is Verdict.WINNABLE else ""
            said = f"we say {mine.verdict}{proof}, {peer.name} says {other.verdict}"
            click.secho(f"!!! DISAGREEMENT on deal {position.deal}: {said}", fg="red", bold=True)
    return disagreements


def run(
    row: Row, deals: int, peers: Sequence[Peer], peer_deals: int | None, with_limits: bool
) -> int:
    rules = GAMES[row.game](row.options)
    positions = [row.position(rules, FIRST_DEAL + at) for at in range(deals)]
    solve(rules, positions[0], Budget(positions=1))  # loads the kernel: our own start-up
    ours = [timed(rules, position) for position in positions]
    click.echo(own_line(row, ours))

    matching = [
        peer for peer in peers if peer.plays(rules) and isinstance(peer, Lblsolve) == row.last_deal
    ]
    shared = slice(peer_deals)
    disagreements = sum(
        run_peer(row, peer, rules, positions[shared], ours[shared]) for peer in matching
    )
    for flag, baseline in row.baselines.items():
        if flag not in (peer.flag for peer in matching):
            summary = comparison(Summary.of(ours), baseline, row.speed_targets[flag])
            click.echo(f"  {flag:40}{summary}  (NOT RUN: a baseline from another machine)")
    if with_limits:
        hardest = positions[max(range(deals), key=lambda at: ours[at].seconds)]
        click.echo(f"  hardest, deal {hardest.deal}: {limits.report(rules, hardest)}")
    return disagreements


COUNT = click.IntRange(min=1)
PEER_FLAGS = [
    click.Option(
        [f"--{flag}"],
        type=click.Path(exists=True, dir_okay=False, resolve_path=True, path_type=Path),
        help=f"The path of the program '{application}'.",
    )
    for flag, application in {peer.flag: peer.application for peer in PEERS}.items()
]


@click.command(help=__doc__, params=[*PEER_FLAGS])
@click.option("--deals", type=COUNT, default=1000, show_default=True, help="For each row.")
@click.option("--others", type=COUNT, help="Also run the other option sets, on so many deals.")
@click.option("--row", "wanted", multiple=True, help="Only this game or row. May be repeated.")
@click.option("--peer-deals", type=COUNT, help="Compare with the peers on only the first so many.")
@click.option(
    "--limits/--no-limits", "with_limits", default=True, help="Measure stopping and memory."
)
def main(
    deals: int,
    others: int | None,
    wanted: Sequence[str],
    peer_deals: int | None,
    with_limits: bool,
    **paths: Path | None,
) -> None:
    plan = [(row, deals, with_limits) for row in ROWS]
    if others:
        plan += [(row, others, False) for row in other_rows()]
    names = [row.name for row, _, _ in plan]
    if unknown := set(wanted) - set(names):
        raise click.UsageError(f"No row {min(unknown)}. Choose from: {' '.join(names)}")
    peers = [peer(path) for peer in PEERS if (path := paths[peer.flag.replace("-", "_")])]

    if (load := os.getloadavg()[0]) > _MAX_LOAD:
        click.echo(f"The load is {load:.1f}. Searches end by the clock, so all will decide fewer.")
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})  # the peers inherit it
    click.echo(f"Deals from {FIRST_DEAL:,}, one core, CPU time capped at {LIMIT:g} s a deal.\n")
    click.echo(f"{'':36}{'Deals':>6}{'Decided':>8}{'Mean':>13}{'Winnable':>10}  Targets")
    disagreements = sum(
        run(row, count, peers, peer_deals, with_limits)
        for row, count, with_limits in plan
        if not wanted or {row.game, row.name} & set(wanted)
    )
    if disagreements:
        sys.exit(f"\n!!! {disagreements} VERDICTS DISAGREE")


if __name__ == "__main__":
    main()
