"""`savage freeze`."""

from pathlib import Path

import click

from savage.workshop.executable import freeze


@click.command()
@click.option(
    "--out",
    type=click.Path(path_type=Path, file_okay=False),
    default="dist",
    show_default=True,
    metavar="DIR",
    help="Where to put it.",
)
def command(out: Path) -> None:
    """Build one executable that needs no Python.

    It is for this operating system. A double click plays, with a barajas.xml beside it if there
    is one; from a terminal it also has the workshop's commands, and send.
    """
    click.echo("Running PyInstaller, which takes about a minute...", err=True)
    executable = freeze(out)
    click.echo(f"{executable}: {executable.stat().st_size / 1e6:.0f} MB")
