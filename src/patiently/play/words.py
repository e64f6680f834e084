"""Moves, games and their figures in plain words."""

from patiently.core.moves import Kind, Move
from patiently.core.position import OUT, STOCK, WASTE, Position
from patiently.core.rules import Rules
from patiently.play.game import Game
from patiently.play.record import DealKind


def describe(rules: Rules, position: Position, move: Move) -> str:
    """A legal move as advice, naming no card that is face down."""
    match move.kind:
        case Kind.DEAL:
            if position[STOCK]:
                return "deal from the stock"
            return "click the empty stock" if WASTE in position else "close the gaps"
        case Kind.SHUFFLE:
            return "shuffle the fans"
        case Kind.TURN:
            return "turn up this card"
    card, other = position[move.source][-move.depth].label, position.top(move.target)
    if move.kind is Kind.PAIR and other:
        return f"pair {card} with {other.label}"
    if move.target == OUT:
        return f"discard {card}"
    verb = "draw" if rules.is_draw(move.depth) else "move"
    if rules.goes_home(move):
        return f"{verb} {card} to the foundation"
    if move.target == WASTE:
        return f"put {card} on the waste"
    where = f"onto {other.label}" if other else f"to {rules.layout[move.target].title.lower()}"
    return f"{verb} {card} {where}"


def origin(game: Game) -> str:
    """How a deal was chosen, if not by chance."""
    if game.day:
        return f"Daily deal of {game.day.day} {game.day:%B %Y}"
    return (
        ", ".join(filter(None, ["Winnable", game.grade])) if game.kind is DealKind.WINNABLE else ""
    )


def cards_of(game: Game) -> str:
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


def sentence(fragment: str) -> str:
    """A reason or an error, with the capital that the window gives it."""
    return fragment[:1].upper() + fragment[1:]
