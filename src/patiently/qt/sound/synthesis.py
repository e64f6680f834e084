"""Generates the samples of each sound."""

import math
from array import array
from collections.abc import Iterable
from enum import Enum, auto
from functools import cache
from random import Random

SAMPLE_RATE = 22_050  # samples a second, in one channel

Wave = list[float]


class Sound(Enum):
    DEAL = auto()
    MOVE = auto()
    REFUSAL = auto()
    WIN = auto()


@cache
def samples(sound: Sound) -> "array[float]":
    make, peak = _RECIPES[sound]
    wave = make()
    gain = peak / max(map(abs, wave))
    return array("f", (gain * sample for sample in wave))


def _envelope(attack: float, decay: float) -> Wave:
    """A quick swell and a long fall, from silence to silence so that neither end clicks."""
    length = round(6 * decay * SAMPLE_RATE)
    rise, fall = attack * SAMPLE_RATE, decay * SAMPLE_RATE
    return [min(1, at / rise) * math.exp(-at / fall) * (1 - at / length) for at in range(length)]


def _tone(pitch: float, decay: float) -> Wave:
    turn = math.tau * pitch / SAMPLE_RATE
    return [level * math.sin(turn * at) for at, level in enumerate(_envelope(0.003, decay))]


def _rustle(pitch: float, decay: float, seed: int = 0) -> Wave:
    """Noise in a broad band round a pitch, by way of a state-variable filter."""
    noise, tuning = Random(seed), 2 * math.sin(math.pi * pitch / SAMPLE_RATE)
    low = band = soft = softer = 0.0
    wave = []
    for level in _envelope(0.002, decay):
        low += tuning * band
        band += tuning * (noise.uniform(-1, 1) - low - band)
        soft += 0.5 * (band - soft)  # two more poles take off the hiss
        softer += 0.5 * (soft - softer)
        wave.append(level * softer)
    return wave


def _mix(parts: Iterable[tuple[float, float, Wave]]) -> Wave:
    """Each part is when it starts, how loud it is, and its wave."""
    mixed: Wave = []
    for seconds, gain, wave in parts:
        start = round(seconds * SAMPLE_RATE)
        mixed += [0.0] * (start + len(wave) - len(mixed))
        for at, sample in enumerate(wave, start):
            mixed[at] += gain * sample
    return mixed


def _slap() -> Wave:
    """The brush of a card, and the table under it."""
    return _mix([(0, 1, _rustle(1500, 0.014)), (0.004, 0.12, _tone(190, 0.014))])


def _riffle() -> Wave:
    """Cards slipping off a thumb, quicker and quicker, and the pack squared up."""
    count = 15
    flicks = []
    for card in range(count):
        along = card / count
        gain = 0.35 + 0.65 * math.sin(math.pi * along)
        flicks.append((0.42 * along**0.85, gain, _rustle(2300 - 700 * along, 0.007, seed=card)))
    return _mix([*flicks, (0.45, 0.7, _slap())])


def _knock() -> Wave:
    """Two taps on wood, the second lower. The overtone carries on small loudspeakers."""

    def tap(pitch: float) -> Wave:
        return _mix([(0, 1, _tone(pitch, 0.03)), (0, 0.45, _tone(2.3 * pitch, 0.016))])

    return _mix([(0, 1, tap(208)), (0.1, 0.8, tap(175))])


def _chime() -> Wave:
    """A major chord, rising, whose top note rings on."""

    def bell(pitch: float, decay: float) -> Wave:
        partials = ((1, 1), (2, 0.22), (3, 0.07))
        return _mix((0, gain, _tone(n * pitch, decay / n)) for n, gain in partials)

    notes = ((523.25, 0.18), (659.26, 0.18), (783.99, 0.2), (1046.5, 0.28))
    return _mix((0.11 * beat, 1, bell(*note)) for beat, note in enumerate(notes))


# With each, its peak as a share of full scale. Together they stay below 1.
_RECIPES = {
    Sound.DEAL: (_riffle, 0.25),
    Sound.MOVE: (_slap, 0.25),
    Sound.REFUSAL: (_knock, 0.22),
    Sound.WIN: (_chime, 0.25),
}
