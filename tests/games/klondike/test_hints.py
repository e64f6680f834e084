"""Klondike's policy: its idea of the rules, its fairness, and its hints where that is plain."""

import re
from functools import reduce
from itertools import islice

import pytest
import tables
from examples import wander
from tables import play

from patiently.analysis.hints import autoplay, best_plans, hints, view_of
from patiently.core.cards import Suit, pack
from patiently.core.moves import DEAL
from patiently.core.position import STOCK, WASTE, Pile, face_up
from patiently.engine.hints.view import PlayerView
from patiently.games.common.building import FOUNDATIONS
from patiently.games.klondike import plans, trials
from patiently.games.klondike.policy import KlondikePolicy
from patiently.games.klondike.rules import COLUMNS, Klondike
from patiently.play.game import Game

every_draw = pytest.mark.parametrize("draw", ["1", "3"])


def ending(draw="1", flip="auto", **piles):
    """Every card that is not named is home."""
    game = tables.table("klondike", {"draw": draw, "flip": flip}, **piles)
    named = {card for pile in game.position.piles for card in pile.cards}
    home = {suit: [c for c in pack() if c.suit == suit and c not in named] for suit in Suit}
    assert all(not cards or cards[-1].rank == len(cards) for cards in home.values())
    game.position = game.position.with_piles({FOUNDATIONS[s]: face_up(home[s]) for s in Suit})
    return game


def reasons(game):
    return [hint.why for hint in hints(view_of(game))]


def policy_on_true_deal(rules, position):
    buried = (card for cards, down in map(position.pile, COLUMNS) for card in cards[:down])
    return KlondikePolicy(PlayerView(rules, position, frozenset(buried)))


def badly_played(draw, seed):
    *_, game = wander(Klondike({"draw": draw}), seed, 70 + 10 * (seed % 8))
    return game


def is_progress(before, after):
    def unplayed(position):
        return position.count([STOCK, WASTE]) + sum(position.pile(c).down for c in COLUMNS)

    return unplayed(after) < unplayed(before)


def can_progress(rules, start):
    """By the real rules, among the nearest positions."""
    met, queue = {start}, [start]
    for position in islice(queue, 300):
        for move in rules.legal(position):
            if is_progress(position, after := rules.after(position, move)):
                return True
            if after not in met:
                met.add(after)
                queue.append(after)
    return False


@every_draw
def test_every_move_that_plays_or_uncovers_a_card_is_offered(draw):
    offered = 0
    for seed in range(4):
        for game in islice(wander(Klondike({"draw": draw}), seed, 120), 0, None, 5):
            rules, position = game.rules, game.position
            hinted = {(hint.move.source, hint.move.depth) for hint in hints(view_of(game))}
            for move in game.legal:
                if is_progress(position, rules.after(position, move)):
                    assert (move.source, move.depth) in hinted
                    offered += 1
    assert offered > 20


def test_hints_stop_only_when_no_moves_would_play_or_uncover_a_card():
    games = [badly_played("3", seed) for seed in range(8)]
    for game in games:
        list(autoplay(game))
    lost = [game for game in games if not game.won]
    assert len(lost) > 3
    assert not any(can_progress(game.rules, game.position) for game in lost)


@every_draw
def test_hints_end_even_if_the_trials_favour_sending_cards_to_and_fro(draw, monkeypatch):
    def longest_best(kernel, ways, slack):
        most = max(map(len, ways))
        return {way: trials.Shortfall(most - len(way), 0, len(way) == most) for way in ways}

    monkeypatch.setattr(plans, "shortfalls", longest_best)
    for seed in range(4):
        game = badly_played(draw, seed)
        met = set()
        for _ in autoplay(game):
            now = view_of(game).unseen, game.position
            assert now not in met
            met.add(now)


@every_draw
def test_earlier_hints_do_not_change_later_ones(draw):
    game = Game(Klondike({"draw": draw}), 5)
    given = [(view := view_of(game), hints(view)) for _ in islice(autoplay(game), 45)]
    for view, first_time in given[::-5]:
        trials._cached_trials.cache_clear()
        assert hints(view) == first_time


@every_draw
def test_the_policy_does_not_look_at_buried_cards(draw):
    rules = Klondike({"draw": draw})
    for deal in range(20):
        position = rules.deal(deal)
        buried = [card for cards, down in map(position.pile, COLUMNS) for card in cards[:down]]
        reversed_piles = {
            name: Pile((*(buried.pop() for _ in cards[1:]), cards[-1]), len(cards) - 1)
            for name in COLUMNS
            if (cards := position[name])
        }
        one = policy_on_true_deal(rules, position)
        other = policy_on_true_deal(rules, position.with_piles(reversed_piles))
        assert one.ways() == other.ways()
        for way in one.ways():
            assert one.score_for(way) == other.score_for(way)
            assert one.sample_values(way, 0, 5) == other.sample_values(way, 0, 5)


