"""Who the twelve courts are."""

from collections.abc import Callable
from typing import NamedTuple

from patiently.core.cards import JACK, KING, QUEEN, Suit
from patiently.qt.art.courts import collars, emblems, hair, headwear, robes
from patiently.qt.art.courts.colours import CourtColours
from patiently.qt.art.courts.features import MANLY, WOMANLY, YOUTHFUL, Features, View
from patiently.qt.art.courts.hair import Shade
from patiently.qt.art.drawing import Drawing

Part = Callable[[Drawing, CourtColours], None]


class Rank(NamedTuple):
    features: Features
    robe: Part
    sash_motif: str


class Court(NamedTuple):
    hat: Part
    emblem: Part
    lock: hair.Lock
    shade: Shade
    beard: hair.Beard | None = None
    collar: Part | None = None
    backdrop: Part | None = None
    view: View = View.THREE_QUARTER
    looks_right: bool = False


RANKS = {
    JACK: Rank(YOUTHFUL, robes.doublet, "M-3.5 -3.3 L-.5 0 L-3.5 3.3 L.5 3.3 L3.5 0 L.5 -3.3 Z"),
    QUEEN: Rank(WOMANLY, robes.gown, "M-4.2 0 Q0 -5.6 4.2 0 Q0 5.6 -4.2 0 Z"),
    KING: Rank(MANLY, robes.royal_robe, "M-4.4 0 L0 -3.6 L4.4 0 L0 3.6 Z"),
}

COURTS = {
    (KING, Suit.CLUBS): Court(
        headwear.leafy_crown, emblems.orb, hair.CURLY, Shade.BROWN, hair.ROUNDED
    ),
    (KING, Suit.DIAMONDS): Court(
        headwear.pointed_crown,
        emblems.axe,
        hair.SCROLLED,
        Shade.BLACK,
        hair.POINTED,
        looks_right=True,
    ),
    (KING, Suit.HEARTS): Court(
        headwear.arched_crown, emblems.sceptre, hair.SCROLLED, Shade.WHITE, hair.SQUARED
    ),
    (KING, Suit.SPADES): Court(
        headwear.flared_crown, emblems.sword, hair.WAVY, Shade.GREY, hair.FORKED, looks_right=True
    ),
    (QUEEN, Suit.CLUBS): Court(
        headwear.leafy_coronet,
        emblems.tulip,
        hair.BRAIDED,
        Shade.AUBURN,
        collar=collars.necklace,
        backdrop=collars.veil,
        looks_right=True,
    ),
    (QUEEN, Suit.DIAMONDS): Court(
        headwear.rayed_tiara,
        emblems.sunflower,
        hair.COILED,
        Shade.BROWN,
        collar=collars.necklace,
        backdrop=collars.lace_fan,
    ),
    (QUEEN, Suit.HEARTS): Court(
        headwear.pearl_coronet,
        emblems.rose,
        hair.FLOWING,
        Shade.FAIR,
        collar=collars.necklace,
        backdrop=collars.veil,
        looks_right=True,
    ),
    (QUEEN, Suit.SPADES): Court(
        headwear.gabled_tiara,
        emblems.lily,
        hair.FLOWING,
        Shade.BLACK,
        collar=collars.necklace,
        backdrop=collars.lace_fan,
    ),
    (JACK, Suit.CLUBS): Court(
        headwear.hunting_cap, emblems.arrow, hair.CURLY, Shade.AUBURN, collar=collars.flat_collar
    ),
    (JACK, Suit.DIAMONDS): Court(
        headwear.tall_cap,
        emblems.key,
        hair.BOBBED,
        Shade.BROWN,
        collar=collars.ruff,
        looks_right=True,
    ),
    (JACK, Suit.HEARTS): Court(
        headwear.beret,
        emblems.lute,
        hair.SCROLLED_IN_PROFILE,
        Shade.FAIR,
        collar=collars.ruff,
        view=View.PROFILE,
    ),
    (JACK, Suit.SPADES): Court(
        headwear.helmet,
        emblems.spear,
        hair.BOBBED_IN_PROFILE,
        Shade.BLACK,
        collar=collars.flat_collar,
        view=View.PROFILE,
        looks_right=True,
    ),
}
