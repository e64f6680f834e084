"""Makes the letter keys work on a keyboard layout with no Latin letters, such as Russian.

There a key stands for the letter in its place on a US keyboard, which is the other letter printed
on it. Latin layouts keep their own letters, and a text field still gets the text that was typed.
"""

import sys
import unicodedata

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QWindow
from PySide6.QtWidgets import QApplication, QMenu, QMenuBar

# X11 and Wayland number the keys along each row.
_XKB_ROWS = {10: "1234567890", 24: "QWERTYUIOP", 38: "ASDFGHJKL", 52: "ZXCVBNM"}
_XKB_KEYS = {code: key for first, row in _XKB_ROWS.items() for code, key in enumerate(row, first)}
_MAC_KEYS = {
    code: key
    for code, key in enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM")
    if key != " "
}
# Windows names the letter itself, by its ASCII code.
_WINDOWS_KEYS = {ord(key): key for key in _XKB_KEYS.values()}
# Punctuation that Greek, Hebrew and Arabic layouts have on letter keys, with or without Shift.
_PUNCTUATION = {"Q": ";/", "W": "'", "C": "{}", "D": "[]", "Z": "~"}
_FIRST_NON_LATIN = 0x370
_SYMBOLS = range(0x2000, 0x2C00)  # such as the euro sign, which Latin layouts have too
_SHORTCUT_MODIFIERS = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)


def support_non_latin_layouts(owner: QObject) -> None:
    """For every window of the program, for as long as the owner lives."""
    if isinstance(app := QApplication.instance(), QApplication):
        # No key comes before a window has the focus, and filtering any sooner slows the launch.
        app.focusWindowChanged.connect(
            _LatinKeyFilter(owner).install, Qt.ConnectionType.SingleShotConnection
        )


def latin_key(event: QKeyEvent, platform: str = sys.platform) -> str | None:
    """The Latin letter or the digit that a key stands for; None if it stands for itself."""
    if platform == "win32":
        key = _WINDOWS_KEYS.get(event.nativeVirtualKey())
    elif platform == "darwin":
        key = _MAC_KEYS.get(event.nativeVirtualKey())
    else:
        key = _XKB_KEYS.get(event.nativeScanCode())
    typed = event.text()[:1]
    if not typed or not typed.isprintable():  # as with Ctrl
        typed = chr(event.key()) if event.key() <= sys.maxunicode else ""
    if key and typed and (_is_non_latin(typed) or typed in _PUNCTUATION.get(key, "")):
        return key
    return None


def _is_non_latin(character: str) -> bool:
    if ord(character) < _FIRST_NON_LATIN or ord(character) in _SYMBOLS:
        return False
    return not unicodedata.name(character, "").startswith("LATIN")


def _text_for(event: QKeyEvent, key: str) -> str:
    """What was typed, except in a menu, which finds its underlined letters by the text."""
    menu = QApplication.activePopupWidget() or QApplication.focusWidget()
    if isinstance(menu, QMenu | QMenuBar):
        underlined = f"&{event.text()}".lower()
        if not any(underlined in action.text().lower() for action in menu.actions()):
            return key.lower()
    return event.text()


class _LatinKeyFilter(QObject):
    def install(self) -> None:
        if app := QApplication.instance():
            app.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or not isinstance(watched, QWindow):
            return False
        if not event.spontaneous() or not (key := latin_key(event)):
            return False
        if event.type() == QEvent.Type.ShortcutOverride:
            # Qt would try a letter from any second layout, which need not be in the US place.
            # With Ctrl or Alt it may go first, as it does in other programs.
            event.setAccepted(not event.modifiers() & _SHORTCUT_MODIFIERS)
            return event.isAccepted()
        text = _text_for(event, key)
        latin = QKeyEvent(event.type(), ord(key), event.modifiers(), text, event.isAutoRepeat())
        latin.setTimestamp(event.timestamp())
        QApplication.sendEvent(watched, latin)
        return True