def test_a_playout_never_takes_back_a_guess():
    """Two kings want the one space, and only the one that hides the ace wins."""
    rates = []
    for one, other in (("<QS> <AC>", "<TC> <9C>"), ("<TC> <9C>", "<QS> <AC>")):
        low = {"t4": "3C", "t5": "4C", "t6": "5C", "t7": "6C"}
        game = ending(t1=f"{one} KC", t2=f"{other} KS", waste="2C 7C 8C JC QC", **low)
        rates.append(policy_on_true_deal(game.rules, game.position).win_rate(200))
    assert 0 < rates[0] < 1
    assert sum(rates) == pytest.approx(1)


@every_draw
def test_grades_differ_by_degrees(draw):
    rules = Klondike({"draw": draw})
    assert (
        len({policy_on_true_deal(rules, rules.deal(deal)).win_rate(100) for deal in range(30)}) > 12
    )


def test_an_unturned_card_is_turned_before_anything_else():
    game = ending(flip="manual", t1="<KC>", t2="KS")
    assert reasons(game) == ["Turn up this card: it costs nothing to see it."]


def test_the_last_card_wins():
    assert reasons(ending(t1="KS")) == ["Move K♠ to the foundation: that wins the game."]


def test_a_card_is_passed_over_until_the_stock_has_been_seen_if_it_will_come_again():
    stock = "<QC> <JC> <TC>"
    assert reasons(ending("3", t1="<8C> KC", stock=stock, waste="9C 7C 6C"))[0] == (
        "Deal from the stock: see all of it first, as 6♣ will come round again."
    )
    out_of_step = ending("3", t1="<9C> <8C> KC", stock=stock, waste="7C 6C")
    assert reasons(out_of_step)[0].startswith("Move 6♣ to the foundation")


def test_a_hint_says_how_far_off_a_card_in_the_stock_is_and_what_it_is_for():
    game = ending(t1="<KC> <QC> JC", waste="TC KS")
    assert reasons(play(game, "waste-f4 deal"))[0].startswith(
        "Deal from the stock: then you can move 10♣ to the foundation,"
        " and that lets J♣ move off a face-down card."
    )


def test_a_card_comes_back_from_its_foundation_when_nothing_else_helps():
    game = ending(t1="<8C> <9C> <TC> <QC> JC", t2="KC")
    first, *_ = reasons(game)
    assert first.endswith("and that uncovers a card in the column that hides the most.")
    assert first.startswith(("Move Q", "Move K"))
    list(autoplay(game))
    assert game.position.pile("t1").down < 4


def test_a_won_game_is_finished_without_needless_turning_back():
    game = ending(stock="<KC> <QC> <JC>", waste="TC")
    assert list(autoplay(game)).count(DEAL) == 3
    assert game.won


def test_draw_one_seldom_turns_the_waste_back():
    games = [Game(Klondike(), deal) for deal in (974372658, *range(1, 8))]
    for game in games:
        list(autoplay(game))
    turned_back = [
        sum(step.move == DEAL and not step.position[STOCK] for step in game.steps)
        for game in games
        if game.won
    ]
    assert games[0].won
    assert turned_back[0] <= 2
    assert len(turned_back) >= 5
    assert sum(turned_back) <= 2.5 * len(turned_back)  # the mean is under 2, but these are few


def test_draw_one_plays_a_harmless_card_on_the_first_pass():
    game = ending(t1="<JC> 9C", t2="KH", stock="<KC> <TC>", waste="8C QC")
    assert reasons(game)[0].startswith("Move Q♣ onto K♥")


def test_the_sampled_stock_is_not_the_one_in_the_view():
    view = view_of(Game(Klondike(), 3))
    stock, (cards, down) = view.position[STOCK], view.position.pile("t7")
    swapped = {
        STOCK: Pile((*cards[:down], *stock[down:]), len(stock)),
        "t7": Pile((*stock[:down], *cards[down:]), down),
    }
    one = KlondikePolicy(view)
    other = KlondikePolicy(PlayerView(view.rules, view.position.with_piles(swapped), view.unseen))
    sample_values = one.sample_values(trials.SEE_MORE, 0, 30)
    assert len(set(sample_values)) > 1
    assert (
        sample_values
        == other.sample_values(trials.SEE_MORE, 0, 30)
        == one.sample_values(trials.SEE_MORE, 0, 30)
    )


def test_a_card_is_not_brought_within_reach_if_dealing_reaches_it_already():
    claims = 0
    for deal in (11, 12):
        for game in wander(Klondike({"draw": 3}), deal, 60):
            position, reachable = game.position, set()
            for _ in range(20):
                reachable.update(card.label for card in position[WASTE][-1:])
                position = game.rules.after(position, DEAL)
            for hint in hints(view_of(game)):
                for card in re.findall(r"brings (\S+) within reach", hint.why):
                    claims += 1
                    assert card not in reachable
    assert claims


def test_a_card_that_is_said_to_be_freed_can_move_at_once():
    game, claims = Game(Klondike(), 0), 0
    for _ in islice(autoplay(game), 50):
        view = view_of(game)
        for moves, why, _ in best_plans(view):
            if named := re.search(r"lets (\S+) move off", why):
                after = reduce(game.rules.after, moves, view.position)
                carries = (move for move in game.rules.legal(after) if move.target)
                assert named[1] in {after[move.source][-move.depth].label for move in carries}
                claims += 1
    assert claims
