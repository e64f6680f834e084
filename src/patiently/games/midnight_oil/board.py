"""Midnight Oil, as lblsolve reads it. The cards left out are on the foundations."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations, pairwise

from patiently.core.cards import ACE, Card, Suit
from patiently.core.errors import InputError, quoted
from patiently.core.position import Pile, Position
from patiently.engine.board_text import BoardLine, BoardText, LineLabel
from patiently.games.common.board_cards import SeenCards, suit_foundations
from patiently.games.common.building import FOUNDATIONS
from patiently.games.midnight_oil.rules import DRAWS, SHUFFLES, MidnightOil

_DEALT = 3  # cards to a fan


def recognises(sheet: BoardText) -> bool:
    return not sheet.hides_cards and sheet.labelled.keys() <= {LineLabel.SHUFFLES, LineLabel.DRAWS}


def read(sheet: BoardText, rules: MidnightOil, empty: Position, can_shuffle: bool) -> Position:
    """Only a deal number can say what a reshuffle brings, so without one none is left."""
    sheet.allow(rules.title, LineLabel.FOUNDATIONS, LineLabel.SHUFFLES, LineLabel.DRAWS)
    shuffles = _left(sheet[LineLabel.SHUFFLES], SHUFFLES, SHUFFLES if can_shuffle else 0)
    draws = _left(sheet[LineLabel.DRAWS], DRAWS, DRAWS)
    if shuffles and not can_shuffle:
        raise sheet[LineLabel.SHUFFLES].fault("add --deal N, whose number orders the reshuffles")

    census = SeenCards()
    piles = suit_foundations(sheet[LineLabel.FOUNDATIONS], census)
    rows = [row for row in sheet.piles(rules.title, len(rules.fans), "fan") if row.text]
    for fan, row in zip(rules.fans, rows, strict=False):
        piles[fan] = Pile(row.face_up(rules.title))
        census.count(row, piles[fan].cards)
    _check_building(rows, drawn=DRAWS - draws)
    for row in rows:
        _check_options(row, rules)
    if LineLabel.FOUNDATIONS in sheet.labelled:
        census.require_all()
    else:
        piles |= {FOUNDATIONS[suit]: _foundation(suit, census) for suit in Suit}
    return replace(empty.with_piles(piles), redeals=SHUFFLES - shuffles, draws=DRAWS - draws)


def _left(row: BoardLine, most: int, usual: int) -> int:
    if row.text and row.text not in map(str, range(most + 1)):
        raise row.fault(f"expected how many are left, from 0 to {most}, not {quoted(row.text)}")
    return int(row.text or usual)


def _foundation(suit: Suit, census: SeenCards) -> Pile:
    cards = [card for card in census.unseen() if card.suit == suit]
    for rank, card in enumerate(cards, ACE):
        if card.rank != rank:
            lower = Card(rank, suit)
            cause = f"it cannot be on the foundation while {lower} is on line {census.lines[lower]}"
            raise InputError(f"{card} missing ({cause})")
    return Pile(tuple(cards))


def _check_building(rows: Sequence[BoardLine], drawn: int) -> None:
    """Beyond what is dealt, a fan falls in suit. The draw may have left one gap."""
    for row in rows:
        for under, card in pairwise(row.cards()[_DEALT - 1 :]):
            skipped = under.rank - card.rank - 1
            if card.suit != under.suit or not 0 <= skipped <= drawn:
                raise row.fault(f"a fan is dealt {_DEALT}, and {card} cannot be built on {under}")
            drawn -= skipped


def _check_options(row: BoardLine, rules: MidnightOil) -> None:
    cards = row.cards()
    if rules.options["trefoil"] == "on" and any(card.rank == ACE for card in cards):
        raise row.fault("with trefoil=on, no ace is in a fan")
    if rules.options["easy"] == "on":
        for under, card in combinations(cards, 2):
            if under.suit == card.suit and under.rank < card.rank:
                raise row.fault(f"with easy=on, {under} never lies under {card}")
