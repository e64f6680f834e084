"""The real moves of a win at Osmosis."""

from patiently.core.cards import Card, Suit
from patiently.core.moves import DEAL, Move, carry
from patiently.core.position import STOCK, WASTE, Position
from patiently.games.common.building import FOUNDATIONS
from patiently.games.osmosis.rules import DRAW, RESERVES


def line_taking(position: Position, suits: tuple[Suit, ...], taken: list[Card]) -> list[Move]:
    """The moves that take these talon cards in turn, and each reserve card as soon as it fits."""
    base = position[FOUNDATIONS[0]][0].rank
    rows = [{card.rank for card in position[pile]} for pile in FOUNDATIONS]
    reserves = {pile: list(position[pile]) for pile in RESERVES}
    talon, waste = [*position[WASTE], *reversed(position[STOCK])], len(position[WASTE])
    line = []

    def fits(card: Card) -> bool:
        row = suits.index(card.suit)
        return row == 0 or (card.rank in rows[row - 1] and (card.rank == base or bool(rows[row])))

    def play(pile: str, card: Card) -> None:
        rows[suits.index(card.suit)].add(card.rank)
        line.append(carry(pile, FOUNDATIONS[suits.index(card.suit)]))

    def play_reserves() -> None:
        while ready := [pile for pile, cards in reserves.items() if cards and fits(cards[-1])]:
            for pile in ready:
                play(pile, reserves[pile].pop())

    play_reserves()
    for card in taken:
        place = talon.index(card) + 1
        while waste != place:
            waste = min(waste + DRAW, len(talon)) if waste < len(talon) else 0
            line.append(DEAL)
        waste -= 1
        play(WASTE, talon.pop(waste))
        play_reserves()
    return line
