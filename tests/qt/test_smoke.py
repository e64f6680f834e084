"""The installed program on a real X server: the offscreen platform hides missing libraries."""

import os
import shutil
import subprocess
import sysconfig
import time
from contextlib import contextmanager

import pytest

from patiently.core.moves import turn
from patiently.session.player_session import PlayerSession
from patiently.store import Store

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)

TIMEOUT = 120  # seconds; only a failure ever waits so long


@contextmanager
def running(*command, **how):
    with subprocess.Popen(command, text=True, **how) as process:
        try:
            yield process
        finally:
            process.terminate()


def saved_moves():
    with Store.open() as store:
        game = PlayerSession(store).resume("concentration")
        return game.moves if game else ()


def test_the_installed_program_takes_a_click_and_saves_the_move():
    scripts = os.environ.get("PATIENTLY_SCRIPTS") or sysconfig.get_path("scripts")
    application = shutil.which("patiently", path=scripts)
    screen = ("-screen", "0", "1280x720x24")
    with running("Xvfb", "-displayfd", "1", "-noreset", *screen, stdout=subprocess.PIPE) as server:
        environment = os.environ | {"DISPLAY": f":{int(server.stdout.readline())}"}
        del environment["QT_QPA_PLATFORM"]
        environment.pop("WAYLAND_DISPLAY", None)

        def xdotool(*arguments):
            done = subprocess.run(["xdotool", *arguments], env=environment, capture_output=True)
            return done.stdout.decode().strip()

        with running(application, "play", "concentration", env=environment) as game:
            deadline = time.monotonic() + TIMEOUT

            def once(found):
                while not (result := found()):
                    assert game.poll() is None
                    assert time.monotonic() < deadline
                    time.sleep(0.2)
                return result

            window = once(lambda: xdotool("search", "--onlyvisible", "--name", "Concentration"))

            def click_the_first_card():
                xdotool("mousemove", "--window", window, "60", "150", "click", "1")
                return saved_moves()

            assert once(click_the_first_card) == (turn("g1"),)
