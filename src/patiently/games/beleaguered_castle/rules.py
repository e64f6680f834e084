"""Beleaguered Castle."""

from patiently.core.listing import Skill
from patiently.core.translation import tr
from patiently.games.families.builder.declaration import (
    Build,
    Columns,
    Declaration,
    Foundations,
    Together,
)
from patiently.games.families.builder.rules import OPEN_TRAITS, SingleCardBuilder
from patiently.games.groups import LIKE_FREECELL


class BeleagueredCastle(SingleCardBuilder):
    id = "beleaguered-castle"
    title = tr("Beleaguered Castle")
    blurb = tr("No cells and no stock: everything hangs on emptying a column.")
    group, skill, minutes = LIKE_FREECELL, Skill.ALL_SKILL, 15
    board_format = "patiently.games.families.builder.board"
    traits = OPEN_TRAITS

    def declare(self) -> Declaration:
        columns = Columns((6,) * 8, Build.ANY_SUIT, Together.RUN_BY_ROOM)
        return Declaration(columns, foundations=Foundations.ACES_DEALT)
