"""Verdicts: can a position be won, with every card known? See docs/solver.md."""

from patiently.engine.parts import is_compiled
from patiently.engine.search.solver import solve
from patiently.engine.search.types import Budget, Solution, Stop, Verdict

__all__ = ["Budget", "Solution", "Stop", "Verdict", "is_compiled", "solve"]
