"""The `savage` command: finds the subcommand and turns mistakes into messages."""

import difflib
import importlib
import io
import multiprocessing
import os
import sys
from pathlib import Path
from typing import Any

import click

from savage import __version__
from savage.commands import COMMANDS, FROZEN_COMMANDS
from savage.commands.options import barajas_option
from savage.errors import UserError

FROZEN = getattr(sys, "frozen", False)


class _LazyGroup(click.Group):
    """Imports only the command that is run, so that `savage check` never loads pygame."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(FROZEN_COMMANDS if FROZEN else COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = importlib.import_module(f"savage.commands.{cmd_name}").command
        command.name = cmd_name
        command.short_help = (command.help or "").partition("\n")[0]  # wrapped, not cut short
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        known = self.list_commands(ctx)
        if args[0] not in known and args[0] in COMMANDS:
            ctx.fail(f"{args[0]!r} is not in this executable; it needs the Python package.")
        if args[0] not in known and (close := difflib.get_close_matches(args[0], known, n=1)):
            ctx.fail(f"No such command {args[0]!r}. Did you mean {close[0]!r}?")
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except UserError as error:
            message = str(error)
        except BrokenPipeError:
            raise  # click ends quietly when the reader of our output has gone
        except OSError as error:
            cause = error.strerror or str(error)
            message = f"{error.filename}: {cause}" if error.filename else cause
        click.echo(message, err=True)
        ctx.exit(1)


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="UNO Savage")
@barajas_option
def savage(barajas: Path | None) -> None:
    """UNO Savage: a card game for the Wii and the desktop, and its deck workshop."""


def main() -> None:
    """Run the command line. Exit status: 0 done, 1 bad input or a failed check, 2 bad usage."""
    multiprocessing.freeze_support()
    for stream in (sys.stdout, sys.stderr):
        # Redirected output on Windows would be in a code page that lacks most deck names.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    savage(_from_the_desktop(sys.argv[1:]) if FROZEN else None, prog_name="savage")


def _from_the_desktop(words: list[str]) -> list[str] | None:
    """A double click plays, and so does dropping a deck or a folder of pictures on the program."""
    if len(words) == 1 and os.path.isabs(words[0]) and os.path.exists(words[0]):
        os.chdir(Path(sys.executable).parent)  # Windows starts it where the dropped file is
        return ["play", "--gallery", "--import", words[0]]
    return None if words else ["play"]
