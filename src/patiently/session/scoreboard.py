"""The figures and the caption shown with the open game."""

from typing import NamedTuple

from patiently.core.traits import Trait
from patiently.core.translation import isolated, tr, trc
from patiently.play.game import Game
from patiently.session.autosave import Autosave
from patiently.session.clock import Clock
from patiently.session.events import Event
from patiently.session.settings import Settings
from patiently.store import Totals
from patiently.text.results import NOTHING, percent_text
from patiently.text.words import capitalised, clock_text, deal_name, deal_origin


class Figure(NamedTuple):
    label: str
    value: str


class Scoreboard:
    def __init__(self, settings: Settings, autosave: Autosave, clock: Clock) -> None:
        self.changed: Event[[]] = Event()
        self.caption = ""
        self.figures: list[list[Figure]] = []  # this game's, then the totals; none in calm mode
        self._settings, self._autosave = settings, autosave
        clock.ticked.connect(self.update)
        autosave.saved.connect(self._after_save)
        settings.changed.connect(self.reload)

    def reload(self) -> None:
        """Read again what the store says of the player and this game."""
        if game := self._autosave.game:
            settings, player_session = self._settings, self._settings.player_session
            self._totals = player_session.results.totals(game.rules)
            self._practice = player_session.is_practice(game)
            several = settings.multi_player or len(settings.store.players()) > 1
            self._name = isolated(player_session.player.name) if several else ""
            self.update()

    def update(self) -> None:
        if not (game := self._autosave.game):
            return
        calm = self._settings.preferences.calm
        self.figures = [] if calm else [_of_game(game), _of_totals(game, self._totals)]
        practice = tr("Practice: already counted") if self._practice and not game.won else ""
        parts = (
            self._name,
            capitalised(deal_name(game)),
            deal_origin(game),
            game.rules.variant,
            practice,
        )
        self.caption = "  ·  ".join(filter(None, parts))
        self.changed.emit()

    def _after_save(self) -> None:
        if self._autosave.game and self._autosave.game.won:
            self.reload()
        else:
            self.update()


def _of_game(game: Game) -> list[Figure]:
    left = game.rules.allowances(game.position)
    return [
        Figure(tr("Score"), _number(game.score)),
        Figure(tr("Time"), clock_text(game.seconds)),
        *(Figure(allowance.label, str(count)) for allowance, count in left.items()),
    ]


def _of_totals(game: Game, totals: Totals) -> list[Figure]:
    figures = [
        Figure(tr("Played"), _number(totals.played)),
        Figure(trc("a number of games", "Won"), _number(totals.won)),
        Figure(tr("Percent"), percent_text(totals.percent, decimals=0)),
        Figure(tr("Average"), _number(totals.average, ",.1f")),
    ]
    if Trait.MUST_FINISH in game.rules.traits:  # every result is a win, so scores tell more
        figures.append(Figure(tr("Best"), _number(totals.best)))
        figures.append(Figure(tr("Worst"), _number(totals.worst)))
    return figures


def _number(value: float | None, form: str = ",") -> str:
    return NOTHING if value is None else format(value, form)
