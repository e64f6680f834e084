"""What the table itself says about a game: each pile's rule, and the steps of the first lesson.

Both are bullets in the game's help page, and begin with the piles that they are about. A letter
stands for all the piles that it numbers; in Piles, the first bullet that fits is the rule.

    ## Piles
    - `stock` Click to turn {draw=1: one card}{draw=3: three cards}.

    ## Lesson
    - `stock waste` **A heading.** A sentence or two.

Words in braces are kept only under the values named, as in ``{passes=2,3: ...}``. A step whose
piles are not on the table under these options is left out.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from patiently.core.rules import Rules
from patiently.text.help import sections, source

_BULLET = re.compile(r"`([^`]+)` (?:\*\*(.+?)\.?\*\* )?(.+)")
_CONDITION = re.compile(r"\{(\w+)=([\w,]+): ([^{}]*)\}")


class Point(NamedTuple):
    """Something to say about some piles."""

    piles: tuple[str, ...]
    heading: str
    words: str


def pile_rule(rules: Rules, pile: str) -> str:
    """It knows no position, and so can give no card away. Empty if the page has none."""
    return next((point.words for point in _points(rules, "Piles") if pile in point.piles), "")


def lesson(rules: Rules) -> list[Point]:
    return [point for point in _points(rules, "Lesson") if point.piles]


def _points(rules: Rules, section: str) -> Iterator[Point]:
    for names, heading, words in _bullets(rules.id, section):
        piles = (place.pile for place in rules.layout if {place.pile, place.group} & names)
        yield Point(tuple(piles), heading, _under_options(rules, words))


@cache
def _bullets(game: str, section: str) -> list[tuple[set[str], str, str]]:
    found = []
    for bullet in re.split(r"^- ", sections(source(game)).get(section, ""), flags=re.MULTILINE)[1:]:
        if not (parts := _BULLET.fullmatch(" ".join(bullet.split()))):
            raise ValueError(f"{game}.md: a bullet under {section} must begin with `its piles`")
        found.append((set(parts[1].split()), parts[2] or "", parts[3]))
    return found


def _under_options(rules: Rules, words: str) -> str:
    offered = {option.key: set(option.values) for option in rules.offered}

    def kept(condition: re.Match[str]) -> str:
        key, values = condition[1], set(condition[2].split(","))
        if not values <= offered.get(key, set()):
            raise ValueError(f"{rules.id}.md: the game has no option {key}={condition[2]}")
        return condition[3] if rules.options[key] in values else ""

    return " ".join(_CONDITION.sub(kept, words).split())
