"""Midnight Oil, as lblsolve reads it. The cards left out are on the foundations."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations, pairwise

from patiently.core.cards import ACE, Card, Suit
from patiently.core.errors import InputError
from patiently.core.position import Pile, Position
from patiently.core.translation import tr, trn
from patiently.engine.board_text import BoardLine, BoardText, LineLabel, board_line
from patiently.games.common.board_cards import SeenCards, number_left, pile_lines, suit_foundations
from patiently.games.common.building import FOUNDATIONS
from patiently.games.midnight_oil.rules import DRAWS, SHUFFLES, MidnightOil

_DEALT = 3  # cards to a fan


def likeness(board: BoardText, rules: MidnightOil) -> int:
    return not board.hides_cards and board.labelled.keys() <= {LineLabel.SHUFFLES, LineLabel.DRAWS}


def read(board: BoardText, rules: MidnightOil, empty: Position, can_shuffle: bool) -> Position:
    """Only a deal number can say what a reshuffle brings, so without one none is left."""
    board.allow_only(rules.title, LineLabel.FOUNDATIONS, LineLabel.SHUFFLES, LineLabel.DRAWS)
    shuffles = number_left(board[LineLabel.SHUFFLES], SHUFFLES, SHUFFLES if can_shuffle else 0)
    draws = number_left(board[LineLabel.DRAWS], DRAWS, DRAWS)
    if shuffles and not can_shuffle:
        raise board[LineLabel.SHUFFLES].error(
            tr("add --deal N, whose number orders the reshuffles")
        )

    seen = SeenCards()
    piles = suit_foundations(board[LineLabel.FOUNDATIONS], seen)
    most = len(rules.fans)
    too_many = trn(
        "{game} has only {count} fan", "{game} has only {count} fans", most, game=rules.title
    )
    rows = [row for row in board.piles(most, too_many) if row.text]
    for fan, row in zip(rules.fans, rows, strict=False):
        piles[fan] = Pile(row.face_up(rules.title))
        seen.count(row, piles[fan].cards)
    _check_building(rows, drawn=DRAWS - draws)
    for row in rows:
        _check_options(row, rules)
    if LineLabel.FOUNDATIONS in board.labelled:
        seen.require_all()
    else:
        piles |= {FOUNDATIONS[suit]: _foundation(suit, seen) for suit in Suit}
    return replace(empty.with_piles(piles), redeals=SHUFFLES - shuffles, draws=DRAWS - draws)


def write(rules: MidnightOil, position: Position) -> list[str]:
    used = max((number for number, fan in enumerate(rules.fans, 1) if position[fan]), default=0)
    return [
        board_line(LineLabel.SHUFFLES, [SHUFFLES - position.redeals]),
        board_line(LineLabel.DRAWS, [DRAWS - position.draws]),
        *pile_lines(position, rules.fans[:used]),
    ]


def _foundation(suit: Suit, seen: SeenCards) -> Pile:
    cards = [card for card in seen.unseen() if card.suit == suit]
    for rank, card in enumerate(cards, ACE):
        if card.rank != rank:
            lower = Card(rank, suit)
            cause = tr(
                "{card} missing (it cannot be on the foundation while {lower} is on line {line})"
            )
            raise InputError(cause.format(card=card, lower=lower, line=seen.lines[lower]))
    return Pile(tuple(cards))


def _check_building(rows: Sequence[BoardLine], drawn: int) -> None:
    """Beyond what is dealt, a fan falls in suit. The draw may have left one gap."""
    for row in rows:
        for under, card in pairwise(row.cards()[_DEALT - 1 :]):
            skipped = under.rank - card.rank - 1
            if card.suit != under.suit or not 0 <= skipped <= drawn:
                cause = tr("a fan is dealt {dealt}, and {card} cannot be built on {under}")
                raise row.error(cause.format(dealt=_DEALT, card=card, under=under))
            drawn -= skipped


def _check_options(row: BoardLine, rules: MidnightOil) -> None:
    cards = row.cards()
    if rules.options["trefoil"] == "on" and any(card.rank == ACE for card in cards):
        raise row.error(tr("with trefoil=on, no ace is in a fan"))
    if rules.options["easy"] == "on":
        for under, card in combinations(cards, 2):
            if under.suit == card.suit and under.rank < card.rank:
                cause = tr("with easy=on, {under} never lies under {card}", under=under, card=card)
                raise row.error(cause)
