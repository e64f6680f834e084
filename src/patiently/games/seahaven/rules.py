"""Seahaven Towers."""

from patiently.core.listing import Skill
from patiently.core.translation import tr
from patiently.games.families.builder.declaration import (
    Build,
    Cells,
    Columns,
    Declaration,
    Together,
)
from patiently.games.families.builder.rules import OPEN_TRAITS, SingleCardBuilder
from patiently.games.groups import LIKE_FREECELL


class Seahaven(SingleCardBuilder):
    id = "seahaven"
    title = tr("Seahaven Towers")
    blurb = tr("Ten short towers and four cells: count every move before you make it.")
    group, skill, minutes = LIKE_FREECELL, Skill.ALL_SKILL, 10
    board_format = "patiently.games.families.builder.board"
    traits = OPEN_TRAITS

    def declare(self) -> Declaration:
        columns = Columns((5,) * 10, Build.SAME_SUIT, Together.RUN_BY_ROOM, kings_only=True)
        return Declaration(columns, Cells(4, dealt=("c2", "c3")))
