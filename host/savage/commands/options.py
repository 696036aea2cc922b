"""Options that several commands share."""

from pathlib import Path

import click

_DECK_FILE = "savage.barajas"


def _remember(context: click.Context, _option: click.Parameter, path: Path | None) -> Path | None:
    """Carry a value given before the command's name over to the command."""
    if path is not None:
        context.meta[_DECK_FILE] = path
    remembered: Path | None = context.meta.get(_DECK_FILE)
    return remembered


#: Gives the command `barajas: Path | None`, from before or after the command's name.
barajas_option = click.option(
    "--barajas",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    callback=_remember,
    help="The deck file. Default: ./barajas.xml, else the built-in one.",
)
