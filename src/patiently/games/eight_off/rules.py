"""Eight Off."""

from patiently.core.position import numbered
from patiently.core.translation import tr
from patiently.games.families.builder.declaration import (
    Build,
    Cells,
    Columns,
    Declaration,
    Together,
)
from patiently.games.families.builder.rules import OPEN_TRAITS, Builder


class EightOff(Builder):
    id = "eight-off"
    title = tr("Eight Off")
    blurb = tr("Eight cells to work with, but you build in suit and only kings fill a space.")
    traits = OPEN_TRAITS

    def declare(self) -> Declaration:
        columns = Columns((6,) * 8, Build.SAME_SUIT, Together.RUN_BY_ROOM, kings_only=True)
        return Declaration(columns, Cells(8, dealt=numbered("c", 4)))
