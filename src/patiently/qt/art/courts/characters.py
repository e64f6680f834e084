"""The parts that each of the twelve court cards is drawn from."""

from collections.abc import Callable
from typing import NamedTuple

from patiently.core.cards import JACK, KING, QUEEN, Suit
from patiently.qt.art.courts import emblems, hair, headwear, robes
from patiently.qt.art.courts.features import MANLY, WOMANLY, YOUTHFUL, Features, HeadView
from patiently.qt.art.courts.hair import HairColour
from patiently.qt.art.drawing import Drawing
from patiently.qt.art.palette import CourtColours

DrawPart = Callable[[Drawing, CourtColours], None]


class RankStyle(NamedTuple):
    features: Features
    robe: DrawPart
    sash_motif: str


class Court(NamedTuple):
    hat: DrawPart
    emblem: DrawPart
    hairstyle: hair.Hairstyle
    hair_colour: HairColour
    beard: hair.Beard | None = None
    collar: DrawPart | None = None
    backdrop: DrawPart | None = None
    view: HeadView = HeadView.THREE_QUARTER
    looks_right: bool = False


RANK_STYLES = {
    JACK: RankStyle(
        YOUTHFUL, robes.doublet, "M-3.5 -3.3 L-.5 0 L-3.5 3.3 L.5 3.3 L3.5 0 L.5 -3.3 Z"
    ),
    QUEEN: RankStyle(WOMANLY, robes.gown, "M-4.2 0 Q0 -5.6 4.2 0 Q0 5.6 -4.2 0 Z"),
    KING: RankStyle(MANLY, robes.royal_robe, "M-4.4 0 L0 -3.6 L4.4 0 L0 3.6 Z"),
}

COURTS = {
    (KING, Suit.CLUBS): Court(
        headwear.leafy_crown, emblems.orb, hair.CURLY, HairColour.BROWN, hair.ROUNDED
    ),
    (KING, Suit.DIAMONDS): Court(
        headwear.pointed_crown,
        emblems.axe,
        hair.SCROLLED,
        HairColour.BLACK,
        hair.POINTED,
        looks_right=True,
    ),
    (KING, Suit.HEARTS): Court(
        headwear.arched_crown, emblems.sceptre, hair.SCROLLED, HairColour.WHITE, hair.SQUARED
    ),
    (KING, Suit.SPADES): Court(
        headwear.flared_crown,
        emblems.sword,
        hair.WAVY,
        HairColour.GREY,
        hair.FORKED,
        looks_right=True,
    ),
    (QUEEN, Suit.CLUBS): Court(
        headwear.leafy_coronet,
        emblems.tulip,
        hair.BRAIDED,
        HairColour.AUBURN,
        collar=robes.necklace,
        backdrop=robes.veil,
        looks_right=True,
    ),
    (QUEEN, Suit.DIAMONDS): Court(
        headwear.rayed_tiara,
        emblems.sunflower,
        hair.COILED,
        HairColour.BROWN,
        collar=robes.necklace,
        backdrop=robes.lace_fan,
    ),
    (QUEEN, Suit.HEARTS): Court(
        headwear.pearl_coronet,
        emblems.rose,
        hair.FLOWING,
        HairColour.FAIR,
        collar=robes.necklace,
        backdrop=robes.veil,
        looks_right=True,
    ),
    (QUEEN, Suit.SPADES): Court(
        headwear.gabled_tiara,
        emblems.lily,
        hair.FLOWING,
        HairColour.BLACK,
        collar=robes.necklace,
        backdrop=robes.lace_fan,
    ),
    (JACK, Suit.CLUBS): Court(
        headwear.hunting_cap, emblems.arrow, hair.CURLY, HairColour.AUBURN, collar=robes.flat_collar
    ),
    (JACK, Suit.DIAMONDS): Court(
        headwear.tall_cap,
        emblems.key,
        hair.BOBBED,
        HairColour.BROWN,
        collar=robes.ruff,
        looks_right=True,
    ),
    (JACK, Suit.HEARTS): Court(
        headwear.beret,
        emblems.lute,
        hair.SCROLLED_IN_PROFILE,
        HairColour.FAIR,
        collar=robes.ruff,
        view=HeadView.PROFILE,
    ),
    (JACK, Suit.SPADES): Court(
        headwear.helmet,
        emblems.spear,
        hair.BOBBED_IN_PROFILE,
        HairColour.BLACK,
        collar=robes.flat_collar,
        view=HeadView.PROFILE,
        looks_right=True,
    ),
}
