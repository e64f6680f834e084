"""``patiently review``."""

import textwrap

import click

from patiently.analysis.review import Blame, Review, review
from patiently.cli.console import json_flag
from patiently.cli.headings import heading_of, moves
from patiently.cli.searching import seconds_flag, spinner
from patiently.cli.source import SOURCES_HELP, answer_each, records_from, sources_argument
from patiently.core.traits import Trait
from patiently.engine.describe import describe
from patiently.engine.search import Budget, Verdict
from patiently.formats.flags import DEAL_FLAGS, OptionPairs
from patiently.play.game import Game

_MARKS = {Verdict.WINNABLE: "+", Verdict.UNKNOWN: "?", Verdict.UNWINNABLE: "-"}
_BLAME = {
    Blame.MISTAKE: "A mistake: the hint would have kept the win.",
    Blame.BAD_LUCK: "Bad luck: nothing you had seen pointed to it.",
    Blame.UNSURE: "It is not certain whether the hint would have kept the win.",
}


@click.command("review", params=list(DEAL_FLAGS), epilog=SOURCES_HELP)
@sources_argument
@seconds_flag
@json_flag
def command(
    sources: tuple[str, ...], deal: int | None, settings: OptionPairs, seconds: float, as_json: bool
) -> None:
    """Find the move that lost a game."""

    def reviewed(game: Game) -> Review:
        with spinner("Reviewing"):
            return review(game.rules, game.steps, game.position, Budget(seconds))

    answer_each(
        records_from(sources, deal, settings),
        as_json,
        lambda game: _for_scripts(reviewed(game)),
        lambda game: _for_people(game, reviewed(game)),
    )


def _for_scripts(found: Review) -> dict[str, object]:
    return {
        "lost_at": found.lost_at,
        "better": None if found.better is None else str(found.better),
        "verdicts": [verdict.value for verdict in found.verdicts],
        "blame": found.blame,
        "slips": list(found.slips),
    }


def _for_people(game: Game, found: Review) -> str:
    title = f"{heading_of(game)}, after {moves(len(game.steps))}"
    if Trait.ALWAYS_WINNABLE in game.rules.traits:
        attempts = ", ".join(str(move // 2) for move in found.slips)
        return f"{title}\n\nFailed attempts with a partner already seen: {attempts or 'none'}."
    timeline = "\n".join(
        textwrap.wrap("".join(_MARKS[each] for each in found.verdicts), 70, break_on_hyphens=False)
    )
    return f"{title}\n\n{timeline}\n(+ winnable, - not, ? unknown)\n\n{_story(game, found)}"


def _story(game: Game, found: Review) -> str:
    if found.lost_at and found.better and found.blame:
        before, _, played = game.steps[found.lost_at - 1]
        return (
            f"Lost at move {found.lost_at}, {played}: {describe(game.rules, before, played)}.\n"
            f"Better was {found.better}: {describe(game.rules, before, found.better)}.\n"
            + _BLAME[found.blame]
        )
    if found.verdicts[-1] is Verdict.WINNABLE:
        return "It was won." if game.won else "It can still be won."
    if found.verdicts[0] is Verdict.UNWINNABLE:
        return "This deal could never be won."
    return "Some positions were too hard to judge; more --seconds may settle them."
