"""What several commands share: the choice of deck file, and reading it."""

from pathlib import Path

import click

from savage.decks import find_barajas, read_collection, watched_files
from savage.decks.model import Collection
from savage.decks.reader import deck_file_at_hand
from savage.errors import UserError
from savage.language import say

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


def load_collection(barajas: Path | None) -> Collection:
    """Find and read the deck file, and show its warnings on stderr."""
    collection = read_collection(find_barajas(barajas))
    for warning in collection.warnings:
        click.echo(warning, err=True)
    return collection


def own_deck_file(barajas: Path | None) -> Path:
    """The deck file for a command that changes it, which is never the built-in one."""
    from savage.workshop.app_folder import copy_up  # every command imports this module
    from savage.workshop.card_search import app_folder_at_hand

    if barajas:
        return find_barajas(barajas)
    if not deck_file_at_hand() and (app := app_folder_at_hand()):
        for warning in copy_up(app):
            click.echo(warning, err=True)
    if path := deck_file_at_hand():
        return path
    raise UserError.saying(
        es="Aquí no hay ningún barajas.xml. Crea uno con «savage init .», o usa --barajas.",
        en='There is no barajas.xml here. Make one with "savage init .", or use --barajas.',
    )


def refuse_to_overwrite(collection: Collection, output: Path) -> None:
    """For a command that writes where it is told: no file of the decks may be in the way."""
    if output.exists() and any(
        path.exists() and path.samefile(output) for path in watched_files(collection)
    ):
        problem = say(
            es="es parte de tus barajas y no se sobrescribe. Elige otro nombre.",
            en="is part of your decks, so it will not be overwritten. Choose another name.",
        )
        raise UserError(f"{output} {problem}")
