"""Decides which game is on the table, and asks before anything is given up."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject

from patiently.core.errors import InputError
from patiently.core.rules import Rules
from patiently.desktop.memory import release_spare_memory
from patiently.games import GAMES, game_after
from patiently.play.game import Game, random_deal
from patiently.play.request import Request
from patiently.play.words import sentence
from patiently.store import Leaving
from patiently.ui.deals.shelf import Shelf
from patiently.ui.decks import take_complaint
from patiently.ui.scorekeeper import Scorekeeper
from patiently.ui.setup import Setup
from patiently.ui.usher import Then, Usher
from patiently.ui.window import Window


class Host(QObject):
    def __init__(self, window: Window, setup: Setup) -> None:
        super().__init__(window)
        self.window, self.setup = window, setup
        self.scorekeeper = Scorekeeper(window, setup)
        self._store, self._sitting = setup.store, setup.sitting
        self._usher = Usher(window, setup, self.scorekeeper, self._clear_table)
        self.shelf = Shelf(self, setup.store)
        self._dealer = window.table.dealer
        self._shade = window.shade
        setup.changed.connect(self._apply_setup)
        setup.changed.connect(self.scorekeeper.give_notices)
        setup.changed.connect(self._check_deck)
        window.game_chosen.connect(self.launch)
        window.may_close = self._may_close
        self._closing = False
        window.closing.connect(lambda: self.scorekeeper.watch(None))
        window.closing.connect(self.shelf.close)
        self.shelf.waiting.connect(window.show_waiting)
        self.shelf.failed.connect(partial(self._shade.tell, "No deal was found"))
        self._dealer.prefer(setup.preferences)

    @property
    def game(self) -> Game | None:
        """The game on the table; None at the launcher."""
        return self.scorekeeper.game

    def start(self, request: Request | None) -> None:
        """Open what a launch asked for or, with no request, where the player left off."""
        last, first_launch = self._store.setting("last_game"), self.window.isHidden()
        if request is None and self.game is None and isinstance(last, str) and last in GAMES:
            daily = self._store.setting("last_was_daily") is True
            self._usher.enter(last, lambda: self._resume(last, daily))
        elif request is not None:
            if not first_launch:
                self.window.dismiss_all()
            self.open(request)
        if first_launch and self.game is None:
            self._present_games()
            self.window.show_launcher()
        self.scorekeeper.give_notices()
        self._check_deck()

    def launch(self, game: str) -> None:
        """Open a game as its button does, with the command line kept for it."""
        self._usher.enter(game, lambda: self._launch(game))

    def next_game(self) -> None:
        self.launch(game_after(self.game.rules.id if self.game else None))

    def open(self, request: Request) -> None:
        self._usher.enter(request.game, lambda: self._open(request))

    def new(self, game: str) -> None:
        player = self._sitting.player.id

        def deal() -> None:
            # Another player has sat down: their own game is not the one that New gives up.
            if self._sitting.player.id != player:
                self._open(Request(game))
            elif not self._return_from_daily(game):
                self._fetch(self.setup.next_deal(game), partial(self._replace, offer_replay=True))

        self._usher.enter(game, deal)

    def deal(self, game: str, number: int) -> None:
        self._usher.enter(game, lambda: self._replace(Game(self._next_rules(game), number)))

    def open_daily(self, game: str, day: date) -> None:
        self._usher.enter(game, lambda: self._open_daily(game, day))

    def play(self, game: Game) -> None:
        """Put this very game on the table: one loaded, or dealt again."""
        self._usher.enter(game.rules.id, lambda: self._replace(game))

    def show_launcher(self) -> None:
        self._usher.turn_to(None, self._clear_table)

    def quit(self) -> None:
        game, close = self.game, partial(self._usher.turn_to, None, self._save_and_close)
        if game is None or self._sitting.cost_of_leaving(game) is not Leaving.FINISH_FIRST:
            close()
            return

        def abort(then: Then) -> None:
            self._sitting.abort(game)
            then()

        def deal() -> None:
            self._clear_table()
            self._open(Request(game.rules.id))

        answers: dict[str, Then] = {
            "Abort and deal": partial(abort, deal),
            "Abort and quit": partial(abort, close),
            "Keep and quit": close,
        }
        text = "Keep it for later, or abort it? An aborted game is not counted."
        self._shade.ask("This game is not finished", text, answers, default="Keep and quit")

    def close(self) -> None:
        """Close the window, with no question."""
        self._closing = True
        self.window.close()

    def _may_close(self) -> bool:
        """The window's own close button asks what Quit does, but keeps any unfinished game."""
        if self._closing:
            return True
        hidden = not self.window.curtain.isHidden() or self.window.isMinimized()
        if not hidden and not self.window.covered and self._usher.has_statistics_to_show():
            self._usher.turn_to(None, self._save_and_close)
            return False
        return self._is_all_saved()

    def _save_and_close(self) -> None:
        if self._is_all_saved():
            self.close()

    def _is_all_saved(self) -> bool:
        """If not, the player is asked what to do."""
        self.scorekeeper.store()
        if self._store.flush():
            return True
        self._store.take_notices()
        self.window.dismiss_all()
        self.window.come_forward()
        text = (
            "Patiently cannot write to its data folder, so your latest games and results are only"
            " in memory. Export them to another disk, to import later, or they will be lost."
        )
        answers: dict[str, Then] = {
            "Quit and lose them": self.close,
            "Try again": self._save_and_close,
            "Export…": self._export_unsaved,
        }
        self._shade.ask("Your games are not saved", text, answers, "Keep playing", "Export…")
        return False

    def _export_unsaved(self) -> None:
        from patiently.ui.sheets.files import ask_for_folder

        def export(folder: Path) -> None:
            try:
                paths = self._store.export_unsaved(folder)
            except InputError as error:
                again = {"Choose another folder…": self._export_unsaved}
                title = "Your games were not exported"
                self._shade.ask(title, sentence(str(error)), again, "Keep playing", *again)
            else:
                text = "To bring them back, choose Import in Players and Their Data."
                listed = "\n".join(map(str, paths))
                title, answers = "Your games are exported", {"Quit": self.close}
                self._shade.ask(title, f"{listed}\n\n{text}", answers, "Keep playing", "Quit")

        ask_for_folder(self.window, "Export to a folder", export)

    def show_players(self) -> None:
        """Whoever is chosen finds their own game of the kind on the table."""
        game = self.game

        def return_to_table() -> None:
            if game and not self.game:
                self._open(Request(game.rules.id))

        self._usher.ask_for_player(return_to_table, asking=False)

    def held(self, game: str, daily: bool = False) -> Game | None:
        """The game in progress. The daily deal has a place of its own."""
        if self.game and (self.game.rules.id, self.game.day is not None) == (game, daily):
            return self.game
        return self._sitting.resume(game, daily)

    def _next_rules(self, game: str) -> Rules:
        return GAMES[game](self.setup.next_options(game))

    def _fetch(self, wanted: Request, take: Callable[[Game], object]) -> None:
        rules = self._next_rules(wanted.game)
        if wanted.winnable:
            self.shelf.winnable(rules, wanted.grade, take)
        else:
            take(Game(rules, random_deal()))

    def _return_from_daily(self, game: str) -> bool:
        """New, from a daily deal, must not give up the ordinary game that waits behind it."""
        held = self.held(game) if self.game and self.game.day else None
        if held is None or self._sitting.cost_of_leaving(held) is Leaving.FREE:
            return False
        self._seat(held, deal=False)
        self.window.table.say("Here is the game that you left unfinished. New gives it up.")
        return True

    def _resume(self, game: str, daily: bool) -> None:
        if daily and (held := self.held(game, daily)) and not held.won:
            self._seat(held, deal=False)
        else:
            self._open(Request(game))

    def _open_daily(self, game: str, day: date) -> None:
        if (held := self.held(game, daily=True)) and held.day == day:
            self._seat(held, deal=False)
        else:
            self.shelf.daily(GAMES[game], day, self._replace)

    def _launch(self, game: str) -> None:
        request = Request(game)
        if flags := self.setup.preferences.of(game).command_line:
            from patiently.play.flags import parse_flags

            try:
                request = parse_flags(game, flags)
            except InputError as error:
                self._shade.tell("This game's command line is wrong", sentence(str(error)))
                return
        self._open(request)

    def _open(self, request: Request) -> None:
        if request.record is not None:
            try:
                self._replace(Game.from_record(request.record))
            except InputError as error:
                self._shade.tell("That game cannot be opened", sentence(str(error)))
            return
        if request.daily:
            self._open_daily(request.game, date.today())
            return
        if request.options:
            self.setup.ask_for(request.game, request.options)
        held = self.held(request.game)
        if held and not held.won and request.is_met_by(held):
            self._seat(held, deal=False)
        elif request.deal is not None:  # as `patiently show` deals it, whatever the preferences
            self._replace(Game(GAMES[request.game](request.options), request.deal))
        else:
            wanted = request if request.winnable else self.setup.next_deal(request.game)
            self._fetch(wanted, self._replace)

    def _replace(self, game: Game, offer_replay: bool = False) -> None:
        held = self.held(game.rules.id, daily=game.day is not None)
        replaced = held and not self._sitting.continues(game)
        cost = self._sitting.cost_of_leaving(held) if held and replaced else Leaving.FREE
        if held is None or cost in (Leaving.FREE, Leaving.STUCK):
            self._begin(game)
            return
        text = "It will count as a loss."
        if held is not self.game:
            text = "You left this game unfinished. To open the other, it must count as a loss."
        self._seat(held, deal=False)  # so that the player sees what they are asked about
        if cost is Leaving.FINISH_FIRST:
            self._shade.tell("Finish this game first", "To abort it uncounted, press F10.")
            return
        answers: dict[str, Then] = {}
        if offer_replay and self.setup.preferences.of(game.rules.id).offer_replay:
            answers["Replay it"] = lambda: self._begin(held.same_hand())
        answers["Give up"] = lambda: self._begin(game)
        self._shade.ask("Give up this game?", text, answers, "Keep playing")

    def _begin(self, game: Game) -> None:
        self.scorekeeper.watch(None)
        self._sitting.begin(game)
        self._seat(game, deal=not game.steps)

    def _seat(self, game: Game, deal: bool) -> None:
        self.shelf.withdraw()
        if game is not self.game:
            self.scorekeeper.watch(None)
            self.window.show_table(game.rules.title)
            self.scorekeeper.watch(game)
            self._dealer.seat(game, deal)
            self._store.set_setting("last_game", game.rules.id)
            self._store.set_setting("last_was_daily", game.day is not None)
            self._stock_shelf()
            self.scorekeeper.give_notices()
            release_spare_memory()

    def _stock_shelf(self) -> None:
        if self.game and (wanted := self.setup.next_deal(self.game.rules.id)).winnable:
            self.shelf.stock(self._next_rules(wanted.game), wanted.grade)

    def _clear_table(self) -> None:
        self.shelf.withdraw()
        if self.game:
            self.window.launcher.focus_on(self.game.rules.id)
        self.scorekeeper.watch(None)
        self._store.set_setting("last_game", None)
        self._present_games()
        self.window.show_launcher()

    def _apply_setup(self) -> None:
        self._dealer.prefer(self.setup.preferences)
        self._present_games()
        self._stock_shelf()

    def _check_deck(self) -> None:
        if complaint := take_complaint(self.setup.preferences.deck):
            self._shade.tell("Your deck", complaint)

    def _present_games(self) -> None:
        if self.game is None:
            in_progress = self._sitting.in_progress()
            self.window.launcher.present(self.setup.preferences, in_progress, self.setup.registered)
