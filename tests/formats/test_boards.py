from textwrap import wrap

import pytest
from examples import ALL_RULES, name_of, wander

from patiently.core.errors import InputError
from patiently.engine.board_text import holds_boards
from patiently.formats.boards import BoardFlags, dump_board, each_board
from patiently.games import GAMES

# PySolFC's deal 24, as pysol_cards writes it.
KLONDIKE = """\
Talon: 10C 10S AD 4D QS 3H 3S JH 10D KC 8H 8S 4S 4H KS 6D 8D 7C JD 9D 2H QD 3D AS
5C
<7H> 9H
<2D> <9S> AC
<5D> <QH> <5S> 8C
<QC> <2C> <JS> <3C> 7D
<5H> <7S> <KD> <9C> <JC> 6S
<4C> <AH> <2S> <6C> <6H> <10H> KH
"""
GOLF = """\
Talon: 10D KC 8H 8S 4S 4H KS 6D 8D 7C JD 9D 2H QD 3D AS
Foundations: JH
4C 7S 5S KH 10C
5H 2C 6C 6S 10S
QC QH 9C 7D AD
5D 9S 3C 8C 4D
2D 2S 6H AC QS
7H KD JC 9H 3H
AH JS 10H 5C 3S
"""
FANS = "KC 10H QS\nQH KS\nKD QD KH\nJH\n"
LATE = "Talon:\nFoundations: C-K D-K H-J S-J\nKS QH\n\n<QS> KH\n"


def boards(text, game=None, deal=None, **options):
    return list(each_board([text], "b", BoardFlags(game, deal, list(options.items())), print))


def board(text, **flags):
    (only,) = boards(text, **flags)
    assert not isinstance(only, InputError), only
    return only


def names(board, pile):
    return " ".join(board.position.pile(pile).names())


def test_klondike_turns_the_talons_first_card_first():
    read = board(KLONDIKE, draw="3")
    assert (read.rules.id, read.rules.options["draw"]) == ("klondike", "3")
    assert (str(read.position.top("stock")), names(read, "t3")) == ("TC", "<2D> <9S> AC")


def test_golf_takes_the_cards_left_out_as_played():
    assert names(board(GOLF), "f1") == "JH"
    later = board(GOLF.replace(" QS", "").replace("JH", "QS"))
    assert (later.rules.id, names(later, "f1"), later.score) == ("golf", "JH QS", 34)


def test_fans_put_the_cards_left_out_on_the_foundations():
    read = board(FANS)
    assert (read.rules.id, names(read, "t2"), read.score) == ("midnight-oil", "QH KS", 43)
    assert str(read.position.top("f3")) == "9H"


@pytest.mark.parametrize(
    ("heading", "deal", "left"),
    [("", None, (0, 1)), ("", 7, (2, 1)), ("Shuffles: 1\nDraws: 0\n", 7, (1, 0))],
)
def test_fans_have_shuffles_only_with_a_deal_number(heading, deal, left):
    read = board(heading + FANS, deal=deal)
    assert tuple(read.rules.allowances(read.position).values()) == left
    assert read.position.deal == (deal or 0)


def test_a_blank_line_is_an_empty_column_when_columns_are_short():
    assert [names(board(LATE), pile) for pile in ("t1", "t2", "t3")] == ["KS QH", "", "<QS> KH"]


def test_an_uncovered_card_turns_up_unless_that_is_done_by_hand():
    text = LATE.replace("<QS> KH", "<QS>\nKH")
    assert names(board(text), "t3") == "QS"
    assert names(board(text, flip="manual"), "t3") == "<QS>"


