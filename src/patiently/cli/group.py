"""The commands. To add one, write a module with a click ``command`` and list it here."""

from importlib import import_module
from typing import Any

import click

from patiently import __version__
from patiently.cli.console import print_line
from patiently.cli.exits import exit_on_errors
from patiently.core.translation import tr

COMMANDS = (
    "play",
    "games",
    "show",
    "solve",
    "hint",
    "autoplay",
    "review",
    "find",
    "survey",
    "stats",
    "register",
    "desktop",
    "completion",
)
_HIDDEN = {"_tab": "tab"}  # what the completion scripts call


class _Commands(click.Group):
    """Imports a command only when it is wanted, so that none slows another's start."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        module = cmd_name if cmd_name in COMMANDS else _HIDDEN.get(cmd_name)
        if module is None:
            return None
        command: click.Command = import_module(f"{__package__}.{module}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        with exit_on_errors():  # before click can answer Ctrl-C or a closed pipe in its own way
            return super().invoke(ctx)


def _show_version(context: click.Context, flag: click.Parameter, wanted: bool) -> None:
    if wanted:
        from patiently.engine.search import is_compiled

        search = tr("compiled kernels") if is_compiled() else tr("reference search")
        print_line(f"patiently {__version__} ({search})")
        context.exit()


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    subcommand_metavar="[COMMAND [ARGS]...]",
    context_settings={"help_option_names": ["-h", "--help"]},
    help=tr("Classic solitaire games. With no command, opens the window where you left off."),
)
@click.option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_show_version,
    help=tr("Show the version, and which search the solver uses."),
)
@click.pass_context
def patiently(context: click.Context) -> None:
    if context.invoked_subcommand is None:
        from patiently.cli.window import open_window

        open_window(None)
