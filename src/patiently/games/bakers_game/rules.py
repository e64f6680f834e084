"""Baker's Game."""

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


class BakersGame(SingleCardBuilder):
    id = "bakers-game"
    title = tr("Baker's Game")
    blurb = tr("FreeCell's parent, and harder: the columns build in suit.")
    group, skill, minutes = LIKE_FREECELL, Skill.ALL_SKILL, 10
    board_format = "patiently.games.families.builder.board"
    standard_notation = "patiently.games.families.builder.notation:standard_notation"
    traits = OPEN_TRAITS
    has_numbered_deals = True

    def declare(self) -> Declaration:
        columns = Columns((7, 7, 7, 7, 6, 6, 6, 6), Build.SAME_SUIT, Together.RUN_BY_ROOM)
        return Declaration(columns, Cells(4))
