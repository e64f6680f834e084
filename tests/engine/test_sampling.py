"""The compiled policies' bounds. Some are tried with a small policy that is built for the test."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import patiently
from patiently.analysis.hints import best_plans
from patiently.engine.hints.view import view_after
from patiently.engine.search.bounds import OutOfBoundsError
from patiently.games import GAMES

SOURCE = """
from patiently.engine.hints.sampling cimport AnyState, SamplingPolicy

cdef class Kernel(SamplingPolicy):
    cdef int moves

    def __init__(self, view, moves, state_size=8):
        super().__init__(view)
        self.moves = moves
        self.init_state(state_size, 1, 0, 0)

    cdef void offer_first_moves(self, AnyState state) noexcept nogil:
        for move in range(self.moves):
            self.offer(move, 0)

    def plan_for(self, move):
        from patiently.engine.hints.plan import Plan
        return Plan((move,))
"""
TRIAL = """
from crowded import Kernel
from patiently.analysis.deals import view_of_deal
from patiently.games import GAMES

for sizes in ((127, 512), (128, 512), (1, 513)):
    try:
        policy = Kernel(view_of_deal(GAMES["golf"](), 1), *sizes)
        plans = policy.plans()
        policy.check_overflow()
        print(len(plans))
    except OverflowError as error:
        print(error)
"""


def test_too_many_moves_or_too_large_a_state_is_an_error(tmp_path):
    (tmp_path / "crowded.pyx").write_text(SOURCE)
    env = os.environ | {"PYTHONPATH": str(Path(patiently.__file__).parents[1]), "CFLAGS": "-O0"}

    def python(*arguments):
        command = [sys.executable, *arguments]
        done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    python("-m", "Cython.Build.Cythonize", "-3", "--inplace", "crowded.pyx")
    assert python("-c", TRIAL).splitlines() == [
        "127",
        "golf: more than 127 moves were offered at once",
        "golf: the state needs more than MOST_STATE_WORDS",
    ]


@pytest.mark.parametrize(
    ("game", "source", "target", "count"),
    [
        ("calculation", "f1", "t1", 1),
        ("calculation", "stock", "hand", 2),
        ("golf", "t1", "t2", 1),
        ("golf", "t1", "stock", 1),
        ("idiots-delight", "stock", "t1", 1),
        ("idiots-delight", "t2", "t1", 1),
        ("klondike", "t7", "waste", 1),
        ("monte-carlo", "g1", "stock", 1),
        ("osmosis", "r1", "waste", 1),
        ("osmosis", "stock", "r4", 1),
        ("pyramid", "p28", "waste", 1),
        ("royal-cotillion", "stock", "l4", 1),
        ("scorpion", "t1", "stock", 1),
    ],
)
def test_a_policy_refuses_a_pile_that_it_has_no_room_for(game, source, target, count):
    rules = GAMES[game]()
    with pytest.raises(OutOfBoundsError):
        best_plans(view_after(rules, (), rules.deal(1).carried(source, target, count)))
