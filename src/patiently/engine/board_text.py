"""The text of a board: labelled lines, and a pile on each of the others. It knows no game."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from itertools import islice
from typing import NamedTuple

from patiently.core.cards import Card, parse_card
from patiently.core.errors import InputError, quoted
from patiently.core.position import Pile
from patiently.core.translation import tr, trn

LONGEST_LINE = 1000
EMPTY = "-"  # a pile or a place with no card
DECK_DIGITS = 156  # three for each card
_MOST_LINES = 200  # far more than any board, even double-spaced


class LineLabel(StrEnum):
    TALON = "Talon"
    WASTE = "Waste"
    FOUNDATIONS = "Foundations"
    SHUFFLES = "Shuffles"
    DRAWS = "Draws"
    REDEALS = "Redeals"
    FREECELLS = "Freecells"
    DECK = "Deck"  # a line of nothing but digits needs no label
    GAME = "Game"


class Direction(Enum):
    """What each unlabelled line is."""

    COLUMNS = auto()
    ROWS = auto()


_LABELS = {label.lower().removesuffix("s"): label for label in LineLabel} | {
    "stock": LineLabel.TALON,
    "found": LineLabel.FOUNDATIONS,
    "fc": LineLabel.FREECELLS,
    "cell": LineLabel.FREECELLS,
    "free cell": LineLabel.FREECELLS,
}
_LABELLED = re.compile(r"([a-z]+(?: [a-z]+)?)\s*:(.*)", re.IGNORECASE)
# What Freecell Solver prints between the boards of a solution is skipped too.
_COMMENT = re.compile(
    r"(?:#|//|```|^-=-=|^====|^Move (?:a card|\d+ cards?|the sequence) |^This (?:game is|scan) "
    r"|^Total number of states|^I could not solve|^Iterations count).*"
)
_DIGITS = re.compile(r"(?:[0-9][\s,;]*)+")
_FEWEST_DIGITS = 21  # more than any deal number has
_ACE_AS_ONE = re.compile(r"^1(?=\D)")
# Freecell Solver begins a column with a colon, and lblsolve prints a fan after its number.
_MARGIN = re.compile(r"^(?::|\[(?:read fan)?\s*\d+\](?=.*[^\s\]]))", re.IGNORECASE)
_WORD = re.compile(r"<[^<>]*>|[^\s,;]+")
_PLAIN_CHARACTERS = dict.fromkeys(map(ord, "\ufeff\x1a\u200b")) | dict.fromkeys(
    map(ord, "–—−"), "-"
)
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_JSON = re.compile(r'[{"“]|^\[')


class BoardLineError(InputError):
    """Its message begins with the number of the line."""


class DirectionError(InputError):
    """The lines could be columns or rows."""


class BoardLine(NamedTuple):
    line: int
    text: str  # without its label
    spaced: str = ""  # the same, with the spaces at its ends

    def error(self, cause: object) -> InputError:
        return BoardLineError(tr("line {line}: {cause}", line=self.line, cause=cause))

    @property
    def slots(self) -> list[str]:
        """The words, with EMPTY for each run of dashes."""
        return [word if word.strip(EMPTY) else EMPTY for word in _WORD.findall(self.text)]

    @property
    def words(self) -> list[str]:
        return [word for word in self.slots if word != EMPTY]

    def card(self, word: str) -> Card:
        try:
            return parse_card(_ACE_AS_ONE.sub("A", word[1:-1] if _is_down(word) else word))
        except InputError:
            raise self.error(tr("{value} is not a card", value=quoted(word))) from None

    def cards(self) -> tuple[Card, ...]:
        return tuple(map(self.card, self.words))

    def pile(self) -> Pile:
        cards, hidden = self.cards(), [_is_down(word) for word in self.words]
        down = hidden.index(False) if False in hidden else len(hidden)
        if True in hidden[down:]:
            card = cards[hidden.index(True, down)]
            raise self.error(tr("{card} is face down on a face-up card", card=card))
        return Pile(cards, down)

    def face_up(self, title: str) -> tuple[Card, ...]:
        if any(map(_is_down, self.words)):
            raise self.error(tr("{game} has no face-down cards here", game=title))
        return self.cards()


def _is_down(word: str) -> bool:
    return word[0] + word[-1] == "<>"


def _is_card(word: str) -> bool:
    try:
        parse_card(word.strip("<>"))
    except InputError:
        return False
    return True


@dataclass
class BoardText:
    """The lines of one board."""

    line: int  # where it begins
    labelled: dict[LineLabel, BoardLine] = field(default_factory=dict)
    rows: list[BoardLine] = field(default_factory=list)  # blank ones too
    direction: Direction | None = None  # if it was given

    def __getitem__(self, label: LineLabel) -> BoardLine:
        return self.labelled.get(label, BoardLine(self.line, ""))

    def allow_only(self, title: str, *labels: LineLabel) -> None:
        for label, row in self.labelled.items():
            if label not in labels:
                raise row.error(
                    tr("a board of {game} has no {label} line", game=title, label=label)
                )

    @property
    def written(self) -> list[BoardLine]:
        return [row for row in self.rows if row.text]

    @property
    def hides_cards(self) -> bool:
        return any("<" in row.text for row in self.rows)

    def check_spelling(self) -> None:
        """First, since a stray line would otherwise be blamed on the piles that it displaces."""
        for row in self.rows:
            row.cards()

    def piles(self, most: int, too_many: str) -> list[BoardLine]:
        """A blank line is an empty pile, unless there are too many for that to be meant."""
        if self.direction is Direction.ROWS:
            raise InputError(tr("this board has a pile on each line, so leave out --rows"))
        written = self.written
        if len(written) > most:
            raise written[most].error(too_many)
        return written if any(row.text for row in self.rows[most:]) else self.rows[:most]

    def columns(self, title: str, most: int) -> list[BoardLine]:
        too_many = trn(
            "{game} has only {count} column", "{game} has only {count} columns", most, game=title
        )
        return self.piles(most, too_many)


def board_line(label: str, words: Iterable[object]) -> str:
    """
    >>> board_line(LineLabel.WASTE, ["4H", "5C"]), board_line("", [])
    ('Waste: 4H 5C', ':')
    """
    return " ".join([f"{label}:", *map(str, words)])


def _plain(line: str) -> str:
    plain = _COLOUR.sub("", line[:LONGEST_LINE])
    return unicodedata.normalize("NFKC", plain).translate(_PLAIN_CHARACTERS).rstrip("\r\n")


def _cleaned(line: str) -> str:
    return _plain(line).strip()


def _digits(text: str) -> str:
    """Empty unless the text is nothing else."""
    return re.sub(r"\D", "", text) if _DIGITS.fullmatch(text) else ""


def _label(text: str) -> tuple[LineLabel | None, str]:
    found = _LABELLED.match(text)
    if found and (label := _LABELS.get(found[1].lower().removesuffix("s"))):
        return label, _digits(found[2].strip()) if label is LineLabel.DECK else found[2].strip()
    if len(digits := _digits(text)) >= _FEWEST_DIGITS:
        return LineLabel.DECK, digits
    return None, text


def holds_boards(lines: Iterable[str], live: bool = False) -> bool:
    """Whether a text is boards rather than records, by the first line that tells.

    A live source may be waiting for an answer, so it is not read past a line that is neither.

    >>> holds_boards(["# Friday", "", "Talon: 4H 5C"]), holds_boards(['{"deck": ["4H",'])
    (True, False)
    """
    for line in islice(lines, _MOST_LINES):
        text = _MARGIN.sub("", _COMMENT.sub("", _cleaned(line)))
        if _JSON.search(text):
            return False
        words = BoardLine(0, text).words
        if _label(text)[0] or 2 * sum(map(_is_card, words)) >= len(words) > 0:
            return True
        if live and words:
            return False
    return False


def board_texts(lines: Iterable[str]) -> Iterator[BoardText]:
    """Each board in a text. A label that a board already has begins the next."""
    board: BoardText | None = None
    for number, line in enumerate(lines, 1):
        whole = _cleaned(line)
        label, text = _label(_COMMENT.sub("", whole).strip())
        row = BoardLine(number, text, _plain(line).partition(":")[2])
        if len(line.strip()) > LONGEST_LINE:
            raise row.error(tr("too long for a line of a board"))
        if not (label or text) and (whole or board is None):
            continue
        if board and (deck := board.labelled.get(LineLabel.DECK)):
            more = _digits(text)
            if more and len(deck.text + more) <= DECK_DIGITS:  # a mail or a forum wrapped the line
                board.labelled[LineLabel.DECK] = deck._replace(text=deck.text + more)
                continue
        if board and label in board.labelled:
            yield board
            board = None
        board = board or BoardText(number)
        if label:
            board.labelled[label] = row
            if not any(each.text for each in board.rows):
                board.rows.clear()  # blank lines among the labels are not piles
        elif len(board.rows) < _MOST_LINES:
            board.rows.append(BoardLine(number, text and (_MARGIN.sub("", text).strip() or EMPTY)))
        elif text:
            raise row.error(tr("too many lines for a board"))
    if board:
        yield board
