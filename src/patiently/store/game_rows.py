"""Queries on one player's games in progress, games kept aside and results."""

import json
import sqlite3
from contextlib import suppress
from datetime import datetime
from hashlib import sha256
from typing import NamedTuple

from patiently.core.errors import InputError
from patiently.core.translation import tr
from patiently.play.game import Game
from patiently.store import timestamps
from patiently.store.snapshot import ResultRow, Snapshot, deal_key, replay
from patiently.store.timestamps import local_time


class KeptGame(NamedTuple):
    """A game that had to leave the table, or stay off it, without being given up."""

    game_id: str
    id: str
    text: str  # the record as it was stored, whether or not it can be read
    when: datetime | None
    deal: int | None  # None for a given deck or a board, or if it cannot be read
    moves: int | None
    error: str | None  # why it cannot be read
    from_board: bool = False

    def open(self) -> Game:
        """InputError if it cannot be read. `PlayerSession.begin` takes it off the list."""
        return replay(self.text)


def kept_games(db: sqlite3.Connection, player: int) -> list[KeptGame]:
    """The latest first."""
    rows = db.execute(
        "SELECT game, uid, record, kept FROM set_aside WHERE player = ?"
        " ORDER BY kept DESC, rowid DESC",
        (player,),
    )
    return [_kept_game_of(*row) for row in rows]


def _kept_game_of(game_id: str, uid: str, text: str, kept: int | None) -> KeptGame:
    when = None if kept is None else local_time(kept)
    try:
        game = replay(text)
    except InputError as error:
        return KeptGame(game_id, uid, text, when, None, None, str(error))
    deal = None if game.deck or game.board else game.deal
    return KeptGame(game_id, uid, text, when, deal, len(game.steps), None, game.board is not None)


MAIN = "main"  # the slot of the game that New replaces
DAILY = "daily"

_RESULT = ("player", "ended", "ranked", *ResultRow._fields)
_ADD_RESULT = f"INSERT INTO results ({', '.join(_RESULT)}) VALUES ({', '.join('?' * len(_RESULT))})"


class GameSlot(NamedTuple):
    player: int
    game: str
    name: str = MAIN


_IN_SLOT = "player = ? AND game = ? AND slot = ?"
_KEPT = "player = ? AND game = ? AND uid = ?"


def record_in(db: sqlite3.Connection, slot: GameSlot) -> str | None:
    row = db.execute(f"SELECT record FROM slots WHERE {_IN_SLOT}", slot).fetchone()
    return row[0] if row else None


def game_in(db: sqlite3.Connection, slot: GameSlot) -> Game | None:
    """The game in a slot. InputError if it cannot be read."""
    if (record := record_in(db, slot)) is None:
        return None
    game = replay(record)
    if game.rules.id != slot.game:
        raise InputError(tr("it is a game of {game}", game=game.rules.title))
    return game


def id_in(db: sqlite3.Connection, slot: GameSlot) -> str | None:
    row = db.execute(f"SELECT uid FROM slots WHERE {_IN_SLOT}", slot).fetchone()
    return row[0] if row else None


def is_under_way(db: sqlite3.Connection, slot: GameSlot) -> bool:
    row = db.execute(f"SELECT 1 FROM slots WHERE {_IN_SLOT} AND under_way", slot)
    return row.fetchone() is not None


def under_way(db: sqlite3.Connection, player: int) -> set[str]:
    rows = db.execute(
        "SELECT game FROM slots WHERE player = ? AND slot = ? AND under_way", (player, MAIN)
    )
    return {game for (game,) in rows}


def held_options(db: sqlite3.Connection, player: int) -> dict[str, dict[str, str]]:
    """The options of each game that waits to be resumed, without replaying it."""
    rows = db.execute(
        "SELECT game, json_extract(record, '$.options') FROM slots"
        " WHERE player = ? AND slot = ? AND under_way"
        " AND CASE WHEN json_valid(record) THEN json_type(record, '$.options') END = 'object'",
        (player, MAIN),
    )
    return {game: json.loads(options) for game, options in rows}


def put(db: sqlite3.Connection, slot: GameSlot, game: Snapshot) -> None:
    db.execute(
        "INSERT INTO slots (player, game, slot, uid, under_way, record) VALUES (?, ?, ?, ?, ?, ?)"
        " ON CONFLICT (player, game, slot) DO UPDATE"
        " SET uid = excluded.uid, under_way = excluded.under_way, record = excluded.record",
        (*slot, game.entry.uid, game.under_way, game.record),
    )


def clear_slot(db: sqlite3.Connection, slot: GameSlot) -> None:
    db.execute(f"DELETE FROM slots WHERE {_IN_SLOT}", slot)


def unsettled_slots(db: sqlite3.Connection, player: int) -> set[GameSlot]:
    rows = db.execute("SELECT game, slot, uid FROM slots WHERE player = ?", (player,)).fetchall()
    return {
        GameSlot(player, game, name) for game, name, uid in rows if not is_settled(db, player, uid)
    }


