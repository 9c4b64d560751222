"""The command line."""

from __future__ import annotations

import os
import sys
from importlib import import_module
from typing import Any

import click

from cardlaw.model.errors import CardlawError
from cardlaw.model.version import VERSION

# Each is the `command` of the module with its name, imported only when it is called for.
COMMANDS = ("check", "score", "replay", "rules", "new", "lint", "diff", "simulate", "serve")
TROUBLE = 2
INTERRUPTED = 130
CLOSED_PIPE = 141


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"cardlaw.cli.{cmd_name}").command if cmd_name in COMMANDS else None

    def invoke(self, ctx: click.Context) -> Any:
        from cardlaw.cli.output import complain

        try:
            try:
                return super().invoke(ctx)
            finally:
                sys.stdout.flush()
        except KeyboardInterrupt:
            ctx.exit(INTERRUPTED)
        except CardlawError as error:
            complain(error)
        except OSError as error:
            # Whatever is still buffered must not fail again while Python shuts down.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            if isinstance(error, BrokenPipeError):
                ctx.exit(CLOSED_PIPE)
            complain(f"{error.filename or 'The output'}: {error.strerror or error}.")
        raise click.exceptions.Exit(TROUBLE)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(VERSION, prog_name="cardlaw")
def main() -> None:
    """A referee for card games whose rules are data.

    \b
    Examples:
      cardlaw check friday.txt          which line broke which rule, and the true score
      cardlaw score table.txt           the points of a layout, with the working
      cardlaw rules topas               a game's rules, options and notation
      cardlaw new ours --extends topas  start a file of house rules
    """
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace", **({} if stream.isatty() else {"encoding": "utf-8"}))
