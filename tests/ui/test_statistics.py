import pytest
from examples import ALL_RULES, winning_record
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from shading import Stage, double_click

from patiently.games import GAMES
from patiently.play.game import Game
from patiently.play.record import DealKind
from patiently.store import Sitting, Store, ledger
from patiently.store.snapshot import Snapshot
from patiently.ui.preferences import Preferences
from patiently.ui.results.chart import ticks
from patiently.ui.results.wording import option_set_name
from patiently.ui.sheets.replay.watch import WatchSheet
from patiently.ui.sheets.statistics import SessionSheet, StatisticsSheet
from patiently.ui.theme import THEME

RECORD = winning_record("golf")
GOLF = GAMES["golf"](RECORD.options)


@pytest.fixture
def store(home):
    with Store(home) as opened:
        yield opened


@pytest.fixture
def sitting(store):
    return Sitting(store)


@pytest.fixture
def stage(qtbot, store):
    return Stage(qtbot)


def win(sitting, record=RECORD):
    game = Game(GAMES[record.game](record.options), record.deal, record.deck)
    sitting.begin(game)
    for move in record.moves:
        game.play(move)
    game.seconds = 125
    sitting.save(game)


def lose(sitting, rules=GOLF, deal=7):
    game = Game(rules, deal)
    sitting.begin(game)
    while not game.counted:
        game.play(game.legal[0])
    sitting.save(game)
    sitting.begin(Game(rules, 1))


def invent_results(store, count):
    won = Snapshot.of(Game.from_record(RECORD))
    player = store.players()[0].id

    def add(db):
        for at in range(count):
            entry = won.entry._replace(uid=f"{at:032x}", deal=at, won=at % 3 == 0, score=at % 30)
            ledger.add_result(db, player, entry, won.record, (at + 9) * 10**7, ranked=True)

    store.database.write(add)


def open_on(stage, sitting, rules=GOLF):
    return stage.open(StatisticsSheet(sitting, rules, Preferences()))


def row(sheet, name):
    return [cell.text() for cell in sheet.figures.cells[name]]


def go_to_history(stage):
    stage.press("Right", "Tab")
    assert stage.top.history.hasFocus()


def test_this_sitting_stands_beside_all_time(stage, store, sitting):
    win(Sitting(store))
    lose(sitting)
    lose(sitting, deal=8)
    sheet = open_on(stage, sitting)
    assert row(sheet, "Played") == ["2", "3"]
    assert row(sheet, "Won") == ["0", "1"]
    assert row(sheet, "Win rate") == ["0%", "33.3%"]
    assert row(sheet, "Best score")[1] == str(Game.from_record(RECORD).score)
    assert row(sheet, "Current streak") == ["2 losses", "2 losses"]
    assert row(sheet, "Fastest win") == ["–", "2:05"]


def test_option_sets_are_kept_apart(stage, sitting):
    klondike = GAMES["klondike"]
    lose(sitting, klondike({"draw": "3"}))
    lose(sitting, klondike({"draw": "3", "flip": "manual"}))
    sheet = open_on(stage, sitting, klondike({"draw": "1"}))
    assert (sheet.options.count(), sheet.options.currentText()) == (2, "Draw 1")
    assert row(sheet, "Played") == ["0", "0"]
    stage.press("Backtab", "Backtab", "Backtab", "Down")
    assert sheet.options.currentText() == "Draw 3"
    assert row(sheet, "Played") == ["2", "2"]


def test_kinds_of_deal_and_assisted_games_are_kept_apart(stage, sitting):
    rules = GAMES["golf"]()
    for kind, assisted in [("random", False), ("winnable", False), *[("winnable", True)] * 2]:
        game = Game(rules, 1)
        game.kind, game.assisted = DealKind(kind), assisted
        sitting.begin(game)
        game.play(game.legal[0])
        sitting.save(game)
    sitting.begin(Game(rules, 2))
    sheet = open_on(stage, sitting, rules)
    played = [row(sheet, "Played")[1]]
    for keys in (["Backtab", "Backtab", "Down"], ["Down"], ["Tab", "Down"], ["Down"]):
        stage.press(*keys)
        played.append(row(sheet, "Played")[1])
    assert played == ["4", "1", "3", "1", "2"]


def test_option_sets_share_a_name_only_if_they_share_statistics():
    names = {(each.id, option_set_name(each, each.options)) for each in ALL_RULES}
    assert len(names) == len({each for each in ALL_RULES if each.options.get("flip") != "manual"})


def test_another_game_opens_on_the_rules_most_played(stage, sitting):
    lose(sitting, GAMES["klondike"]({"draw": "3"}))
    sheet = open_on(stage, sitting)
    QTest.keyClick(sheet.games, Qt.Key.Key_Up)
    assert (sheet.games.currentText(), sheet.options.currentText()) == ("Klondike", "Draw 3")
    assert row(sheet, "Played") == ["1", "1"]
    assert sheet.history.selected.game == "klondike"


