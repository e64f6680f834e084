"""Make or prove a game's list of daily deals, daily_deals.txt in its folder.

A list that exists is never changed, since players compare their results: each of its deals is
solved again instead.
"""

from collections.abc import Iterator
from hashlib import sha256
from itertools import count, islice
from math import inf
from pathlib import Path

import click

from patiently.analysis.daily import LIST_FILE
from patiently.core.rules import Rules
from patiently.engine.parts import game_file
from patiently.engine.search import Budget, Verdict, solve
from patiently.games import GAMES

DAYS = 3653  # ten years


def is_winnable(rules: Rules, deal: int, budget: Budget) -> bool:
    return solve(rules, rules.deal(deal), budget).verdict is Verdict.WINNABLE


def candidates(game: str) -> Iterator[int]:
    for attempt in count():
        digest = sha256(f"daily:{game}:{attempt}".encode()).digest()
        yield 1 + int.from_bytes(digest[:8]) % 999_999_999


@click.command(help=__doc__)
@click.argument("game", type=click.Choice(list(GAMES)))
@click.option("--positions", default=200_000, help="A deal that needs more is passed over.")
def main(game: str, positions: int) -> None:
    rules = GAMES[game]()
    file = Path(str(game_file(rules, LIST_FILE)))
    if file.exists():
        deals = map(int, file.read_text().split())
        if unproved := [deal for deal in deals if not is_winnable(rules, deal, Budget(60))]:
            raise click.ClickException(f"no win was found for {unproved}")
    else:
        budget = Budget(inf, positions)
        proved = (deal for deal in candidates(game) if is_winnable(rules, deal, budget))
        file.write_text("".join(f"{deal}\n" for deal in islice(proved, DAYS)))
    click.echo(f"Every deal in {file} can be won.")


if __name__ == "__main__":
    main()
