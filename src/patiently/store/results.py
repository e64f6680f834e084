"""What the current player's finished games add up to."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from datetime import date

from patiently.core.errors import InputError
from patiently.core.options import resolve
from patiently.core.rules import Rules
from patiently.games import GAMES
from patiently.play.game import Game
from patiently.play.record import DealKind
from patiently.store import game_rows, history, statistics
from patiently.store.database import Database
from patiently.store.history import PastGame
from patiently.store.statistics import ResultFilter, Statistics, Totals, TrendPoint


class PlayerResults:
    def __init__(self, database: Database, player: Callable[[], int]) -> None:
        self._read, self._write, self._player = database.read, database.write, player
        self._note_change = database.note_change
        self._this_session: defaultdict[int, list[str]] = defaultdict(list)

    def note(self, player: int, game: str) -> None:
        """The game with this id was settled in this sitting."""
        self._this_session[player].append(game)

    def totals(self, rules: Rules) -> Totals:
        """The statistics without the streaks, at a cost that does not grow with the history."""
        selection = ResultFilter(self._player(), rules)
        return self._read(lambda db: statistics.totals(db, selection))

    def statistics(
        self,
        rules: Rules,
        this_session: bool = False,
        *,
        kind: DealKind | None = None,
        assisted: bool | None = None,
    ) -> Statistics:
        player = self._player()
        among = tuple(self._this_session[player]) if this_session else None
        selection = ResultFilter(player, rules, kind, assisted, among)
        return self._read(lambda db: statistics.statistics(db, selection))

    def trend(
        self,
        rules: Rules,
        points: int = 120,
        *,
        kind: DealKind | None = None,
        assisted: bool | None = None,
    ) -> list[TrendPoint]:
        selection = ResultFilter(self._player(), rules, kind, assisted)
        return self._read(lambda db: statistics.trend(db, selection, points))

    def option_sets(self, game_id: str) -> list[dict[str, str]]:
        """Those with results, most played first."""
        player, found = self._player(), []
        for chosen in self._read(lambda db: statistics.variants(db, player, game_id)):
            with suppress(InputError):  # an option that only a later release has
                found.append(resolve(GAMES[game_id].offered, chosen))
        return found

    def history(
        self, game_id: str | None = None, limit: int = 100, offset: int = 0
    ) -> list[PastGame]:
        player = self._player()
        return self._read(lambda db: history.page(db, player, game_id, limit, offset))

    def history_size(self, game_id: str | None = None) -> int:
        player = self._player()
        return self._read(lambda db: history.size(db, player, game_id))

    def days_won(self, game_id: str) -> set[date]:
        """The dates whose daily deal has been won."""
        player = self._player()
        return self._read(lambda db: history.days_won(db, player, game_id))

    def past_game(self, id: str) -> Game:
        player = self._player()
        return self._read(lambda db: history.past_game(db, player, id))

    def clear_statistics(self, game_id: str) -> None:
        player = self._player()
        self._write(lambda db: game_rows.clear_results(db, player, game_id))
        self._note_change(player)