@pytest.mark.parametrize("text", [KLONDIKE, GOLF, FANS], ids=["klondike", "golf", "fans"])
@pytest.mark.parametrize(
    "respell",
    [
        str.lower,
        lambda text: text.replace("10", "T"),
        lambda text: text.replace("H", "♥"),
        lambda text: text.replace("\n", "  \r\n\r\n"),
        lambda text: text.replace(" ", ",\t"),
        lambda text: text.replace("KH", "\x1b[31mKH\x1b[0m"),
        lambda text: f"\ufeff\n# Friday's\n```\n{text.strip()}  # hard\n```\n\n",
    ],
)
def test_spelling_does_not_matter(text, respell):
    assert holds_boards(respell(text).splitlines())
    assert board(respell(text)).position == board(text).position


def test_other_programs_margins_are_skipped():
    numbered = "".join(f"[{at:2}]  {fan}\n" for at, fan in enumerate(FANS.splitlines()))
    assert holds_boards(numbered.splitlines())
    assert board(numbered).position == board(FANS).position
    with_colons = "Talon:\nFoundations: KC KD JH JS\n: KS QH\n:\n: <QS> KH\n"
    assert board(with_colons).position == board(LATE).position


def test_boards_may_follow_one_another_and_a_bad_one_stops_no_other():
    first, second, third = boards(KLONDIKE + KLONDIKE.replace(" AS", "") + GOLF)
    assert (first.rules.id, third.rules.id) == ("klondike", "golf")
    assert str(second) == "b: line 9: AS missing"


@pytest.mark.parametrize(
    ("text", "flags", "cause"),
    [
        (KLONDIKE.replace("9H", "AS"), {}, "line 3: AS twice (also on line 1)"),
        (KLONDIKE.replace("9H", "9X"), {}, "line 3: '9X' is not a card"),
        (KLONDIKE.replace(" AS", ""), {}, "AS missing"),
        ("Deal 24\n" + KLONDIKE, {}, "line 1: 'Deal' is not a card"),
        (KLONDIKE.replace("<7H>", "7H"), {}, "line 3: 9H cannot be built on 7H"),
        (KLONDIKE.replace("<7H> 9H", "7H <9H>"), {}, "line 3: 9H is face down on a face-up"),
        (KLONDIKE.replace("5C", "<5C>"), {}, "line 2: column 1 is dealt 0 face down, not 1"),
        (KLONDIKE.replace("\n5C", " 5C\n-"), {}, "line 1: 25 cards to turn"),
        (KLONDIKE + "-", {}, "line 9: Klondike has only 7 columns"),
        (KLONDIKE + "Draws: 1", {}, "line 9: a board of Klondike has no Draws line"),
        (KLONDIKE, {"deal": 1}, "Klondike has none"),
        (KLONDIKE, {"kings": "wrap"}, "unknown option 'kings'"),
        (KLONDIKE, {"game": "pyramid"}, "Pyramid needs a record"),
        (KLONDIKE, {"game": "golf"}, "line 1: a Foundations line must give the card"),
        (LATE.replace("H-J", "H-Q"), {}, "line 3: QH twice (also on line 2)"),
        (LATE.replace("H-J", "H-J 2H"), {}, "line 2: give only the top card of the hearts"),
        (LATE.removeprefix("Talon:"), {}, "Add --game"),
        (GOLF.replace(" 3S", ""), {}, "3S missing"),
        (GOLF.replace(" AS", "").replace("3S", "3S AS"), {}, "line 9: a column of Golf is dealt 5"),
        (GOLF.replace(" 3S", "").replace("AS", "AS 3S"), {}, "line 1: 17 cards to turn"),
        (GOLF.replace("4C", "<4C>"), {"game": "golf"}, "line 3: Golf has no face-down cards"),
        (GOLF[: GOLF.index("AH")], {}, "expected 7 columns, not 6"),
        (FANS.replace("JH", ""), {}, "JH missing (it cannot be on the foundation while TH is on"),
        (FANS.replace("KH\nJH", "KH JH"), {}, "line 3: a fan is dealt 3, and JH cannot be built"),
        (
            "Foundations: QC\n" + FANS,
            {"game": "midnight-oil"},
            "AD, 2D, 3D, 4D and 27 more missing",
        ),
        ("Shuffles: 1\n" + FANS, {}, "line 1: add --deal N"),
        ("Draws: 2\n" + FANS, {}, "line 1: expected how many are left, from 0 to 1"),
        (FANS + "-\n" * 15, {}, "line 19: Midnight Oil has only 18 fans"),
        (FANS + "AS", {"trefoil": "on"}, "line 5: with trefoil=on, no ace"),
        ("QH KH", {"easy": "on"}, "line 1: with easy=on, QH never lies under KH"),
        ("KH " * 1000, {}, "line 1: too long"),
        ("KH\n" * 1000, {}, "line 201: too many lines"),
    ],
    ids=lambda value: value if str(value).startswith("line") else "",
)
def test_an_error_names_its_line_and_cause(text, flags, cause):
    (error,) = boards(text, **flags)
    assert isinstance(error, InputError)
    assert cause in str(error)


