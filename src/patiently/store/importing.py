"""Merging an exported player into the store. Of two states of one thing, the later stays."""

import sqlite3

from patiently.core.errors import InputError
from patiently.core.translation import isolated
from patiently.formats.exports import PlayerExport
from patiently.formats.progress import ProgressCallback
from patiently.games import GAMES
from patiently.play.game import Game
from patiently.store import counting, game_rows, players, timestamps
from patiently.store.game_rows import GameSlot
from patiently.store.players import Player
from patiently.store.snapshot import Snapshot, compact, inherit, is_same_game, replay


def merge(
    db: sqlite3.Connection, archive: PlayerExport, as_new: bool, progress: ProgressCallback
) -> tuple[Player, list[str]]:
    """The player, and notices of any games in progress that had to be kept aside."""
    name = players.unused_name(db, archive.name) if as_new else archive.name
    player = players.named(db, name) or players.add(db, name)
    _merge_preferences(db, player.id, archive)
    unfinished = game_rows.unsettled_slots(db, player.id)
    for done, (entry, record, ended, ranked) in enumerate(archive.results):
        progress(done / len(archive.results))
        if not game_rows.was_recorded(db, player.id, entry.uid):
            game_rows.add_result(db, player.id, entry, record, ended, ranked=ranked)
    for uid in archive.cleared:
        game_rows.mark_settled(db, player.id, uid, recorded=True)
    for uid in archive.loaded_won:
        game_rows.mark_settled(db, player.id, uid, recorded=False)
    for slot in unfinished - game_rows.unsettled_slots(db, player.id):
        game_rows.empty(db, slot)  # it was played to its end elsewhere
    for game_id, hand, first_try in archive.hands:
        game_rows.see_hand(db, player.id, game_id, hand, first_try)
    for game_id, uid, text, kept in archive.set_aside:
        _keep(db, player.id, game_id, uid, text, kept)
    notices = [
        f"{isolated(player.name)} now has two games of {GAMES[game.entry.game].title} in progress, "
        "so one is under Games Kept Aside in the Game menu."
        for slot, game in archive.in_progress
        if not _place(db, GameSlot(player.id, game.entry.game, slot), game)
    ]
    progress(1)
    return player, notices


def _merge_preferences(db: sqlite3.Connection, player: int, archive: PlayerExport) -> None:
    here, saved = players.preferences(db, player), players.preferences_saved(db, player)
    if (archive.preferences_saved or 0) > (saved or 0):
        merged, saved = here | archive.preferences, archive.preferences_saved
    else:
        merged = archive.preferences | here
    players.set_preferences(db, player, compact(merged), saved)


def _place(db: sqlite3.Connection, slot: GameSlot, game: Snapshot) -> bool:
    """Put a game in its slot, if it is worth having. False if something had to be kept aside."""
    here = game_rows.record_in(db, slot)
    worth_having = game.under_way and not game_rows.is_settled(db, slot.player, game.entry.uid)
    if here is not None and (here == game.record or not worth_having):
        return True
    if here is not None and (states := _in_order(here, game.record)):
        earlier, later = states
        counting.carry_on(db, slot, Snapshot.of(later))
        if _line(later)[: len(earlier.steps)] == list(earlier.moves):
            return True
        game = Snapshot.of(earlier)  # the two went different ways
    elif not game_rows.is_under_way(db, slot):
        counting.carry_on(db, slot, game)
        return True
    _keep(db, slot.player, slot.game, game.entry.uid, game.record, timestamps.now())
    return False


def _keep(
    db: sqlite3.Connection, player: int, game: str, uid: str, record: str, kept: int | None
) -> None:
    here = game_rows.kept_record(db, player, game, uid)
    if here is not None:
        if here == record or not (states := _in_order(here, record)):
            return
        record = Snapshot.of(states[1]).record
    game_rows.keep(db, player, game, uid, record, kept)


def _in_order(here: str, imported: str) -> tuple[Game, Game] | None:
    """The earlier and the later, if these are two states of one game."""
    try:
        ours, theirs = replay(here), replay(imported)
    except InputError:
        return None
    if not is_same_game(ours, theirs):
        return None
    earlier, later = (ours, theirs) if _is_later(theirs, ours) else (theirs, ours)
    inherit(later, earlier)
    return earlier, later


def _is_later(one: Game, other: Game) -> bool:
    """By the moves where they tell, since a clock also runs on a game that is only looked at."""
    line, others = _line(one), _line(other)
    if line != others and (line[: len(others)] == others or others[: len(line)] == line):
        return len(line) > len(others)
    return (one.seconds, len(line)) > (other.seconds, len(others))


def _line(game: Game) -> list[object]:
    """The moves made, and those that can be redone."""
    return [*game.moves, *(move for turn in game.record().redo for move in turn)]