@pytest.mark.parametrize("count", [0, 1, 3, 500])
def test_the_chart_draws_whatever_results_there_are(stage, store, sitting, count):
    invent_results(store, count)
    image = open_on(stage, sitting).chart.grab().toImage()
    plots = range(40, image.height() // 2)  # below the first title
    green = QColor(THEME.good).rgb()
    drawn = any(image.pixel(x, y) == green for x in range(image.width()) for y in plots)
    assert drawn == (count > 0)


@pytest.mark.parametrize("span", [(0, 0), (0, 0.01), (-52, -52), (-7.5, 310), (38.2, 38.3)])
def test_a_scale_takes_in_its_span(span):
    scale = ticks(*span)
    assert scale[0] <= span[0] <= span[1] <= scale[-1]
    assert 2 <= len(scale) <= 6


def test_concentration_charts_only_its_attempts(stage, sitting):
    win(sitting, winning_record("concentration"))
    sheet = open_on(stage, sitting, GAMES["concentration"]())
    assert sheet.chart.accessibleDescription().startswith("Average attempts")


def test_only_the_history_in_view_is_read(stage, store, sitting, monkeypatch):
    invent_results(store, 3000)
    offsets, read = [], sitting.results.history
    monkeypatch.setattr(
        sitting.results, "history", lambda *page: offsets.append(page[-1]) or read(*page)
    )
    sheet = open_on(stage, sitting)
    go_to_history(stage)
    assert sheet.history.selected.deal == 2999
    stage.press("X", "End")
    sheet.history.grab()
    assert sheet.history.selected.deal == 0
    assert offsets == [0, 2900]


def test_enter_watches_a_past_game_and_escape_comes_back(stage, sitting):
    lose(sitting, deal=77)
    win(sitting)
    sheet = open_on(stage, sitting)
    go_to_history(stage)
    stage.press("Down", "Return")
    assert stage.top.title.text() == "Golf, deal 77"
    stage.press("Escape")
    assert stage.top is sheet
    assert sheet.history.hasFocus()


def test_a_double_click_watches(stage, sitting):
    win(sitting)
    sheet = open_on(stage, sitting)
    go_to_history(stage)
    double_click(sheet.history, sheet.history.model().index(0, 1))
    assert isinstance(stage.top, WatchSheet)


def test_deal_again_gives_a_fresh_game_once_the_sheet_has_closed(stage, sitting):
    lose(sitting, deal=77)
    sheet, dealt = open_on(stage, sitting), []
    sheet.deal_again.connect(lambda game: dealt.append((game, stage.top)))
    go_to_history(stage)
    stage.click("Deal again")
    [(game, top)] = dealt
    assert (game.deal, game.rules.options, game.steps, top) == (77, GOLF.options, [], None)
    assert not sitting.is_practice(game)


def test_a_game_that_has_left_the_history_is_explained(stage, sitting):
    win(sitting)
    open_on(stage, sitting)
    go_to_history(stage)
    sitting.results.clear_statistics("golf")
    stage.click("Watch")
    assert "no longer in the history" in stage.words()


def test_an_empty_history_offers_only_to_close(stage, sitting):
    open_on(stage, sitting)
    go_to_history(stage)
    assert [words for words, each in stage.buttons().items() if each.isEnabled()] == ["Close"]


def test_clearing_asks_first_and_spares_other_games(stage, sitting):
    win(sitting)
    lose(sitting, GAMES["klondike"]())
    sheet, cleared = open_on(stage, sitting), []
    sheet.cleared.connect(lambda: cleared.append(sitting.results.history_size("golf")))
    stage.click("Clear stats")
    assert "1 game played by Player" in stage.words()
    stage.press("Return")
    assert (stage.top, cleared, sitting.results.history_size()) == (sheet, [], 2)
    stage.click("Clear stats")
    stage.click("Clear")
    assert (cleared, sitting.results.history_size(), row(sheet, "Played")) == ([0], 1, ["0", "0"])
    assert sheet.history.selected is None


def test_the_longest_name_leaves_room_in_a_small_window(stage, store, sitting):
    sitting.choose_player(store.add_player("W" * 40))
    win(sitting)
    sheet = open_on(stage, sitting)
    assert stage.rect().contains(sheet.geometry())
    go_to_history(stage)
    assert stage.holds_every_button()


def test_the_session_sheet_shows_this_sitting_alone(stage, store, sitting):
    lose(Sitting(store))
    win(sitting)
    sheet = stage.open(SessionSheet(sitting, GOLF))
    assert (row(sheet, "Played"), row(sheet, "Win rate")) == (["1"], ["100%"])
    stage.press("Return")
    assert stage.top is None
