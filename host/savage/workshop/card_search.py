"""Finds the game's folder: from a folder near it, or on whichever card is in the computer."""

import itertools
import os
from pathlib import Path

import psutil

from savage.decks.files import list_folder
from savage.decks.reader import deck_file_in, folders_at_hand
from savage.errors import UserError
from savage.formats.pack import PACK_MAGIC, PACK_VERSION
from savage.language import say
from savage.workshop.app_folder import APP_FOLDER, EXAMPLE_FOLDER, PACK_FILE

_APPS, _NAME = APP_FOLDER.split("/")


def _names_in(folder: Path) -> set[str]:
    return {path.name.lower() for path in list_folder(folder)}


def has_program(folder: Path) -> bool:
    return "boot.dol" in _names_in(folder)


def has_older_program(folder: Path) -> bool:
    """By the version of the pack that is linked into it."""
    program = next(p for p in list_folder(folder) if p.name.lower() == "boot.dol").read_bytes()
    return any(PACK_MAGIC + n.to_bytes(4) in program for n in range(1, PACK_VERSION))


def is_app_folder(folder: Path) -> bool:
    """Whether the game is installed there, under any name."""
    ours = folder.absolute().name.lower() == _NAME or PACK_FILE in _names_in(folder)
    return ours and has_program(folder)


def app_folder_at_hand() -> Path | None:
    """The folder that the user is in, or that the executable is in, if the game is there.

    A workshop that they are in comes first.
    """
    folders = (path for path in folders_at_hand() if is_app_folder(path) or deck_file_in(path))
    return next(filter(is_app_folder, itertools.islice(folders, 1)), None)


def _app_folders_under(folder: Path) -> list[Path]:
    """Those of a card, or of its apps/."""
    lists = [path for path in list_folder(folder) if path.name.lower() == _APPS] or [folder]
    inside = [path for apps in lists for path in list_folder(apps) if os.path.isdir(path)]
    return [path for path in inside if path.name.lower() == _NAME or is_app_folder(path)]


def _only_one(folders: list[Path]) -> Path:
    if len(folders) > 1:
        heading = say(
            es="El juego está en más de un sitio. Indica cuál:",
            en="The game is in more than one place. Say which:",
        )
        raise UserError("\n".join([heading, *(f'  savage pack "{path}"' for path in folders)]))
    return folders[0]


def app_folder_near(folder: Path) -> Path:
    """The game's folder, given itself, its ejemplo/, the card or its apps/."""
    if not os.path.isdir(folder):
        raise UserError(
            say(
                es=f"{folder} no es una carpeta. Indica la del juego: {APP_FOLDER} en la tarjeta.",
                en=f"{folder} is not a folder. Name the game's own: {APP_FOLDER} on the card.",
            )
        )
    whole = folder.resolve()
    if is_app_folder(folder):
        return folder
    if whole.name.lower() == EXAMPLE_FOLDER and has_program(whole.parent):
        return whole.parent
    if found := _app_folders_under(folder):
        return _only_one([path for path in found if path.name.lower() == _NAME] or found)
    if _APPS in {whole.name.lower(), *_names_in(folder)}:
        raise UserError(
            say(
                es=f"El juego no está en {folder}. Descomprime antes su zip en la tarjeta.",
                en=f"The game is not in {folder}. Unzip it onto the card first.",
            )
        )
    return folder


def find_card() -> Path:
    """The game's folder on the one disk that has it."""
    disks = sorted({Path(disk.mountpoint) for disk in psutil.disk_partitions()})
    cards = [disk for disk in disks if _APPS in _names_in(disk)]
    if found := [path for card in cards for path in _app_folders_under(card)]:
        return _only_one(found)
    raise UserError(
        say(
            es=f"No hay ninguna tarjeta con {APP_FOLDER}. Métela, o indica la carpeta del juego.",
            en=f"No card has {APP_FOLDER} on it. Put it in, or name the game's folder.",
        )
    )
