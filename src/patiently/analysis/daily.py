"""The daily deal: the first of a date's candidates that a small, frozen search can win.

Everyone must get the same deal from every release, so NOTHING here that bears on the answer may
ever change: not a weight, a width or an order. It leans on the rules alone, which cannot change
either, and on none of the searches that are free to improve.
"""

from collections.abc import Callable
from datetime import date
from functools import lru_cache
from hashlib import sha256
from itertools import count, pairwise
from operator import itemgetter

from patiently.core.moves import Move
from patiently.core.position import Position
from patiently.core.rules import Rules
from patiently.core.traits import Trait
from patiently.engine.search import Budget, Stop, Verdict, solve
from patiently.engine.search.solver import game_solver

_DEEPEST = 260  # moves
_PATIENCE = 30  # moves in a row with no better position

Promise = Callable[[Position], int]
Line = tuple[Move, ...]


def _home(position: Position) -> int:
    return sum(len(pile.cards) for name, pile in position.items() if name[0] in "fo")


def _on_table(position: Position) -> int:
    return -sum(len(pile.cards) for name, pile in position.items() if name[0] in "tplr")


def _cleared(position: Position) -> int:
    return 2 * _on_table(position) + len(position["stock"])


def _unburied(position: Position) -> int:
    """Cards home, less cards face down, less cards that lie on a lower one."""
    piles = [pile for name, pile in position.items() if name[0] == "t"]
    blocks = sum(low.rank < high.rank for pile in piles for low, high in pairwise(pile.cards))
    talon = sum(len(position[name]) for name in ("stock", "waste") if name in position)
    hidden = sum(pile.down for pile in piles)
    return (
        2 * _home(position)
        - 4 * hidden
        - 2 * blocks
        - talon
        - 12 * position.redeals
        - 30 * position.draws
    )


def _few_above_aces(position: Position) -> int:
    piles = [position[name] for name in ("t1", "t2", "t3", "t4")]
    buried = sum(at for pile in piles for at, card in enumerate(pile) if card.rank == 1)
    return 3 * _home(position) - 2 * buried - min(map(len, piles))


@lru_cache(maxsize=256)
def _waits(heights: tuple[int, ...]) -> dict[int, list[int]]:
    """For each rank, how soon each foundation that still wants it will, soonest first."""
    waits: dict[int, list[int]] = {}
    for wait in range(13):
        for step, height in enumerate(heights, 1):
            if height + wait < 13:
                waits.setdefault((step * (height + wait + 1) - 1) % 13 + 1, []).append(wait)
    return waits


def _in_order(position: Position) -> int:
    """A card should lie on one that is wanted later, and best just after it."""
    heights = tuple(len(position[name]) for name in ("f1", "f2", "f3", "f4"))
    waits, trouble = _waits(heights), 0
    for name in ("t1", "t2", "t3", "t4"):
        due = 13
        for under, over in pairwise(position[name]):
            due, wait = min(due, waits[under.rank][-1]), waits[over.rank][0]
            trouble += 4 * max(0, wait - due) + max(0, wait - waits[under.rank][0])
            trouble += 4 * ((under.rank - over.rank) % 13 not in (1, 2, 3, 4))
    return 12 * sum(heights) - sum(height * height for height in heights) // 4 - trouble


# Each game's beam width, and how it judges a position. List a game here before its release.
_SEARCHES: dict[str, tuple[int, Promise]] = {
    "calculation": (16, _in_order),
    "golf": (12, _cleared),
    "idiots-delight": (12, _few_above_aces),
    "klondike": (3, _unburied),
    "midnight-oil": (2, _unburied),
    "monte-carlo": (4, _home),
    "osmosis": (4, _home),
    "pyramid": (16, _cleared),
    "royal-cotillion": (2, lambda position: 2 * _home(position) + _on_table(position)),
    "scorpion": (2, _unburied),
}
_ANY_OTHER: tuple[int, Promise] = (8, _unburied)


def _outline(position: Position) -> object:
    """The order of the cards that have gone makes no difference."""
    piles = (
        (len(p.cards), p.cards[-1:]) if n[0] == "f" else p
        for n, p in position.items()
        if n != "out"
    )
    return *piles, position.redeals, position.draws


def small_search(rules: Rules, start: Position, stop: Stop) -> Line:
    """A winning line or, if it finds none, no moves."""
    width, promise = _SEARCHES.get(rules.id, _ANY_OTHER)
    beam: list[tuple[Position, Line]] = [(start, ())]
    met = set[object]()
    best, best_at = promise(start), 0
    for depth in range(_DEEPEST):
        reached: dict[object, tuple[int, Position, object, Line]] = {}
        for position, line in beam:
            for move in sorted(rules.legal(position), key=str):
                after = rules.after(position, move)
                if rules.won(after):
                    return (*line, move)
                outline = _outline(after)
                if outline not in met and outline not in reached:
                    reached[outline] = -promise(after), after, outline, (*line, move)
        kept = sorted(reached.values(), key=itemgetter(0))[:width]
        if kept and -kept[0][0] > best:
            best, best_at = -kept[0][0], depth
        if not kept or depth - best_at > _PATIENCE or stop.is_set():
            break
        beam = [(position, line) for _, position, _, line in kept]
        met.update(outline for _, _, outline, _ in kept)
    return ()


def daily_deal(game: type[Rules], day: date, stop: Stop) -> int | None:
    """The deal for a day, under default options; None only if stopped."""
    rules = game()
    for attempt in count():
        digest = sha256(f"daily:{game.id}:{day.isoformat()}:{attempt}".encode()).digest()
        deal = 1 + int.from_bytes(digest[:8]) % 999_999_999
        position = rules.deal(deal)
        if Trait.ALWAYS_WINNABLE in rules.traits:
            return deal
        if not _is_hopeless(rules, position) and small_search(rules, position, stop):
            return deal
        if stop.is_set():
            break
    return None


def _is_hopeless(rules: Rules, position: Position) -> bool:
    """Only saves time: the search would fail on such a deal anyway."""
    quick = Budget(positions=50_000)
    return bool(game_solver(rules)) and solve(rules, position, quick).verdict is Verdict.UNWINNABLE