@pytest.mark.parametrize(
    "rules",
    [rules for rules in ALL_RULES if rules.board_format],
    ids=name_of,
)
def test_whatever_play_reaches_is_read_back_with_no_flag(rules):
    for game in wander(rules, 1, 40):
        read = board("\n".join(dump_board(game)))
        assert (read.rules.id, read.rules.options) == (rules.id, rules.options)
        assert rules.allowances(read.position) == rules.allowances(game.position)
        position = game.position
        if rules.id in ("golf", "black-hole"):  # the order of the cards played is not written
            assert read.position.top("f1") == position.top("f1")
            position = position.with_piles({"f1": read.position.pile("f1")})
        assert read.position.piles == position.piles
        if "shuffle" in map(str, game.legal):
            assert read.position == position


def test_a_fresh_deal_is_written_as_pysol_cards_writes_it():
    for text in (KLONDIKE, GOLF):
        assert dump_board(board(text)) == text.replace("10", "T").splitlines()


def test_flags_win_over_the_game_line():
    text = KLONDIKE + "Game: klondike -o draw=3 -o flip=manual"
    options = board(text, draw="1").rules.options
    assert (options["draw"], options["flip"]) == ("1", "manual")


def in_digits(cards):
    return "".join(f"{card.rank:02}{card.suit + 1}" for card in cards)


DIGITS = in_digits(GAMES["klondike"]().shuffled_pack(7))


@pytest.mark.parametrize(
    "text",
    [DIGITS, f"Deck: {DIGITS}", " ".join(wrap(DIGITS, 3)), "\n".join(wrap(DIGITS, 76))],
    ids=["bare", "labelled", "spaced", "wrapped"],
)
def test_digits_are_a_klondike_deal(text):
    assert holds_boards(text.splitlines())
    assert board(text).position.piles == GAMES["klondike"]().deal(7).piles


def test_digits_are_dealt_across_the_columns_and_then_turned_from_the_front():
    read = board("".join(f"{rank:02}{suit}" for suit in (1, 2, 3, 4) for rank in range(1, 14)))
    assert [names(read, pile) for pile in ("t1", "t2", "t3")] == ["AC", "<2C> 8C", "<3C> <9C> AD"]
    assert (str(read.position.top("stock")), str(read.position["stock"][0])) == ("3H", "KS")


def test_each_line_of_digits_is_a_deal_and_an_error_names_its_cause():
    lines = [DIGITS[:-1], DIGITS, "145" + DIGITS[3:], "011" * 52, DIGITS, "KS"]
    short, good, *bad = boards("\n".join(lines))
    assert good.rules.id == "klondike"
    assert list(map(str, [short, *bad])) == [
        "b: line 1: a deal in digits has 156 of them, not 155",
        "b: line 3: card 1 is 145, but ranks are 01 to 13 and suits 1 to 4",
        "b: line 4: AC twice",
        "b: line 6: a deal in digits needs no other line",
    ]
