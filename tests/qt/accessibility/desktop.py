"""A private X server and D-Bus session, for playing by keys and AT-SPI events alone."""

import json
import os
import re
import runpy
import shutil
import signal
import subprocess
import sys
import sysconfig
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread

_NEEDS = runpy.run_path(str(Path(__file__).parents[3] / "scripts" / "system_packages.py"))
TIMEOUT = 120  # seconds; only a failure ever waits so long
_UNSET = ("QT_QPA_PLATFORM", "WAYLAND_DISPLAY", "AT_SPI_BUS_ADDRESS", "PYTHONPATH")


def can_use_the_bus():
    return sys.platform == "linux" and not _NEEDS["missing_packages"]()


class Desktop(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.environment = {k: v for k, v in os.environ.items() if k not in _UNSET}
        self.environment |= {"XDG_RUNTIME_DIR": str(folder), "GSETTINGS_BACKEND": "memory"}
        self.focus = ""
        self._events = SimpleQueue()

    def start(self, *command):
        """In a group of its own, so that the services that a bus starts end with it."""
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        process = subprocess.Popen(command, env=self.environment, start_new_session=True, **pipes)
        self.enter_context(process)
        self.callback(_end, process)
        return process

    def start_servers(self):
        screen = ("-screen", "0", "900x640x24")
        server = self.start("Xvfb", "-displayfd", "1", "-noreset", *screen)
        self.environment["DISPLAY"] = f":{int(server.stdout.readline())}"
        bus = self.start("dbus-daemon", "--session", "--nofork", "--print-address")
        self.environment["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()

    def launch(self, *arguments):
        application = shutil.which("patiently", path=sysconfig.get_path("scripts"))
        self.application = self.start(application, *arguments)
        window = self._xdotool("search", "--sync", "--onlyvisible", "--name", "Patiently")
        self._xdotool("windowfocus", "--sync", window.split()[0])

    def start_reader(self, *flags):
        self._reader = self.start(
            _NEEDS["SYSTEM_PYTHON"], Path(__file__).with_name("bus_reader.py"), *flags
        )

        def listen():
            with suppress(ValueError):  # the pipe is closed
                for line in self._reader.stdout:
                    self._events.put(json.loads(line))

        Thread(target=listen, daemon=True).start()
        self.wait_for("ready")

    def _xdotool(self, *words):
        how = {"env": self.environment, "text": True, "timeout": TIMEOUT}
        return subprocess.check_output(["xdotool", *words], **how)

    def press(self, *keys):
        self._xdotool("key", "--delay", "0", *keys)

    def wait_for(self, kind, pattern="", timeout=TIMEOUT):
        """The next event of a kind. Raises Empty if none comes."""
        while True:
            found, what = self._events.get(timeout=timeout)
            if found in ("focus", "renamed"):
                self.focus = what
            if found == kind and re.search(pattern, str(what)):
                return what

    def press_until_answered(self, key, pattern):
        """A program takes a moment to find a reader that has only just started."""
        deadline = time.monotonic() + TIMEOUT
        while True:
            self.press(key)
            with suppress(Empty):
                return self.wait_for("said", pattern, timeout=0.3)
            assert self.application.poll() is None
            assert time.monotonic() < deadline

    def items(self):
        print(file=self._reader.stdin, flush=True)
        return self.wait_for("items")

    def win(self):
        """Ask the way, and make each move with the keys that a player would use."""
        self.press("m")
        while "You won" not in (said := self.wait_for("said", "to win: |You won")):
            self._follow(*re.search(r"to win: (.*)\. Press M to play it\. ?(.*)", said).groups())
        return said

    def _follow(self, what, where):
        card = re.match(r"(?:move|draw) (\w+ of \w+)|", what)[1] or ""
        if two := re.match(r"From (.+?) to (.+?)\.|At (.+?) and (.+?)\.", where):
            source, target = filter(None, two.groups())
            self._jump_to(source, card)
            self.press(*["w"] * what.startswith("draw"), "space")
            self.wait_for("said", "Picked up")
            self._jump_to(target, on_top=True)
            self.press("space")
        elif one := re.match(r"At (.+?)\.", where):
            self._jump_to(one[1])
            self.press("Return")
        else:
            self.press("s" if what.startswith("shuffle") else "d")

    def _jump_to(self, pile, card="", on_top=False):
        wanted = f"{pile.removeprefix('the ')}, {card}"
        while not self.focus.lower().startswith(wanted) or (on_top and ", under " in self.focus):
            self.press("j")
            self.wait_for("focus")


def _end(process):
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGTERM)
