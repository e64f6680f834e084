"""Games that had to leave the table, or stay off it, without being given up."""

import sqlite3
from datetime import datetime
from typing import NamedTuple

from patiently.core.errors import InputError
from patiently.play.game import Game
from patiently.store.snapshot import replay
from patiently.store.timestamps import local_time


class KeptGame(NamedTuple):
    game_id: str
    id: str
    text: str  # the record as it was stored, whether or not it can be read
    when: datetime | None
    deal: int | None  # None for a given deck, or if it cannot be read
    moves: int | None
    error: str | None  # why it cannot be read

    def open(self) -> Game:
        """The game, for `Sitting.begin`, which takes it off the list. InputError if unreadable."""
        return replay(self.text)


def kept_games(db: sqlite3.Connection, player: int) -> list[KeptGame]:
    """The latest first."""
    rows = db.execute(
        "SELECT game, uid, record, kept FROM set_aside WHERE player = ?"
        " ORDER BY kept DESC, rowid DESC",
        (player,),
    )
    return [_described(*row) for row in rows]


def _described(game_id: str, uid: str, text: str, kept: int | None) -> KeptGame:
    when = None if kept is None else local_time(kept)
    try:
        game = replay(text)
    except InputError as error:
        return KeptGame(game_id, uid, text, when, None, None, str(error))
    deal = None if game.deck else game.deal
    return KeptGame(game_id, uid, text, when, deal, len(game.steps), None)
