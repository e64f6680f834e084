"""Moves, games and their figures in plain words."""

from patiently.play.game import Game
from patiently.play.record import DealKind


def deal_origin(game: Game) -> str:
    """How a deal was chosen, if not by chance."""
    if game.day:
        return f"Daily deal of {game.day.day} {game.day:%B %Y}"
    return (
        ", ".join(filter(None, ["Winnable", game.grade])) if game.kind is DealKind.WINNABLE else ""
    )


def deal_name(game: Game) -> str:
    return "given deck" if game.deck else f"deal {game.deal}"


def counted(number: int, one: str, many: str = "") -> str:
    """
    >>> counted(1, "game"), counted(1200, "loss", "losses")
    ('1 game', '1,200 losses')
    """
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def clock_text(seconds: float) -> str:
    """A length of time, as a clock shows it.

    >>> clock_text(65.9), clock_text(3600)
    ('1:05', '1:00:00')
    """
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def capitalised(fragment: str) -> str:
    """A reason or an error, with the capital that the window gives it."""
    return fragment[:1].upper() + fragment[1:]
