from collections.abc import Iterable
from functools import cache
from itertools import combinations
from math import dist

import pytest
from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath

from patiently.core.cards import ACE, JACK, RANKS, Card, Suit, pack
from patiently.qt import art
from patiently.qt.art import backs, shapes
from patiently.qt.art.icon import app_icon
from patiently.qt.art.palette import CLASSIC
from patiently.session.preferences import DEFAULT_BACK

pytestmark = pytest.mark.usefixtures("qapp")

SMALL = 45
COURTS = [card for card in pack() if card.rank >= JACK]


def paint(painter: QPainter, side: Card | str, rect: QRectF, deck: str = "classic") -> None:
    if isinstance(side, Card):
        art.DECKS[deck].paint_face(painter, side, rect)
    else:
        backs.paint_back(painter, side, rect)


def clear_image(width: int, height: int) -> QImage:
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    return image


@cache
def picture(side: Card | str, width: int, margin: int = 0, deck: str = "classic") -> QImage:
    height = round(width * art.CARD_ASPECT)
    image = clear_image(width + 2 * margin, height + 2 * margin)
    with QPainter(image) as painter:
        paint(painter, side, QRectF(margin, margin, width, height), deck)
    return image


def part(image: QImage, left: float, top: float, right: float, bottom: float) -> QImage:
    """A crop, given in shares of the image."""
    w, h = image.width(), image.height()
    return image.copy(QRectF(left * w, top * h, (right - left) * w, (bottom - top) * h).toRect())


def pixels(image: QImage) -> bytes:
    return bytes(image.constBits())


def all_differ(images: Iterable[QImage]) -> bool:
    contents = [pixels(image) for image in images]
    return len(set(contents)) == len(contents)


def inked(image: QImage, suit: Suit) -> set[tuple[int, int]]:
    ink = QColor(CLASSIC.suits[suit]).rgba()
    places = ((x, y) for x in range(image.width()) for y in range(image.height()))
    return {place for place in places if image.pixel(*place) == ink}


def count_blots(points: set[tuple[int, int]], least: int) -> int:
    """How many connected patches of at least so many points there are."""
    count = 0
    while points:
        blot = [points.pop()]
        for x, y in blot:
            near = points & {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
            points -= near
            blot.extend(near)
        count += len(blot) >= least
    return count


@pytest.mark.parametrize("deck", art.DECKS)
def test_the_top_strip_tells_every_card_apart(deck: str) -> None:
    assert art.INDEX_HEIGHT <= 0.19
    assert all_differ(
        part(picture(card, SMALL, deck=deck), 0, 0, 1, art.INDEX_HEIGHT) for card in pack()
    )


@pytest.mark.parametrize("deck", art.DECKS)
def test_the_left_strip_tells_every_card_apart(deck: str) -> None:
    assert art.INDEX_WIDTH <= 0.25
    assert all_differ(
        part(picture(card, SMALL, deck=deck), 0, 0, art.INDEX_WIDTH, 1) for card in pack()
    )


@pytest.mark.parametrize("rank", RANKS)
@pytest.mark.parametrize("deck", ["classic", "large-print"])
def test_neither_strip_cuts_an_index(rank: int, deck: str) -> None:
    image = picture(Card(rank, Suit.HEARTS), 200, deck=deck)
    right, bottom = int(art.INDEX_WIDTH * 200), int(art.INDEX_HEIGHT * 280)
    cuts = [
        QRect(right, 0, 1, 90 if deck == "classic" else 125),
        QRect(0, bottom, right, 1),
        QRect(200 - right, bottom, right, 1),
    ]
    assert not any(inked(image.copy(cut), Suit.HEARTS) for cut in cuts)
    assert inked(image.copy(0, 0, right, bottom), Suit.HEARTS)
    assert inked(image.copy(0, bottom, right, 50), Suit.HEARTS)
    assert inked(image.copy(200 - right, 0, right, bottom), Suit.HEARTS)


@pytest.mark.parametrize("suit", Suit)
def test_a_number_card_has_that_many_separate_pips(suit: Suit) -> None:
    for rank in range(ACE + 1, JACK):
        middle = part(picture(Card(rank, suit), 100), 0.24, 0, 0.76, 1)
        assert count_blots(inked(middle, suit), least=60) == rank


@pytest.mark.parametrize("suit", Suit)
def test_red_suits_are_red_and_black_suits_black(suit: Suit) -> None:
    colour = picture(Card(3, suit), 100).pixelColor(50, 68)
    assert max(colour.green(), colour.blue()) < 60
    assert colour.red() > 180 if suit.red else colour.red() < 60


@pytest.mark.parametrize("rank", RANKS)
def test_large_print_has_more_ink_in_each_corner(rank: int) -> None:
    right, bottom = art.INDEX_WIDTH, art.INDEX_HEIGHT
    rank_sign, beside = (0, 0, right, bottom), (0.73, 0, 1, bottom)
    for corner in (rank_sign, beside, (0, bottom, right, 0.45)):
        usual, large = (
            len(inked(part(picture(Card(rank, Suit.HEARTS), 200, deck=deck), *corner), Suit.HEARTS))
            for deck in ("classic", "large-print")
        )
        assert large > usual * (1.15 if corner == rank_sign else 1.8)


# What is left of red, green and blue light for those who lack one kind of cone.
SIGHTS = {
    "usual": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.11, 0.89, 0), (0.11, 0.89, 0), (0, 0, 1)),
    "deuteranopia": ((0.29, 0.71, 0), (0.29, 0.71, 0), (-0.02, 0.02, 1)),
}


