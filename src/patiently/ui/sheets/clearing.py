"""The question asked before a game's statistics are cleared."""

from collections.abc import Callable

from patiently.core.text import isolated
from patiently.games import GAMES
from patiently.play.words import counted
from patiently.store import Sitting
from patiently.ui.sheets.confirmation import Confirmation


def ask_to_clear(sitting: Sitting, game: str, cleared: Callable[[], object]) -> Confirmation:
    def clear() -> None:
        sitting.results.clear_statistics(game)
        cleared()

    games = counted(sitting.results.history_size(game), "game")
    name = isolated(sitting.player.name)
    scope = ", under every set of rules" if len(sitting.results.option_sets(game)) > 1 else ""
    text = f"This deletes the figures and history of {games} played by {name}{scope}."
    return Confirmation(f"Clear {GAMES[game].title} stats?", text, "Clear", clear)
