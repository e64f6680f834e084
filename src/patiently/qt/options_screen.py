"""The Game Pak's options screen: the games, the score, the card back and the function keys."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from patiently.games import GAMES, game_after
from patiently.play.game import Game
from patiently.qt import dialog_commands, file_commands
from patiently.qt.art import CARD_ASPECT
from patiently.qt.art.backs import BACKS
from patiently.qt.decks import paint_back
from patiently.qt.dialogs.dialog import Dialog
from patiently.qt.dialogs.options.cards_dialog import CardsDialog
from patiently.qt.theme import THEME
from patiently.qt.tiles import Tile, Tiles
from patiently.qt.widgets import label
from patiently.qt.window import Window
from patiently.session.preferences import CardStyle


class KeyButton(QPushButton):
    """A key's name, what it does and, for a setting, a lamp with its state in words."""

    def __init__(self, key: str, words: str) -> None:
        super().__init__()
        self.key, self.words = key, words
        self.lamp: bool | None = None
        self.setAutoDefault(False)
        self.light(None)

    def light(self, lamp: bool | None) -> None:
        self.lamp = lamp
        state = "" if lamp is None else ", on" if lamp else ", off"
        self.setAccessibleName(f"{self.key}, {self.words}{state}")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance("Help  Fast Deal  O Off") + 40, 32)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setOpacity(1 if self.isEnabled() else 0.4)
        metrics, inside = self.fontMetrics(), self.rect().adjusted(10, 0, -10, 0)
        middle = Qt.AlignmentFlag.AlignVCenter
        painter.setPen(QColor(THEME.accent))
        painter.drawText(inside, middle, self.key)
        painter.setPen(QColor(THEME.text))
        painter.drawText(
            inside.adjusted(metrics.horizontalAdvance("F10  "), 0, 0, 0), middle, self.words
        )
        if self.lamp is not None:
            state = inside.adjusted(inside.width() - metrics.horizontalAdvance("Off"), 0, 0, 0)
            painter.drawText(state, middle, "On" if self.lamp else "Off")
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(THEME.good if self.lamp else THEME.bad))
            painter.drawEllipse(QRectF(state.left() - 17, self.height() / 2 - 6, 12, 12))


class CardBackButton(QPushButton):
    """Shows a card back, as large as there is room for."""

    def __init__(self) -> None:
        super().__init__()
        self.pack = CardStyle()
        self.setAutoDefault(False)
        self.setToolTip("Choose another card back (F6)")

    def show_pack(self, pack: CardStyle) -> None:
        self.pack = pack
        name = BACKS.get(pack.back)
        self.setAccessibleName(f"Card back: {name}" if name else "Card back")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        inside = QRectF(self.rect()).adjusted(6, 8, -6, -6)
        height = inside.height() - self.fontMetrics().height() - 2
        card = QRectF(0, inside.top(), height / CARD_ASPECT, height)
        card.moveLeft(inside.center().x() - card.width() / 2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(THEME.text))
            below = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom
            painter.drawText(inside, below, "Card back")
            paint_back(painter, card, self.pack)


def _score_text(game: Game, calm: bool) -> str:
    title = game.rules.title
    name = f"{title}, daily deal" if game.day else title
    if calm:
        return f"{name}: won" if game.won else f"{name}: in progress"
    return f"{name}: score {game.score:,}"


def _saved_text(title: str, saved: Game | None, calm: bool) -> str:
    if saved is None or saved.won:
        return f"No game of {title} is saved."
    if calm:
        return f"A game of {title} is saved."
    return f"A game of {title} is saved, with a score of {saved.score:,}."


