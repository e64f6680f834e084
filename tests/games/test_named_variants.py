"""Named variants, wherever a game can be named."""

import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from patiently import Game
from patiently.cli.group import patiently
from patiently.core.errors import InputError
from patiently.formats.flags import parse_flags
from patiently.games import GAMES, by_group, find_variant, names_of

VEGAS = {"draw": "3", "passes": "3", "scoring": "vegas"}
NAMES = {
    "Vegas": ("klondike", VEGAS),
    "vegas-draw-1": ("klondike", {"draw": "1", "passes": "1", "scoring": "vegas"}),
    "Klondike Draw 3": ("klondike", {"draw": "3"}),
    "Russian Solitaire": ("yukon", {"build": "suit"}),
    "Spider 2 Suits": ("spider", {"suits": "2"}),
    "spider-4-suits": ("spider", {"suits": "4"}),
    "Scorpion in Suit": ("scorpion", {"build": "suit"}),
    "Pyramid with three passes": ("pyramid", {"passes": "3"}),
}


def run(*arguments, stdin=None):
    return CliRunner().invoke(patiently, arguments, stdin, catch_exceptions=False)


@pytest.mark.parametrize("name", NAMES)
def test_a_name_stands_for_its_game_and_options(name):
    game, options = NAMES[name]
    meant = Game(game, deal=1, options=options).dump()
    assert Game(name, deal=1).dump() == Game.load({"game": name, "deal": 1}).dump() == meant
    shown = run("show", name, "--deal", "1", "--json")
    assert json.loads(shown.stdout) == json.loads(run("show", "-", "--json", stdin=meant).stdout)


def test_every_name_leads_to_its_own_game_and_every_game_is_in_a_group():
    for game in GAMES.values():
        for variant in (None, *game.named_variants):
            assert {find_variant(name)[1] == variant for name in names_of(variant or game)} == {
                True
            }
            assert Game((variant or game).title, deal=1).game == game.id
        assert set(game.chosen_at_start) <= {option.key for option in game.offered}
        assert game in by_group()[game.group]


@pytest.mark.parametrize(
    "ask",
    [
        lambda: Game("Vegas", options={"Draw": 1}),
        lambda: Game.load({"game": "vegas", "deal": 1, "options": {"draw": "1"}}),
        lambda: parse_flags("vegas", "-o flip=manual -o draw=1"),
    ],
)
def test_an_option_may_not_contradict_the_name(ask):
    with pytest.raises(InputError, match=r"vegas means draw=3, not draw=1 .*name klondike"):
        ask()


def test_other_options_may_be_added():
    asked = parse_flags("klondike-draw-3", "-o passes=3 -o flip=manual -o draw=3").options
    assert asked == {"draw": "3", "passes": "3", "scoring": "standard", "flip": "manual"}


def test_a_variant_has_no_daily_deal_unless_it_is_the_usual_rules():
    assert parse_flags("spider-1-suit", "--daily").daily
    with pytest.raises(InputError, match="default rules, so name spider"):
        parse_flags("spider-2-suits", "--daily")


def test_a_misspelt_variant_is_suggested():
    assert "did you mean vegas?" in run("find", "vegsa").stderr


def test_english_names_work_in_another_language():
    script = """
import gettext
from patiently.core.translation import use_catalogue
class Backwards(gettext.NullTranslations):
    def gettext(self, message):
        return message[::-1]
use_catalogue(Backwards())
from patiently.games import find_variant
for name in ("Seahaven Towers", "srewoT nevahaeS", "Pyramid with Three Passes"):
    game, variant = find_variant(name)
    print((variant or game).id)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout.split() == ["seahaven", "seahaven", "pyramid-3-passes"], done.stderr
