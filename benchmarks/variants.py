"""The sets of rules that differ in how they play."""

from collections.abc import Iterator, Sequence
from itertools import product

from patiently.core.rules import Rules
from patiently.core.traits import Trait
from patiently.games import GAMES


def variants(games: Sequence[str] = ()) -> Iterator[Rules]:
    """Of these games, or of all that can be lost; each game's default first."""
    for game in map(GAMES.__getitem__, games or GAMES):
        if Trait.ALWAYS_WINNABLE not in game.traits:
            varied = [option for option in game.offered if option.changes_play]
            for values in product(*(option.values for option in varied)):
                yield game({o.key: value for o, value in zip(varied, values, strict=True)})


def changed(rules: Rules) -> dict[str, str]:
    """The options that are not at their defaults."""
    return {o.key: rules.options[o.key] for o in rules.offered if rules.options[o.key] != o.default}
