"""How ./play and ./check install or print, against fake package managers."""

import io
import os
import sys

import pytest
from installing import install

from patiently.desktop import DesktopError
from patiently.desktop.packages import Package

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Linux's package managers")

WIDGET = Package("libwidget.so.1", "libwidget1", "libwidget.so.1()(64bit)", "widget1", "widget")
APT_CALLS = ["apt-get update -qq", "apt-get install -qq --no-install-recommends libwidget1"]


@pytest.fixture
def root(monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 0)


@pytest.fixture
def user(monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    monkeypatch.setattr(os, "isatty", lambda _: False)


@pytest.fixture
def answer(user, commands, monkeypatch):
    """Put a user who has sudo at a terminal, and type this."""
    commands.add("apt-get")
    commands.add("sudo")
    monkeypatch.setattr(os, "isatty", lambda _: True)
    return lambda text: monkeypatch.setattr(sys, "stdin", io.StringIO(text))


def test_root_installs_without_asking_and_keeps_off_standard_output(root, commands, capfd):
    commands.add("apt-get", "echo chatter")
    install([WIDGET, WIDGET])
    assert commands.calls == APT_CALLS
    assert capfd.readouterr().out == ""


def test_a_failed_refresh_does_not_stop_the_install(root, commands):
    commands.add("apt-get", '[ "$1" = install ]')
    install([WIDGET])
    assert commands.calls == APT_CALLS


def test_a_failed_install_gives_the_line_to_try(root, commands):
    commands.add("apt-get", "exit 100")
    with pytest.raises(DesktopError, match=r"could not be installed.*apt-get install libwidget1$"):
        install([WIDGET])


@pytest.mark.parametrize(
    ("manager", "line"),
    [
        ("apt-get", "sudo apt-get update -qq; sudo apt-get install libwidget1"),
        ("dnf", "sudo dnf install 'libwidget.so.1()(64bit)'"),
        ("zypper", "sudo zypper install widget1"),
        ("pacman", "sudo pacman -S --needed widget"),
    ],
)
def test_away_from_a_terminal_the_line_is_only_given(user, commands, manager, line):
    commands.add(manager)
    commands.add("sudo")
    with pytest.raises(DesktopError) as error:
        install([WIDGET])
    assert str(error.value) == f"System packages are missing. Run: {line}"
    assert commands.calls == []


def test_a_user_who_agrees_installs_through_sudo(answer, commands):
    answer("Yes\n")
    install([WIDGET])
    assert commands.calls == [f"sudo {call}" for call in APT_CALLS]


@pytest.mark.parametrize("text", ["n\n", "\n", ""])
def test_anything_but_yes_installs_nothing(answer, commands, text):
    answer(text)
    with pytest.raises(DesktopError, match="Run: sudo"):
        install([WIDGET])
    assert commands.calls == []


def test_without_sudo_the_line_is_for_root(user, commands):
    commands.add("pacman")
    with pytest.raises(DesktopError, match="As root, run: pacman -S"):
        install([WIDGET])


def test_an_unknown_system_is_told_what_is_missing(root, commands):
    with pytest.raises(DesktopError, match=r"provide: libwidget\.so\.1$"):
        install([WIDGET])
