import os
import subprocess
import sys
import threading
from types import SimpleNamespace

import miniaudio
import pytest

from patiently.qt.sound import Sound, Speaker, device
from patiently.qt.sound import speaker as speaker_module
from patiently.qt.sound.speaker import Mixer
from patiently.qt.sound.synthesis import SAMPLE_RATE, samples


@pytest.fixture
def sound_card(monkeypatch):
    """miniaudio's null backend, with a record of the devices opened and the samples they took."""
    sound_card = SimpleNamespace(devices=[], taken=[], ready=threading.Event())
    sound_card.ready.set()
    open_device, take = device.open_device, Mixer.take

    def opening():
        sound_card.ready.wait()
        sound_card.devices.append(open_device())
        return sound_card.devices[-1]

    def taking(mixer, count):
        sound_card.taken.extend(taken := take(mixer, count))
        return taken

    monkeypatch.setattr(device, "BACKENDS", [miniaudio.Backend.NULL])
    monkeypatch.setattr(device, "open_device", opening)
    monkeypatch.setattr(Mixer, "take", taking)
    return sound_card


@pytest.fixture
def speaker(sound_card):
    speaker = Speaker()
    yield speaker
    sound_card.ready.set()
    speaker.close()


def run(script, **environment):
    application = f"import sys, threading\nfrom patiently.qt.sound import *\n{script}"
    return subprocess.run(
        [sys.executable, "-c", application],
        env=os.environ | environment,
        capture_output=True,
        text=True,
        timeout=60,
    )


@pytest.mark.parametrize("sound", Sound)
def test_a_sound_is_short_and_soft_and_does_not_click(sound):
    wave = samples(sound)
    assert 0.05 < len(wave) / SAMPLE_RATE < 2.5
    assert 0.1 < max(map(abs, wave)) < 0.3
    assert max(abs(wave[0]), abs(wave[-1]), abs(sum(wave) / len(wave))) < 0.001


def test_sounds_overlap_but_never_clip():
    mixer = Mixer()
    for sound in 3 * [*Sound]:
        mixer.start(sound)
    together = [sum(each) for each in zip(*(samples(sound)[:500] for sound in Sound), strict=True)]
    assert list(mixer.take(500)) == pytest.approx(together, abs=1e-6)
    assert sum(max(map(abs, samples(sound))) for sound in Sound) < 1


def test_the_card_gets_the_whole_sound_and_then_silence(speaker, sound_card, qtbot):
    wave = list(samples(Sound.MOVE))
    speaker.play(Sound.MOVE)
    qtbot.waitUntil(lambda: len(sound_card.taken) > len(wave))
    assert sound_card.taken[: len(wave)] == wave
    assert not any(sound_card.taken[len(wave) :])


def test_silence_cuts_a_sound_short(speaker, sound_card, qtbot):
    speaker.play(Sound.WIN)
    qtbot.waitUntil(lambda: any(sound_card.taken))
    speaker.silence()
    heard = (
        len(sound_card.taken) + SAMPLE_RATE // 10
    )  # the card may be in the middle of taking some
    qtbot.waitUntil(lambda: len(sound_card.taken) > heard)
    assert not any(sound_card.taken[heard:])


def test_play_does_not_wait_for_the_card_and_silence_drops_what_does(speaker, sound_card, qtbot):
    sound_card.ready.clear()
    speaker.play(Sound.WIN)
    speaker.silence()
    assert sound_card.devices == []
    sound_card.ready.set()
    qtbot.waitUntil(lambda: len(sound_card.taken) > 0)
    assert not any(sound_card.taken)


def test_an_idle_card_is_released_and_opened_again(speaker, sound_card, qtbot, monkeypatch):
    monkeypatch.setattr(speaker_module, "IDLE_SECONDS", 0.1)
    speaker.play(Sound.MOVE)
    qtbot.waitUntil(lambda: any(sound_card.taken) and not sound_card.devices[0].running)
    speaker.play(Sound.MOVE)
    qtbot.waitUntil(lambda: len(sound_card.devices) == 2)


def test_a_card_that_stops_is_replaced(speaker, sound_card, qtbot):
    speaker.play(Sound.MOVE)
    qtbot.waitUntil(lambda: any(sound_card.taken) and sound_card.devices[0].running)
    sound_card.devices[0].stop()
    speaker.play(Sound.MOVE)
    qtbot.waitUntil(lambda: len(sound_card.devices) == 2 and sound_card.devices[1].running)


def test_a_card_plugged_in_later_is_found(speaker, sound_card, qtbot, monkeypatch):
    open_device, absences = device.open_device, [miniaudio.MiniaudioError("no card")]

    def opening():
        if absences:
            raise absences.pop()
        return open_device()

    def heard():
        speaker.play(Sound.MOVE)
        return any(sound_card.taken)

    monkeypatch.setattr(speaker_module, "RETRY_SECONDS", 0)
    monkeypatch.setattr(device, "open_device", opening)
    qtbot.waitUntil(heard)
    assert absences == []


def test_closing_releases_the_card_for_good(speaker, sound_card, qtbot):
    speaker.play(Sound.WIN)
    qtbot.waitUntil(lambda: any(sound_card.taken))
    speaker.close()
    speaker.play(Sound.WIN)
    qtbot.waitUntil(lambda: all(each.name != "speaker" for each in threading.enumerate()))
    assert [each.running for each in sound_card.devices] == [False]


def test_nothing_is_loaded_before_the_first_sound():
    done = run("Speaker().silence(); print('miniaudio' in sys.modules, threading.active_count())")
    assert done.stdout == "False 1\n"


@pytest.mark.skipif(sys.platform != "linux", reason="ALSA is Linux's")
def test_no_sound_card_means_silence_on_stderr_too(tmp_path):
    script = """
import miniaudio
from patiently.qt.sound import device
device.BACKENDS = [miniaudio.Backend.ALSA]
tried, open_device = threading.Event(), device.open_device
def opening():
    try:
        open_device()
    except miniaudio.MiniaudioError:
        print("no card")
        raise
    finally:
        tried.set()
device.open_device = opening
Speaker().play(Sound.DEAL)
tried.wait()
print("our own", file=sys.stderr)
"""
    # With no configuration, ALSA finds no card even where there is one.
    done = run(script, ALSA_CONFIG_PATH=str(tmp_path / "missing"))
    assert (done.returncode, done.stdout, done.stderr) == (0, "no card\n", "our own\n")


@pytest.mark.parametrize(
    "trouble",
    [
        "device.BACKENDS = [miniaudio.Backend.NULL]; Mixer.take = lambda _, n: n and reached.set()",
        "device.open_device = lambda: reached.set() or threading.Event().wait()",
    ],
    ids=["in mid-sound", "with a driver that hangs"],
)
def test_the_process_exits_cleanly_without_close(trouble):
    done = run(f"""
import miniaudio
from patiently.qt.sound import device
from patiently.qt.sound.speaker import Mixer
reached = threading.Event()
{trouble}
Speaker().play(Sound.WIN)
reached.wait()
""")
    assert (done.returncode, done.stderr) == (0, "")
