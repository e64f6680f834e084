"""Other people's solvers, each given our deals under our rules, and timed."""

import json
import os
import re
import signal
import subprocess
import tempfile
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from select import select
from statistics import median
from typing import ClassVar, NamedTuple

from patiently.core.cards import RANKS, Card, Suit, rank_label
from patiently.core.position import STOCK, Position, numbered
from patiently.core.rules import Rules
from patiently.engine.search import Verdict
from patiently.games.families.builder import board
from patiently.games.families.builder.rules import Builder

LIMIT = 1.0  # seconds a deal
COLUMNS = numbered("t", 7)


class Result(NamedTuple):
    verdict: Verdict  # whenever it came, since even a late one can disagree
    seconds: float

    @property
    def decided(self) -> bool:
        return self.verdict is not Verdict.UNKNOWN and self.seconds <= LIMIT

    @property
    def capped(self) -> float:
        return self.seconds if self.decided else LIMIT


class Call(NamedTuple):
    arguments: Sequence[str]
    stdin: str = ""


class Peer(ABC):
    name: ClassVar[str]
    flag: ClassVar[str]
    application: ClassVar[str]
    verdict_patterns: ClassVar[Mapping[str, Verdict]]  # by a pattern in its output
    time_pattern: ClassVar[str | None] = None  # a pattern for its search's milliseconds
    timeout: ClassVar[float] = 1.1 * LIMIT  # after which it is killed

    def __init__(self, path: Path) -> None:
        self.path = path

    @staticmethod
    @abstractmethod
    def plays(rules: Rules) -> bool: ...

    @abstractmethod
    def call(self, rules: Rules, position: Position) -> Call: ...

    @cached_property
    def start_up(self) -> float:
        return median(self._run(Call(["--help"]), 10)[1] for _ in range(9))

    def solve(self, rules: Rules, position: Position) -> Result:
        output, seconds = self._run(self.call(rules, position), self.timeout + self.start_up)
        if output is None:
            return Result(Verdict.UNKNOWN, LIMIT)
        seconds = max(0, seconds - self.start_up)
        if self.time_pattern and (times := re.findall(self.time_pattern, output)):
            seconds = min(seconds, sum(map(float, times)) / 1000)
        for pattern, verdict in self.verdict_patterns.items():
            if re.search(pattern, output):
                return Result(verdict, seconds)
        raise RuntimeError(f"{self.name} gave no verdict on deal {position.deal}:\n{output}")

    def _run(self, call: Call, seconds: float) -> tuple[str | None, float]:
        """The output, or None if out of time; and the CPU time, with that of any children."""
        with tempfile.TemporaryFile() as given, tempfile.TemporaryFile() as output:
            given.write(call.stdin.encode())
            given.seek(0)
            command = [str(self.path), *call.arguments]
            process = subprocess.Popen(
                command, stdin=given, stdout=output, stderr=output, process_group=0
            )
            ending = os.pidfd_open(process.pid)
            try:
                ended, _, _ = select([ending], [], [], seconds)
            finally:
                os.close(ending)
                os.killpg(process.pid, signal.SIGKILL)
                _, process.returncode, usage = os.wait4(process.pid, 0)
            output.seek(0)
            text = output.read().decode(errors="replace")
        return text if ended else None, usage.ru_utime + usage.ru_stime


def _card_text(card: Card) -> str:
    return rank_label(card.rank) + str(card)[-1]


