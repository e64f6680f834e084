import json

from patiently.games import GAMES


def test_a_line_a_game_with_each_options_default_first(run):
    listed = [json.loads(line) for line in run("games", "--json").stdout.splitlines()]
    assert [each["game"] for each in listed] == list(GAMES)
    variants = {each["name"]: each for each in listed[7].pop("variants")}
    assert variants["vegas"]["options"] == {"draw": "3", "passes": "3", "scoring": "vegas"}
    assert listed[7] == {
        "game": "klondike",
        "title": "Klondike",
        "options": {
            "draw": ["1", "3"],
            "flip": ["auto", "manual"],
            "passes": ["unlimited", "3", "1"],
            "scoring": ["standard", "vegas"],
        },
        "aliases": [],
    }


def test_people_see_every_game_with_its_aliases_and_options(run):
    text = run("games").stdout
    assert all(game.id in text and game.title in text for game in GAMES.values())
    assert "(Aces Up)" in text
    assert "russian-solitaire: Russian Solitaire (build=suit)" in text
    assert "kings=dead|queen|wrap" in text
