"""What holds on the table in every game, under each option."""

import random

import pytest
from examples import ALL_RULES, name_of, wander, winning_record
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication
from table_driver import part_played
from tables import table

from patiently.core.position import Pile
from patiently.games import GAMES
from patiently.play.game import Game
from patiently.play.gestures import Intent
from patiently.qt.sound import Sound


def option_sets(game):
    """The usual rules, and those that differ from them in one option."""
    usual = GAMES[game]().options.items()
    return [r for r in ALL_RULES if r.id == game and len(r.options.items() - usual) <= 1]


def one_of_each_kind(game):
    """A legal move for each pair of pile groups, with one card and with several."""

    def kind(move):
        groups = (pile.rstrip("0123456789") for pile in (move.source, move.target))
        return move.kind, move.depth > 1, *groups

    return list({kind(move): move for move in game.legal}.values())


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_won_with_the_mouse(player, game):
    record = winning_record(game)
    player.prefer(single_click=False)
    player.prefer(game, auto_play=False)
    player.window.setUpdatesEnabled(False)  # painting is most of the cost
    player.take(part_played(game, 0))
    for at, move in enumerate(record.moves):
        assert player.result is None
        (player.by_clicking if at % 2 else player.by_dragging)(move)
        assert player.game.moves == record.moves[: at + 1], player.status_text
    player.time.settle()
    player.assert_table_matches()
    assert (player.result, player.sounds[-1]) == ("You won!", Sound.WIN)
    assert player.table.score_box.figures["Won"] == "1"


@pytest.mark.parametrize("game", GAMES)
def test_every_kind_of_move_can_be_made_by_mouse_and_by_keyboard(player, game):
    player.prefer(game, auto_play=False)
    player.prefer(single_click=False)
    player.window.setUpdatesEnabled(False)
    for seed, rules in enumerate(option_sets(game)):
        *_, played = wander(rules, seed, moves=6)
        record = played.record()
        player.take(played)
        for move in one_of_each_kind(played):
            for make in (player.by_dragging, player.by_keys):
                make(move)
                assert player.game.moves == (*record.moves, move), (name_of(rules), make)
                if player.controller.can_undo():
                    player.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
                else:
                    player.take(Game.from_record(record))


def with_unseen_cards_shuffled(game, seen, chance):
    hidden = [card for _, pile in game.position.items() for card in pile.cards if card not in seen]
    swap = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))
    twin = Game.from_record(game.record())
    twin.position = game.position.with_piles(
        {
            name: Pile(tuple(swap.get(card, card) for card in cards), down)
            for name, (cards, down) in game.position.items()
        }
    )
    twin._legal = None
    return twin


def looks(player, game):
    """The table, then the table with a hint, and all that is said or offered."""
    player.take(game)
    plain = player.picture()
    player.key(Qt.Key.Key_H)
    player.wait_for_tasks()
    return (
        plain,
        player.picture(),
        player.status_text,
        player.application.commands.finish.isVisible(),
    )


@pytest.mark.parametrize("game", GAMES)
def test_rearranging_unseen_cards_changes_no_pixel(player, game):
    player.prefer(game, move_alert=True)
    for seed, rules in enumerate(option_sets(game)):
        seen = set()
        for played in wander(rules, seed, moves=5):
            for _, (cards, down) in played.position.items():
                seen.update(cards[down:])
        twin = with_unseen_cards_shuffled(played, seen, random.Random(seed))
        assert twin.position != played.position or len(seen) == len(rules.pack())
        assert looks(player, twin) == looks(player, played), name_of(rules)


def test_an_unseen_stock_that_holds_nothing_looks_like_one_that_does(player):
    hopeless = table("klondike", t1="<AC> 5H", stock="<9D> <9C>")
    hopeful = table("klondike", t1="<9D> 5H", stock="<AC> <9C>")
    assert looks(player, hopeless) == looks(player, hopeful)


@pytest.mark.parametrize("game", GAMES)
def test_frames_painted_in_patches_leave_no_trace(player, game):
    player.prefer(game, auto_play=False)
    player.take(part_played(game, 0.3))
    for move in winning_record(game).moves[len(player.game.steps) :][:3]:
        player.controller.act(Intent((move,)))
        while player.table.busy:
            QApplication.processEvents()
            player.time.passes(0.05)
        player.assert_nothing_stale()


def test_a_deal_goes_on_through_a_resize_and_ends_in_place(player):
    player.session.deal("klondike", 1)
    player.time.passes(0.1)
    player.window.resize(1000, 640)
    QApplication.processEvents()
    assert player.view.moving
    player.time.settle()
    player.assert_table_matches()
    player.assert_nothing_stale()