def set_aside(db: sqlite3.Connection, slot: GameSlot) -> None:
    db.execute(
        "REPLACE INTO set_aside (player, game, uid, record, kept)"
        f" SELECT player, game, uid, record, ? FROM slots WHERE {_IN_SLOT}",
        (timestamps.now(), *slot),
    )
    clear_slot(db, slot)


def keep_aside(
    db: sqlite3.Connection, player: int, game: str, uid: str, record: str, when: int | None
) -> None:
    """Set aside a record that is in no slot."""
    db.execute(
        "REPLACE INTO set_aside (player, game, uid, record, kept) VALUES (?, ?, ?, ?, ?)",
        (player, game, uid, record, when),
    )


def kept_record(db: sqlite3.Connection, player: int, game: str, uid: str) -> str | None:
    row = db.execute(f"SELECT record FROM set_aside WHERE {_KEPT}", (player, game, uid)).fetchone()
    return row[0] if row else None


def kept_game(db: sqlite3.Connection, player: int, game: str, uid: str) -> Game | None:
    """The game of this id that is kept aside, if there is one that can be read."""
    try:
        return replay(kept_record(db, player, game, uid) or "")
    except InputError:
        return None


def drop_kept(db: sqlite3.Connection, player: int, game: str, uid: str) -> None:
    db.execute(f"DELETE FROM set_aside WHERE {_KEPT}", (player, game, uid))


def unique_id(db: sqlite3.Connection, player: int, game: Game) -> str:
    """The game's id or, if another deal has that one, an id that is the same at each loading."""
    cards = deal_key(game)
    derived = sha256(f"{game.id} {cards}".encode()).hexdigest()[:32]
    if is_settled(db, player, derived) or _records_of(db, player, derived):
        return derived
    for record in _records_of(db, player, game.id):
        with suppress(InputError):
            return game.id if deal_key(replay(record)) == cards else derived
    return game.id


def _records_of(db: sqlite3.Connection, player: int, uid: str) -> list[str]:
    its = "WHERE player = :player AND uid = :uid"
    rows = db.execute(
        f"SELECT record FROM results JOIN records ON result = id {its}"
        f" UNION ALL SELECT record FROM slots {its} UNION ALL SELECT record FROM set_aside {its}",
        {"player": player, "uid": uid},
    )
    return [record for (record,) in rows]


def is_settled(db: sqlite3.Connection, player: int, uid: str) -> bool:
    row = db.execute("SELECT 1 FROM settled WHERE player = ? AND uid = ?", (player, uid))
    return row.fetchone() is not None


def was_recorded(db: sqlite3.Connection, player: int, uid: str) -> bool:
    """Whether a game has a result, or had one until it was cleared."""
    row = db.execute(
        "SELECT 1 FROM settled WHERE player = ? AND uid = ? AND recorded", (player, uid)
    )
    return row.fetchone() is not None


def mark_settled(db: sqlite3.Connection, player: int, uid: str, *, recorded: bool) -> None:
    db.execute(
        "INSERT INTO settled (player, uid, recorded) VALUES (?, ?, ?)"
        " ON CONFLICT (player, uid) DO UPDATE SET recorded = recorded OR excluded.recorded",
        (player, uid, recorded),
    )


def add_result(
    db: sqlite3.Connection, player: int, entry: ResultRow, record: str, ended: int, *, ranked: bool
) -> None:
    ranked = ranked and not (entry.won and entry.watched)
    result = db.execute(_ADD_RESULT, (player, ended, ranked, *entry)).lastrowid
    db.execute("INSERT INTO records (result, record) VALUES (?, ?)", (result, record))
    mark_settled(db, player, entry.uid, recorded=True)


def clear_results(db: sqlite3.Connection, player: int, game: str) -> None:
    db.execute("DELETE FROM results WHERE player = ? AND game = ?", (player, game))
    db.execute("DELETE FROM tallies WHERE player = ? AND game = ?", (player, game))


def recount(db: sqlite3.Connection) -> None:
    """Work the running totals out again, after results have been taken out one by one."""
    db.execute("DELETE FROM tallies")
    db.execute(
        "INSERT INTO tallies SELECT player, game, variant, kind, assisted, count(*), sum(won),"
        " sum(ranked), sum(points), min(lowest), max(highest), min(fastest), sum(seconds)"
        " FROM single_tallies GROUP BY player, game, variant, kind, assisted"
    )


def mark_hand_seen(
    db: sqlite3.Connection, player: int, game: str, hand: str, first_try: str | None
) -> None:
    """Note that a hand was seen. Once a second game has seen it, it has no first try."""
    db.execute(
        "INSERT INTO hands (player, game, hand, first_try) VALUES (?, ?, ?, ?)"
        " ON CONFLICT (player, game, hand) DO UPDATE SET first_try = NULL"
        " WHERE first_try IS NOT excluded.first_try",
        (player, game, hand, first_try),
    )


def is_first_try(db: sqlite3.Connection, player: int, game: Snapshot) -> bool:
    row = db.execute(
        "SELECT 1 FROM hands WHERE player = ? AND game = ? AND hand = ? AND first_try = ?",
        (player, game.entry.game, game.hand, game.entry.uid),
    )
    return row.fetchone() is not None
