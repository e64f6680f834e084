import multiprocessing
import os
from collections import Counter
from contextlib import closing
from itertools import islice
from math import sqrt

import pytest

from patiently.analysis.survey import (
    DealSolver,
    count_deals,
    survey,
    wilson_interval,
    winnable_share,
)
from patiently.core.shuffle import LAST_DEAL
from patiently.engine.search import Verdict
from patiently.games import GAMES


@pytest.mark.parametrize(
    ("wins", "trials", "ends"),
    [(50, 100, (0.4038, 0.5962)), (1, 29, (0.0061, 0.1718)), (0, 20, (0, 0.1611)), (0, 0, (0, 1))],
)
def test_wilsons_interval(wins, trials, ends):
    assert wilson_interval(wins, trials) == pytest.approx(ends, abs=5e-5)


def test_unknown_deals_count_on_both_sides():
    counts = Counter({Verdict.WINNABLE: 40, Verdict.UNKNOWN: 10, Verdict.UNWINNABLE: 50})
    assert winnable_share(counts) == (wilson_interval(40, 100).low, wilson_interval(50, 100).high)


@pytest.mark.parametrize("jobs", [1, 2])
def test_every_deal_is_given_out_once(jobs):
    assert sorted(survey(int, range(5, 60), jobs)) == list(range(5, 60))


def test_workers_can_be_given_the_solver():
    task = DealSolver(GAMES["concentration"](), 10)
    assert list(survey(task, range(3), 2)) == [Verdict.WINNABLE] * 3


def test_all_the_deals_there_are_can_be_started_and_cancelled():
    deals = range(LAST_DEAL + 1)
    with closing(survey(int, deals, 2)) as outcomes:
        assert len(set(islice(outcomes, 10))) == 10
        assert len(multiprocessing.active_children()) == 2
    assert (count_deals(deals), multiprocessing.active_children()) == (2**63, [])


@pytest.mark.parametrize(("task", "error"), [(sqrt, ValueError), (os._exit, ChildProcessError)])
def test_a_worker_that_fails_or_dies_fails_the_survey(task, error):
    with pytest.raises(error):
        list(survey(task, range(-9, 0), 2))
    assert multiprocessing.active_children() == []
