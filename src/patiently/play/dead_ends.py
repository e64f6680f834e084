"""What is left to do in a position: moves worth pointing out, and dead ends."""

from collections import deque
from functools import lru_cache

from patiently.core.layout import Role
from patiently.core.moves import Kind, Move
from patiently.core.position import Pile, Position
from patiently.core.rules import Rules, Step
from patiently.core.traits import Allowance, Trait
from patiently.play.distinct_moves import distinct_moves
from patiently.play.game import Game

# Beyond this many, a dead end goes unannounced rather than slow the table. It is enough for seven
# cards that each move back and forth between two places.
_MOST_POSITIONS = 2**7


def useful_moves(game: Game) -> list[Move]:
    """The legal moves that make progress, foundation moves first. A dead end has none."""
    rules = game.rules
    moves = [move for move in game.legal if rules.is_useful(game.position, move)]
    if moves and is_dead_end(game):
        return []
    return sorted(moves, key=lambda move: not rules.goes_home(move))


def briefly_turned_up(step: Step, reached: Position) -> Position | None:
    """The position to show for a moment, if a card was turned up and at once hidden or removed."""
    if step.move.kind is not Kind.TURN or reached.showing(step.move.source):
        return None
    return step.position.turned_up(step.move.source)


def is_dead_end(game: Game) -> bool:
    """Whether the game is stuck, or its moves provably only go round in circles."""
    rules = game.rules
    if not game.legal:
        return not game.won
    # A proof that rested on unseen cards would give them away.
    if Trait.ALWAYS_WINNABLE in rules.traits or not game.stock_seen:
        return False
    if rules.allowances(game.position).get(Allowance.SHUFFLES):
        return False
    # To return a card to its foundation after taking it back is no progress.
    foundations = rules.layout.foundations
    fuller = (step.position for step in game.steps if step.move.source in foundations)
    most_home = max(rules.progress(each)[0] for each in (game.position, *fuller))
    return _cannot_progress(rules, game.position, most_home)


@lru_cache(maxsize=8)  # the alert asks again whenever the table is refreshed
def _cannot_progress(rules: Rules, start: Position, most_home: int) -> bool:
    """Whether no line turns a card up, or has more than this many cards on foundations or out."""
    if (answer := rules.only_shuttles(start, most_home)) is not None:
        return answer
    _, hidden = rules.progress(start)
    seen, queue = {_with_alike_sorted(rules, start)}, deque([start])
    while queue:
        position = queue.popleft()
        for move in distinct_moves(rules, position, rules.legal(position)):
            reached = rules.after(position, move)
            now_home, now_hidden = rules.progress(reached)
            if now_home > most_home or now_hidden < hidden:
                return False
            if (canonical := _with_alike_sorted(rules, reached)) not in seen:
                if len(seen) == _MOST_POSITIONS:
                    return False
                seen.add(canonical)
                queue.append(reached)
    return True


def _with_alike_sorted(rules: Rules, position: Position) -> Position:
    changes: dict[str, Pile] = {}
    for alike in (rules.interchangeable, rules.layout.by_role[Role.CELL]):
        changes.update(zip(alike, sorted(map(position.pile, alike)), strict=True))
    return position.with_piles(changes)
