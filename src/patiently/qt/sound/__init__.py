"""The table's sounds, which are made here from sines and noise."""

from patiently.qt.sound.speaker import Speaker
from patiently.qt.sound.synthesis import Sound

__all__ = ["Sound", "Speaker"]
