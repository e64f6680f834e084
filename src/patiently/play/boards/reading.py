"""From text to positions. One that the rules could not have made is refused, with its cause."""

from collections.abc import Iterable, Iterator

from patiently.core.errors import InputError
from patiently.core.position import Position
from patiently.core.rules import Rules
from patiently.games import GAMES
from patiently.games.golf import Golf
from patiently.games.klondike import Klondike
from patiently.games.midnight_oil import MidnightOil
from patiently.play.board import Board
from patiently.play.boards import golf, klondike, midnight_oil
from patiently.play.boards.census import gives_heights
from patiently.play.boards.text import LONGEST_LINE, Label, Sheet, sheets
from patiently.play.flags import Settings, request_for
from patiently.play.lines import split_lines
from patiently.play.reading import mistake

_CHOICES = f"{Klondike.id}, {Golf.id} or {MidnightOil.id}"


def each_board(
    pieces: Iterable[str], place: str, game: str | None, deal: int | None, settings: Settings
) -> Iterator[Board | InputError]:
    """A board or a mistake for each one in a text. The arguments say what the text does not."""
    try:
        for count, sheet in enumerate(sheets(split_lines(pieces, 2 * LONGEST_LINE))):
            try:
                sheet.check_spelling()
                request = request_for(game or _game_of(sheet), deal, settings)
                yield _board(sheet, GAMES[request.game](request.options), deal)
            except InputError as error:
                placed = count == 0 or str(error).startswith("line ")
                yield mistake(place if placed else f"{place}: line {sheet.line}", error)
    except (InputError, OSError) as error:
        yield mistake(place, error)


def _game_of(sheet: Sheet) -> str:
    hidden = any("<" in row.text for row in sheet.rows)
    foundations = sheet[Label.FOUNDATIONS]
    if Label.TALON in sheet.labelled:
        one_card = len(foundations.words) == 1 and not gives_heights(foundations)
        return Golf.id if one_card and not hidden else Klondike.id
    if hidden or sheet.labelled.keys() - {Label.SHUFFLES, Label.DRAWS}:
        raise InputError(f"which game is this board of? Add --game {_CHOICES}")
    return MidnightOil.id


def _board(sheet: Sheet, rules: Rules, deal: int | None) -> Board:
    empty = Position.empty(list(rules.layout.places), deal or 0)
    if isinstance(rules, MidnightOil):
        return Board(rules, midnight_oil.read(sheet, rules, empty, can_shuffle=deal is not None))
    if not isinstance(rules, Klondike | Golf):
        raise InputError(f"a board is of {_CHOICES}; {rules.title} needs a record")
    if deal is not None:
        raise InputError(f"--deal orders a board's reshuffles, and {rules.title} has none")
    read = golf.read if isinstance(rules, Golf) else klondike.read
    return Board(rules, read(sheet, rules, empty))
