"""`savage pack`."""

import tempfile
from pathlib import Path

import click

from savage.bake.pack_builder import bake_into
from savage.commands.options import barajas_option, load_collection
from savage.decks.reader import deck_file_at_hand
from savage.language import say
from savage.workshop.app_folder import (
    PACK_FILE,
    art_left_out,
    blank_save,
    copy_up,
    update_app_folder,
)
from savage.workshop.card_search import (
    app_folder_at_hand,
    app_folder_near,
    find_card,
    has_older_program,
    has_program,
)


@click.command()
@click.argument(
    "folder", metavar="[DIR]", required=False, type=click.Path(path_type=Path, readable=False)
)
@barajas_option
def command(folder: Path | None, barajas: Path | None) -> None:
    """Bake the decks into the app folder on an SD card.

    With no DIR it finds the card, and takes the barajas.xml of the folder that you are in, or
    else the card's. DIR is the app folder or the card, and then the decks are its own unless
    --barajas is given. No compiler is needed, and saves and edited files are left alone.
    """
    folder = app_folder_near(folder) if folder else app_folder_at_hand()
    if folder is None:
        folder, barajas = find_card(), barajas or deck_file_at_hand()
    if not has_program(folder):
        warning = say(
            es=f"aviso: en {folder} no hay boot.dol; la Wii busca las barajas junto a él.",
            en=f"warning: {folder} has no boot.dol; the Wii looks for the decks beside it.",
        )
        _tell([warning])
    elif has_older_program(folder):
        warning = say(
            es="aviso: el juego de la tarjeta es anterior, y no leerá estas barajas. Descomprime "
            "encima el zip nuevo, y repite «savage pack».",
            en="warning: the game on the card is older, and will not read these decks. Unzip the "
            'new zip over it, and run "savage pack" again.',
        )
        _tell([warning])
    _tell(copy_up(folder, adopt=barajas is None))
    collection = load_collection(barajas or folder)
    with tempfile.TemporaryDirectory() as scratch:
        pack = Path(scratch, PACK_FILE)
        with pack.open("wb") as file:
            bake_into(file, collection, progress=True)
        _tell(update_app_folder(folder, {PACK_FILE: pack, **blank_save(folder)}, collection))
        megabytes = pack.stat().st_size / 1e6
    _tell(art_left_out(folder, collection))
    decks = say(es="barajas", en="decks")
    click.echo(f"{folder / PACK_FILE}: {megabytes:.1f} MB, {decks}: {len(collection.entries)}")


def _tell(warnings: list[str]) -> None:
    for warning in warnings:
        click.echo(warning, err=True)
