import pytest
from examples import EXAMPLES, winning_record

from patiently.core.moves import DEAL, turn
from patiently.games import GAMES
from patiently.play.game import Game
from patiently.play.parsing import parse_record
from patiently.store import Leaving, Sitting, Store

MEMORY = "concentration"


def tally(sitting, game):
    totals = sitting.results.totals(game.rules)
    return totals.played, totals.won


def copy(game):
    return Game.from_record(game.record())


@pytest.mark.parametrize("name", GAMES)
def test_a_game_is_there_next_time_and_quitting_gives_nothing_up(name, play):
    with Store.open() as store:
        sitting = Sitting(store)
        game = play.start(sitting, name, 6, seconds=12.5, assisted=True)
        if game.can_undo():
            game.undo()
            sitting.save(game)
    with Store.open() as store:
        sitting = Sitting(store)
        assert sitting.in_progress() == {name}
        resumed = sitting.resume(name)
        assert resumed.record() == game.record()
        assert tally(sitting, game) == (0, 0)
        play.advance(sitting, resumed)
        assert tally(sitting, game) == (1, 1)
        assert sitting.in_progress() == set()
        assert store.take_notices() == []


def test_a_win_is_recorded_once_whatever_follows(sitting, play):
    game = play.start(sitting)
    halfway = copy(game)
    assert not sitting.is_practice(game)
    play.advance(sitting, game)
    for action in (game.undo, game.redo, game.undo):
        action()
        sitting.save(game)
    assert sitting.cost_of_leaving(game) is Leaving.FREE
    sitting.begin(game.same_hand())
    sitting.begin(halfway)
    assert sitting.is_practice(halfway)
    play.advance(sitting, halfway)
    assert tally(sitting, game) == (1, 1)


def test_walking_away_is_free_until_the_game_counts(sitting, play):
    game = play.fresh("calculation")
    sitting.begin(game)
    assert sitting.in_progress() == set()
    game.play(DEAL)
    sitting.save(game)
    assert sitting.cost_of_leaving(game) is Leaving.FREE
    sitting.begin(game.same_hand())
    assert tally(sitting, game) == (0, 0)


def test_undo_does_not_escape_a_loss(sitting, play):
    game = play.start(sitting, moves=1)
    game.undo()
    sitting.save(game)
    assert sitting.cost_of_leaving(game) is Leaving.LOSS
    sitting.begin(game.same_hand())
    assert tally(sitting, game) == (1, 0)


def test_a_lost_game_is_practice_from_then_on(sitting, play):
    lost = copy(play.lose(sitting))
    sitting.begin(lost)
    play.advance(sitting, lost)
    assert tally(sitting, lost) == (1, 0)


def test_a_stuck_game_is_settled_only_when_left(sitting):
    stuck = next(e for e in EXAMPLES if e["game"] == "golf" and e["expect"]["status"] == "stuck")
    game = Game.from_record(parse_record(stuck))
    sitting.begin(game)
    game.counted = True
    sitting.save(game)
    assert sitting.cost_of_leaving(game) is Leaving.STUCK
    assert tally(sitting, game) == (0, 0)
    sitting.begin(game.same_hand())
    assert tally(sitting, game) == (1, 0)


def test_a_game_that_was_never_resumed_is_settled_too(store, sitting, play):
    game = play.start(sitting)
    Sitting(store).begin(game.same_hand())
    assert tally(sitting, game) == (1, 0)


def test_an_earlier_save_of_the_same_game_replaces_nothing(sitting, play):
    game = play.start(sitting, moves=0)
    earlier = copy(game)
    game.seconds, game.assisted = 90.0, True
    play.advance(sitting, game, 4)
    sitting.begin(earlier)
    assert tally(sitting, game) == (0, 0)
    for each in (earlier, sitting.resume("golf")):
        assert (each.moves, each.counted, each.assisted, each.seconds) == ((), True, True, 90)


def test_a_borrowed_id_does_not_make_another_deal_the_same_game(sitting, play):
    game = play.start(sitting)
    other = Game.from_record(game.record()._replace(deal=game.deal + 1, deck=None, moves=()))
    sitting.begin(other)
    assert tally(sitting, game) == (1, 0)
    assert not sitting.is_practice(other)


def test_a_borrowed_id_is_asked_about_and_counts_once(sitting, play):
    game = play.start(sitting)
    borrowed = game.record()._replace(deal=game.deal + 1, deck=None, moves=())
    assert sitting.continues(copy(game))
    assert not sitting.continues(Game.from_record(borrowed))
    for continues in (False, True):
        other = Game.from_record(borrowed)
        assert sitting.continues(other) == continues
        sitting.begin(other)
        other.play(DEAL)
        sitting.save(other)
    sitting.begin(game.same_hand())
    sitting.begin(again := Game.from_record(borrowed))
    assert (tally(sitting, game), sitting.is_practice(again)) == ((2, 0), True)


