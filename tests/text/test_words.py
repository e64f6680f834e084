import pytest
from tables import table

from patiently.core.moves import parse_move
from patiently.engine.describe import describe
from patiently.games import GAMES


@pytest.mark.parametrize(
    ("game", "piles", "move", "words"),
    [
        ("klondike", {"stock": "<2C>"}, "deal", "deal from the stock"),
        ("klondike", {"waste": "2C"}, "deal", "click the empty stock"),
        ("klondike", {"t1": "<2C>"}, "t1", "turn up this card"),
        ("klondike", {"t1": "6H 5S", "t2": "7S"}, "t1:2-t2", "move 6♥ onto 7♠"),
        ("klondike", {"waste": "KH"}, "waste-t2", "move K♥ to column 2"),
        ("midnight-oil", {"t1": "AC 5S"}, "t1:2-f1", "draw A♣ to the foundation"),
        ("midnight-oil", {"t1": "5S"}, "shuffle", "shuffle the fans"),
        ("monte-carlo", {"g2": "5S"}, "deal", "close the gaps"),
        ("pyramid", {"p1": "KH"}, "p1-out", "discard K♥"),
        ("pyramid", {"p1": "TH", "waste": "3C"}, "p1+waste", "pair 10♥ with 3♣"),
        ("royal-cotillion", {"hand": "9C", "waste": "3C"}, "hand-waste", "put 9♣ on the waste"),
    ],
)
def test_a_move_in_words(game, piles, move, words):
    laid = table(game, **piles)
    assert describe(laid.rules, laid.position, parse_move(move)) == words


def test_a_variant_names_only_what_is_unusual():
    rules = GAMES["midnight-oil"]
    assert rules().variant == ""
    assert rules({"trefoil": "on", "easy": "on"}).variant == "Trefoil, Easy Mode"
