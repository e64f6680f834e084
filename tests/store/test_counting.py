import pytest
from examples import EXAMPLES, winning_record

from patiently.core.moves import DEAL, turn
from patiently.formats.records import parse_record
from patiently.games import GAMES
from patiently.play.game import Game
from patiently.session.player_session import CostOfLeaving, PlayerSession
from patiently.store import Store

MEMORY = "concentration"


def tally(player_session, game):
    totals = player_session.results.totals(game.rules)
    return totals.played, totals.won


def copy(game):
    return Game.from_record(game.record())


@pytest.mark.parametrize("name", GAMES)
def test_a_game_is_there_next_time_and_quitting_gives_nothing_up(name, play):
    with Store.open() as store:
        player_session = PlayerSession(store)
        game = play.start(player_session, name, 6, seconds=12.5, assisted=True)
        if game.can_undo():
            game.undo()
            player_session.save(game)
    with Store.open() as store:
        player_session = PlayerSession(store)
        assert player_session.in_progress() == {name}
        resumed = player_session.resume(name)
        assert resumed.record() == game.record()
        assert tally(player_session, game) == (0, 0)
        play.advance(player_session, resumed)
        assert tally(player_session, game) == (1, 1)
        assert player_session.in_progress() == set()
        assert store.take_notices() == []


def test_a_win_is_recorded_once_whatever_follows(player_session, play):
    game = play.start(player_session)
    halfway = copy(game)
    assert not player_session.is_practice(game)
    play.advance(player_session, game)
    for action in (game.undo, game.redo, game.undo):
        action()
        player_session.save(game)
    assert player_session.cost_of_leaving(game) is CostOfLeaving.FREE
    player_session.begin(game.same_deal())
    player_session.begin(halfway)
    assert player_session.is_practice(halfway)
    play.advance(player_session, halfway)
    assert tally(player_session, game) == (1, 1)


def test_walking_away_is_free_until_the_game_counts(player_session, play):
    game = play.fresh("calculation")
    player_session.begin(game)
    assert player_session.in_progress() == set()
    game.play(DEAL)
    player_session.save(game)
    assert player_session.cost_of_leaving(game) is CostOfLeaving.FREE
    player_session.begin(game.same_deal())
    assert tally(player_session, game) == (0, 0)


def test_undo_does_not_escape_a_loss(player_session, play):
    game = play.start(player_session, moves=1)
    game.undo()
    player_session.save(game)
    assert player_session.cost_of_leaving(game) is CostOfLeaving.LOSS
    player_session.begin(game.same_deal())
    assert tally(player_session, game) == (1, 0)


def test_a_lost_game_is_practice_from_then_on(player_session, play):
    lost = copy(play.lose(player_session))
    player_session.begin(lost)
    play.advance(player_session, lost)
    assert tally(player_session, lost) == (1, 0)


def test_a_stuck_game_is_settled_only_when_left(player_session):
    stuck = next(e for e in EXAMPLES if e["game"] == "golf" and e["expect"]["status"] == "stuck")
    game = Game.from_record(parse_record(stuck))
    player_session.begin(game)
    game.counted = True
    player_session.save(game)
    assert player_session.cost_of_leaving(game) is CostOfLeaving.STUCK
    assert tally(player_session, game) == (0, 0)
    player_session.begin(game.same_deal())
    assert tally(player_session, game) == (1, 0)


def test_a_game_that_was_never_resumed_is_settled_too(store, player_session, play):
    game = play.start(player_session)
    PlayerSession(store).begin(game.same_deal())
    assert tally(player_session, game) == (1, 0)


def test_an_earlier_save_of_the_same_game_replaces_nothing(player_session, play):
    game = play.start(player_session, moves=0)
    earlier = copy(game)
    game.seconds, game.assisted = 90.0, True
    play.advance(player_session, game, 4)
    player_session.begin(earlier)
    assert tally(player_session, game) == (0, 0)
    for each in (earlier, player_session.resume("golf")):
        assert (each.moves, each.counted, each.assisted, each.seconds) == ((), True, True, 90)


def test_a_borrowed_id_does_not_make_another_deal_the_same_game(player_session, play):
    game = play.start(player_session)
    other = Game.from_record(game.record()._replace(deal=game.deal + 1, deck=None, moves=()))
    player_session.begin(other)
    assert tally(player_session, game) == (1, 0)
    assert not player_session.is_practice(other)


def test_a_borrowed_id_is_asked_about_and_counts_once(player_session, play):
    game = play.start(player_session)
    borrowed = game.record()._replace(deal=game.deal + 1, deck=None, moves=())
    assert player_session.continues(copy(game))
    assert not player_session.continues(Game.from_record(borrowed))
    for continues in (False, True):
        other = Game.from_record(borrowed)
        assert player_session.continues(other) == continues
        player_session.begin(other)
        other.play(DEAL)
        player_session.save(other)
    player_session.begin(game.same_deal())
    player_session.begin(again := Game.from_record(borrowed))
    assert (tally(player_session, game), player_session.is_practice(again)) == ((2, 0), True)


