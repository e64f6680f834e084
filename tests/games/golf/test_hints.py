"""Golf's hints."""

from functools import partial
from itertools import permutations

import pytest
from examples import view_with

from patiently.analysis.hints import hints
from patiently.games.golf.policy import GolfPolicy

GAME = "golf"
view_with_piles = partial(view_with, GAME)


def test_it_starts_the_longer_run():
    first, second = hints(view_with_piles(f1="6C", t1="KD 10S 9S 8S 7H", t2="5D"))
    assert first.why.startswith("Move 7♥ to the foundation: it starts a run of 4 cards.")
    assert str(second.move) == "t2-f1"


def test_it_keeps_a_card_that_another_must_go_on():
    # The king can go only on the queen, and the jack to come leads to her.
    view = view_with_piles(f1="JC", t1="QS", t2="KH 4D", stock="JD 3C")
    assert str(hints(view)[0].move) == "deal"


@pytest.mark.parametrize(("kings", "ways"), [("dead", 0), ("queen", 1), ("wrap", 2)])
def test_what_goes_on_a_king(kings, ways):
    assert len(hints(view_with_piles({"kings": kings}, f1="KC", t1="QS", t2="AS"))) == ways


def test_the_policy_does_not_peek():
    # Either card wins half of the orders of the stock. Seeing the stock would win three in four.
    rates = [
        GolfPolicy(
            view_with_piles(f1="6C", t1="2S 5S", t2="10S 7S", stock=" ".join(stock))
        ).win_rate(50)
        for stock in permutations(["AD", "4D", "8D", "JD"])
    ]
    assert 0.3 < sum(rates) / len(rates) <= 0.5
