"""``patiently completion``."""

from pathlib import Path

import click

from patiently.core.translation import tr

_HELP = tr(
    "Print the script that makes Tab complete commands.\n\n"
    "Add one line to the shell's start-up file:"
)
# Click does not wrap a paragraph that begins with \b.
_LINES = """\b
~/.bashrc                   eval "$(patiently completion bash)"
~/.zshrc                    eval "$(patiently completion zsh)"
~/.config/fish/config.fish  patiently completion fish | source"""


@click.command("completion", help=f"{_HELP}\n\n{_LINES}")
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"], case_sensitive=False))
def command(shell: str) -> None:
    script = Path(__file__).with_name("shells") / f"patiently.{shell}"
    click.echo(script.read_text("utf-8").encode(), nl=False)  # as bytes, to keep LF on Windows