@pytest.mark.parametrize("moved", [False, True])
def test_a_loaded_game_counts_only_after_a_move_of_mine(moved, play):
    theirs = play.fresh()
    theirs.play(*winning_record("golf").moves[:3])
    with Store.open() as store:
        player_session = PlayerSession(store)
        for _ in range(2):
            player_session.begin(game := copy(theirs))
        for action in (game.undo, game.redo):
            action()
            player_session.save(game)
        if moved:
            play.advance(player_session, game, 1).undo()
            player_session.save(game)
    with Store.open() as store:
        player_session = PlayerSession(store)
        cost = player_session.cost_of_leaving(player_session.resume("golf"))
        player_session.begin(theirs.same_deal())
        assert (cost is CostOfLeaving.LOSS, tally(player_session, theirs)) == (moved, (moved, 0))


def test_a_record_loaded_already_won_is_not_a_win(player_session):
    game = Game.from_record(winning_record("golf"))
    player_session.begin(game)
    player_session.save(game)
    for action in (game.undo, game.redo):
        action()
        player_session.save(game)
    assert tally(player_session, game) == (0, 0)


def test_a_late_save_does_not_bring_a_replaced_game_back(player_session, play):
    old = play.start(player_session)
    new = play.start(player_session, moves=1)
    player_session.save(old)
    assert player_session.resume("golf").id == new.id


def test_a_cleared_result_is_never_recorded_again(player_session, play):
    game = play.win(player_session)
    other = play.win(player_session, "pyramid")
    player_session.results.clear_statistics("golf")
    player_session.save(game)
    assert (tally(player_session, game), tally(player_session, other)) == ((0, 0), (1, 1))
    assert player_session.results.statistics(game.rules, this_session=True).played == 0
    assert [past.game for past in player_session.results.history()] == ["pyramid"]


@pytest.mark.parametrize("text", ["{", "[]", '{"game": "golf", "deal": 1, "moves": ["t9-f1"]}'])
def test_an_unreadable_game_is_kept_aside(text, store, player_session, play, sql):
    play.start(player_session)
    sql("UPDATE slots SET record = ?", text)
    assert player_session.resume("golf") is None
    assert player_session.resume("golf") is None
    (notice,) = store.take_notices()
    assert "Golf cannot be read" in notice
    assert sql("SELECT record FROM set_aside") == [(text,)]


def test_concentration_must_be_finished_once_it_has_a_score(player_session, play):
    game = play.start(player_session, MEMORY, 1)
    assert player_session.cost_of_leaving(game) is CostOfLeaving.FREE
    play.advance(player_session, game, 1)
    assert player_session.cost_of_leaving(game) is CostOfLeaving.FINISH_FIRST
    play.advance(player_session, game)
    assert player_session.results.totals(game.rules).best == game.score


def test_an_aborted_game_is_uncounted_and_stays_gone(player_session, play):
    game = play.start(player_session, MEMORY)
    player_session.abort(game)
    player_session.save(game)
    assert player_session.resume(MEMORY) is None
    assert tally(player_session, game) == (0, 0)


@pytest.mark.parametrize("leave", ["abort", "replace", "reload"])
def test_a_deal_played_before_sets_no_best(leave, player_session, play):
    game = play.start(player_session, MEMORY, 0)
    again = copy(game) if leave == "reload" else game.same_deal()
    play.advance(player_session, game, 4)
    if leave != "replace":
        player_session.abort(game)
    player_session.begin(again)
    play.advance(player_session, again)
    totals = player_session.results.totals(game.rules)
    assert (totals.played, totals.won) == (1, 1)
    assert totals.best is totals.worst is totals.average is totals.fastest_win is None


def test_a_second_win_of_a_deal_leaves_the_first_as_best(player_session, play):
    first = play.win(player_session, MEMORY, seconds=50)
    play.win(player_session, MEMORY, seconds=5)
    totals = player_session.results.totals(first.rules)
    assert (totals.won, totals.average, totals.fastest_win) == (2, first.score, 50)


def test_a_deal_left_unseen_may_still_set_a_best(player_session, play):
    play.start(player_session, MEMORY, 0)
    game = play.win(player_session, MEMORY)
    assert player_session.results.totals(game.rules).best == game.score


def test_a_concentration_save_is_no_undo(store, player_session, play):
    game = play.start(player_session, MEMORY, 2)
    earlier = copy(game)
    play.advance(player_session, game, 6)
    player_session.begin(earlier)
    assert earlier.moves == game.moves
    assert "no undo" in store.take_notices()[0]
    play.advance(player_session, earlier)
    assert player_session.results.totals(game.rules).best == earlier.score


def test_an_edited_concentration_save_is_a_deal_played_before(player_session, play):
    game = play.start(player_session, MEMORY, 0)
    edited = play.fresh(MEMORY)
    edited.id = game.id
    edited.play(winning_record(MEMORY).moves[0])
    game.play(turn("g52" if edited.moves[0] != turn("g52") else "g51"))
    player_session.save(game)
    player_session.begin(edited)
    play.advance(player_session, edited)
    assert tally(player_session, game) == (1, 1)
    assert player_session.results.totals(game.rules).best is None


def test_a_game_that_another_process_has_just_begun_is_not_lost_to_itself(store, play, monkeypatch):
    theirs = play.start(PlayerSession(store))
    late = PlayerSession(store)
    monkeypatch.setattr(late, "_stored_game", lambda slot: None)  # it looked a moment too soon
    assert play.win(late, id=theirs.id).won
    assert tally(late, theirs) == (1, 1)
