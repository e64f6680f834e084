"""Whether the grades tell deals apart for a novice, who makes any move that gets somewhere.

Run ``python benchmarks/novice.py GAME``. It is for a game that the hints nearly always win, so that
coach.py cannot show the difference.
"""

import random
from collections import defaultdict
from itertools import count, islice

import click
from coach import FIRST_DEAL, share

from patiently.analysis.deals import find
from patiently.core.moves import DEAL
from patiently.core.rules import Rules
from patiently.engine.search import Stop
from patiently.games import GAMES
from patiently.play.record import Grade

MOST_MOVES = 400


def novice_wins(rules: Rules, deal: int) -> bool:
    generator, position = random.Random(deal), rules.deal(deal)
    visited = {position}
    for _ in range(MOST_MOVES):
        moves = rules.legal(position)
        generator.shuffle(moves)
        # Dealing comes before aimless moves, of which there may be no end.
        moves.sort(key=lambda move: (not rules.is_useful(position, move), move != DEAL))
        following = (rules.after(position, move) for move in moves)
        if (fresh := next((each for each in following if each not in visited), None)) is None:
            break
        visited.add(position := fresh)
    return rules.won(position)


@click.command(help=__doc__)
@click.argument("game", type=click.Choice(list(GAMES)))
@click.option("--deals", type=click.IntRange(min=1), default=1000, show_default=True)
def main(game: str, deals: int) -> None:
    rules, wins = GAMES[game](), defaultdict(list)
    for deal, grade in islice(find(rules, None, count(FIRST_DEAL), Stop()), deals):
        wins[grade].append(novice_wins(rules, deal))
    for grade in filter(wins.get, Grade):
        click.echo(f"{grade:7}{len(wins[grade]):5} deals: {share(wins[grade])}")


if __name__ == "__main__":
    main()
