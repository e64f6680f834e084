"""The aces. By custom the ace of spades is the grand one."""

from patiently.core.cards import Suit
from patiently.qt.art.drawing import Drawing
from patiently.qt.art.palette import Palette
from patiently.qt.art.shapes import along, around, group, oval, pair, placed, star, symmetric
from patiently.qt.art.suits import pip

_LEAF = "M0 0 Q6 -5.5 14 0 Q6 5.5 0 0 Z"

# A sign looks centred when its weight is, rather than its bounds.
_OPTICAL_DROP = {Suit.HEARTS: 6, Suit.CLUBS: -3}


def draw_ace(sketch: Drawing, suit: Suit, palette: Palette) -> None:
    if suit is Suit.SPADES:
        with sketch.at(0, -6, 0.94):
            _draw_laurels(sketch, palette)
            _draw_grand_spade(sketch, palette)
            _draw_crown(sketch, palette)
    else:
        _draw_ring(sketch, palette)
        sketch.fill(pip(suit, 86, y=_OPTICAL_DROP.get(suit, 0)), palette.suits[suit])


def _draw_ring(sketch: Drawing, p: Palette) -> None:
    sketch.line(oval(0, 0, 61), p.gold, 1.4)
    sketch.fill(around(oval(0, -66, 1.2), 48), p.gold)
    leaves = [(1.3, -12), (1, -50), (1.3, -90), (1, -130), (1.3, -168)]
    sprig = group(placed(_LEAF, 0, -70, size, turn) for size, turn in leaves)
    sketch.fill(around(sprig, 2), p.gold)


def _draw_laurels(sketch: Drawing, p: Palette) -> None:
    branch = "M-10 95 C38 88 80 50 75 -8"
    leaves = group(placed(_LEAF, 0, 0, turn=turn) for turn in (-36, 36))
    sketch.line(pair(branch), p.bronze, 1.3)
    sketch.fill(pair(along("M12 89 C48 75 79 42 75 -10", leaves, 10)), p.bronze)
    sketch.fill(pair(placed(_LEAF, 75, -8, turn=-96)), p.bronze)


def _draw_grand_spade(sketch: Drawing, p: Palette) -> None:
    sketch.fill(pip(Suit.SPADES, 140), p.suits[Suit.SPADES])
    inlay = "M0 -61 C18 -35 56 -15 56 14 C56 29 47 39 34 39 C19 39 9 28 0 14"
    sketch.line(pair(inlay), p.gold, 1.3)
    scrolls = (
        "M0 12 C6 -6 22 -12 35 -4 C50 6 48 30 33 30 C21 30 18 14 28 11 C36 9 39 20 32 21"
        "M0 4 C1 -12 6 -24 15 -25 C23 -25 24 -15 18 -14"
    )
    sketch.line(pair(scrolls), p.gold, 1.6)
    leaves = [(14, -4, 0.9, 55), (28, -7, 0.6, -75)]
    sketch.fill(pair(group(placed(_LEAF, *leaf) for leaf in leaves)), p.paper)
    sketch.fill(pair(group([oval(32, 20, 2.6), oval(17.5, -15.5, 2.3)])), p.paper)
    sketch.fill(symmetric("M0 -49 Q10 -35 0 -19"), p.paper)
    sketch.fill(placed(star(4, 7, 2.2), 0, 58), p.gold)


def _draw_crown(sketch: Drawing, p: Palette) -> None:
    with sketch.at(0, -78):
        sketch.fill(symmetric("M0 -24 L7 -11 L20 -19 L15 -4 L0 -4"), p.bronze)
        sketch.line("M-14 0 L14 0", p.bronze, 3)
        sketch.fill(group([oval(0, -26, 2.6), pair(oval(21, -20.5, 2.4))]), p.bronze)
