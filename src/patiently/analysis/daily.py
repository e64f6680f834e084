"""The daily deal: the same winnable deal for everyone, in every release.

A game ships a list of them, which starts again after its last day. A game with a `daily_search`
has instead the first of a date's candidates that this small, frozen search can win.

NOTHING here that bears on the answer may ever change: not a weight, a width or an order. The
search uses only a game's rules and its `daily_search`, which cannot change either, and none of the
solvers, which are free to improve.
"""

from datetime import date
from hashlib import sha256
from operator import itemgetter

from patiently.core.layout import Layout
from patiently.core.moves import Move
from patiently.core.position import OUT, Position
from patiently.core.rules import DailySearch, Rules
from patiently.core.traits import Trait
from patiently.core.translation import tr
from patiently.engine.parts import game_file
from patiently.engine.search import Budget, Stop, Verdict, solve
from patiently.engine.search.solver import game_solver
from patiently.games.common import estimates

LIST_FILE = "daily_deals.txt"
_FIRST_LISTED_DAY = date(2027, 1, 1)
_MOST_MOVES = 260
_MOST_MOVES_WITHOUT_GAIN = 30
_MOST_ATTEMPTS = 5000  # may be raised: it decides no deal
_GENERAL_SEARCH = DailySearch(width=8, estimate=estimates.few_buried)

Line = tuple[Move, ...]


class NoDailyDealError(Exception):
    """The game's daily search won none of a date's candidates."""


def _position_key(layout: Layout, position: Position) -> object:
    """Equal for positions that differ only in the order of the cards that have gone."""
    piles = (
        (len(pile.cards), pile.cards[-1:]) if name in layout.foundations else pile
        for name, pile in position.items()
        if name != OUT
    )
    return *piles, position.redeals, position.draws


def small_search(rules: Rules, start: Position, stop: Stop) -> Line:
    """A winning line or, if it finds none, no moves."""
    width, estimate = rules.daily_search or _GENERAL_SEARCH
    layout = rules.layout
    beam: list[tuple[Position, Line]] = [(start, ())]
    seen = set[object]()
    best, best_at = estimate(layout, start), 0
    for depth in range(_MOST_MOVES):
        reached: dict[object, tuple[int, Position, object, Line]] = {}
        for position, line in beam:
            for move in sorted(rules.legal(position), key=str):
                after = rules.after(position, move)
                if rules.won(after):
                    return (*line, move)
                key = _position_key(layout, after)
                if key not in seen and key not in reached:
                    reached[key] = -estimate(layout, after), after, key, (*line, move)
        kept = sorted(reached.values(), key=itemgetter(0))[:width]
        if kept and -kept[0][0] > best:
            best, best_at = -kept[0][0], depth
        if not kept or depth - best_at > _MOST_MOVES_WITHOUT_GAIN or stop.is_set():
            break
        beam = [(position, line) for _, position, _, line in kept]
        seen.update(key for _, _, key, _ in kept)
    return ()


def daily_deal(game: type[Rules], day: date, stop: Stop) -> int | None:
    """The deal for a day, under default options; None only if stopped."""
    if (listed := game_file(game, LIST_FILE)).is_file():
        deals = listed.read_bytes().split()
        return int(deals[(day - _FIRST_LISTED_DAY).days % len(deals)])
    rules = game()
    for attempt in range(_MOST_ATTEMPTS):
        digest = sha256(f"daily:{game.id}:{day.isoformat()}:{attempt}".encode()).digest()
        deal = 1 + int.from_bytes(digest[:8]) % 999_999_999
        position = rules.deal(deal)
        if Trait.ALWAYS_WINNABLE in rules.traits:
            return deal
        if not _is_hopeless(rules, position) and small_search(rules, position, stop):
            return deal
        if stop.is_set():
            return None
    raise NoDailyDealError(
        tr("no winnable deal of {game} was found for {day}", game=game.title, day=day.isoformat())
    )


def _is_hopeless(rules: Rules, position: Position) -> bool:
    """Only saves time: the search would fail on such a deal anyway."""
    quick = Budget(positions=50_000)
    return bool(game_solver(rules)) and solve(rules, position, quick).verdict is Verdict.UNWINNABLE
