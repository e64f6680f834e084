"""The review: a game's replay, with the verdict on each position and the move that lost it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from patiently.analysis.review import Review, review
from patiently.core.moves import Move
from patiently.core.traits import Trait
from patiently.engine.search import Budget, Stop, Verdict
from patiently.play.game import Game
from patiently.qt.announcements import announce
from patiently.qt.dialogs.replay.timeline import VERDICT_WORDS, Timeline
from patiently.qt.dialogs.replay.watch import ReplayDialog
from patiently.qt.runner import runner
from patiently.qt.widgets import button, label
from patiently.session.highlights import highlights_of_move
from patiently.session.preferences import Preferences
from patiently.session.tasks import SEARCH_SECONDS, BackgroundTask
from patiently.text.review import ReviewSummary, summarise
from patiently.text.speech.words import spell_out
from patiently.text.words import deal_name


class ReviewDialog(ReplayDialog):
    played_on = Signal(int)  # from after so many moves

    def __init__(self, game: Game, preferences: Preferences) -> None:
        self.timeline = Timeline()
        title = f"Review of {game.rules.title}, {deal_name(game)}"
        super().__init__(title, game, preferences, self.timeline)
        self.found: Review | None = None
        self._failure = ""
        self._memory = Trait.ALWAYS_WINNABLE in game.rules.traits
        self._better: dict[int, Move] = {}  # by the number of moves made before it
        self.headline, self.detail = label(role="heading", wrap=True), label(wrap=True)
        self._jump = button("Next slip" if self._memory else "Losing move", self._jump_to_flag)
        self._play_on = button("Play on from here", self._leave_to_play)
        self._lay_out_story()
        self._hear([Verdict.UNKNOWN] * (len(game.steps) + 1))
        self.timeline.setValue(len(game.steps))
        self._begin()

    def _lay_out_story(self) -> None:
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addWidget(self.headline)
        words.addWidget(self.detail)
        row = QHBoxLayout()
        row.addLayout(words, 1)
        row.addWidget(self._jump)
        row.addWidget(self._play_on)
        self.body.insertLayout(1, row)
        self.body.setSpacing(6)
        self._jump.hide()
        self._play_on.setVisible(not self._memory)

    def _begin(self) -> None:
        rules, steps, end = self._game.rules, tuple(self._game.steps), self._game.position
        task = BackgroundTask(runner())

        def work(stop: Stop) -> Review:
            progress = partial(task.post, stop, self._hear)
            return review(rules, steps, end, Budget(SEARCH_SECONDS, stop=stop), progress)

        task.failed.connect(self._give_up)
        task.start(work, self._conclude)
        self.finished.connect(task.cancel)
        self.destroyed.connect(task.cancel)

    def _hear(self, verdicts: Sequence[Verdict]) -> None:
        self.timeline.chart(verdicts)
        self._report()

    def _give_up(self, why: str) -> None:
        self._failure = why
        self._report()
        announce(self, why)

    def _conclude(self, found: Review) -> None:
        self.found = found
        self._better = found.better_moves
        self.timeline.chart(found.verdicts, list(self._better))
        self._jump.setVisible(bool(self._better))
        if self._better and self._shown == len(self._game.steps):  # or the player is elsewhere
            self._jump_to_flag()
        self._report()
        announce(self, f"{self.headline.text()}. {self.detail.text()}")

    def _jump_to_flag(self) -> None:
        self.pause()
        later = (moves for moves in self._better if moves > self._shown)
        self.timeline.setValue(min(later, default=min(self._better)))

    def _leave_to_play(self) -> None:
        self.accept()
        self.played_on.emit(self._shown)

    def _standing(self) -> str:
        if self._game.won and self._shown == len(self._game.steps):
            return "Won"
        return "" if self._memory else VERDICT_WORDS[self.timeline.verdicts[self._shown]]

    def _report(self) -> None:
        super()._report()
        game, verdicts = self._game, self.timeline.verdicts
        judged = len(verdicts) - verdicts.count(Verdict.UNKNOWN)
        story = ReviewSummary("Reviewing…", f"{judged:,} of {len(verdicts):,} positions judged.")
        if self.found:
            story = summarise(game, self.found, self._shown)
        elif self._failure:
            story = ReviewSummary("The review is not complete", self._failure)
        self.headline.setText(story.headline)
        self.detail.setText(story.detail)
        self.headline.setAccessibleName(spell_out(story.headline))
        self.detail.setAccessibleName(spell_out(story.detail))
        position, _ = self._after(self._shown)
        self.table.set_highlights(highlights_of_move(position, self._better.get(self._shown)))
        self._play_on.setEnabled(not game.rules.won(position))
