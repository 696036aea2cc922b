"""`savage pack`."""

import os
from pathlib import Path

import click

from savage.bake import bake_pack
from savage.commands.options import barajas_option, load_collection
from savage.decks.files import list_folder
from savage.errors import UserError
from savage.language import say
from savage.workshop.app_folder import APP_FOLDER, PACK_FILE, copy_up, update_app_folder


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path, readable=False))
@barajas_option
def command(folder: Path, barajas: Path | None) -> None:
    """Bake the decks into the app folder on an SD card.

    The decks are those of DIR's own barajas.xml, unless --barajas is given. DIR may also be the
    card itself. No compiler is needed, and saves and edited files are left alone.
    """
    folder = _app_folder(folder)
    collection = load_collection(barajas or copy_up(folder))
    pack = bake_pack(collection, progress=True)
    for warning in update_app_folder(folder, {PACK_FILE: pack}, collection):
        click.echo(warning, err=True)
    decks = say(es="barajas", en="decks")
    click.echo(
        f"{folder / PACK_FILE}: {len(pack) / 1e6:.1f} MB, {decks}: {len(collection.entries)}"
    )


def _app_folder(folder: Path) -> Path:
    if not os.path.isdir(folder):
        raise UserError(
            say(
                es=f"{folder} no es una carpeta. Indica la del juego: {APP_FOLDER} en la tarjeta.",
                en=f"{folder} is not a folder. Name the game's own: {APP_FOLDER} on the card.",
            )
        )
    if not _has_program(folder) and (folder / APP_FOLDER).is_dir():
        folder /= APP_FOLDER
    if not _has_program(folder):
        warning = say(
            es=f"aviso: en {folder} no hay boot.dol; la Wii busca las barajas junto a él.",
            en=f"warning: {folder} has no boot.dol; the Wii looks for the decks beside it.",
        )
        click.echo(warning, err=True)
    return folder


def _has_program(folder: Path) -> bool:
    return any(path.name.lower() == "boot.dol" for path in list_folder(folder))
