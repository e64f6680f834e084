"""What ensure_desktop makes of displays and libraries."""

import importlib.util
import os
import re
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from patiently import desktop
from patiently.desktop import DesktopError, ensure_desktop, installing, libraries
from patiently.desktop.display import reachable_platforms

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux is checked")

X_FIRST_PORT = 6000


@pytest.fixture(autouse=True)
def headless(monkeypatch):
    for name in [
        "DISPLAY",
        "QT_QPA_PLATFORM",
        "WAYLAND_DISPLAY",
        "WAYLAND_SOCKET",
        "XDG_SESSION_TYPE",
    ]:
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(autouse=True)
def system(monkeypatch):
    """Hide the libraries in `absent` until they are installed, and install nothing real."""

    class System:
        def __init__(self):
            self.absent = set()
            self.installed = []

        def install(self, wanted):
            self.installed += [package.apt for package in wanted]
            self.absent -= {package.provides for package in wanted}

    system = System()
    monkeypatch.setattr(libraries, "_loads", lambda soname: soname not in system.absent)
    monkeypatch.setattr(installing, "install", system.install)
    return system


@pytest.fixture
def live_x(monkeypatch):
    if not shutil.which("Xvfb"):
        pytest.skip("needs Xvfb")
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as server:
        monkeypatch.setenv("DISPLAY", f":{int(server.stdout.readline())}")
        yield
        server.terminate()


@pytest.fixture
def dead_x(monkeypatch):
    """A display whose port is ours, with no one listening."""
    with socket.socket() as port:
        port.bind(("127.0.0.1", 0))
        monkeypatch.setenv("DISPLAY", f"127.0.0.1:{port.getsockname()[1] - X_FIRST_PORT}")
        yield


@pytest.fixture
def compositor(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    monkeypatch.setenv("WAYLAND_DISPLAY", "w")
    with socket.socket(socket.AF_UNIX) as server:
        server.bind(str(tmp_path / "w"))
        server.listen()
        yield server


def test_with_no_display_nothing_is_installed(system):
    system.absent = {"libEGL.so.1"}
    with pytest.raises(DesktopError, match=r"no display \(DISPLAY is not set\)"):
        ensure_desktop()
    assert system.installed == []


def test_a_dead_x_display_is_named(dead_x):
    with pytest.raises(DesktopError, match=f"no connection to DISPLAY='{os.environ['DISPLAY']}'"):
        ensure_desktop()


def test_a_dead_compositor_is_named(compositor):
    compositor.close()
    with pytest.raises(DesktopError, match="no connection to WAYLAND_DISPLAY='w'"):
        ensure_desktop()


def test_only_what_is_missing_is_installed(live_x, system):
    system.absent = {"libxcb-icccm.so.4", "libEGL.so.1", "libwayland-client.so.0"}
    ensure_desktop()
    assert system.installed == ["libegl1", "libxcb-icccm4"]


def test_offscreen_needs_neither_a_display_nor_xcb(system, monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    system.absent = {"libxcb-icccm.so.4", "libEGL.so.1"}
    ensure_desktop()
    assert system.installed == ["libegl1"]


def test_one_working_platform_is_enough(compositor, live_x, system):
    system.absent = {"libwayland-cursor.so.0"}
    ensure_desktop()
    assert system.installed == []


@pytest.mark.parametrize(
    ("setting", "expected"),
    [
        ("", ["wayland"]),
        ("wayland-egl", ["wayland"]),
        ("xcb:nograb;offscreen", ["offscreen"]),
    ],
)
def test_qts_own_setting_is_respected(compositor, monkeypatch, setting, expected):
    monkeypatch.setenv("QT_QPA_PLATFORM", setting)
    assert reachable_platforms() == expected


def test_an_install_that_does_not_help_is_reported(compositor, system, monkeypatch):
    system.absent = {"libEGL.so.1"}
    monkeypatch.setattr(installing, "install", lambda _: None)
    with pytest.raises(DesktopError, match=r"still cannot be loaded: libEGL\.so\.1"):
        ensure_desktop()


@pytest.mark.parametrize("platform", ["darwin", "win32"])
def test_other_systems_are_left_alone(system, monkeypatch, platform):
    system.absent = {"libEGL.so.1"}
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        ensure_desktop()
    assert system.installed == []


def test_it_imports_with_only_the_standard_library():
    source = Path(desktop.__file__).parents[2]
    command = [sys.executable, "-S", "-c", "import patiently.desktop.libraries"]
    assert subprocess.run(command, cwd=source).returncode == 0


@pytest.mark.skipif(not shutil.which("readelf"), reason="needs binutils")
@pytest.mark.parametrize("platform", ["offscreen", "wayland", "xcb"])
def test_the_tables_cover_what_the_installed_qt_links_to(platform):
    qt = Path(importlib.util.find_spec("PySide6").origin).parent / "Qt"

    def from_the_system(binary):
        listing = subprocess.check_output(["readelf", "--dynamic", binary], text=True)
        for soname in re.findall(r"NEEDED.*\[(.+)\]", listing):
            bundled = qt / "lib" / soname
            yield from from_the_system(bundled) if bundled.exists() else [soname]

    linked = set(from_the_system(qt / "plugins" / "platforms" / f"libq{platform}.so"))
    linked |= set(from_the_system(qt / "lib" / "libQt6Network.so.6"))  # for a second launch
    on_any_system = re.compile(r"ld-|lib(c|dl|gcc_s|m|pthread|resolv|rt|stdc\+\+|z)\.")
    listed = libraries.EVERY_PLATFORM + libraries.BY_PLATFORM.get(platform, [])
    assert {name for name in linked if not on_any_system.match(name)} == {
        package.provides for package in listed
    }
