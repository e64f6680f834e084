"""Simple Simon."""

from patiently.core.listing import Skill
from patiently.core.translation import tr
from patiently.games.families.builder.declaration import (
    Build,
    Columns,
    Declaration,
    Foundations,
    Together,
)
from patiently.games.families.spider.rules import SpiderFamily
from patiently.games.groups import LIKE_SPIDER


class SimpleSimon(SpiderFamily):
    id = "simple-simon"
    title = tr("Simple Simon")
    blurb = tr("Spider with every card on show, and nothing left to luck.")
    group, skill, minutes = LIKE_SPIDER, Skill.ALL_SKILL, 10
    board_format = "patiently.games.families.builder.board"

    def declare(self) -> Declaration:
        columns = Columns((8, 8, 8, 7, 6, 5, 4, 3, 2, 1), Build.ANY_SUIT, Together.RUN_IN_SUIT)
        return Declaration(columns, foundations=Foundations.WHOLE_SUITS)
