"""The sound card, by way of miniaudio. Importing this module loads that."""

import ctypes
import sys
from collections.abc import Generator
from contextlib import suppress
from functools import cache
from typing import Any, Protocol

import miniaudio  # type: ignore[import-untyped]

from patiently.qt.sound.synthesis import SAMPLE_RATE

_BUFFER_MS = 20  # short enough to keep time with the cards

# JACK complains on stderr when it has no server, and the null backend only pretends to play.
_EXCLUDED = (miniaudio.Backend.JACK, miniaudio.Backend.CUSTOM, miniaudio.Backend.NULL)
BACKENDS = [backend for backend in miniaudio.Backend if backend not in _EXCLUDED]


class Device(Protocol):
    running: bool

    def start(self, stream: Generator[Any, int, None]) -> None: ...

    def close(self) -> None: ...


def open_device() -> Device:
    _silence_alsa()
    device: Device = miniaudio.PlaybackDevice(
        miniaudio.SampleFormat.FLOAT32,
        nchannels=1,
        sample_rate=SAMPLE_RATE,
        buffersize_msec=_BUFFER_MS,
        backends=BACKENDS,
        app_name="Patiently",
    )
    return device


@cache
def _silence_alsa() -> None:
    """ALSA reports each card that it fails to find on stderr, unless given somewhere else."""
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):
            # Any C function that ignores its arguments will do. Unlike a Python callback, it needs
            # no GIL and outlives the interpreter.
            ignore = ctypes.CDLL(None).getpid
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(ignore)
