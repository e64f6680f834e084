"""What the compiled players share: trying each move in many imagined deals.

A kernel subclasses it. Its `__init__` calls `begin` and fills in the first state, which is
any struct. It says what a sensible player would think of each move (`consider`), and that habit
plays out the imagined deals. Played out on the true deal, the same habit grades it.
"""

import cython
from cython.cimports.libc.stdint import int32_t, int64_t, uint8_t, uint64_t
from cython.cimports.libc.string import memcpy
from cython.cimports.patiently.engine.hints.sampling import (
    MOST_CHOICES,
    MOST_STATE_WORDS,
    WIN,
    AnyState,
    Choice,
)

from patiently.engine.hints.plan import Plan, behind_in
from patiently.engine.hints.view import PlayerView
from patiently.engine.search.bounds import check_bounds

GOLDEN = cython.declare(uint64_t, 0x9E3779B97F4A7C15)
KNUTH = cython.declare(uint64_t, 6364136223846793005)  # his 64-bit congruential multiplier
OVERFLOW = cython.declare(cython.int, MOST_CHOICES - 1)  # this place takes any move too many


class SamplingPolicy:
    def __init__(self, view: PlayerView) -> None:
        check_bounds(view.rules, view.position)
        self.view, self.rules, self.position = view, view.rules, view.position

    def begin(
        self, state_size: cython.int, effort: int64_t, care: cython.int, whim: cython.int
    ) -> cython.p_void:
        """Return the first state, zeroed, to be filled in.

        `effort` is the playouts spent on a hint. Up to `care` is added at random to each liking
        in those, and up to `whim` when a deal is graded.
        """
        if state_size > 8 * MOST_STATE_WORDS:
            raise OverflowError(f"{self.rules.id}: the state needs more than MOST_STATE_WORDS")
        self.size, self.effort, self.care, self.whim = state_size, effort, care, whim
        return self.start

    # What a kernel says.

    def imagine(self, state: AnyState) -> None:
        """Arrange the unseen cards, and any reshuffles to come, at random."""

    def consider(self, state: AnyState) -> None:
        """`offer` each sensible move, looking at no unseen card; none, if the game is over.

        Every move must get somewhere, so that a playout ends.
        """

    def consider_first(self, state: AnyState) -> None:
        """The moves that a hint chooses among, if they are more than habit would consider."""
        self.consider(state)

    def make(self, state: AnyState, move: int32_t) -> None:
        """Change the state."""

    def worth(self, state: AnyState) -> cython.int:
        """WIN for a won game, and less, by how near it came, for a lost one."""
        return 0

    def plan_for(self, move: int) -> Plan:
        """The real moves that one of the kernel's first moves stands for."""
        raise NotImplementedError

    # What a kernel calls.

    @cython.final
    def offer(self, move: int32_t, liking: int32_t) -> None:
        if self.offered_count < OVERFLOW:
            self.offered[self.offered_count] = Choice(move, liking)
            self.offered_count += 1
        else:
            self.offered[OVERFLOW] = Choice(move, 1)  # nothing can be raised without the GIL

    def checked_plans(self) -> list[Plan]:
        plans = self.plans()
        self.check_room()
        return plans

    def check_room(self) -> None:
        """Call it before trusting an answer: it raises if a move was ever left out."""
        if self.offered[OVERFLOW].liking:
            raise OverflowError(f"{self.rules.id}: more than {OVERFLOW} moves were offered at once")

    @cython.final
    def reseed(self, seed: uint64_t) -> None:
        self.chance = (seed + 1) * GOLDEN
        self.chance = (self.chance ^ (self.chance >> 31)) * GOLDEN

    @cython.final
    def below(self, bound: cython.int) -> cython.int:
        """A random number from 0 up to, but not including, the bound."""
        self.chance = self.chance * KNUTH + 1
        return (self.chance >> 32) * bound >> 32

    @cython.final
    def shuffle(self, cards: cython.pointer[uint8_t], count: cython.int) -> None:
        at: cython.int
        for at in range(count - 1, 0, -1):
            other: cython.int = self.below(at + 1)
            cards[at], cards[other] = cards[other], cards[at]

    # The trials.

    def play_out(self, state: AnyState, noise: cython.int) -> cython.int:
        """Play to the end by habit, and return what that came to."""
        at: cython.int
        while True:
            self.offered_count = 0
            self.consider(state)
            if not self.offered_count:
                return self.worth(state)
            best: Choice = Choice(0, 0)
            for at in range(self.offered_count):
                liking: int32_t = self.offered[at].liking + (self.below(noise) if noise else 0)
                if at == 0 or liking > best.liking:
                    best = Choice(self.offered[at].move, liking)
            self.make(state, best.move)

    @cython.final
    def trial(self, move: int32_t, first: uint64_t, worlds: int64_t) -> int64_t:
        """A move's total worth over some imagined deals. Every move meets the same ones."""
        state = cython.declare(uint64_t[MOST_STATE_WORDS])
        total: int64_t = 0
        world: int64_t
        for world in range(worlds):
            memcpy(state, self.start, self.size)
            self.reseed(first + world)
            self.imagine(state)
            self.make(state, move)
            total += self.play_out(state, self.care)
        return total

    def plans(self) -> list[Plan]:
        """Best first. After each round the worse half drop out, so close calls get most trials."""
        self.offered_count = 0
        self.consider_first(self.start)
        liking = {
            self.offered[at].move: self.offered[at].liking for at in range(self.offered_count)
        }
        running = sorted(liking, key=lambda each: (-liking[each], each))
        totals = dict.fromkeys(running, 0)
        dropped: list[int] = []
        results: list[dict[int, int]] = []
        rounds = (len(running) - 1).bit_length()
        first: uint64_t = self.view.seed << 32
        move: int32_t
        while len(running) > 1:
            worlds: int64_t = max(1, self.effort // (rounds * len(running)))
            for move in running:
                with cython.nogil:
                    total: int64_t = self.trial(move, first, worlds)
                totals[move] += total
            first += worlds
            running.sort(key=lambda each: -totals[each])
            results.append({each: totals[each] for each in running})
            kept = (len(running) + 1) // 2
            running, dropped = running[:kept], running[kept:] + dropped
        return [
            self.plan_for(each).ranked(behind_in(results, each, running[0]))
            for each in running + dropped
        ]

    def drop_whim(self) -> None:
        """Make `win_rate` play as the trials do, for learning a habit's weights."""
        self.whim = self.care

    def win_rate(self, games: cython.int) -> float:
        """How often habit, with a little whim, wins with the cards as they lie in the sight."""
        state = cython.declare(uint64_t[MOST_STATE_WORDS])
        won: cython.int = 0
        game: cython.int
        with cython.nogil:
            for game in range(games):
                memcpy(state, self.start, self.size)
                self.reseed(game)
                won += self.play_out(state, self.whim) == WIN
        return cython.cast(cython.double, won) / games