class OptionsScreen(Dialog):
    def __init__(self, window: Window) -> None:
        super().__init__("Patiently", width=980, height=600)
        self._window, settings = window, window.session.settings
        self.selected = self._on_table = window.session.controller.game.rules.id
        self.back = CardBackButton()
        self.back.clicked.connect(self._choose_cards)
        self.games = Tiles(first=self.back, compact=True)
        self.games.chosen.connect(self._select)
        for tile in self.games.tiles.values():
            tile.setCheckable(True)
            tile.setAutoExclusive(True)
            tile.installEventFilter(self)
        self.score = label()  # of the game on the table
        self.saved = label(role="note", wrap=True)  # about another that is selected
        self.saved.setAlignment(Qt.AlignmentFlag.AlignRight)

        acts: dict[str, tuple[str, Callable[[], object]]] = {
            "F1": ("Resume", self._resume),
            "F2": ("New", lambda: self._leave(lambda: window.session.new(self.selected))),
            "F3": ("Next game", self._select_next),
            "F4": ("Options", lambda: dialog_commands.options(window, self.selected)),
            "F5": ("Hint", self._hint),
            "F6": ("Cards", self._choose_cards),
            "F7": ("Load/save", lambda: self._leave(lambda: file_commands.load_or_save(window))),
            "F8": ("Sound", lambda: settings.toggle("sound", self.selected)),
            "F9": ("Fast deal", lambda: settings.toggle("quick_deal")),
            "F10": ("Quit", lambda: self._leave(window.session.quit)),
            "A": ("About", lambda: dialog_commands.about(window)),
        }
        self.keys = {key: KeyButton(key, words) for key, (words, _) in acts.items()}
        column = QVBoxLayout()
        column.setSpacing(4)
        for key, (_, act) in acts.items():
            self.keys[key].clicked.connect(lambda _=False, act=act: act())
            QShortcut(QKeySequence(key), self, self.keys[key].click)
            column.addWidget(self.keys[key])
        QShortcut(QKeySequence(Qt.Key.Key_Help), self, self.keys["A"].click)
        column.addStretch()

        sides = QHBoxLayout()
        sides.setSpacing(16)
        sides.addWidget(self.games, 1)
        sides.addLayout(column)
        self.body.addLayout(sides, 1)
        below = QHBoxLayout()
        below.addWidget(self.score)
        below.addWidget(self.saved, 1)
        self.body.addLayout(below)
        settings.changed.connect(self._present)
        self.finished.connect(lambda: settings.changed.disconnect(self._present))
        self._present()
        self._select(self.selected)

    def first_focus(self) -> QWidget:
        return self.games.tiles[self.selected]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if enter and isinstance(self.focusWidget(), Tile):
            self._resume()
        else:
            super().keyPressEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonDblClick:
            self._resume()
            return True
        return False

    def _present(self) -> None:
        settings = self._window.session.settings
        self.games.present(
            settings.preferences, settings.player_session.in_progress(), settings.registered
        )
        self._show_selected()

    def _select(self, game: str) -> None:
        self.selected = game
        self.games.tiles[game].setChecked(True)
        self.games.tiles[game].setFocus()
        self._show_selected()

    def _show_selected(self) -> None:
        window, game = self._window, self.selected
        preferences = window.session.settings.preferences.for_game(game)
        self.score.setText(_score_text(window.session.controller.game, preferences.calm))
        if game == self._on_table:
            self.saved.clear()
        else:
            self.saved.setText(
                _saved_text(GAMES[game].title, window.session.in_progress(game), preferences.calm)
            )
        self.back.show_pack(preferences.card_style)
        self.keys["F1"].words = "Resume" if game == self._on_table else "Play"
        self.keys["F1"].light(None)
        self.keys["F8"].light(preferences.sound)
        self.keys["F9"].light(preferences.quick_deal)

    def _choose_cards(self) -> None:
        self.open_above(CardsDialog(self._window.session.settings, self.selected))

    def _select_next(self) -> None:
        self._select(game_after(self.selected))

    def _leave(self, then: Callable[[], object]) -> None:
        self.accept()
        then()

    def _resume(self) -> None:
        self.accept()
        if self.selected != self._on_table:
            self._window.session.launch(self.selected)

    def _hint(self) -> None:
        self._resume()
        if self._window.session.game and self._window.session.game.rules.id == self.selected:
            self._window.table.hint_requested.emit()