@pytest.mark.parametrize("view", SIGHTS)
@pytest.mark.parametrize("deck", ["four-colour", "large-four-colour"])
def test_four_colours_differ_and_are_warm_against_dark(deck: str, view: str) -> None:
    seen = {}
    for suit in Suit:
        ink = picture(Card(3, suit), 200, deck=deck).pixelColor(174, 26)
        light = [each**2.2 for each in (ink.redF(), ink.greenF(), ink.blueF())]
        left = (sum(a * b for a, b in zip(row, light, strict=True)) for row in SIGHTS[view])
        red, _, blue = seen[suit] = [max(0, each) ** (1 / 2.2) for each in left]
        assert (red > blue + 0.1) if suit.red else (red < min(blue, 0.25))
    assert min(dist(*both) for both in combinations(seen.values(), 2)) > 0.2


def test_stored_deck_ids_stay_valid() -> None:
    assert {"classic", "four-colour", "large-print", "large-four-colour"} <= art.DECKS.keys()


def test_copies_are_spaced_evenly_along_a_curve() -> None:
    track = "M0 0 C0 90 10 100 100 100"
    path = shapes.as_path(track)
    for at, dot in enumerate(shapes.along(track, shapes.oval(0, 0, 1), 5).toSubpathPolygons()):
        wanted = path.pointAtPercent(path.percentAtLength(path.length() * (at + 0.5) / 5))
        assert (dot.boundingRect().center() - wanted).manhattanLength() < 1


def test_every_court_has_a_head_of_its_own() -> None:
    assert all_differ(part(picture(card, 100), 0.35, 0.15, 0.65, 0.3) for card in COURTS)


@pytest.mark.parametrize("card", COURTS, ids=str)
def test_courts_are_double_ended(card: Card) -> None:
    upright = pixels(picture(card, 100))
    turned = clear_image(100, 140)
    with QPainter(turned) as painter:
        painter.translate(100, 140)
        painter.rotate(180)
        painter.drawImage(0, 0, picture(card, 100))
    unlike = sum(abs(a - b) > 64 for a, b in zip(upright, pixels(turned), strict=True))
    assert unlike < len(upright) / 100


def test_both_decks_look_alike() -> None:
    assert picture(Card(7, Suit.CLUBS, copy=1), SMALL) == picture(Card(7, Suit.CLUBS), SMALL)


def test_stored_back_ids_stay_valid() -> None:
    stored = "rosette lattice waves sunburst midnight tartan harlequin mosaic honeycomb garden"
    assert {*stored.split(), DEFAULT_BACK} <= backs.BACKS.keys()


def test_backs_differ_even_in_a_thin_strip() -> None:
    assert all_differ(part(picture(back, SMALL), 0, 0, 1, 0.06) for back in backs.BACKS)


def test_an_unknown_back_is_the_default() -> None:
    assert picture("no such back", SMALL) == picture(DEFAULT_BACK, SMALL)


def test_every_card_covers_its_rect_and_nothing_else() -> None:
    blank = picture(Card(2, Suit.CLUBS), 60, margin=10)
    solid = {(x, y) for x in range(80) for y in range(104) if blank.pixelColor(x, y).alpha()}
    xs, ys = zip(*solid, strict=True)
    assert (min(xs), min(ys), max(xs), max(ys)) == (10, 10, 69, 93)
    assert (10, 10) not in solid

    def coverage(image: QImage) -> QImage:
        return image.convertToFormat(QImage.Format.Format_Alpha8)

    for side in [*pack(), *backs.BACKS]:
        assert coverage(picture(side, 60, margin=10)) == coverage(blank), side


@pytest.mark.parametrize("side", [COURTS[0], DEFAULT_BACK], ids=str)
def test_the_painter_is_obeyed_and_left_as_it_was(side: Card | str) -> None:
    image = clear_image(100, 140)
    with QPainter(image) as painter:

        def state() -> tuple[object, ...]:
            hints, clip = painter.renderHints(), painter.clipBoundingRect()
            return painter.pen(), painter.brush(), painter.transform(), hints, clip

        painter.setClipRect(0, 0, 100, 20)
        before = state()
        paint(painter, side, QRectF(0, 0, 100, 140))
        assert state() == before
    assert not any(pixels(image.copy(0, 20, 100, 120)))


@pytest.mark.parametrize("rect", [QRectF(10, 20, 30, 90), QRectF(-5, 7, 90, 30)])
def test_signs_are_fitted_and_centred(rect: QRectF) -> None:
    highlights: list[QPainterPath] = [art.suit_path(suit, rect) for suit in Suit]
    highlights += [art.rank_path(rank, rect) for rank in RANKS]
    for sign in highlights:
        bounds = sign.boundingRect()
        assert (bounds.center() - rect.center()).manhattanLength() < 0.01
        fullness = max(bounds.width() / rect.width(), bounds.height() / rect.height())
        assert fullness == pytest.approx(1, abs=0.001)


@pytest.mark.parametrize("size", [16, 32, 48, 256])
def test_the_icon_is_drawn_at_each_size(size: int) -> None:
    icon = app_icon()
    assert size in [available.width() for available in icon.availableSizes()]
    assert inked(icon.pixmap(size).toImage(), Suit.SPADES)


@pytest.mark.parametrize("data", ["M0 0 L1", "M0 0 l1 1", "M0 0 C1 1 2 2"])
def test_bad_path_data_is_refused(data: str) -> None:
    with pytest.raises(ValueError, match="bad path command"):
        shapes.as_path(data)
