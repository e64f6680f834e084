"""Eight Off."""

from patiently.core.listing import Skill
from patiently.core.position import numbered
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


class EightOff(SingleCardBuilder):
    id = "eight-off"
    title = tr("Eight Off")
    blurb = tr("Eight cells to work with, but you build in suit and only kings fill a space.")
    group, skill, minutes = LIKE_FREECELL, Skill.ALL_SKILL, 10
    board_format = "patiently.games.families.builder.board"
    traits = OPEN_TRAITS

    def declare(self) -> Declaration:
        columns = Columns((6,) * 8, Build.SAME_SUIT, Together.RUN_BY_ROOM, kings_only=True)
        return Declaration(columns, Cells(8, dealt=numbered("c", 4)))
