"""The text of a board: labelled lines, and a pile on each of the others. It knows no game."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import islice
from typing import NamedTuple

from patiently.core.cards import Card, parse_card
from patiently.core.errors import InputError, quoted
from patiently.core.position import Pile
from patiently.core.translation import tr, trn

LONGEST_LINE = 1000
_MOST_LINES = 200  # far more than any board, even double-spaced


class LineLabel(StrEnum):
    TALON = "Talon"
    WASTE = "Waste"
    FOUNDATIONS = "Foundations"
    SHUFFLES = "Shuffles"
    DRAWS = "Draws"


_LABELS = {label.lower().removesuffix("s"): label for label in LineLabel} | {
    "stock": LineLabel.TALON
}
_LABELLED = re.compile(r"([a-z]+)\s*:(.*)", re.IGNORECASE)
_COMMENT = re.compile(r"(?:#|//|```).*")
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


class BoardLine(NamedTuple):
    line: int
    text: str  # without its label

    def error(self, cause: object) -> InputError:
        return BoardLineError(tr("line {line}: {cause}", line=self.line, cause=cause))

    @property
    def words(self) -> list[str]:
        return [word for word in _WORD.findall(self.text) if word != "-"]

    def card(self, word: str) -> Card:
        try:
            return parse_card(word[1:-1] if _is_down(word) else word)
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

    def __getitem__(self, label: LineLabel) -> BoardLine:
        return self.labelled.get(label, BoardLine(self.line, ""))

    def allow_only(self, title: str, *labels: LineLabel) -> None:
        for label, row in self.labelled.items():
            if label not in labels:
                raise row.error(
                    tr("a board of {game} has no {label} line", game=title, label=label)
                )

    @property
    def hides_cards(self) -> bool:
        return any("<" in row.text for row in self.rows)

    def check_spelling(self) -> None:
        """First, since a stray line would otherwise be blamed on the piles that it displaces."""
        for row in self.rows:
            row.cards()

    def piles(self, most: int, too_many: str) -> list[BoardLine]:
        """A blank line is an empty pile, unless there are too many for that to be meant."""
        written = [row for row in self.rows if row.text]
        if len(written) > most:
            raise written[most].error(too_many)
        return written if any(row.text for row in self.rows[most:]) else self.rows[:most]

    def columns(self, title: str, most: int) -> list[BoardLine]:
        too_many = trn(
            "{game} has only {count} column", "{game} has only {count} columns", most, game=title
        )
        return self.piles(most, too_many)


def _cleaned(line: str) -> str:
    plain = _COLOUR.sub("", line[:LONGEST_LINE])
    return unicodedata.normalize("NFKC", plain).translate(_PLAIN_CHARACTERS).strip()


def _label(text: str) -> tuple[LineLabel | None, str]:
    found = _LABELLED.match(text)
    if found and (label := _LABELS.get(found[1].lower().removesuffix("s"))):
        return label, found[2].strip()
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
        row = BoardLine(number, text)
        if len(line.strip()) > LONGEST_LINE:
            raise row.error(tr("too long for a line of a board"))
        if not (label or text) and (whole or board is None):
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
            board.rows.append(BoardLine(number, text and (_MARGIN.sub("", text).strip() or "-")))
        elif text:
            raise row.error(tr("too many lines for a board"))
    if board:
        yield board
