"""What `solve` promises, whichever search does the work."""

from dataclasses import replace

import pytest
from examples import has_kernel, winning_record

from patiently.core.moves import DEAL, parse_move, turn
from patiently.engine.search import Budget, Solution, Stop, Verdict, reference, solve, solver
from patiently.engine.search.shortening import shorten_line
from patiently.engine.search.solver import FalseWinError, check_win
from patiently.games import GAMES
from patiently.play.game import Game

FOREVER = 10**6


def near_the_win(game, moves_short):
    record = winning_record(game)
    return Game.from_record(record._replace(moves=record.moves[:-moves_short]))


@pytest.mark.parametrize("game", GAMES)
def test_with_no_compiler_the_reference_search_finds_the_win(game, monkeypatch):
    monkeypatch.setattr(solver, "game_solver", lambda game: None)
    played = near_the_win(game, 5)
    played.play(*solve(played.rules, played.position, Budget(FOREVER)).line)
    assert played.won


@pytest.mark.parametrize("game", GAMES)
def test_a_won_game_is_winnable_with_nothing_left_to_do(game):
    won = Game.from_record(winning_record(game))
    found = solve(won.rules, won.position)
    assert (found.verdict, found.line) == (Verdict.WINNABLE, ())


def test_concentration_is_won_in_26_attempts_even_with_a_card_turned():
    game = Game(GAMES["concentration"](), 5)
    game.play(turn("g30"))
    game.play(*solve(game.rules, game.position).line)
    assert (game.won, game.score) == (True, 26)


@pytest.mark.parametrize("line", [(DEAL,), (parse_move("p1-out"),)])
def test_a_false_win_is_never_a_verdict(line, monkeypatch):
    monkeypatch.setattr(
        solver, "game_solver", lambda game: lambda *_: Solution(Verdict.WINNABLE, line)
    )
    rules = GAMES["pyramid"]()
    with pytest.raises(FalseWinError):
        solve(rules, rules.deal(1))


@pytest.mark.parametrize("game", [game for game in GAMES if has_kernel("solver", game)])
@pytest.mark.parametrize(
    "limit", [{"seconds": 0}, {"positions": 3}, {"memory": 0}, {"memory": 9000}]
)
def test_a_budget_too_small_never_gives_a_wrong_verdict(game, limit):
    start = Game.from_record(winning_record(game)._replace(moves=()))
    budget = replace(Budget(FOREVER, positions=50_000), **limit)
    for search in (solve, reference.search):
        assert search(start.rules, start.position, budget).verdict is not Verdict.UNWINNABLE


def test_a_search_that_must_forget_positions_still_reaches_the_same_verdicts():
    rules = GAMES["pyramid"]({"passes": 2})
    normal = [solve(rules, rules.deal(deal), Budget(FOREVER)) for deal in range(20)]
    tight = Budget(FOREVER, positions=300_000, memory=80_000)
    small_memory = [solve(rules, rules.deal(deal), tight) for deal in range(20)]
    decided = [(a, b) for a, b in zip(normal, small_memory, strict=True) if b.verdict != "unknown"]
    assert all(a.verdict is b.verdict for a, b in decided)
    assert any(b.positions > a.positions for a, b in decided)


def test_shortening_drops_a_trip_round_the_stock():
    record = winning_record("osmosis")
    start = Game.from_record(record._replace(moves=()))
    trip = (DEAL,) * 13  # 35 cards in threes, and the waste turned back
    check_win(start.rules, start.position, trip + record.moves)
    with_trip = shorten_line(start.rules, start.position, trip + record.moves, Stop())
    assert with_trip == shorten_line(start.rules, start.position, record.moves, Stop())


@pytest.mark.parametrize("game", ["klondike", "scorpion", "midnight-oil"])
def test_a_shortened_line_still_wins_and_is_shorter(game):
    record = winning_record(game)
    start = Game.from_record(record._replace(moves=()))
    line = shorten_line(start.rules, start.position, record.moves, Stop())
    check_win(start.rules, start.position, line)
    assert len(line) < len(record.moves)