@pytest.mark.parametrize("moved", [False, True])
def test_a_loaded_game_counts_only_after_a_move_of_mine(moved, play):
    theirs = play.fresh()
    theirs.play(*winning_record("golf").moves[:3])
    with Store.open() as store:
        sitting = Sitting(store)
        for _ in range(2):
            sitting.begin(game := copy(theirs))
        for action in (game.undo, game.redo):
            action()
            sitting.save(game)
        if moved:
            play.advance(sitting, game, 1).undo()
            sitting.save(game)
    with Store.open() as store:
        sitting = Sitting(store)
        cost = sitting.cost_of_leaving(sitting.resume("golf"))
        sitting.begin(theirs.same_hand())
        assert (cost is Leaving.LOSS, tally(sitting, theirs)) == (moved, (moved, 0))


def test_a_record_loaded_already_won_is_not_a_win(sitting):
    game = Game.from_record(winning_record("golf"))
    sitting.begin(game)
    sitting.save(game)
    for action in (game.undo, game.redo):
        action()
        sitting.save(game)
    assert tally(sitting, game) == (0, 0)


def test_a_late_save_does_not_bring_a_replaced_game_back(sitting, play):
    old = play.start(sitting)
    new = play.start(sitting, moves=1)
    sitting.save(old)
    assert sitting.resume("golf").id == new.id


def test_a_cleared_result_is_never_recorded_again(sitting, play):
    game = play.win(sitting)
    other = play.win(sitting, "pyramid")
    sitting.results.clear_statistics("golf")
    sitting.save(game)
    assert (tally(sitting, game), tally(sitting, other)) == ((0, 0), (1, 1))
    assert sitting.results.statistics(game.rules, this_sitting=True).played == 0
    assert [past.game for past in sitting.results.history()] == ["pyramid"]


@pytest.mark.parametrize("text", ["{", "[]", '{"game": "golf", "deal": 1, "moves": ["t9-f1"]}'])
def test_an_unreadable_game_is_kept_aside(text, store, sitting, play, sql):
    play.start(sitting)
    sql("UPDATE slots SET record = ?", text)
    assert sitting.resume("golf") is None
    assert sitting.resume("golf") is None
    (notice,) = store.take_notices()
    assert "Golf cannot be read" in notice
    assert sql("SELECT record FROM set_aside") == [(text,)]


def test_concentration_must_be_finished_once_it_has_a_score(sitting, play):
    game = play.start(sitting, MEMORY, 1)
    assert sitting.cost_of_leaving(game) is Leaving.FREE
    play.advance(sitting, game, 1)
    assert sitting.cost_of_leaving(game) is Leaving.FINISH_FIRST
    play.advance(sitting, game)
    assert sitting.results.totals(game.rules).best == game.score


def test_an_aborted_game_is_uncounted_and_stays_gone(sitting, play):
    game = play.start(sitting, MEMORY)
    sitting.abort(game)
    sitting.save(game)
    assert sitting.resume(MEMORY) is None
    assert tally(sitting, game) == (0, 0)


@pytest.mark.parametrize("leave", ["abort", "replace", "reload"])
def test_a_deal_played_before_sets_no_best(leave, sitting, play):
    game = play.start(sitting, MEMORY, 0)
    again = copy(game) if leave == "reload" else game.same_hand()
    play.advance(sitting, game, 4)
    if leave != "replace":
        sitting.abort(game)
    sitting.begin(again)
    play.advance(sitting, again)
    totals = sitting.results.totals(game.rules)
    assert (totals.played, totals.won) == (1, 1)
    assert totals.best is totals.worst is totals.average is totals.fastest_win is None


def test_a_second_win_of_a_deal_leaves_the_first_as_best(sitting, play):
    first = play.win(sitting, MEMORY, seconds=50)
    play.win(sitting, MEMORY, seconds=5)
    totals = sitting.results.totals(first.rules)
    assert (totals.won, totals.average, totals.fastest_win) == (2, first.score, 50)


def test_a_deal_left_unseen_may_still_set_a_best(sitting, play):
    play.start(sitting, MEMORY, 0)
    game = play.win(sitting, MEMORY)
    assert sitting.results.totals(game.rules).best == game.score


def test_a_concentration_save_is_no_undo(store, sitting, play):
    game = play.start(sitting, MEMORY, 2)
    earlier = copy(game)
    play.advance(sitting, game, 6)
    sitting.begin(earlier)
    assert earlier.moves == game.moves
    assert "no undo" in store.take_notices()[0]
    play.advance(sitting, earlier)
    assert sitting.results.totals(game.rules).best == earlier.score


def test_an_edited_concentration_save_is_a_deal_played_before(sitting, play):
    game = play.start(sitting, MEMORY, 0)
    edited = play.fresh(MEMORY)
    edited.id = game.id
    edited.play(winning_record(MEMORY).moves[0])
    game.play(turn("g52" if edited.moves[0] != turn("g52") else "g51"))
    sitting.save(game)
    sitting.begin(edited)
    play.advance(sitting, edited)
    assert tally(sitting, game) == (1, 1)
    assert sitting.results.totals(game.rules).best is None


def test_a_game_that_another_process_has_just_begun_is_not_lost_to_itself(store, play, monkeypatch):
    theirs = play.start(Sitting(store))
    late = Sitting(store)
    monkeypatch.setattr(late, "_held", lambda slot: None)  # it looked a moment too soon
    assert play.win(late, id=theirs.id).won
    assert tally(late, theirs) == (1, 1)
