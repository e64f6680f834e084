import pytest
import tables

from patiently.analysis.hints import hints, view_of
from patiently.games.tripeaks.rules import TriPeaks
from patiently.play.game import Game


@pytest.mark.parametrize(
    ("peaks", "reason"),
    [
        ({"p1": "6C", "p2": "7C"}, "it starts a run that wins the game"),
        ({"p1": "6C", "p2": "7C", "p3": "JC"}, "it starts a run of 2 cards"),
        ({"p1": "6C", "p2": "JC"}, "that clears a peak"),
        ({"p1": "<JC>", "p4": "6C"}, "that turns up 1 card"),
        ({"p1": "JC", "p4": "6C"}, "that frees J♣"),
        ({"p1": "JC"}, "no card can be played"),
    ],
)
def test_reasons(peaks, reason):
    game = tables.table("tripeaks", f1="5S", stock="<QD> <TD>", **peaks)
    assert reason in hints(view_of(game))[0].why


def test_a_pack_with_very_many_runs_still_gets_a_hint():
    rules = TriPeaks({"open": "on"})
    game = Game(rules, 0, sorted(rules.pack()))
    assert hints(view_of(game))[0].move in game.legal
