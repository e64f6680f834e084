"""Finding a game, and opening a named variant of it."""

import pytest
from fake_front_end import FakeFrontEnd

from patiently.formats.flags import parse_flags
from patiently.formats.request import GameRequest
from patiently.games import GAMES, find_variant
from patiently.session.game_list import group_sections, search, variant_buttons


@pytest.fixture
def me():
    me = FakeFrontEnd()
    me.session.settings.change(deals="any")
    yield me
    me.close()


def ids(sections):
    return {title: [entry.game.id for entry in entries] for title, entries in sections}


def play(me, game):
    me.session.open(GameRequest(game, deal=1))
    me.controller.deal()


def choose(me, name):
    game, variant = find_variant(name)
    me.session.launch_variant(game.id, variant)


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("s", "Spider"),
        ("FREE cell", "FreeCell"),
        ("bakers", "Baker's Game"),
        ("napoléon", "Forty Thieves"),
        ("thieves", "Forty Thieves"),
        ("aces", "Idiot's Delight"),
        ("veg", "Vegas"),
        ("draw 3", "Klondike Draw 3"),
        ("spider 4", "Spider 4 Suits"),
        ("two suits", "Spider 2 Suits"),
        ("russian", "Russian Solitaire"),
        ("solitaire", "Klondike"),
        ("spider solit", "Spider"),
        ("klondyke", "Klondike"),
        ("memory", "Concentration"),
    ],
)
def test_a_search_puts_first_what_was_meant(typed, first):
    assert search(typed)[0].title == first


def test_a_search_lists_each_once_with_the_family_last():
    spiders = ["Spider", "Spider 1 Suit", "Spider 2 Suits", "Spider 4 Suits", "Spiderette"]
    assert [entry.title for entry in search("spider")] == [*spiders, "Simple Simon"]
    assert search("zzzz") == search("(*") == search("") == []


def test_the_classic_collections_stay_together():
    groups = ids(group_sections())
    assert groups["Solitaire Game Pak (1991)"] == ["klondike", "golf", "pyramid", "scorpion"]
    assert groups["Solitaire Suite (1994)"] == list(GAMES)[:7]


def test_favourites_and_recent_games_come_first_for_each_player(me):
    games = me.session.game_list
    assert ids(games.first_sections(3)) == {"Popular": ["klondike", "freecell", "spider"]}
    for game in ("golf", "klondike", "canfield"):
        play(me, game)
    me.session.next_game()  # passing by is not playing
    games.toggle_favourite("golf")
    mine = {"Favourites": ["golf"], "Recent": ["canfield", "klondike"], "Popular": ["freecell"]}
    assert ids(games.first_sections(4)) == mine

    first = me.session.player_session.player
    me.session.show_launcher()
    me.session.settings.choose_player(me.store.add_player("Ada"))
    assert list(ids(games.first_sections(4))) == ["Popular"]
    play(me, "pyramid")
    me.session.show_launcher()
    me.session.settings.choose_player(first)
    again = FakeFrontEnd()
    assert ids(again.session.game_list.first_sections(4)) == mine
    again.close()


@pytest.mark.parametrize("stored", [7, {"1": "golf"}, {"1": [[], "a later game"]}])
def test_recent_games_that_make_no_sense_are_passed_over(me, stored):
    me.store.set_setting("recent_games", stored)
    play(me, "golf")
    assert me.session.game_list.recent == ["golf"]


def test_a_tile_always_offers_the_usual_rules():
    labels = {game: [each.button for each in variant_buttons(GAMES[game])] for game in GAMES}
    assert labels["spider"] == ["1 suit", "2 suits", "4 suits"]
    assert (labels["yukon"], labels["golf"]) == (["Standard", "Russian"], [])


def test_a_variant_is_resumed_and_new_keeps_to_it(me):
    choose(me, "spider-2-suits")
    me.controller.deal()
    begun = me.game.id
    me.session.show_launcher()
    choose(me, "spider-2-suits")
    assert (me.game.id, me.questions) == (begun, [])
    assert me.session.settings.preferences.of("spider").options["suits"] == "2"


@pytest.mark.parametrize("way", [choose, lambda me, name: me.session.open(parse_flags(name, ""))])
def test_a_game_under_other_rules_is_not_given_up_unasked(me, way):
    way(me, "vegas")
    me.controller.deal()
    begun = me.game.id
    me.session.show_launcher()
    way(me, "klondike-draw-3")
    assert "other rules (Draw 3, Three passes, Vegas scoring)" in me.questions[-1].text
    assert me.game.id == begun
    me.answer("Give up")
    assert me.game.rules.variant == "Draw 3"


def test_even_a_game_that_would_not_count_is_asked_about(me):
    play(me, "klondike")
    me.session.player_session.is_practice = lambda game: True
    choose(me, "vegas")
    assert me.questions[-1].text.endswith("It will not be counted.")


def test_keeping_the_old_game_keeps_the_old_rules(me):
    play(me, "spider")
    choose(me, "spider-4-suits")
    assert me.questions[-1].text.endswith("It will count as a loss.")
    assert me.session.settings.next_options("spider")["suits"] == "1"
