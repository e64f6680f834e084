"""Everything the player can ask for, as actions that the menus, keys and buttons share."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence

from patiently.core.moves import SHUFFLE
from patiently.core.position import STOCK, WASTE
from patiently.core.traits import Allowance, Trait
from patiently.ui import dialogs, exchange
from patiently.ui.access.narrator import Narrator
from patiently.ui.coach.commands import CoachCommands
from patiently.ui.curtain import BOSS_KEY
from patiently.ui.host import Host
from patiently.ui.icons import icon
from patiently.ui.teaching.teacher import Teacher
from patiently.ui.widgets import menu_action


class Commands(QObject):
    def __init__(self, host: Host) -> None:
        super().__init__(host.window)
        self._host, self._dealer = host, host.window.table.dealer
        window, dealer, action = host.window, self._dealer, partial(menu_action, self)
        self.coach = CoachCommands(host)
        self.teacher = Teacher(host)

        def sheet(opens: Callable[[Host], None]) -> Callable[[], None]:
            return partial(opens, host)

        self.new = action("&New", lambda: host.new(dealer.game.rules.id), "F2", "Ctrl+N")
        self.new_game = action("N&ew Game…", sheet(dialogs.new_game), "Shift+F2", "Ctrl+Shift+N")
        self.daily = action("&Daily Deal…", sheet(dialogs.daily), "Ctrl+Shift+D")
        self.same_hand = action("Same &Hand", lambda: host.play(dealer.game.same_hand()), "Ctrl+R")
        self.by_number = action("Deal by Num&ber…", sheet(dialogs.deal_by_number), "Ctrl+D")
        self.games = action("&Games", host.show_launcher, "Ctrl+G")
        self.next_game = action("Ne&xt Game", host.next_game, "F3")
        self.load_or_save = action("Load or Sa&ve…", sheet(exchange.load_or_save), "F7")
        self.load = action("&Load…", sheet(exchange.load), "Ctrl+O")
        self.save = action("&Save…", sheet(exchange.save), "Ctrl+S")
        self.copy = action("&Copy as Text", sheet(exchange.copy), "Ctrl+C")
        self.paste = action("P&aste a Game", sheet(exchange.paste), "Ctrl+V")
        self.kept_aside = action("Games Kept As&ide…", sheet(dialogs.kept_aside))
        self.statistics = action("S&tatistics…", sheet(dialogs.statistics), "Ctrl+T")
        self.players = action("Pla&yers and Their Data…", host.show_players, "Ctrl+U")
        self.pause = action("&Pause", window.curtain.pause, "P", "Pause")
        self.boss = action(
            "Blan&k the Window", window.curtain.boss, QKeySequence(BOSS_KEY).toString()
        )
        self.quit = action("&Quit", host.quit, "F10", "Ctrl+Q")

        self.undo = action("&Undo", dealer.undo, "Ctrl+Z", "Undo")
        self.redo = action("&Redo", dealer.redo, "Ctrl+Y", "Ctrl+Shift+Z", "Redo")
        self.deal = action("&Deal", dealer.deal, "D")
        self.shuffle = action("&Shuffle", dealer.shuffle, "S")
        self.draw = action("Dra&w", dealer.toggle_draw, "W")
        self.peek = action("&Peek", dealer.toggle_peek, "K")
        self.peek_waste = action(
            "Peek at the &Waste", partial(dialogs.look_through, host, WASTE), "K"
        )
        self.peek_stock = action(
            "Peek at the &Stock", partial(dialogs.look_through, host, STOCK), "Shift+K"
        )
        self.sequences = action("Se&quences", window.table.sequences.toggle, "Q")
        self.finish = action("&Finish", dealer.finish, "F")
        self.narrator = Narrator(host, self.coach.lamp, self.finish)

        self.options = action("&Options…", lambda: dialogs.options(host, self._game_id), "F4")
        self.launcher_options = action("&Launcher Options…", lambda: dialogs.options(host, None))
        self.options_screen = action("Options S&creen\tEsc", self._show_options_screen, "Help")
        window.table.addAction(action("Cancel", self._escape, "Esc"))
        self.cards = action("Car&ds…", sheet(dialogs.cards), "F6")
        self.sound: QAction = action("&Sound", lambda: self._toggle("sound", self.sound), "F8")
        self.fast_deal: QAction = action(
            "&Fast Deal", lambda: self._toggle("quick_deal", self.fast_deal), "F9"
        )

        self.rules = action("&Rules", lambda: dialogs.help_on(host, self._game_id), "F1")
        self.how_to_play = action("How to &Move Cards", lambda: dialogs.help_on(host, None))
        self.keys = action("&Keys", sheet(dialogs.keys), "?")
        self.about = action("&About", sheet(dialogs.about))

        for each in (self.draw, self.peek, self.sequences, self.sound, self.fast_deal):
            each.setCheckable(True)
        for each in (self.undo, self.redo):
            each.setAutoRepeat(True)
        offers = {"Options": self.launcher_options, "Help": self.how_to_play, "About": self.about}
        window.launcher_pressed.connect(lambda words: offers[words].trigger())
        window.table.score_box.clicked.connect(self.statistics.trigger)
        window.table.pointer.looked_through.connect(partial(dialogs.look_through, host))
        self._fill_menus()
        self._fill_tool_bar()
        dealer.refreshed.connect(self._refresh)
        self._refresh()

    def _fill_menus(self) -> None:
        menus = {
            "Game": (
                (self.new, self.new_game, self.daily, self.same_hand, self.by_number),
                (self.games, self.next_game),
                (self.load, self.save, self.load_or_save, self.copy, self.paste, self.kept_aside),
                (self.statistics, self.players),
                (self.pause, self.boss, self.quit),
            ),
            "Move": (
                (self.undo, self.redo),
                (self.deal, self.shuffle, self.draw, self.peek, self.peek_waste, self.peek_stock),
                (self.sequences, self.finish),
            ),
            "Options": (
                (self.options, self.launcher_options, self.options_screen),
                (self.cards, self.sound, self.fast_deal),
            ),
            "Help": (
                (self.rules, self.how_to_play, self.keys, *self.teacher.actions),
                self.narrator.actions,
                (self.about,),
            ),
        }
        self.coach.fill(self._host.window.menus["Coach"])
        for title, groups in menus.items():
            menu = self._host.window.menus[title]
            for group in groups:
                menu.addSeparator()
                menu.addActions(group)

    def _fill_tool_bar(self) -> None:
        left = {
            self.games: "games",
            self.new: "new",
            self.new_game: "more",
            self.same_hand: "again",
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
        terse += [[self.same_hand], [self.peek], [self.deal], [self.new], [self.shuffle, self.draw]]
        self._host.window.table.tools.fill([list(left), [*middle, self.finish], list(right)], terse)
        self._host.window.table.tools.tuck(self.new_game)
        self._host.window.table.tools.stress(self.finish)

    @property
    def _game_id(self) -> str | None:
        return self._host.game.rules.id if self._host.game else None

    def _escape(self) -> None:
        if not self._dealer.cancel():
            self._show_options_screen()

    def _show_options_screen(self) -> None:
        from patiently.ui.options_screen import OptionsScreen

        self._host.window.shade.open(OptionsScreen(self._host))

    def _toggle(self, preference: str, action: QAction) -> None:
        self._host.setup.toggle(preference, self._game_id)
        self._host.window.table.say(f"{action.iconText()} {'on' if action.isChecked() else 'off'}")

    def _refresh(self) -> None:
        dealer, game, seated = self._dealer, self._dealer.game, self._host.game is not None
        traits, left = game.rules.traits, game.rules.allowances(game.position)
        playing = seated and not game.won
        offered = {
            self.undo: Trait.MEMORY not in traits,
            self.redo: Trait.MEMORY not in traits,
            self.deal: STOCK in game.position,
            self.shuffle: Allowance.SHUFFLES in left,
            self.draw: Allowance.DRAWS in left,
            self.sequences: any(place.sequence for place in game.rules.layout),
            self.peek: Trait.PEEK_BUTTON in traits,
            self.peek_waste: Trait.RIGHT_CLICK_PEEKS in traits,
            self.peek_stock: Trait.RIGHT_CLICK_PEEKS in traits,
        }
        at_table = (self.new, self.same_hand, self.by_number, self.games, self.save, self.copy)
        usable = {
            **dict.fromkeys((*at_table, self.new_game, self.daily, self.options_screen), seated),
            **dict.fromkeys((*offered, self.pause), playing),
            self.undo: seated and dealer.can_undo(),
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
        self.draw.setChecked(dealer.gestures.drawing)
        self.sequences.setChecked(not self._host.window.table.sequences.isHidden())
        self.peek.setChecked(dealer.attention.peeking)
        self.sound.setChecked(dealer.preferences.for_game(self._game_id).sound)
        self.fast_deal.setChecked(dealer.preferences.quick_deal)
        tools, hint = self._host.window.table.tools, dealer.attention.hint
        tools.withhold(self.deal, Trait.DEAL_BUTTON not in traits)
        # No arrow on the table can show that a move needs a button.
        tools.ring(self.shuffle, hint == SHUFFLE)
        tools.ring(self.draw, bool(hint and game.rules.is_draw(hint.depth)))
