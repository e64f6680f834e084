"""A player's statistics and history, and the short account given on leaving a game."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QTabWidget, QWidget

from patiently.core.errors import InputError
from patiently.core.rules import Rules
from patiently.core.translation import isolated
from patiently.games import GAMES
from patiently.play.game import Game
from patiently.play.record import DealKind
from patiently.qt.dialogs.clearing import ask_to_clear
from patiently.qt.dialogs.controls import Choice
from patiently.qt.dialogs.dialog import Dialog
from patiently.qt.dialogs.question import message
from patiently.qt.dialogs.replay.watch import WatchDialog
from patiently.qt.results.chart import Chart
from patiently.qt.results.figures import Figures
from patiently.qt.results.history import History
from patiently.qt.widgets import label
from patiently.session.player_session import PlayerSession
from patiently.session.preferences import Preferences
from patiently.text.results import option_set_name
from patiently.text.words import capitalised

_KINDS = {"All deals": None, **{f"{kind.title()} deals": kind for kind in DealKind}}
_ASSISTANCE = {"All play": None, "Unassisted": False, "Assisted": True}
_CHART_POINTS = 60
_LONG_HISTORY = 10_000  # games, whose chart would hold up the sheet


class StatisticsDialog(Dialog):
    deal_again = Signal(object)  # a Game for the table
    cleared = Signal()

    def __init__(
        self, player_session: PlayerSession, rules: Rules, preferences: Preferences
    ) -> None:
        super().__init__(
            f"Statistics for {isolated(player_session.player.name)}", width=960, height=660
        )
        self._player_session, self._opened_on, self._preferences = (
            player_session,
            rules,
            preferences,
        )
        self._option_sets: list[Rules] = []
        self.games, self.options = _choice("Game"), _choice("Rules")
        for game in GAMES.values():
            self.games.addItem(game.title, game.id)
        self.games.setCurrentIndex(self.games.findData(rules.id))
        self.kinds, self.assistance = _choice("Kind of deal"), _choice("Assistance")
        self.kinds.addItems(list(_KINDS))
        self.assistance.addItems(list(_ASSISTANCE))
        self.figures = Figures("This sitting", "All time")
        self.chart = Chart()
        self.history = History(player_session)
        self.tabs = QTabWidget()
        self._lay_out()

        self._clear_button = self.add_button("Clear stats…", self._ask_to_clear, aside=True)
        self._history_buttons: list[QPushButton] = []
        self._add_history_button("Deal again", self._deal_again)
        self._add_history_button("Review", self._review)
        self._watch_button = self._add_history_button("Watch", self._watch)
        self._close_button = self.add_button("Close", self.reject, default=True)

        self.games.currentIndexChanged.connect(self._show_game)
        for choice in (self.options, self.kinds, self.assistance):
            choice.activated.connect(self._show_figures)
        self.tabs.currentChanged.connect(self._offer_actions)
        self.history.doubleClicked.connect(self._watch_button.click)
        self._show_game()

    @property
    def rules(self) -> Rules:
        """The game and option set on show."""
        return self._option_sets[self.options.currentIndex()]

    @property
    def _among(self) -> dict[str, Any]:
        kind, assistance = self.kinds.currentText(), self.assistance.currentText()
        return {"kind": _KINDS[kind], "assisted": _ASSISTANCE[assistance]}

    def first_focus(self) -> QWidget:
        return self.tabs

    def _lay_out(self) -> None:
        choices = QHBoxLayout()
        self.body.addLayout(choices)
        for choice in (self.games, self.options, self.kinds, self.assistance):
            choices.addWidget(choice)
        choices.addStretch()
        self.body.addWidget(self.tabs, 1)
        self.tabs.addTab(_page(self.figures, self.chart), "Figures")
        self.tabs.addTab(_page(self.history), "History")

    def _add_history_button(self, text: str, act: Callable[[Game], None]) -> QPushButton:
        made = self.add_button(text, lambda: self._with_past_game(act))
        self._history_buttons.append(made)
        return made

    def _show_game(self) -> None:
        game = GAMES[self.games.currentData()]
        playing = game.id == self._opened_on.id
        first = self._opened_on if playing else game(self._preferences.of(game.id).options)
        played = [game(options) for options in self._player_session.results.option_sets(game.id)]
        # Another game opens on the rules most played, which are sure to have something to show.
        offered = [first, *played] if playing else [*played, first]
        named = {option_set_name(each, each.options): each for each in offered}
        self._option_sets = list(named.values())
        self.options.clear()
        self.options.addItems(list(named))
        self.history.load(game.id)
        self._show_figures()
        self._offer_actions()

    def _show_figures(self) -> None:
        results, rules = self._player_session.results, self.rules
        all_time = results.statistics(rules, **self._among)
        self.figures.fill(results.statistics(rules, this_session=True, **self._among), all_time)
        if all_time.played < _LONG_HISTORY:
            self._plot()
        else:
            self.chart.plot_later(self._plot)

    def _plot(self) -> None:
        self.chart.plot(
            self._player_session.results.trend(self.rules, _CHART_POINTS, **self._among), self.rules
        )

    def _offer_actions(self) -> None:
        in_history = self.tabs.currentWidget() is self.history.parentWidget()
        any_results = self.history.selected is not None
        has_options = any(option.changes_odds for option in self.rules.offered)
        self.options.setVisible(has_options and not in_history)  # the history lists every set
        self.kinds.setVisible(not in_history)
        self.assistance.setVisible(not in_history)
        self._clear_button.setEnabled(any_results)
        for each in self._history_buttons:
            each.setVisible(in_history)
            each.setEnabled(any_results)
        self._watch_button.setDefault(in_history and any_results)
        self._close_button.setDefault(not self._watch_button.isDefault())

    def _with_past_game(self, act: Callable[[Game], None]) -> None:
        if past := self.history.selected:
            try:
                game = self._player_session.results.past_game(past.id)
            except InputError as error:
                self.open_above(message("That game cannot be opened", capitalised(f"{error}.")))
            else:
                act(game)

    def _watch(self, game: Game) -> None:
        self.open_above(WatchDialog(game, self._preferences))

    def _review(self, game: Game) -> None:
        from patiently.qt.dialogs.replay.review import ReviewDialog

        def play_on(moves: int) -> None:
            game.go_back(moves)
            game.assisted = True
            self.accept()
            self.deal_again.emit(game)  # it has its result, so this is practice

        dialog = ReviewDialog(game, self._preferences)
        dialog.played_on.connect(play_on)
        self.open_above(dialog)

    def _deal_again(self, game: Game) -> None:
        self.accept()
        self.deal_again.emit(game.same_deal())

    def _ask_to_clear(self) -> None:
        self.open_above(ask_to_clear(self._player_session, self.rules.id, self._cleared))

    def _cleared(self) -> None:
        self._show_game()
        self.tabs.setFocus()
        self.cleared.emit()


class SessionStatisticsDialog(Dialog):
    def __init__(self, player_session: PlayerSession, rules: Rules) -> None:
        super().__init__("Session statistics", width=360)
        subject = [isolated(player_session.player.name), rules.title]
        if any(option.changes_odds for option in rules.offered):
            subject.append(option_set_name(rules, rules.options))
        self.figures = Figures("This sitting")
        self.figures.fill(player_session.results.statistics(rules, this_session=True))
        self.body.addWidget(label(" · ".join(subject), wrap=True))
        self.body.addWidget(self.figures)
        self.add_button("OK", self.accept, default=True)

    def reject(self) -> None:
        self.accept()  # there is nothing to refuse, so Esc goes on as OK does


def _choice(name: str) -> Choice:
    made = Choice(name)
    made.setMaxVisibleItems(len(GAMES))
    return made


def _page(*widgets: QWidget) -> QWidget:
    page = QWidget()
    row = QHBoxLayout(page)
    row.setContentsMargins(0, 12, 0, 0)
    row.setSpacing(22)
    for widget in widgets:
        row.addWidget(widget)
    return page
