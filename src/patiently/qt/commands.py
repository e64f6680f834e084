"""Everything the player can ask for, as actions that the menus, keys and buttons share."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence

from patiently.core.moves import SHUFFLE
from patiently.core.position import STOCK, WASTE
from patiently.core.traits import Allowance, Trait
from patiently.qt import dialog_commands, file_commands
from patiently.qt.accessibility.commands import ScreenReaderCommands
from patiently.qt.coach_commands import CoachCommands
from patiently.qt.icons import icon
from patiently.qt.pause_overlay import BOSS_KEY
from patiently.qt.teaching.scheduler import LessonScheduler
from patiently.qt.widgets import menu_action
from patiently.qt.window import Window


class Commands(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window, self._controller = window, window.session.controller
        session, controller, action = window.session, self._controller, partial(menu_action, self)
        self.coach = CoachCommands(window)
        self.lessons = LessonScheduler(window)

        def dialog(opens: Callable[[Window], None]) -> Callable[[], None]:
            return partial(opens, window)

        self.new = action("&New", lambda: session.new(controller.game.rules.id), "F2", "Ctrl+N")
        self.new_game = action(
            "N&ew Game…", dialog(dialog_commands.new_game), "Shift+F2", "Ctrl+Shift+N"
        )
        self.daily = action("&Daily Deal…", dialog(dialog_commands.daily), "Ctrl+Shift+D")
        self.same_deal = action(
            "Same &Hand", lambda: session.play(controller.game.same_deal()), "Ctrl+R"
        )
        self.by_number = action(
            "Deal by Num&ber…", dialog(dialog_commands.deal_by_number), "Ctrl+D"
        )
        self.games = action("&Games", session.show_launcher, "Ctrl+G")
        self.next_game = action("Ne&xt Game", session.next_game, "F3")
        self.load_or_save = action("Load or Sa&ve…", dialog(file_commands.load_or_save), "F7")
        self.load = action("&Load…", dialog(file_commands.load), "Ctrl+O")
        self.save = action("&Save…", dialog(file_commands.save), "Ctrl+S")
        self.copy = action("&Copy as Text", dialog(file_commands.copy), "Ctrl+C")
        self.paste = action("P&aste a Game", dialog(file_commands.paste), "Ctrl+V")
        self.kept_aside = action("Games Kept As&ide…", dialog(dialog_commands.kept_aside))
        self.statistics = action("S&tatistics…", dialog(dialog_commands.statistics), "Ctrl+T")
        self.players = action("Pla&yers and Their Data…", session.show_players, "Ctrl+U")
        self.pause = action("&Pause", window.pause_overlay.pause, "P", "Pause")
        self.boss = action(
            "Blan&k the Window", window.pause_overlay.boss, QKeySequence(BOSS_KEY).toString()
        )
        self.quit = action("&Quit", session.quit, "F10", "Ctrl+Q")

        self.undo = action("&Undo", controller.undo, "Ctrl+Z", "Undo")
        self.redo = action("&Redo", controller.redo, "Ctrl+Y", "Ctrl+Shift+Z", "Redo")
        self.deal = action("&Deal", controller.deal, "D")
        self.shuffle = action("&Shuffle", controller.shuffle, "S")
        self.draw = action("Dra&w", controller.toggle_draw, "W")
        self.peek = action("&Peek", controller.toggle_peek, "K")
        self.peek_waste = action(
            "Peek at the &Waste", partial(dialog_commands.look_through, window, WASTE), "K"
        )
        self.peek_stock = action(
            "Peek at the &Stock", partial(dialog_commands.look_through, window, STOCK), "Shift+K"
        )
        self.sequences = action("Se&quences", window.table.sequences.toggle, "Q")
        self.finish = action("&Finish", controller.finish, "F")
        self.reading = ScreenReaderCommands(window, self.finish)

        self.options = action(
            "&Options…", lambda: dialog_commands.options(window, self._game_id), "F4"
        )
        self.launcher_options = action(
            "&Launcher Options…", lambda: dialog_commands.options(window, None)
        )
        self.options_screen = action("Options S&creen\tEsc", self._show_options_screen, "Help")
        window.table.addAction(action("Cancel", self._escape, "Esc"))
        self.cards = action("Car&ds…", dialog(dialog_commands.cards), "F6")
        self.sound: QAction = action("&Sound", lambda: self._toggle("sound", self.sound), "F8")
        self.fast_deal: QAction = action(
            "&Fast Deal", lambda: self._toggle("quick_deal", self.fast_deal), "F9"
        )

        self.rules = action("&Rules", lambda: dialog_commands.help_on(window, self._game_id), "F1")
        self.how_to_play = action(
            "How to &Move Cards", lambda: dialog_commands.help_on(window, None)
        )
        self.keys = action("&Keys", dialog(dialog_commands.keys), "?")
        self.about = action("&About", dialog(dialog_commands.about))

        for each in (self.draw, self.peek, self.sequences, self.sound, self.fast_deal):
            each.setCheckable(True)
        for each in (self.undo, self.redo):
            each.setAutoRepeat(True)
        offers = {"Options": self.launcher_options, "Help": self.how_to_play, "About": self.about}
        window.launcher_pressed.connect(lambda words: offers[words].trigger())
        window.table.score_box.clicked.connect(self.statistics.trigger)
        window.table.mouse.look_through_requested.connect(
            partial(dialog_commands.look_through, window)
        )
        self._fill_menus()
        self._fill_tool_bar()
        controller.refreshed.connect(self._refresh)
        self._refresh()

    def _fill_menus(self) -> None:
        menus = {
            "game": (
                (self.new, self.new_game, self.daily, self.same_deal, self.by_number),
                (self.games, self.next_game),
                (self.load, self.save, self.load_or_save, self.copy, self.paste, self.kept_aside),
                (self.statistics, self.players),
                (self.pause, self.boss, self.quit),
            ),
            "move": (
                (self.undo, self.redo),
                (self.deal, self.shuffle, self.draw, self.peek, self.peek_waste, self.peek_stock),
                (self.sequences, self.finish),
            ),
            "options": (
                (self.options, self.launcher_options, self.options_screen),
                (self.cards, self.sound, self.fast_deal),
            ),
            "help": (
                (self.rules, self.how_to_play, self.keys, *self.lessons.actions),
                self.reading.actions,
                (self.about,),
            ),
        }
        self.coach.fill(self._window.menus["coach"])
        for title, groups in menus.items():
            menu = self._window.menus[title]
            for group in groups:
                menu.addSeparator()
                menu.addActions(group)

    def _fill_tool_bar(self) -> None:
        left = {
            self.games: "games",
            self.new: "new",
            self.new_game: "more",
            self.same_deal: "again",
        }
        middle = {self.undo: "undo", self.redo: "redo", self.coach.hint: "hint"}
        middle |= {self.deal: "deal", self.shuffle: "shuffle", self.draw: "draw"}
        middle |= {self.peek: "peek", self.sequences: "sequences"}
        right = {self.options: "options", self.rules: "help"}
        for action, name in (left | middle | right).items():
            action.setIcon(icon(name))
            action.setIconVisibleInMenu(False)
            action.setIconText(action.iconText().rstrip("…"))
            key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            action.setToolTip(f"{action.iconText()} ({key})")
        terse = [list(right), [self.undo, self.redo], [self.coach.hint], [self.games]]
        terse += [[self.same_deal], [self.peek], [self.deal], [self.new], [self.shuffle, self.draw]]
        self._window.table.tools.fill([list(left), [*middle, self.finish], list(right)], terse)
        self._window.table.tools.tuck(self.new_game)
        self._window.table.tools.stress(self.finish)

    @property
    def _game_id(self) -> str | None:
        return self._window.session.game.rules.id if self._window.session.game else None

    def _escape(self) -> None:
        if not self._controller.cancel():
            self._show_options_screen()

    def _show_options_screen(self) -> None:
        from patiently.qt.options_screen import OptionsScreen

        self._window.dialogs.open(OptionsScreen(self._window))

    def _toggle(self, preference: str, action: QAction) -> None:
        self._window.session.settings.toggle(preference, self._game_id)
        self._window.session.controller.say(
            f"{action.iconText()} {'on' if action.isChecked() else 'off'}"
        )

    def _refresh(self) -> None:
        controller, game, seated = (
            self._controller,
            self._controller.game,
            self._window.session.game is not None,
        )
        traits, left = game.rules.traits, game.rules.allowances(game.position)
        playing = seated and not game.won
        offered = {
            self.undo: Trait.NO_UNDO not in traits,
            self.redo: Trait.NO_UNDO not in traits,
            self.deal: STOCK in game.position,
            self.shuffle: Allowance.SHUFFLES in left,
            self.draw: Allowance.DRAWS in left,
            self.sequences: any(place.sequence for place in game.rules.layout),
            self.peek: Trait.PEEK_BUTTON in traits,
            self.peek_waste: Trait.RIGHT_CLICK_PEEKS in traits,
            self.peek_stock: Trait.RIGHT_CLICK_PEEKS in traits,
        }
        at_table = (self.new, self.same_deal, self.by_number, self.games, self.save, self.copy)
        usable = {
            **dict.fromkeys((*at_table, self.new_game, self.daily, self.options_screen), seated),
            **dict.fromkeys((*offered, self.pause), playing),
            self.undo: seated and controller.can_undo(),
            self.redo: seated and game.can_redo(),
            self.shuffle: playing and game.rules.refusal(game.position, SHUFFLE) is None,
            self.draw: playing and bool(left.get(Allowance.DRAWS)),
        }
        for action, visible in offered.items():
            action.setVisible(visible)
        for action, enabled in usable.items():  # once each, since any change is repainted
            action.setEnabled(enabled)
        self.shuffle.setIconText(f"Shuffle ({left.get(Allowance.SHUFFLES)})")
        self.draw.setIconText(f"Draw ({left.get(Allowance.DRAWS)})")
        self.draw.setChecked(controller.gestures.drawing)
        self.sequences.setChecked(not self._window.table.sequences.isHidden())
        self.peek.setChecked(controller.interaction.peeking)
        self.sound.setChecked(controller.preferences.for_game(self._game_id).sound)
        self.fast_deal.setChecked(controller.preferences.quick_deal)
        tools, hint = self._window.table.tools, controller.interaction.hint
        tools.withhold(self.deal, Trait.DEAL_BUTTON not in traits)
        # No arrow on the table can show that a move needs a button.
        tools.ring(self.shuffle, hint == SHUFFLE)
        tools.ring(self.draw, bool(hint and game.rules.is_draw(hint.depth)))
