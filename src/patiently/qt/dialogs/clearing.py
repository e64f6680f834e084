"""The question asked before a game's statistics are cleared."""

from collections.abc import Callable

from patiently.core.translation import isolated
from patiently.games import GAMES
from patiently.qt.dialogs.question import QuestionDialog, confirmation
from patiently.session.player_session import PlayerSession
from patiently.text.words import counted


def ask_to_clear(
    player_session: PlayerSession, game: str, cleared: Callable[[], object]
) -> QuestionDialog:
    def clear() -> None:
        player_session.results.clear_statistics(game)
        cleared()

    games = counted(player_session.results.history_size(game), "game")
    name = isolated(player_session.player.name)
    scope = (
        ", under every set of rules" if len(player_session.results.option_sets(game)) > 1 else ""
    )
    text = f"This deletes the figures and history of {games} played by {name}{scope}."
    return confirmation(f"Clear {GAMES[game].title} stats?", text, "Clear", clear)
