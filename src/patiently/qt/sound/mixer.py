"""What is sounding. The window's thread adds to it, and the sound card's thread drains it."""

from array import array
from collections.abc import Generator
from threading import Lock

from patiently.qt.sound.synthesis import Sound, samples


class Mixer:
    """Different sounds overlap, but a repeated one starts over, so the sum can never clip."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._reached: dict[Sound, int] = {}  # past its end, a sound adds nothing

    def start(self, sound: Sound) -> None:
        with self._lock:
            self._reached[sound] = 0

    def clear(self) -> None:
        with self._lock:
            self._reached = {}

    def take(self, count: int) -> "array[float]":
        """The next samples, padded with silence."""
        with self._lock:
            sounding = self._reached
            self._reached = {sound: at + count for sound, at in sounding.items()}
        mixed = array("f", [0]) * count
        for sound, start in sounding.items():
            for at, sample in enumerate(samples(sound)[start : start + count]):
                mixed[at] += sample
        return mixed

    def stream(self) -> Generator["array[float]", int, None]:
        """As miniaudio wants it: sent a count, it answers with that many samples."""
        count = 0
        while True:
            count = yield self.take(count)
