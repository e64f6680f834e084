"""``patiently desktop``, judged by the desktop's own tools."""

import os
import shutil
import subprocess
import sys

import pytest
from PySide6.QtGui import QImage

from patiently.cli import desktop
from patiently.desktop.entry import ICONS, MIME_TYPE
from patiently.qt.art.icon import app_icon

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only offered on free desktops")
TOOLS = ["desktop-file-validate", "gio", "update-desktop-database", "update-mime-database"]


@pytest.fixture(autouse=True)
def shared(tmp_path, monkeypatch):
    for name in ["DISPLAY", "WAYLAND_DISPLAY", "XDG_CONFIG_HOME"]:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "shared"))
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:")
    return tmp_path / "shared"


@pytest.fixture
def no_tools(tmp_path, monkeypatch):
    (tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    return tmp_path / "bin"


def output_of(*command):
    return subprocess.check_output(command, stderr=subprocess.STDOUT, text=True)


def write_program(path, line):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"#!/bin/sh\n{line}\n")
    path.chmod(0o755)


@pytest.mark.skipif(not all(map(shutil.which, TOOLS)), reason=f"needs {', '.join(TOOLS)}")
@pytest.mark.parametrize(
    "folder", ["plain", 'Jo\'s "games" $HOME `id` \\ (é) #~;&\t\n', "100%f", "a=b"]
)
def test_a_double_click_runs_this_python_wherever_it_is(run, shared, tmp_path, monkeypatch, folder):
    python, saved = tmp_path / folder / "python", tmp_path / "my $game 100%.patience"
    write_program(python, r'printf "%s\n" "$@"')
    saved.write_text('{"game": "golf", "deal": 1}')
    monkeypatch.setattr(sys, "executable", str(python))
    result = run("desktop", "install")
    assert (result.exit_code, result.stderr) == (0, "")

    assert output_of("desktop-file-validate", shared / "applications/patiently.desktop") == ""
    assert f"content-type: {MIME_TYPE}\n" in output_of("gio", "info", saved)
    arguments = output_of("gio", "open", saved).splitlines()
    assert arguments == ["-P", "-m", "patiently", "desktop", "open", str(saved)]

    assert run("desktop", "remove").stdout.startswith("Removed")
    assert MIME_TYPE not in output_of("gio", "info", saved)
    assert not [path for path in shared.rglob("*patiently*") if path.is_file()]


def test_removing_leaves_other_files_alone(run, shared, no_tools):
    assert run("desktop", "remove").stdout.startswith("There is nothing")
    assert not shared.exists()
    run("desktop", "install")
    (other := shared / "applications/other.desktop").touch()
    run("desktop", "remove")
    assert [path for path in shared.rglob("*") if path.is_file()] == [other]


def test_a_missing_or_failing_indexer_is_named(run, no_tools):
    write_program(no_tools / "update-mime-database", "echo no room >&2; exit 1")
    result = run("desktop", "install")
    assert "update-mime-database failed: no room" in result.stderr
    assert "install desktop-file-utils" in result.stderr


@pytest.mark.parametrize("setting", ["", "relative"])
def test_the_usual_folder(run, tmp_path, monkeypatch, no_tools, setting):
    monkeypatch.setenv("XDG_DATA_HOME", setting)
    run("desktop", "install")
    assert (tmp_path / ".local/share/icons/hicolor/48x48/apps/patiently.png").exists()


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("platform", "darwin", "not offered on Windows or macOS"),
        ("executable", os.fsdecode(b"/caf\xe9/python"), "not UTF-8"),
    ],
)
def test_a_refusal_writes_nothing(run, shared, monkeypatch, name, value, cause):
    with monkeypatch.context() as patch:
        patch.setattr(sys, name, value)
        result = run("desktop", "install")
    assert result.exit_code == 1
    assert cause in result.stderr
    assert not shared.exists()


def test_the_entry_opens_a_file_or_else_resumes(run, tmp_path, monkeypatch):
    monkeypatch.setattr(desktop, "open_window", (opened := []).append)
    (tmp_path / "a.patience").write_text('{"game": "golf", "deal": 7}')
    run("desktop", "open", "a.patience")
    run("desktop", "open")
    assert (opened[0].record.deal, opened[1]) == (7, None)


def test_a_bad_file_is_explained_where_there_is_no_terminal(run, tmp_path, no_tools):
    (tmp_path / "<b>.patience").write_text('{"game": "golf"}')
    assert run("desktop", "open", "<b>.patience").exit_code == 1
    write_program(no_tools / "notify-send", r'printf "%s\n" "$@" >told')
    run("desktop", "open", "<b>.patience")
    assert "That game cannot be opened\n&lt;b&gt;.patience: " in (tmp_path / "told").read_text()


def test_the_saved_icons_are_the_one_that_the_window_draws(qapp):
    def channels(image):
        plain = image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
        return bytes(plain.constBits())

    icon = app_icon()
    assert len(list(ICONS.glob("*.png"))) == len(icon.availableSizes())
    for size in icon.availableSizes():
        saved = channels(QImage(str(ICONS / f"{size.width()}.png")))
        drawn = channels(icon.pixmap(size, 1).toImage())
        # Releases of Qt may smooth an edge a little differently.
        apart = max(abs(one - other) for one, other in zip(saved, drawn, strict=True))
        assert apart < 32, "run python scripts/icons.py"
