import random
from collections import deque
from itertools import count, islice

import pytest
from end_games import end_game, played_on
from examples import ALL_RULES, name_of, wander, winning_record
from tables import dealt, play, suit, table

from patiently.core.moves import DEAL
from patiently.core.position import WASTE, Pile
from patiently.core.rules import Status
from patiently.core.traits import Trait
from patiently.engine.search import Budget, Verdict, solve
from patiently.games import GAMES
from patiently.play.dead_ends import briefly_turned_up, is_dead_end, useful_moves
from patiently.play.game import Game

BUDGET = Budget(10**6, positions=100_000)
# The end of Klondike deal 3, draw 3, as hints play it.
SHUTTLES = {
    "waste": "5S 6S",
    "f1": suit("C", 4),
    "f2": suit("D", 6),
    "f3": suit("H", 2),
    "f4": suit("S", 4),
    "t1": "KS QH JS TD 9C",
    "t2": "KC QD JC TH 9S 8D 7S",
    "t3": "QS",
    "t4": "KD",
    "t5": "KH QC JH TC 9D 8C 7D 6C 5H",
    "t6": "<3H> <7H> TS 9H 8S",
    "t7": "<8H> <JD> 7C 6H 5C 4H",
}


@pytest.mark.parametrize("game", GAMES)
def test_no_position_on_the_way_to_a_win_is_a_dead_end(game):
    record = winning_record(game)
    played = Game(GAMES[game](record.options), record.deal, record.deck)
    for move in record.moves:
        played.play(move)
        assert not is_dead_end(played)


def test_no_legal_move_is_a_dead_end():
    assert is_dead_end(table("golf", t1="2C", f1="9H"))


def test_a_stock_that_turns_for_ever_is_a_dead_end_once_it_has_been_seen():
    game = table("klondike", t1="<AC> 5H", stock="<9C> <9D>")
    assert not is_dead_end(play(game, "deal"))
    assert is_dead_end(play(game, "deal"))
    assert is_dead_end(play(game, "deal"))


def test_a_card_that_only_comes_up_on_a_later_pass_is_no_dead_end():
    assert not is_dead_end(table("klondike", {"draw": 3}, t1="5H", waste="9C 9D AS 9H"))


def test_shuttling_between_twins_is_a_dead_end():
    assert is_dead_end(table("scorpion", t1="<AC> 7S 6H", t2="<AD> 7C"))


def test_thousands_of_ways_to_shuttle_are_a_dead_end_with_no_alert():
    game = table("klondike", {"draw": 3}, **SHUTTLES)
    assert (is_dead_end(game), useful_moves(game), game.status) == (True, [], Status.PLAYING)
    assert not is_dead_end(table("klondike", {"draw": 1}, **SHUTTLES))


def test_sending_home_a_card_just_taken_back_is_only_a_shuttle():
    assert is_dead_end(play(table("klondike", {"draw": 3}, **SHUTTLES), "f2-t2"))


def test_a_card_that_can_come_back_to_hold_another_is_no_dead_end():
    piles = {"t1": "<3H> 5H", "t2": "7D", "f3": "AH"}
    assert not is_dead_end(table("klondike", **piles, f1=suit("C", 6)))
    assert is_dead_end(table("klondike", **piles, f1=suit("C", 7)))


def test_kings_that_wander_among_spaces_are_a_dead_end():
    assert is_dead_end(table("scorpion", t1="KS", t2="KC", t3="KH", t4="<AC> 5D"))
    assert is_dead_end(table("idiots-delight", t1="AS", t2="AC", t3="AH"))


def lost_end_games(rules, how_many):
    """Each is played on, while a move gets somewhere, and is yielded at every step."""
    ends = (end_game(rules, seed) for seed in count())
    lost = (game for game in ends if solve(rules, game.position, BUDGET).verdict == "unwinnable")
    for game in islice(lost, how_many):
        yield game
        while len(game.steps) < 25 and (moves := useful_moves(game) or {DEAL} & {*game.legal}):
            game.play(next(iter(moves)))
            yield game


def late_games(rules):
    for seed in range(2):
        yield from (game for game in wander(rules, seed, 120) if len(game.steps) % 6 == 0)
    if Trait.FINISH in rules.traits:
        for seed in range(12):
            yield from played_on(end_game(rules, seed), seed, moves=6)


@pytest.mark.parametrize("rules", ALL_RULES, ids=name_of)
def test_a_dead_end_cannot_be_won(rules):
    for position in {game.position for game in late_games(rules) if is_dead_end(game)}:
        assert solve(rules, position, BUDGET).verdict is Verdict.UNWINNABLE


@pytest.mark.parametrize("game", ["klondike", "scorpion", "osmosis"])
def test_a_dead_end_does_not_depend_on_the_face_down_cards(game):
    rules, chance, answers = GAMES[game](), random.Random(1), set()
    for each in lost_end_games(rules, 12):
        piles = {name: pile for name, pile in each.position.items() if name != "stock"}
        hidden = [card for cards, down in piles.values() for card in cards[:down]]
        chance.shuffle(hidden)
        other = Game(rules, 1)
        other.steps = each.steps
        other.position = each.position.with_piles(
            {
                name: Pile((*(hidden.pop() for _ in range(down)), *cards[down:]), down)
                for name, (cards, down) in piles.items()
            }
        )
        assert is_dead_end(other) == is_dead_end(each)
        answers.add(is_dead_end(each))
    assert answers == {True, False}


def only_shuttles_move_by_move(rules, start, most_positions):
    """None if there are too many positions to try."""
    home, hidden = rules.progress(start)
    seen, queue = set(), deque([start])
    while queue and len(seen) < most_positions:
        position = queue.popleft()
        for move in rules.legal(position):
            reached = rules.after(position, move)
            now_home, now_hidden = rules.progress(reached)
            if now_home > home or now_hidden < hidden or move.source == WASTE:
                return False
            outline = frozenset(reached.piles), reached[WASTE]
            if outline not in seen:
                seen.add(outline)
                queue.append(reached)
    return None if queue else True


@pytest.mark.parametrize("draw", [1, 3])
def test_klondikes_short_proof_agrees_with_trying_every_move(draw):
    rules, answers = GAMES["klondike"]({"draw": draw}), set()
    for game in lost_end_games(rules, 10):
        if len(game.steps) % 5:
            continue
        if (answer := only_shuttles_move_by_move(rules, game.position, 60)) is not None:
            assert rules.only_shuttles(game.position, rules.progress(game.position)[0]) is answer
            answers.add(answer)
    assert answers == {True, False}


def test_a_shuffle_in_hand_is_no_dead_end():
    game = table("midnight-oil", t1="5C 9H")
    assert not is_dead_end(game)
    assert is_dead_end(play(game, "shuffle shuffle"))


def test_useful_moves_go_home_first_and_leave_out_the_pointless():
    game = table("klondike", t1="<2C> 6H", t2="7S", t3="AD", t4="KS")
    assert list(map(str, useful_moves(game))) == ["t3-f2", "t1-t2"]


def test_a_mismatch_is_shown_briefly_but_a_first_card_is_not():
    game = play(dealt("concentration"), "g1")
    assert briefly_turned_up(game.steps[-1], game.position) is None
    shown = briefly_turned_up(play(game, "g2").steps[-1], game.position)
    assert (shown.showing("g1"), shown.showing("g2"), game.position.showing("g1")) == (1, 1, 0)
