"""The counting rules: what saving, replacing or aborting a game does to the statistics.

Each public function is the whole of one transaction.
"""

import sqlite3
from typing import NamedTuple

from patiently.core.errors import InputError
from patiently.store import game_rows, players
from patiently.store.game_rows import GameSlot
from patiently.store.snapshot import Snapshot, is_same_game, replay


class SaveOutcome(NamedTuple):
    settled: str | None = None  # the id of a game that now has a result
    displaced: bool = False  # whether another game had to be set aside


def save(db: sqlite3.Connection, slot: GameSlot, game: Snapshot, now: int) -> SaveOutcome:
    if not players.exists(db, slot.player):
        return SaveOutcome()
    displaced = _holds_unexpected_game(db, slot, game.entry.uid)
    if displaced:
        if not game.under_way and not game.entry.won:  # an untouched deal displaces nothing
            return SaveOutcome()
        game_rows.set_aside(db, slot)
    game_rows.put(db, slot, game)
    if game.hand and game.entry.moves:
        game_rows.mark_hand_seen(db, slot.player, slot.game, game.hand, game.entry.uid)
    return SaveOutcome(_settle(db, slot.player, game, now) if game.entry.won else None, displaced)


def put_unsettled(db: sqlite3.Connection, slot: GameSlot, game: Snapshot) -> None:
    """Put a game in its slot, with no result for it or for what was there."""
    game_rows.put(db, slot, game)
    if game.entry.won:
        game_rows.mark_settled(db, slot.player, game.entry.uid, recorded=False)


def replace(
    db: sqlite3.Connection, slot: GameSlot, game: Snapshot, now: int, shown: str | None
) -> SaveOutcome:
    """Give up the game in a slot. `shown` is the id of the game that the player last saw there."""
    if shown is not None and _holds_unexpected_game(db, slot, shown):
        game_rows.set_aside(db, slot)
        outcome = SaveOutcome(displaced=True)
    else:
        outcome = _give_up(db, slot, game, now)
    put_unsettled(db, slot, game)
    if game.entry.moves:  # it may have been played further after that save
        _mark_hand_played(db, slot.player, game)
    return outcome


def abort(db: sqlite3.Connection, slot: GameSlot, game: Snapshot) -> None:
    if players.exists(db, slot.player):
        _mark_hand_played(db, slot.player, game)
        if game_rows.id_in(db, slot) == game.entry.uid:
            game_rows.clear_slot(db, slot)


def _holds_unexpected_game(db: sqlite3.Connection, slot: GameSlot, expected: str) -> bool:
    """Whether an import, a restored backup or another process has put a game in the slot.

    Nobody chose to give that one up, so it can be neither a loss nor overwritten.
    """
    return game_rows.id_in(db, slot) != expected and game_rows.is_under_way(db, slot)


def _give_up(db: sqlite3.Connection, slot: GameSlot, successor: Snapshot, now: int) -> SaveOutcome:
    try:
        held = game_rows.game_in(db, slot)
    except InputError:
        game_rows.set_aside(db, slot)
        return SaveOutcome(displaced=True)
    if held is None:
        return SaveOutcome()
    game = Snapshot.of(held)
    if game.entry.moves:
        _mark_hand_played(db, slot.player, game)
    # Another process may have just put this very game there, and no game is lost to itself.
    itself = held.id == successor.entry.uid and is_same_game(held, replay(successor.record))
    return SaveOutcome(
        _settle(db, slot.player, game, now) if game.at_stake and not itself else None
    )


def _settle(db: sqlite3.Connection, player: int, game: Snapshot, now: int) -> str | None:
    if game.from_board or game_rows.is_settled(db, player, game.entry.uid):
        return None
    ranked = game.hand is None or game_rows.is_first_try(db, player, game)
    game_rows.add_result(db, player, game.entry, game.record, now, ranked=ranked)
    return game.entry.uid


def _mark_hand_played(db: sqlite3.Connection, player: int, game: Snapshot) -> None:
    if game.hand:
        game_rows.mark_hand_seen(db, player, game.entry.game, game.hand, first_try=None)
