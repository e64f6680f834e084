"""What Tab offers, and the scripts that ask for it, in the real shells."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig

import pytest

from patiently.cli.group import COMMANDS
from patiently.cli.tab import FILES
from patiently.games import GAMES

NAMES = [each.id for game in GAMES.values() for each in (game, *game.named_variants)]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("", COMMANDS),
        ("s", ["show", "solve", "survey", "stats"]),
        ("--v", ["--version"]),
        ("desktop ", ["install", "remove"]),
        ("completion z", ["zsh"]),
        ("find ", NAMES),
        ("play ", [*NAMES, FILES]),
        ("show --deal 7 --json yu", ["yukon", FILES]),
        ("find klo", ["klondike"]),
        ("find klondike-", ["klondike-draw-1", "klondike-draw-3"]),
        ("find veg", ["vegas", "vegas-draw-1"]),
        ("play vegas -o ", ["flip="]),
        ("show 'my ga", [FILES]),
        ("hint a.patience ", [FILES]),
        ("show a.board --game g", ["golf"]),
        ("play golf --d", ["--deal", "--daily"]),
        ("register X ", ["--json", "-h", "--help"]),
        ("play klondike -o d", ["draw="]),
        ("play 'Aces Up' -o easy=on --option strict=", ["strict=off", "strict=on"]),
        ("show a.board --game klondike -o draw=", ["draw=1", "draw=3"]),
        ("show a.board --game=klondike --option=draw=3", ["--option=draw=3"]),
        ("play golf --winnable ", ["easy", "medium", "hard", "any"]),
        ("play golf --winnable --da", ["--daily"]),
        ("find golf --grade=h", ["--grade=hard"]),
        ("play golf --deal ", []),
        ("play nonsense -o ", []),
        ("nonsense ", []),
    ],
)
def test_candidates(run, line, expected):
    result = run("_tab", "--", f"patiently {line}")
    assert result.exit_code == 0
    assert [each.partition("\t")[0] for each in result.stdout.splitlines()] == list(expected)


def test_a_line_that_ends_in_a_backslash_is_no_error(run):
    assert run("_tab", "--", "patiently show my\\").exit_code == 0


def test_an_unknown_shell_is_told_the_known_ones(run):
    result = run("completion", "csh")
    assert result.exit_code == 2
    assert "'bash', 'zsh', 'fish'" in result.stderr


# Ctrl-T prints the line as it stands, and clears it.
SHELLS = {
    "bash": (
        ["--norc"],
        """eval "$(patiently completion bash)"
        bind -x '"\\C-t": echo "<<""$READLINE_LINE>>"; READLINE_LINE='""",
    ),
    "zsh": (
        ["--no-rcs"],
        """eval "$(patiently completion zsh)"
        tell() { print -r -- "<<""$BUFFER>>"; BUFFER= }; zle -N tell; bindkey '^T' tell""",
    ),
    "fish": (
        ["--no-config"],
        """patiently completion fish | source
        bind \\ct 'echo "<<"(commandline)">>"; commandline ""'""",
    ),
}
TYPED = {
    "patiently play klo\t-o dr\t3\t": "patiently play klondike -o draw=3",
    "patiently show my\\ g\t": "patiently show my\\ game.patience",
    "patiently show golf-\t": "patiently show golf-7.patience",
}


@pytest.mark.skipif(sys.platform != "linux", reason="needs a terminal, and bash 4")
@pytest.mark.parametrize("shell", SHELLS)
def test_tab_in_a_real_shell(shell, tmp_path):
    if not shutil.which(shell):
        pytest.skip(f"needs {shell}")
    for name in ["my game.patience", "golf-7.patience"]:
        (tmp_path / name).touch()
    flags, setup = SHELLS[shell]
    path = f"{sysconfig.get_path('scripts')}:{os.environ['PATH']}"
    environment = {"HOME": str(tmp_path), "PATH": path, "TERM": "dumb"}
    keyboard, terminal = os.openpty()
    with subprocess.Popen(
        ["timeout", "--foreground", "--signal=KILL", "120", shell, *flags, "-i"],
        cwd=tmp_path,
        env=environment,
        preexec_fn=lambda: os.login_tty(terminal),
    ):
        os.close(terminal)

        def answer_to(keys):
            os.write(keyboard, keys.encode())
            seen = b""
            while not (told := re.search(rb'<<([^"]*)>>', seen)):
                seen += os.read(keyboard, 4096)
            return told[1].decode().strip()

        try:
            assert answer_to(f'{setup}; echo "<<""ready>>"\n') == "ready"
            assert {keys: answer_to(f"{keys}\x14") for keys in TYPED} == TYPED
        finally:
            os.close(keyboard)
