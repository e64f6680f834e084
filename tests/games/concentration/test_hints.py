from statistics import fmean

from patiently.analysis.hints import autoplay, hints, view_of
from patiently.core.cards import pack, parse_card
from patiently.core.moves import turn
from patiently.games import GAMES
from patiently.play.game import Game

RULES = GAMES["concentration"]()


def after_turning(first_cards, cells):
    first = [parse_card(name) for name in first_cards.split()]
    game = Game(RULES, 0, first + [card for card in pack() if card not in first])
    for cell in cells:
        game.play(turn(f"g{cell}"))
    return hints(view_of(game))


def test_a_partner_that_was_seen_is_remembered():
    best, *_ = after_turning("7H 2C 7S", [1, 2, 3])
    assert (str(best.move), best.why) == ("g1", "Turn this card: you saw 7♥ here.")


def test_a_known_pair_is_left_as_partners_and_the_hint_says_why():
    best, second = after_turning("7H 2C 3C 7S", [1, 2, 3, 4])
    assert (str(best.move), str(second.move)) == ("g5", "g1")
    assert "the 7♥ and 7♠ that you saw can wait" in best.why


def test_it_averages_close_to_the_optimum_of_39_9_attempts():
    games = [Game(RULES, deal) for deal in range(100)]
    assert all(list(autoplay(game)) and game.won for game in games)
    assert 39.3 < fmean(game.score for game in games) < 40.6
