"""Players and their names."""

import json
import sqlite3
import unicodedata
from itertools import chain, count
from typing import Any, NamedTuple

from patiently.core.errors import InputError, quoted
from patiently.core.translation import isolated, tr, trc
from patiently.formats.player_names import LONGEST_NAME

FIRST_NAME = trc("the name that the first player is given", "Player")


class Player(NamedTuple):
    id: int
    name: str


def _folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def _shown(player: Player) -> str:
    return isolated(quoted(player.name, limit=60))


def all_players(db: sqlite3.Connection) -> list[Player]:
    return [Player(*row) for row in db.execute("SELECT id, name FROM players ORDER BY id")]


def named(db: sqlite3.Connection, name: str) -> Player | None:
    return next((each for each in all_players(db) if _folded(each.name) == _folded(name)), None)


def unused_name(db: sqlite3.Connection, name: str) -> str:
    """This name or, if it is taken, one such as "Ada (2)"."""
    endings = chain([""], (f" ({number})" for number in count(2)))
    names = (name[: LONGEST_NAME - len(ending)] + ending for ending in endings)
    return next(each for each in names if not named(db, each))


def exists(db: sqlite3.Connection, player: int) -> bool:
    return db.execute("SELECT 1 FROM players WHERE id = ?", (player,)).fetchone() is not None


def require(db: sqlite3.Connection, player: Player) -> None:
    if not exists(db, player.id):
        raise InputError(tr("there is no longer a player called {name}", name=_shown(player)))


def add(db: sqlite3.Connection, name: str) -> Player:
    _refuse_duplicate(db, name)
    return Player(db.execute("INSERT INTO players (name) VALUES (?)", (name,)).lastrowid or 0, name)


def rename(db: sqlite3.Connection, player: Player, name: str) -> Player:
    require(db, player)
    _refuse_duplicate(db, name, but=player.id)
    db.execute("UPDATE players SET name = ? WHERE id = ?", (name, player.id))
    return Player(player.id, name)


def delete(db: sqlite3.Connection, player: Player) -> None:
    require(db, player)
    if len(all_players(db)) == 1:
        raise InputError(tr("the last player cannot be deleted"))
    db.execute("DELETE FROM players WHERE id = ?", (player.id,))


def _refuse_duplicate(db: sqlite3.Connection, name: str, but: int | None = None) -> None:
    if (holder := named(db, name)) and holder.id != but:
        raise InputError(tr("there is already a player called {name}", name=_shown(holder)))


def last_chosen(db: sqlite3.Connection) -> Player:
    return Player(
        *db.execute(
            "SELECT id, name FROM players ORDER BY id IS (SELECT player FROM installation) DESC, id"
        ).fetchone()
    )


def choose(db: sqlite3.Connection, player: Player) -> None:
    require(db, player)
    db.execute("UPDATE installation SET player = ?", (player.id,))


def preferences(db: sqlite3.Connection, player: int) -> dict[str, Any]:
    row = db.execute("SELECT preferences FROM players WHERE id = ?", (player,)).fetchone()
    try:
        found = json.loads(row[0])
    except (TypeError, ValueError):
        return {}
    return found if isinstance(found, dict) else {}


def preferences_saved(db: sqlite3.Connection, player: int) -> int | None:
    row = db.execute("SELECT preferences_saved FROM players WHERE id = ?", (player,)).fetchone()
    return row[0] if row else None


def set_preferences(db: sqlite3.Connection, player: int, text: str, when: int | None) -> None:
    db.execute(
        "UPDATE players SET preferences = ?, preferences_saved = ? WHERE id = ?",
        (text, when, player),
    )
