"""Starts the program."""

import gc
import signal
import sys
from collections.abc import Callable
from contextlib import ExitStack, closing

from PySide6.QtCore import QByteArray, QMargins, QObject, QRect, QSize, Qt, QTimer
from PySide6.QtWidgets import QApplication

from patiently.desktop.memory import release_large_blocks_when_freed
from patiently.play.request import Request
from patiently.store import Sitting, Store, data_home
from patiently.ui.host import Host
from patiently.ui.instance import claim
from patiently.ui.setup import Setup
from patiently.ui.sound import Sound, Speaker
from patiently.ui.theme import apply_theme
from patiently.ui.window import NAME, Window

_SMALL = QSize(800, 600)
_FRAME = QMargins(8, 40, 8, 8)
_UNSEEN_MS = 500  # a window that opens minimised is never painted


class Program(QObject):
    """The window and all that works it, over one store.

    It starts in two steps, so that the cards show as soon as can be: `open`, then `furnish`.
    """

    def __init__(self, store: Store) -> None:
        super().__init__()
        # The boss key could neither be heard in the system's own dialogs, nor hide them.
        QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
        self.setup = Setup(store, Sitting(store))
        self._follow_theme()
        self.setup.changed.connect(self._follow_theme)
        QApplication.styleHints().colorSchemeChanged.connect(self._follow_theme)
        self.window = Window()
        self.host = Host(self.window, self.setup)
        self.speaker = Speaker()
        self.window.curtain.changed.connect(self._hush)
        self.window.closing.connect(self._remember_window)
        self._restore_window()

    def open(self, request: Request | None) -> None:
        """Answer a launch: the first, or a later one."""
        self.window.come_forward()
        self.host.start(request)
        self.window.show()  # last, so that only the page that is wanted is laid out
        self.window.activateWindow()

    def furnish(self) -> None:
        """Add the menus, buttons, input and sound. Nothing already shown moves to make room."""
        from patiently.ui.commands import Commands
        from patiently.ui.endings import Endings
        from patiently.ui.keyboard_layout import support_non_latin_layouts
        from patiently.ui.table.album_filler import AlbumFiller

        release_large_blocks_when_freed()
        self.window.furnish()
        support_non_latin_layouts(self.window)
        self.commands = Commands(self.host)
        Endings(self.host, self.commands)
        AlbumFiller(self.window.table.view)
        self.window.table.dealer.sounded.connect(self._sound)
        self.window.table.dealer.refresh()  # so that all of these learn of the game already there

    def _follow_theme(self) -> None:
        if isinstance(app := QApplication.instance(), QApplication):
            apply_theme(app, self.setup.preferences.theme)

    def _sound(self, sound: Sound) -> None:
        preferences = self.setup.preferences.for_game(self.window.table.dealer.game.rules.id)
        if preferences.sound and self.window.curtain.isHidden():
            self.speaker.play(sound)

    def _hush(self) -> None:
        self.speaker.hush()

    def _restore_window(self) -> None:
        stored = QByteArray.fromBase64(str(self.setup.store.setting("window", "")).encode())
        if not self.window.restoreGeometry(stored):
            self.window.setGeometry(first_geometry(self.window.screen().availableGeometry()))

    def _remember_window(self) -> None:
        self.setup.store.set_setting("window", self.window.saveGeometry().toBase64().toStdString())


def first_geometry(screen: QRect) -> QRect:
    """Where a new window's contents go, with room for a frame whose size is not yet known."""
    room = screen.marginsRemoved(_FRAME)
    geometry = QRect(
        room.topLeft(), (screen.size() * 0.82).expandedTo(_SMALL).boundedTo(room.size())
    )
    geometry.moveCenter(room.center())
    return geometry


def run(request: Request | None) -> int:
    app = QApplication(sys.argv[:1])
    app.setApplicationName(NAME)
    app.setDesktopFileName("patiently")
    lease = claim(data_home(), request)
    if lease is None:
        return 0
    # Every move is already saved, so Ctrl-C may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with ExitStack() as leaving:
        leaving.callback(lease.release)
        program = Program(leaving.enter_context(Store.open()))
        leaving.callback(program.speaker.close)

        def furnish() -> None:
            program.furnish()
            from patiently.ui.instance.channel import Instance

            leaving.enter_context(closing(Instance(lease))).asked.connect(program.open)
            gc.freeze()  # so that no collection spends a frame on what is here to stay
            gc.enable()

        _after_first_frame(program.window, furnish)
        program.open(request)
        return app.exec()


def _after_first_frame(window: Window, then: Callable[[], None]) -> None:
    once = Qt.ConnectionType.SingleShotConnection
    timer = QTimer(window, singleShot=True)
    timer.timeout.connect(then, once)
    window.painted.connect(lambda: timer.start(0), once)
    timer.start(_UNSEEN_MS)
