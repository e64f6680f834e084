"""One run of the program: who is playing, and their games in progress."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import Any
from weakref import WeakKeyDictionary

from patiently.core.errors import InputError
from patiently.core.rules import Status
from patiently.core.traits import Trait
from patiently.games import GAMES
from patiently.play.game import Game
from patiently.store import counting, ledger, moments, players
from patiently.store.ledger import Slot
from patiently.store.players import Player
from patiently.store.results import Results
from patiently.store.snapshot import Snapshot, compact, is_at_stake, is_same_game
from patiently.store.store import Store


class Leaving(Enum):
    """What it costs to replace a game."""

    FREE = auto()
    LOSS = auto()  # ask first
    STUCK = auto()  # a loss, with no question
    FINISH_FIRST = auto()


class Sitting:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._read, self._write = store.database.read, store.database.write
        self._player = self._read(players.last_chosen)
        # A game stays its player's, whoever has been chosen since it began.
        self._slots: WeakKeyDictionary[Game, Slot] = WeakKeyDictionary()
        self._live: dict[Slot, str] = {}
        self.results = Results(store.database, lambda: self.player.id)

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
        player, text = self.player.id, compact(dict(preferences))
        self._write(lambda db: players.set_preferences(db, player, text))

    # Games in progress.

    def in_progress(self) -> set[str]:
        player = self.player.id
        return self._read(lambda db: ledger.under_way(db, player))

    def resume(self, game_id: str, daily: bool = False) -> Game | None:
        slot = self._slot(game_id, daily)
        if game := self._held(slot):
            self._slots[game], self._live[slot] = slot, game.id
        return game

    def begin(self, game: Game) -> None:
        """Make this the game in progress, and settle the one that it replaces.

        Call it before showing the game: another save of the one in progress is brought up to date.
        """
        slot = self._slot(game.rules.id, game.day is not None)
        held = self._held(slot)
        continues = held is not None and is_same_game(held, game) and self._rejoin(held, game)
        snapshot, now, shown = Snapshot.of(game), moments.now(), self._live.get(slot)
        if continues:
            self._write(lambda db: counting.carry_on(db, slot, snapshot))
        else:
            self._note(
                slot, self._write(lambda db: counting.replace(db, slot, snapshot, now, shown))
            )
        self._slots[game], self._live[slot] = slot, game.id

    def save(self, game: Game) -> None:
        """Store the game and settle a win. One that has been replaced or aborted stays gone."""
        slot = self._slots.get(game)
        if slot is None:
            self.begin(game)
        elif self._live.get(slot) == game.id:
            snapshot, now = Snapshot.of(game), moments.now()
            outcome = self._write(
                lambda db: counting.save(db, slot, snapshot, now),
                supersedes=None if game.won else (slot, game.id),
            )
            self._note(slot, outcome)

    def abort(self, game: Game) -> None:
        slot, snapshot = self._slot_of(game), Snapshot.of(game)
        self._write(lambda db: counting.abort(db, slot, snapshot))
        self._slots[game] = slot
        if self._live.get(slot) == game.id:
            del self._live[slot]

    def is_practice(self, game: Game) -> bool:
        player = self._slot_of(game).player
        return self._read(lambda db: ledger.is_settled(db, player, game.id))

    def cost_of_leaving(self, game: Game) -> Leaving:
        if game.won or self.is_practice(game):
            return Leaving.FREE
        if Trait.MEMORY in game.rules.traits:
            return Leaving.FINISH_FIRST if game.score > 0 else Leaving.FREE
        if not is_at_stake(game):
            return Leaving.FREE
        return Leaving.STUCK if game.status is Status.STUCK else Leaving.LOSS

    def _slot_of(self, game: Game) -> Slot:
        return self._slots.get(game) or self._slot(game.rules.id, game.day is not None)

    def _slot(self, game_id: str, daily: bool) -> Slot:
        return Slot(self.player.id, game_id, ledger.DAILY if daily else ledger.MAIN)

    def _held(self, slot: Slot) -> Game | None:
        try:
            return self._read(lambda db: ledger.held(db, slot))
        except InputError as error:
            self._write(lambda db: ledger.set_aside(db, slot))
            title = GAMES[slot.game].title
            self._store.notify(f"Your game of {title} cannot be read ({error}). It is kept aside.")
            return None

    def _rejoin(self, held: Game, loaded: Game) -> bool:
        """Give a save what its game has been through since. False if it cannot carry on."""
        loaded.counted = loaded.counted or held.counted
        loaded.assisted = loaded.assisted or held.assisted
        loaded.seconds = max(loaded.seconds, held.seconds)
        if Trait.MEMORY not in loaded.rules.traits or held.won:
            return True
        if held.moves[: len(loaded.steps)] != loaded.moves:
            return False
        if missed := held.moves[len(loaded.steps) :]:
            for move in missed:
                loaded.play(move)
            title = loaded.rules.title
            self._store.notify(f"{title} has no undo, so the game goes on from where you left it.")
        return True

    def _note(self, slot: Slot, outcome: counting.Outcome) -> None:
        if outcome.settled:
            self.results.note(slot.player, outcome.settled)
        if outcome.displaced:
            title = GAMES[slot.game].title
            self._store.notify(f"Another saved game of {title} has been kept aside, uncounted.")
