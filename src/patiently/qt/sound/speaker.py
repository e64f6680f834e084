"""Playing sounds without ever holding up the window."""

import atexit
from contextlib import closing, suppress
from threading import Event, Thread

from patiently.qt.sound.mixer import Mixer
from patiently.qt.sound.synthesis import Sound, samples

# In seconds.
LINGER = 8.0  # the card stays open after a sound: longer than any sound, and than most pauses
RETRY = 20.0  # between looks for a card that is not there
_PATIENCE = 0.5  # with a driver that hangs while we close


class Speaker:
    """Costs nothing until its first sound, and holds the sound card only while there is play."""

    def __init__(self) -> None:
        self._mixer = Mixer()
        self._wanted = Event()
        self._closed = Event()
        self._thread: Thread | None = None

    def play(self, sound: Sound) -> None:
        """Returns at once. With no sound card, nothing happens."""
        if self._closed.is_set():
            return
        self._mixer.start(sound)
        self._wanted.set()
        if self._thread is None:
            with suppress(RuntimeError):  # the system has no thread to spare
                thread = Thread(target=self._run, name="speaker", daemon=True)
                thread.start()
                self._thread = thread
                atexit.register(self.close)  # the card must not call into a dying interpreter

    def silence(self) -> None:
        """Stop whatever is sounding, or waiting to."""
        self._mixer.clear()

    def close(self) -> None:
        self.silence()
        self._closed.set()
        self._wanted.set()
        if self._thread:
            atexit.unregister(self.close)
            self._thread.join(_PATIENCE)

    def _run(self) -> None:
        while self._await_sound(timeout=None):
            try:
                self._hold_card()
            except Exception:  # whatever the driver's trouble, the game goes on in silence
                if self._closed.wait(RETRY):
                    return
                self._wanted.clear()
                self.silence()  # those moments have passed

    def _hold_card(self) -> None:
        from patiently.qt.sound.device import open_device  # slow, so not on the window's thread

        with closing(open_device()) as device:
            stream = self._mixer.stream()
            next(stream)
            if not self._closed.is_set():
                device.start(stream)
            for sound in Sound:
                samples(sound)  # made ahead, so that only the very first can be late
            while self._await_sound(LINGER):
                if not device.running:  # unplugged, so look for another
                    self._wanted.set()
                    return

    def _await_sound(self, timeout: float | None) -> bool:
        """False if none came in time, or the speaker is closed."""
        if self._closed.is_set() or not self._wanted.wait(timeout):
            return False
        self._wanted.clear()
        return not self._closed.is_set()
