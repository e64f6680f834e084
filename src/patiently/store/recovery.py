"""Bringing a backup up to date, from the journal and from what the damaged database still holds."""

import json
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from patiently.core.errors import InputError
from patiently.formats.records import parse_record
from patiently.store import game_rows, players, schema, timestamps
from patiently.store.journal import Line
from patiently.store.salvage import DamagedDatabase, SalvagedRow
from patiently.store.snapshot import ResultRow, Snapshot, compact, replay

_NONSENSE = (ValueError, TypeError, KeyError, OverflowError, sqlite3.IntegrityError)


class Recovered(NamedTuple):
    results: int  # that the backup did not have
    without_moves: int  # of those
    all_results: bool
    all_in_progress: bool

    def sentences(self) -> list[str]:
        said = []
        if self.results:
            said.append(f"Finished games recovered that were in no backup: {self.results:,}.")
        if self.without_moves:
            said.append(f"Of those, recovered without their moves: {self.without_moves:,}.")
        said.append(
            "No finished game was lost."
            if self.all_results
            else "Other finished games that were in no backup may be lost."
        )
        said.append(
            "Your games in progress are as you left them."
            if self.all_in_progress
            else "Games in progress could not all be read, so some may have gone back or be lost."
        )
        return said


def recover(db: sqlite3.Connection, journal: Iterable[Line | None], damaged: Path) -> Recovered:
    """`db` is a copy of the backup that the journal's lines follow."""
    schema.migrate(db)
    with closing(DamagedDatabase(damaged)) as remains, schema.transaction(db):
        return _Recovery(db, remains).run(journal)