def _spaced(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


class Lonelybot(Peer):
    name, flag, application = "lonelybot", "lonelybot", "lonecli"
    verdict_patterns: ClassVar = {"Solvable in": Verdict.WINNABLE, "Impossible": Verdict.UNWINNABLE}
    time_pattern = r"Run in (\S+) ms"

    @staticmethod
    def plays(rules: Rules) -> bool:
        return rules.id == "klondike" and rules.options["passes"] == "unlimited"

    def call(self, rules: Rules, position: Position) -> Call:
        """It takes a deal only as a seed, whose digits are the swaps that shuffle its pack."""
        suits = (Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS, Suit.SPADES)
        ordered = [Card(rank, suit) for rank in RANKS for suit in suits]
        cards = [*(card for column in COLUMNS for card in position[column]), *position[STOCK][::-1]]
        seed = 0
        for at in range(len(cards) - 1, 0, -1):
            swapped = cards.index(ordered[at])
            seed = seed * (at + 1) + swapped
            cards[at], cards[swapped] = cards[swapped], cards[at]
        return Call(["solve", "exact", str(seed), rules.options["draw"]])


class Solvitaire(Peer):
    name, flag, application = "Solvitaire", "solvitaire", "solvitaire"
    verdict_patterns: ClassVar = {
        r", solved\s*$": Verdict.WINNABLE,
        r", unsolvable\s*$": Verdict.UNWINNABLE,
        r", (timed-out|memory-limit-reached)\s*$": Verdict.UNKNOWN,
    }
    time_pattern = r", [a-z-]+, (\d+)"
    timeout = 3 * LIMIT  # it stops itself, and then is slow to free its table
    streamliners = "none"

    @staticmethod
    def plays(rules: Rules) -> bool:
        return rules.id == "klondike" and rules.options["passes"] == "unlimited"

    def call(self, rules: Rules, position: Position) -> Call:
        def column(name: str) -> list[str]:
            *hidden, top = map(_card_text, position[name])
            return [*map(str.lower, hidden), top]

        deal = {
            "tableau piles": list(map(column, COLUMNS)),
            "stock": list(map(_card_text, position[STOCK])),
        }
        preset = "klondike" if rules.options["draw"] == "3" else "klondike-deal-1"
        flags = f"--type {preset} --streamliners {self.streamliners} --timeout {LIMIT * 1000:.0f}"
        return Call([*flags.split(), "--classify", "/dev/stdin"], json.dumps(deal))


class StreamlinedSolvitaire(Solvitaire):
    """Looks for a quick win first. Either mode may be the faster, so both are run."""

    name = "Solvitaire, streamlined"
    streamliners = "smart-solvability"


class BlackHoleSolver(Peer):
    name, flag, application = "black-hole-solver", "black-hole-solver", "black-hole-solve"
    verdict_patterns: ClassVar = {"Solved!": Verdict.WINNABLE, "Unsolved!": Verdict.UNWINNABLE}

    @staticmethod
    def plays(rules: Rules) -> bool:
        return rules.id == "black-hole" or (rules.id == "golf" and rules.options["strict"] == "off")

    def call(self, rules: Rules, position: Position) -> Call:
        if rules.id == "black-hole":
            fans = (_spaced(position[fan]) for fan in numbered("t", 17))
            lines = [f"Foundations: {_spaced(position['f1'])}", *fans]
            flags = ["--game", "black_hole", "--quiet", "--rank-reach-prune"]
            return Call(flags, "\n".join(lines) + "\n")
        kings = {"dead": [], "queen": ["--queens-on-kings"], "wrap": ["--wrap-ranks"]}
        lines = [
            f"Talon: {_spaced(position[STOCK][::-1])}",
            f"Foundations: {_spaced(position['f1'])}",
            *(_spaced(position[column]) for column in COLUMNS),
        ]
        flags = ["--game", "golf", "--quiet", *kings[rules.options["kings"]]]
        return Call(flags, "\n".join(lines) + "\n")


class Lblsolve(Peer):
    """Plays one deal with the draw, so it is a peer only on a last deal."""

    name, flag, application = "lblsolve", "lblsolve", "lbl"
    verdict_patterns: ClassVar = {
        "Game solved": Verdict.WINNABLE,
        "no solutions": Verdict.UNWINNABLE,
    }

    @staticmethod
    def plays(rules: Rules) -> bool:
        return rules.id == "midnight-oil"

    def call(self, rules: Rules, position: Position) -> Call:
        fans = (pile.cards for name, pile in position.items() if name.startswith("t"))
        return Call(["--merci"], "".join(" ".join(map(_card_text, fan)) + "\n" for fan in fans))


class FreecellSolver(Peer):
    name, flag, application = "Freecell Solver", "fc-solve", "fc-solve"
    verdict_patterns: ClassVar[Mapping[str, Verdict]] = {
        "is solveable": Verdict.WINNABLE,
        "could not solve": Verdict.UNWINNABLE,
    }
    mode = "-to 01ABCDE"  # its complete search

    @staticmethod
    def plays(rules: Rules) -> bool:
        return rules.id in (
            "freecell",
            "bakers-game",
            "eight-off",
            "seahaven",
            "beleaguered-castle",
        )

    def call(self, rules: Rules, position: Position) -> Call:
        assert isinstance(rules, Builder)
        game = f"--game {rules.id.replace('-', '_')} --freecells-num {len(rules.cells)}"
        return Call(
            f"{game} {self.mode} -m".split(), "\n".join(board.write(rules, position)) + "\n"
        )


class QuickFreecellSolver(FreecellSolver):
    """Its fastest preset can miss a win, so it proves no loss."""

    name = "Freecell Solver, -l lg"
    verdict_patterns: ClassVar = {"is solveable": Verdict.WINNABLE, "": Verdict.UNKNOWN}
    mode = "-l lg"

    @staticmethod
    def plays(rules: Rules) -> bool:
        return rules.id == "freecell"


PEERS = (
    Lonelybot,
    Solvitaire,
    StreamlinedSolvitaire,
    BlackHoleSolver,
    Lblsolve,
    FreecellSolver,
    QuickFreecellSolver,
)
