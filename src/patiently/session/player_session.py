"""One run of the program: who is playing, and their games in progress."""

import sqlite3
from collections.abc import Mapping
from enum import Enum, auto
from typing import Any
from weakref import WeakKeyDictionary

from patiently.core.errors import InputError
from patiently.core.moves import Move
from patiently.core.rules import Status
from patiently.core.traits import Trait
from patiently.games import GAMES
from patiently.play.game import Game
from patiently.store import counting, game_rows, players, timestamps
from patiently.store.game_rows import GameSlot
from patiently.store.kept_aside import KeptGame, kept_games
from patiently.store.players import Player
from patiently.store.results import PlayerResults
from patiently.store.snapshot import Snapshot, compact, dealt_as, inherit, is_at_stake, is_same_game
from patiently.store.store import Store


class CostOfLeaving(Enum):
    """What it costs to replace a game."""

    FREE = auto()
    LOSS = auto()  # ask first
    STUCK = auto()  # a loss, with no question
    FINISH_FIRST = auto()


def _cannot_go_back(game: Game) -> bool:
    return Trait.NO_UNDO in game.rules.traits and not game.won


def _carries_on(held: Game, loaded: Game) -> bool:
    on_its_line = held.moves[: len(loaded.steps)] == loaded.moves
    return dealt_as(held) == dealt_as(loaded) and (on_its_line or not _cannot_go_back(held))