class _Recovery:
    def __init__(self, db: sqlite3.Connection, remains: DamagedDatabase) -> None:
        self._db, self._remains = db, remains
        (ever,) = db.execute("SELECT total(seq) FROM sqlite_sequence").fetchone()
        self._deleted = set(range(1, int(ever) + 1)) - {each.id for each in players.everyone(db)}
        self._without_moves = 0

    def run(self, journal: Iterable[Line | None]) -> Recovered:
        db, remains = self._db, self._remains
        backed_up = set(db.execute("SELECT player, uid FROM results"))
        # The journal comes after this, since it is checked and has the last word.
        all_players = self._each(remains.rows("players"), self._salvage_player)
        journal_whole = True
        for line in journal:
            if line is None:
                journal_whole = False
            else:
                self._apply(line)
        all_read = self._each(remains.rows("results"), self._salvage_result)
        all_read = all_read and remains.is_whole("results")
        if not journal_whole:
            self._repeat_deletions(all_players and remains.is_whole("players"), all_read)
        game_rows.recount(db)
        all_in_progress = self._salvage_games_in_progress()
        self._each(remains.rows("installation"), self._salvage_installation)
        self._each(remains.leading_rows("settings"), self._salvage_setting)
        self._each(remains.leading_rows("hands"), self._salvage_hand)
        added = sum(row not in backed_up for row in db.execute("SELECT player, uid FROM results"))
        return Recovered(added, self._without_moves, journal_whole or all_read, all_in_progress)

    def _each(self, rows: Iterable[SalvagedRow], take: Callable[[SalvagedRow], object]) -> bool:
        """Whether all the rows made sense."""
        sound = True
        for row in rows:
            try:
                if row.get("player") not in self._deleted:
                    take(row)
            except _NONSENSE:
                sound = False
        return sound

    def _apply(self, line: Line) -> None:
        player = line["player"]
        if "uid" in line:
            if player not in self._deleted:
                self._ensure_player(player)
                self._settle(player, line["uid"], line["recorded"], line["result"])
        elif line["details"]:
            self._set_player(player, *line["details"])
        else:
            self._delete_player(player)

    def _settle(self, player: int, uid: str, recorded: bool, result: SalvagedRow | None) -> None:
        db = self._db
        if result is None:
            if recorded:  # and cleared since
                db.execute("DELETE FROM results WHERE player = ? AND uid = ?", (player, uid))
            game_rows.mark_settled(db, player, uid, recorded=recorded)
        elif not game_rows.was_recorded(db, player, uid):
            record, ended, ranked = (result.pop(key) for key in ("record", "ended", "ranked"))
            game_rows.add_result(db, player, ResultRow(**result), record, ended, ranked=ranked)

    def _ensure_player(self, player: int) -> None:
        """A result is worth keeping even if its player's name has been lost."""
        if not players.exists(self._db, player):
            name = players.unused_name(self._db, players.FIRST_NAME)
            self._db.execute("INSERT INTO players (id, name) VALUES (?, ?)", (player, name))

    def _set_player(self, player: int, name: str, preferences: str, saved: int | None) -> None:
        db = self._db
        self._deleted.discard(player)
        self._ensure_player(player)
        if (holder := players.named(db, name)) and holder.id != player:
            players.rename(db, holder, players.unused_name(db, name))  # until its own line comes
        db.execute("UPDATE players SET name = ? WHERE id = ?", (name, player))
        players.set_preferences(db, player, preferences, saved)

    def _delete_player(self, player: int) -> None:
        self._ensure_player(player)  # so that the id is never given out again
        self._db.execute("DELETE FROM players WHERE id = ?", (player,))
        self._deleted.add(player)

    def _repeat_deletions(self, all_players: bool, all_results: bool) -> None:
        """Without the journal, only a table that is whole can show what was taken out of it."""
        remains = self._remains
        if all_players and (present := {row["id"] for row in remains.rows("players")}):
            for player in players.everyone(self._db):
                if player.id not in present:
                    self._delete_player(player.id)
        if all_results:
            kept = {(row["player"], row["uid"]) for row in remains.rows("results")}

            def clear(row: SalvagedRow) -> None:
                if (row["player"], row["uid"]) not in kept:
                    self._settle(row["player"], row["uid"], bool(row["recorded"]), None)

            self._each(remains.leading_rows("settled"), clear)

    def _salvage_player(self, row: SalvagedRow) -> None:
        name, preferences = players.tidy_name(row["name"]), compact(json.loads(row["preferences"]))
        if not 0 < row["id"] < 2**20:
            raise InputError("no player has such an id")
        if row["id"] not in self._deleted:
            self._set_player(row["id"], name, preferences, int(row.get("preferences_saved") or 0))

    def _salvage_result(self, row: SalvagedRow) -> None:
        if game_rows.was_recorded(self._db, row["player"], row["uid"]):
            return
        written = {key: row[key] for key in ("game", "deal", "kind", "seconds")} | {
            "id": row["uid"],
            "options": json.loads(row["options"]),
            "assisted": bool(row["assisted"]),
            "watched": bool(row.get("watched")),
        }
        try:
            record, whole = parse_record(json.loads(self._remains.record(row["id"]) or "")), True
        except ValueError:
            record, whole = parse_record(written), False
        if record.id != row["uid"]:
            raise InputError("the result and its record disagree")
        entry = ResultRow.of(record, won=bool(row["won"]), score=int(row["score"]))
        ended = timestamps.moment_of(timestamps.local_time(row["ended"]))
        text, ranked = compact(record.to_json()), bool(row["ranked"])
        entry = entry._replace(moves=int(row["moves"]))
        game_rows.add_result(self._db, row["player"], entry, text, ended, ranked=ranked)
        self._without_moves += not whole

    def _salvage_games_in_progress(self) -> bool:
        db, remains = self._db, self._remains
        # The backup's copy of a game that has been finished since is no longer in progress.
        db.execute(
            "DELETE FROM slots WHERE under_way AND EXISTS"
            " (SELECT 1 FROM settled WHERE player = slots.player AND uid = slots.uid)"
        )
        slots = self._each(remains.rows("slots"), self._salvage_slot) and remains.is_whole("slots")
        if slots:  # then whatever else the backup has was aborted or kept aside
            db.execute("DELETE FROM slots")
            self._each(remains.rows("slots"), self._salvage_slot)
        if kept := remains.is_whole("set_aside"):
            db.execute("DELETE FROM set_aside")
        return self._each(remains.rows("set_aside"), self._salvage_kept) and slots and kept

    def _salvage_slot(self, row: SalvagedRow) -> None:
        game = replay(row["record"])
        slot = game_rows.GameSlot(
            row["player"], game.rules.id, game_rows.DAILY if game.day else game_rows.MAIN
        )
        game_rows.put(self._db, slot, Snapshot.of(game))

    def _salvage_kept(self, row: SalvagedRow) -> None:
        game, uid, record = (str(row[key]) for key in ("game", "uid", "record"))
        game_rows.keep(
            self._db, row["player"], game, uid, record, int(row.get("kept") or 0) or None
        )

    def _salvage_installation(self, row: SalvagedRow) -> None:
        add = "INSERT OR IGNORE INTO installation (id, serial) VALUES (1, ?)"
        self._db.execute(add, (str(row["serial"]),))
        self._db.execute("UPDATE installation SET player = ?", (row["player"],))

    def _salvage_setting(self, row: SalvagedRow) -> None:
        setting = str(row["key"]), compact(json.loads(row["value"]))
        self._db.execute("REPLACE INTO settings (key, value) VALUES (?, ?)", setting)

    def _salvage_hand(self, row: SalvagedRow) -> None:
        game_rows.see_hand(self._db, row["player"], row["game"], row["hand"], row["first_try"])
