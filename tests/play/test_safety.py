"""No move made unasked turns a game that could be won into one that cannot."""

from itertools import chain

import pytest
from end_games import crowded_end_game, end_game, one_move_earlier, played_on
from examples import ALL_RULES, name_of, wander
from tables import suit, table

from patiently.core.moves import DEAL, parse_move
from patiently.core.traits import Trait
from patiently.engine.search import Budget, Verdict, reference, solve
from patiently.engine.search.solver import check_win
from patiently.games import GAMES
from patiently.games.families.builder.rules import Builder
from patiently.play.automatic import finishing_moves, next_auto_deal
from patiently.text.help import help_page

BUDGET = Budget(10**6, positions=20_000)
END_GAMES = 150  # for each set of options
# First the rare ones: lost with four cells, or lost only by a hasty move home.
CROWDED_SEEDS = (546, 95, 108, 50, 82, 86, 111, 124, 139, *range(30))
ALWAYS_SAFE = ("bakers-game", "eight-off", "seahaven")  # one deck, built in suit


def having(trait):
    return pytest.mark.parametrize(
        "rules", [rules for rules in ALL_RULES if trait in rules.traits], ids=name_of
    )


def verdict(rules, position):
    return solve(rules, position, BUDGET).verdict


def loses(rules, position, move):
    lost = verdict(rules, rules.after(position, move)) is Verdict.UNWINNABLE
    return lost and verdict(rules, position) is Verdict.WINNABLE


def moves_into_a_loss(rules):
    """Working back from lost end games finds a bad move far sooner than playing forward does."""
    crowded = isinstance(rules, Builder) and not rules.progress(rules.deal(0))[1]  # all face up
    first = END_GAMES * ALL_RULES.index(rules)
    for seed in CROWDED_SEEDS if crowded else range(first, first + END_GAMES):
        position = (crowded_end_game if crowded else end_game)(rules, seed).position
        if verdict(rules, position) is Verdict.UNWINNABLE:
            yield from one_move_earlier(rules, position)


@having(Trait.SAFE_PLAY)
def test_no_safe_move_loses_an_end_game(rules):
    safe = [each for each in moves_into_a_loss(rules) if rules.is_safe(*each)]
    assert len(safe) > 20
    assert not [each for each in safe if verdict(rules, each[0]) is Verdict.WINNABLE]


@pytest.mark.parametrize("game", [key for key in GAMES if Trait.SAFE_PLAY in GAMES[key].traits])
def test_the_end_games_would_show_up_a_careless_rule(game):
    risky = (
        (rules, *each)
        for rules in ALL_RULES
        if rules.id == game
        for each in moves_into_a_loss(rules)
        if not rules.is_safe(*each)
    )
    if game in ALWAYS_SAFE:
        assert not next(risky, None)
    else:
        assert any(loses(*each) for each in risky)


@having(Trait.SAFE_PLAY)
def test_no_safe_move_loses_in_random_play(rules):
    games = chain(
        *(wander(rules, seed, moves=40) for seed in range(3)),
        *(played_on(end_game(rules, seed), seed, moves=3) for seed in range(15)),
    )
    home = [(game.position, m) for game in games for m in game.legal if rules.goes_home(m)]
    safe = [each for each in home if rules.is_safe(*each)]
    assert safe
    assert not [each for each in safe if loses(rules, *each)]


@having(Trait.AUTO_DEAL)
def test_automatic_dealing_never_loses(rules):
    ends = (g for seed in range(25) for g in played_on(end_game(rules, seed), seed, moves=3))
    dealt_from = [game.position for game in ends if next_auto_deal(game)]
    assert len(dealt_from) > 10
    assert not [position for position in dealt_from if loses(rules, position, DEAL)]


@having(Trait.FINISH)
def test_finish_always_wins(rules):
    offers = 0
    for seed in range(12):
        game = end_game(rules, seed)
        for move in solve(rules, game.position, BUDGET).line:
            if len(game.steps) % 3 == 0 and (line := finishing_moves(game)):
                check_win(rules, game.position, line)
                offers += 1
                break
            game.play(move)
    assert offers


@pytest.mark.parametrize("game", GAMES)
def test_the_help_says_so_if_and_only_if_automatic_play_is_greedy(game):
    assert ("can cost you the game" in help_page(game)) == (Trait.AUTO_MODE in GAMES[game].traits)


def homes(*heights):
    return {f"f{at + 1}": suit(letter, heights[at]) for at, letter in enumerate("CDHS")}


TRAPS = {
    "scorpion: a card that must catch one of the stock": (
        "t2-f2",
        table(
            "scorpion",
            {"build": "suit"},
            **homes(8, 9, 13, 13),
            t1="KD",
            t2="<KC> JC TD",
            t5="JD TC",
            stock="<QD> <QC> <9C>",
        ),
    ),
    "klondike: a card that must hold one taken back": (
        "t1-f3",
        table(
            "klondike",
            **homes(11, 7, 10, 10),
            t1="JH",
            t7="<QS> <QC> <JS> <JD> <8D> 9D",
            t6="<KS> <KC> <KH> <KD> <QD> TD",
            t5="QH",
        ),
    ),
}


@pytest.mark.parametrize("trap", TRAPS)
@pytest.mark.parametrize("search", [solve, reference.search])
def test_a_card_that_only_looks_spent_stays(trap, search):
    text, game = TRAPS[trap]
    rules, move = game.rules, parse_move(text)
    assert search(rules, game.position, BUDGET).verdict is Verdict.WINNABLE
    assert search(rules, rules.after(game.position, move), BUDGET).verdict is Verdict.UNWINNABLE
    assert not rules.is_safe(game.position, move)


@pytest.mark.parametrize(
    ("game", "options", "piles", "move", "safe"),
    [
        ("klondike", {}, homes(5, 4, 6, 5) | {"t1": "7H"}, "t1-f3", True),
        ("klondike", {}, homes(4, 6, 6, 6) | {"t1": "7H"}, "t1-f3", False),
        ("klondike", {}, homes(6, 3, 6, 6) | {"t1": "7H"}, "t1-f3", False),
        ("klondike", {"draw": 1}, {"waste": "AC", "stock": "<9H>"}, "waste-f1", True),
        ("klondike", {"draw": 3}, {"waste": "AC", "stock": "<9H>"}, "waste-f1", False),
        ("klondike", {"draw": 3}, {"waste": "9H AC"}, "waste-f1", True),
        ("scorpion", {}, {"t1": "AC"}, "t1-f1", True),
        ("scorpion", {}, homes(1, 1, 0, 0) | {"t1": "2C"}, "t1-f1", False),
        ("scorpion", {}, homes(0, 2, 1, 0) | {"t1": "AC", "stock": "<9H>"}, "t1-f1", False),
        ("scorpion", {}, homes(0, 2, 2, 0) | {"t1": "AC", "stock": "<9H>"}, "t1-f1", True),
        ("scorpion", {"build": "suit"}, homes(5, 0, 0, 0) | {"t1": "6C"}, "t1-f1", True),
        ("osmosis", {}, {"f1": "5C", "f2": "5D", "r1": "5H"}, "r1-f3", False),
        ("osmosis", {}, {"f1": "5C", "f2": "5D", "f3": "5S", "r1": "5H"}, "r1-f4", True),
    ],
)
def test_each_rules_last_safe_and_first_unsafe_card(game, options, piles, move, safe):
    laid = table(game, options, **piles)
    assert parse_move(move) in laid.legal
    assert laid.rules.is_safe(laid.position, parse_move(move)) is safe
