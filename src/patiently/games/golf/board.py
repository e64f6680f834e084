"""Golf, as pysol_cards writes it. The cards left out have been played."""

from collections.abc import Sequence

from patiently.core.cards import RANKS, Card
from patiently.core.errors import InputError
from patiently.core.position import STOCK, Pile, Position, stock_of
from patiently.core.rules import Rules
from patiently.engine.board_text import BoardText, LineLabel
from patiently.games.common.board_cards import SeenCards, gives_one_card, missing
from patiently.games.golf.rules import COLUMNS, FOUNDATION

_STOCK_SIZE, _COLUMN_SIZE = 16, 5


def recognises(sheet: BoardText) -> bool:
    return (
        LineLabel.TALON in sheet.labelled
        and gives_one_card(sheet[LineLabel.FOUNDATIONS])
        and not sheet.hides_cards
    )


def read(sheet: BoardText, rules: Rules, empty: Position, can_shuffle: bool) -> Position:
    sheet.allow(rules.title, LineLabel.TALON, LineLabel.FOUNDATIONS)
    census = SeenCards()
    talon, played = (
        sheet[LineLabel.TALON].cards(),
        sheet[LineLabel.FOUNDATIONS].face_up(rules.title),
    )
    census.count(sheet[LineLabel.TALON], talon)
    census.count(sheet[LineLabel.FOUNDATIONS], played)
    if not played:
        raise sheet[LineLabel.FOUNDATIONS].fault("a Foundations line must give the card to play on")
    if len(talon) > _STOCK_SIZE:
        cause = f"{len(talon)} cards to turn, but {rules.title} starts with {_STOCK_SIZE}"
        raise sheet[LineLabel.TALON].fault(cause)

    piles = {STOCK: stock_of(talon)}
    rows = sheet.piles(rules.title, len(COLUMNS), "column")
    for column, row in zip(COLUMNS, rows, strict=False):
        cards = row.face_up(rules.title)
        census.count(row, cards)
        if len(cards) > _COLUMN_SIZE:
            raise row.fault(f"a column of {rules.title} is dealt {_COLUMN_SIZE}, not {len(cards)}")
        piles[column] = Pile(cards)
    if len(rows) < len(COLUMNS):  # or a file cut short would pass for a game well on its way
        raise InputError(f"expected {len(COLUMNS)} columns, not {len(rows)} (write - if empty)")

    unseen = census.unseen()
    if unseen and len(talon) == _STOCK_SIZE and not _could_be_one_run([*unseen, *played], rules):
        raise InputError(f"{missing(unseen)} (with the talon whole, play cannot explain it)")
    return empty.with_piles(piles | {FOUNDATION: Pile((*unseen, *played))})


def _could_be_one_run(cards: Sequence[Card], rules: Rules) -> bool:
    """Loosely: a run leaves no gap among its ranks, and does not stay on one."""
    ranks = {card.rank for card in cards}
    above = {
        rank % len(RANKS) + 1 if rules.options["kings"] == "wrap" else rank + 1 for rank in ranks
    }
    return len(ranks) > 1 and len(ranks - above) <= 1
