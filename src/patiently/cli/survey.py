"""``patiently survey``."""

import json
import re
from collections import Counter
from contextlib import closing
from functools import partial
from math import ceil, floor
from time import monotonic

import click

from patiently.analysis.hints import wins_by_hints
from patiently.analysis.survey import CONFIDENCE, DealSolver, count_deals, survey, winnable_share
from patiently.analysis.workers import usable_cores
from patiently.cli.console import can_write, json_flag, say
from patiently.cli.headings import heading
from patiently.cli.searching import duration, progress_bar, seconds_flag
from patiently.core.errors import InputError, quoted
from patiently.core.rules import Rules
from patiently.engine.search import Verdict
from patiently.formats.flags import OPTION_FLAG, OptionPairs, request_for
from patiently.formats.records import parse_deal
from patiently.games import GAMES

_SPAN = re.compile(r"([^-–]+)(?:[-–]([^-–]+))?")
_COLOURS = {Verdict.WINNABLE: "green", Verdict.UNWINNABLE: "red", Verdict.UNKNOWN: "yellow"}
Names = dict[Verdict, str]
_NAMES: Names = {verdict: verdict.value for verdict in Verdict}
_FAIR_NAMES: Names = {Verdict.WINNABLE: "won", Verdict.UNWINNABLE: "lost"}
_BAR = 40  # characters for 100%


def _read_deals(context: click.Context, flag: click.Parameter, text: str) -> range:
    if not (span := _SPAN.fullmatch(text)):
        raise click.BadParameter(f"expected a range such as 1-1000, not {quoted(text)}")
    try:
        first, last = parse_deal(span[1]), parse_deal(span[2] or span[1])
    except InputError as error:
        raise click.BadParameter(str(error)) from None
    if last < first:
        raise click.BadParameter(f"the lower number comes first: {last}-{first}")
    return range(first, last + 1)


@click.command("survey", params=[OPTION_FLAG])
@click.argument("game")
@click.option(
    "--deals", metavar="A-B", required=True, callback=_read_deals, help="Both ends included."
)
@seconds_flag
@click.option(
    "--jobs", metavar="N", type=click.IntRange(min=1), help="Cores to use; all by default."
)
@click.option("--fair", is_flag=True, help="Count the deals won by hints alone instead.")
@json_flag
def command(
    game: str,
    settings: OptionPairs,
    deals: range,
    seconds: float,
    jobs: int | None,
    fair: bool,
    as_json: bool,
) -> None:
    """Measure the share of a game's deals that can be won.

    Ctrl-C stops it, and prints the figures so far.
    """
    request = request_for(game, None, settings)
    rules = GAMES[request.game](request.options)
    judge = partial(_by_hints, rules) if fair else DealSolver(rules, seconds)
    # The time limit is by the clock, so workers that shared a core would decide fewer deals.
    verdicts = survey(judge, deals, min(jobs or usable_cores(), usable_cores()))
    names, began = _FAIR_NAMES if fair else _NAMES, monotonic()
    tally = Counter[Verdict]()

    def report() -> None:
        taken = monotonic() - began
        if as_json:
            say(json.dumps(_for_scripts(tally, names, taken)))
        else:
            say(_for_people(rules, deals, tally, names, taken))

    try:
        with closing(verdicts), progress_bar(count_deals(deals)) as advance:
            for verdict in verdicts:
                tally[verdict] += 1
                advance(f"{tally[Verdict.WINNABLE] / tally.total():.1%} {names[Verdict.WINNABLE]}")
    except (KeyboardInterrupt, ChildProcessError):
        report()
        raise
    report()


def _by_hints(rules: Rules, deal: int) -> Verdict:
    """What a deal is to a player who only follows hints."""
    return Verdict.WINNABLE if wins_by_hints(rules, deal) else Verdict.UNWINNABLE


def _for_scripts(tally: Counter[Verdict], names: Names, taken: float) -> dict[str, object]:
    return {
        "deals": tally.total(),
        **{name: tally[verdict] for verdict, name in names.items()},
        "interval": [round(end, 6) for end in winnable_share(tally)],
        "seconds": round(taken, 3),
    }


def _for_people(
    rules: Rules, deals: range, tally: Counter[Verdict], names: Names, taken: float
) -> str:
    done, asked = tally.total(), count_deals(deals)
    title = heading(rules, f"deals {deals[0]} to {deals[-1]}" if asked > 1 else f"deal {deals[0]}")
    if not done:
        return f"{title}\n\nStopped before any deal was finished."
    low, high = winnable_share(tally)
    # Rounded outwards, so that 100.0% is never claimed for a low end.
    share = click.style(f"{floor(low * 1000) / 10}% to {ceil(high * 1000) / 10}%", bold=True)
    lines = [title, "", *(_row(verdict, name, tally) for verdict, name in names.items()), ""]
    claim = "are won by hints alone" if names is _FAIR_NAMES else "can be won"
    lines.append(f"{share} of all deals {claim}, with {CONFIDENCE:.0%} confidence.")
    if tally[Verdict.UNKNOWN]:
        lines.append("That allows for the unknown deals going either way; try more --seconds.")
    count = f"{done:,}" if done == asked else f"Stopped after {done:,} of {asked:,}"
    lines.append(f"{count} deal{'s' if asked > 1 else ''} in {duration(taken)}.")
    return "\n".join(lines)


def _row(verdict: Verdict, name: str, tally: Counter[Verdict]) -> str:
    count, share = tally[verdict], tally[verdict] / tally.total()
    bar = ("█" if can_write("█") else "#") * round(share * _BAR)
    figures = f"{name.title():12}{count:{len(f'{tally.total():,}')},}{share:9.1%}"
    return f"{figures}  {click.style(bar, fg=_COLOURS[verdict])}" if bar else figures
