"""Spiderette."""

from patiently.core.listing import Skill
from patiently.core.translation import tr
from patiently.games.families.builder.declaration import (
    KLONDIKE_SIZES,
    Build,
    Columns,
    Declaration,
    Foundations,
    StockToColumns,
    Together,
)
from patiently.games.families.spider.rules import SpiderFamily
from patiently.games.groups import LIKE_SPIDER


class Spiderette(SpiderFamily):
    id = "spiderette"
    title = tr("Spiderette")
    blurb = tr("Spider with one deck, on Klondike's seven columns: short, and hard.")
    group, skill, minutes = LIKE_SPIDER, Skill.SKILL_AND_LUCK, 5

    def declare(self) -> Declaration:
        return Declaration(
            Columns(KLONDIKE_SIZES, Build.ANY_SUIT, Together.RUN_IN_SUIT, face_down=True),
            foundations=Foundations.WHOLE_SUITS,
            stock=StockToColumns(needs_every_column=False),
        )
