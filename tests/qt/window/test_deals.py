"""Winnable and daily deals, in the window."""

import threading
from datetime import date, timedelta

import pytest

from patiently.analysis.deals import grade_of
from patiently.engine.search import Budget, Verdict, solve
from patiently.play.gestures import Spot
from patiently.play.record import DealKind, Grade
from patiently.session import deal_pool


@pytest.fixture(autouse=True)
def any_deals(monkeypatch):
    """Here New really searches, and the shelf is filled at once."""
    monkeypatch.setattr(deal_pool, "_REFILL_AFTER", 0)


@pytest.fixture
def gate(monkeypatch):
    """Holds every search for a winnable deal until it is opened, or the search is stopped."""
    opened, find = threading.Event(), deal_pool._find

    def held(rules, grade, stop):
        while not opened.wait(0.002) and not stop.is_set():
            pass
        return find(rules, grade, stop)

    monkeypatch.setattr(deal_pool, "_find", held)
    return opened


def dealt(me, after=None):
    me.qtbot.waitUntil(lambda: me.game is not None and me.game is not after, timeout=120_000)
    me.view.finish_moving()
    return me.game


def win(me):
    for move in solve(me.game.rules, me.game.position, Budget(600)).line:
        if move.source:
            me.controller.act(me.controller.gestures.choose(Spot(move.source), quick=True))
        else:
            me.keys("D")
    assert me.game.won


def test_a_new_player_is_dealt_a_proved_game_and_told_so(start):
    me = start("golf")
    game = dealt(me)
    assert solve(game.rules, game.position, Budget(600)).verdict is Verdict.WINNABLE
    assert (game.kind, game.grade) == (DealKind.WINNABLE, grade_of(game.rules, game.deal))
    assert f"Winnable, {game.grade}" in me.status_text
    assert dealt(start("golf")).record() == game.record()


def test_new_is_instant_from_the_shelf_even_in_a_later_sitting(start, request):
    me = start("golf")
    rules = dealt(me).rules
    me.qtbot.waitUntil(lambda: len(me.session.deal_pool.ready(rules, None)) == 3, timeout=120_000)
    ready = [deal for deal, _ in me.session.deal_pool.ready(rules, None)]
    request.getfixturevalue("gate")
    me = start()
    for deal in ready:
        me.keys("F2")
        assert me.game.deal == deal


@pytest.mark.parametrize(
    ("words", "kind", "grade"),
    [("Winnable and hard", DealKind.WINNABLE, Grade.HARD), ("Any deal", DealKind.RANDOM, None)],
)
def test_new_keeps_to_the_choice_made_in_new_game(start, words, kind, grade):
    me = start("golf --deal 1")
    first = me.game
    me.keys("Shift+F2")
    me.press(words)
    me.press("Deal")
    second = dealt(me, after=first)
    me = start()
    first = me.game
    me.keys("F2")
    assert [(each.kind, each.grade) for each in (second, dealt(me, first))] == [(kind, grade)] * 2


def test_a_choice_of_deals_is_for_one_game(start):
    me = start("golf --deal 1")
    me.keys("Shift+F2")
    me.press("Winnable and hard")
    me.press("Deal")
    grades = [me.session.settings.next_deal(game).grade for game in ("golf", "pyramid")]
    assert grades == [Grade.HARD, None]


def test_concentration_offers_no_grades(start):
    me = start("concentration --deal 1")
    me.keys("Shift+F2")
    assert list(me.dialog.choices) == ["winnable", "any"]


def test_play_winnable_replaces_a_game_that_is_not_what_was_asked_for(start):
    start("golf --deal 1")
    easy = dealt(start("golf --winnable easy"))
    assert easy.grade is Grade.EASY
    assert start("golf --winnable").game.id == easy.id


def test_the_table_is_not_held_up_by_the_search(start, gate):
    me = start("golf --deal 1")
    first = me.game
    me.keys("F2")
    assert me.status_text == "Finding a winnable deal…"
    me.keys("D")
    assert len(first.steps) == 1
    gate.set()
    me.qtbot.waitUntil(lambda: me.dialog_title == "Give up this game?", timeout=120_000)
    assert me.game is first


@pytest.mark.parametrize("leave", ["Ctrl+G", "F10"])
def test_a_deal_found_after_the_player_has_left_is_dropped(start, gate, leave):
    me = start("golf --deal 1")
    me.keys("F2", leave)
    gate.set()
    me.qtbot.waitUntil(lambda: "errand" not in [each.name for each in threading.enumerate()])
    me.keys("Shift")
    assert me.game is None
    assert start("golf").game.deal == 1


def test_the_daily_deal_has_a_slot_of_its_own(golfer, start):
    me = start("golf --daily")
    daily = dealt(me)
    assert (daily.kind, daily.day) == (DealKind.DAILY, date.today())
    assert "Daily deal of" in me.status_text
    me.keys("D")
    assert start().game.id == daily.id
    me = start("golf")
    assert (me.game.deal, len(me.game.steps), me.played_and_won) == (1, 1, (0, 0))
    assert len(start("golf --daily").game.steps) == 1


def test_new_after_a_daily_deal_returns_to_the_unfinished_game(golfer, start):
    unfinished = golfer.game.id
    me = start("golf --daily")
    dealt(me)
    win(me)
    me.keys("F2")
    assert (me.dialog, me.game.id, me.played_and_won) == (None, unfinished, (1, 1))
    assert "left unfinished" in me.status_text


def test_the_calendar_shows_the_days_won_and_the_streak(golfer):
    me, today = golfer, date.today()
    for back in (0, 1, 3):
        before = me.game
        me.keys("Ctrl+Shift+D", *["Left"] * back, "Return")
        assert dealt(me, after=before).day == today - timedelta(back)
        win(me)
    me.keys("Ctrl+Shift+D", "Right")
    assert me.dialog.day == today
    assert me.dialog.summary.text() == "Streak: 2 days  ·  3 days won"
    me.press("‹ Earlier")
    assert me.dialog.day == today.replace(day=1) - timedelta(1)
    assert me.dialog.month_name.text() == f"{me.dialog.day:%B %Y}"


def test_a_search_that_fails_says_so_and_stops_waiting(start, qtbot, monkeypatch):
    def fail(*_):
        raise MemoryError

    monkeypatch.setattr(deal_pool, "_find", fail)
    with qtbot.captureExceptions() as raised:
        me = start("golf")
        me.wait_for_tasks()
    assert [kind for kind, *_ in raised] == [MemoryError]
    assert (me.dialog_title, me.table.message) == ("No deal was found", "")
    assert me.dialog.text.text() == "The search failed: it ran out of memory."
