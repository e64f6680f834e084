import pytest

from patiently.games import GAMES
from patiently.text import how_it_plays
from patiently.text.odds import Odds


@pytest.mark.parametrize(
    ("winnable", "unwinnable", "unknown", "shown"),
    [
        (906, 94, 0, "91%"),
        (1000, 0, 0, "99%+"),  # a sample cannot show that every deal is
        (606, 94, 300, "60%+"),
        (2, 998, 0, "under 1%"),
    ],
)
def test_a_share_claims_no_more_than_was_measured(
    monkeypatch, winnable, unwinnable, unknown, shown
):
    odds = Odds({}, winnable, unwinnable, unknown, (0, 1))
    monkeypatch.setattr(how_it_plays, "measured", lambda game: [odds])
    klondike = GAMES["klondike"]
    assert how_it_plays.in_brief(klondike, {"scoring": "vegas"}).endswith(f" {shown} winnable")
    assert how_it_plays.in_brief(klondike, {"draw": "3"}) == "Skill and luck"
