"""Positions set out by hand, and ways to ask about them in the rule book's own notation."""

from patiently.core.cards import pack, parse_card
from patiently.core.moves import parse_move
from patiently.core.position import Pile, Position
from patiently.games import GAMES
from patiently.play.game import Game

RANKS = "A23456789TJQK"


def suit(letter, height=13, ranks=RANKS):
    """``suit("C", 3)`` is ``AC 2C 3C``."""
    return " ".join(rank + letter for rank in ranks[:height])


def all_but(*names, decks=1):
    cards = [str(card) for card in pack(decks)]
    for name in names:
        cards.remove(name)
    return " ".join(cards)


def _pile(text):
    names = text.split()
    cards = tuple(parse_card(name.strip("<>")) for name in names)
    return Pile(cards, down=sum(name.startswith("<") for name in names))


def table(game, options=None, /, score=None, **piles):
    """Only these piles have cards. Each is written bottom first, with ``<7H>`` face down."""
    made = Game(GAMES[game](options), 1)
    empty = Position.empty(list(made.rules.layout.places), made.deal)
    made.position = empty.with_piles({name: _pile(text) for name, text in piles.items()})
    made.score = made.rules.score(made.position, []) if score is None else score
    return made


def dealt(game, options=None, deck=None):
    """Dealt from a new pack, which runs from the ace of clubs to the king of spades."""
    rules = GAMES[game](options)
    return Game(rules, 1, rules.pack() if deck is None else _pile(deck).cards)


def play(game, moves):
    for move in moves.split():
        game.play(parse_move(move))
    return game


def scores(game, moves):
    return [play(game, move).score for move in moves.split()]


def legal(game):
    return set(map(str, game.legal))


def why_not(game, move):
    return game.rules.refusal(game.position, parse_move(move))


def pile(game, name):
    cards, down = game.position.pile(name)
    return " ".join(f"<{card}>" if at < down else str(card) for at, card in enumerate(cards))


def piles(game, names):
    return [pile(game, name) for name in names.split()]


def stock(game):
    """How many cards it has, and the next of them."""
    return len(game.position["stock"]), str(game.position.top("stock"))


def classic_reach(game):
    """Undo as far as Classic undo allows, and say how far that was."""
    undone = 0
    while game.can_undo(classic=True):
        game.undo()
        undone += 1
    return undone