class PlayerSession:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._read, self._write = store.database.read, store.database.write
        self._note_change = store.database.note_change
        self._player = self._read(players.last_chosen)
        # A game stays its player's, whoever has been chosen since it began.
        self._slots: WeakKeyDictionary[Game, GameSlot] = WeakKeyDictionary()
        self._live: dict[GameSlot, str] = {}
        self._moves: dict[GameSlot, tuple[Move, ...]] = {}  # as last stored
        self.results = PlayerResults(store.database, lambda: self.player.id)

    # Who is playing.

    @property
    def player(self) -> Player:
        """The one last chosen, or the first if that one has been deleted."""
        present = self._store.players()
        self._player = next((each for each in present if each.id == self._player.id), present[0])
        return self._player

    def choose_player(self, player: Player) -> None:
        self._write(lambda db: players.choose(db, player))
        self._player = player

    def preferences(self) -> dict[str, Any]:
        player = self.player.id
        return self._read(lambda db: players.preferences(db, player))

    def save_preferences(self, preferences: Mapping[str, object]) -> None:
        player, text, now = self.player.id, compact(dict(preferences)), timestamps.now()
        if text != compact(self.preferences()):
            self._write(lambda db: players.set_preferences(db, player, text, now))
            self._note_change(player)

    # Games in progress.

    def in_progress(self) -> set[str]:
        player = self.player.id
        return self._read(lambda db: game_rows.under_way(db, player))

    def resume(self, game_id: str, daily: bool = False) -> Game | None:
        slot = self._slot(game_id, daily)
        if game := self._held(slot):
            self._follow(game, slot)
        return game

    def continues(self, game: Game) -> bool:
        """Whether `begin` would carry on the game in progress, and so settle nothing."""
        slot = self._slot(game.rules.id, game.day is not None)
        held = self._held(slot)
        return held is not None and held.id == self._own_id(slot, game) and _carries_on(held, game)

    def begin(self, game: Game) -> None:
        """Make this the game in progress, and settle the one that it replaces.

        Call it before showing the game: another save of the one in progress is brought up to date.
        Whatever its file says, a game counts only if this player's own moves have made it count.
        """
        if game not in self._slots or self._slots[game].player != self.player.id:
            game.counted = False
        self._begin(game)

    def _begin(self, game: Game) -> None:
        slot = self._slot(game.rules.id, game.day is not None)
        held, continues = self._held(slot), self.continues(game)
        game.id = uid = self._own_id(slot, game)
        kept = self._read(lambda db: game_rows.kept_game(db, slot.player, slot.game, uid))
        for other in (held, kept):
            if other and is_same_game(other, game):
                inherit(game, other)
        taken = kept is not None and game.moves[: len(kept.steps)] == kept.moves
        if held and continues:
            self._play_forward(game, held)
        snapshot, now, shown = Snapshot.of(game), timestamps.now(), self._live.get(slot)

        def work(db: sqlite3.Connection) -> counting.SaveOutcome:
            if taken:
                game_rows.drop_kept(db, slot.player, slot.game, uid)
            if not continues:
                return counting.replace(db, slot, snapshot, now, shown)
            counting.carry_on(db, slot, snapshot)
            return counting.SaveOutcome()

        self._note(slot, self._write(work))
        self._follow(game, slot)
        if snapshot.under_way or (held and Snapshot.of(held).under_way):
            self._note_change(slot.player)

    def save(self, game: Game) -> None:
        """Store the game and settle a win. One that has been replaced or aborted stays gone."""
        slot = self._slots.get(game)
        if slot is None:
            self._begin(game)
        elif self._live.get(slot) == game.id:
            snapshot, now = Snapshot.of(game), timestamps.now()
            outcome = self._write(
                lambda db: counting.save(db, slot, snapshot, now),
                supersedes=None if game.won else (slot, game.id),
            )
            self._note(slot, outcome)
            # The clock alone is no play.
            if self._moves[slot] != game.moves and (game.counted or game.steps):
                self._note_change(slot.player)
            self._moves[slot] = game.moves

    def abort(self, game: Game) -> None:
        slot, snapshot = self._slot_of(game), Snapshot.of(game)
        self._write(lambda db: counting.abort(db, slot, snapshot))
        self._note_change(slot.player)
        self._slots[game] = slot
        if self._live.get(slot) == game.id:
            del self._live[slot]

    def kept_aside(self) -> list[KeptGame]:
        player = self.player.id
        return self._read(lambda db: kept_games(db, player))

    def delete_kept(self, kept: KeptGame) -> None:
        player = self.player.id
        self._write(lambda db: game_rows.drop_kept(db, player, kept.game_id, kept.id))
        self._note_change(player)

    def is_practice(self, game: Game) -> bool:
        player = self._slot_of(game).player
        return self._read(lambda db: game_rows.is_settled(db, player, game.id))

    def cost_of_leaving(self, game: Game) -> CostOfLeaving:
        if game.won or self.is_practice(game):
            return CostOfLeaving.FREE
        if Trait.MUST_FINISH in game.rules.traits:
            return CostOfLeaving.FINISH_FIRST if game.score > 0 else CostOfLeaving.FREE
        if not is_at_stake(game):
            return CostOfLeaving.FREE
        return CostOfLeaving.STUCK if game.status is Status.STUCK else CostOfLeaving.LOSS

    def _slot_of(self, game: Game) -> GameSlot:
        return self._slots.get(game) or self._slot(game.rules.id, game.day is not None)

    def _slot(self, game_id: str, daily: bool) -> GameSlot:
        return GameSlot(self.player.id, game_id, game_rows.DAILY if daily else game_rows.MAIN)

    def _held(self, slot: GameSlot) -> Game | None:
        try:
            return self._read(lambda db: game_rows.held(db, slot))
        except InputError as error:
            self._write(lambda db: game_rows.set_aside(db, slot))
            title = GAMES[slot.game].title
            self._store.notify(
                f"Your game of {title} cannot be read ({error}). "
                "It is under Games Kept Aside in the Game menu."
            )
            return None

    def _own_id(self, slot: GameSlot, game: Game) -> str:
        return self._read(lambda db: game_rows.own_id(db, slot.player, game))

    def _follow(self, game: Game, slot: GameSlot) -> None:
        self._slots[game], self._live[slot], self._moves[slot] = slot, game.id, game.moves

    def _play_forward(self, loaded: Game, held: Game) -> None:
        if _cannot_go_back(held) and (missed := held.moves[len(loaded.steps) :]):
            for move in missed:
                loaded.play(move)
            title = loaded.rules.title
            self._store.notify(f"{title} has no undo, so the game goes on from where you left it.")

    def _note(self, slot: GameSlot, outcome: counting.SaveOutcome) -> None:
        if outcome.settled:
            self.results.note(slot.player, outcome.settled)
        if outcome.displaced:
            title = GAMES[slot.game].title
            self._store.notify(
                f"Another saved game of {title} has been kept aside, uncounted. "
                "To open it, choose Games Kept Aside in the Game menu."
            )
