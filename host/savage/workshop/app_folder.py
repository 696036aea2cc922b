"""Writes apps/unosavage/ for `build`, `dolphin` and `pack`, and keeps the player's files.

Beside the program and its pack are a barajas.xml, fonts and pictures for the player to edit.
A ledger holds the checksum of each one that was put there from here: one that still has it may
be brought up to date, and any other is the player's.
"""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

from savage.decks.files import list_folder
from savage.decks.model import DECK_FILE, Collection
from savage.decks.reader import deck_file_in
from savage.language import say
from savage.ui.platform import SAVE_BYTES
from savage.workshop.atomic import Content, content_bytes, replace_files
from savage.workshop.editable import editable_files, files_left_behind, files_under, starter_files

APP_FOLDER = "apps/unosavage"
PACK_FILE = "unosavage.pak"
SAVE_FILE = "unosavage.sav"
EXAMPLE_FOLDER = "ejemplo"
LEDGER = ".savage-copies.json"


def example_files(collection: Collection) -> dict[str, Content]:
    """The editable files as a zip carries them, where unzipping cannot overwrite an edit."""
    return {f"{EXAMPLE_FOLDER}/{name}": data for name, data in editable_files(collection).items()}


def blank_save(folder: Path) -> dict[Path, Content]:
    """The save file, if the folder lacks one: the `standalone` back end cannot create it."""
    has_save = any(path.name.lower() == SAVE_FILE for path in list_folder(folder))
    return {} if has_save else {folder / SAVE_FILE: bytes(SAVE_BYTES)}


def update_app_folder(
    folder: Path,
    generated: Mapping[str, Content],
    collection: Collection,
    also: Mapping[Path, Content] | None = None,
) -> list[str]:
    """Write the `generated` files, the editable ones and `also`, all or none. Returns warnings."""
    ledger = _read_ledger(folder)
    ours = {name for name, digest in ledger.items() if _digest_of(folder / name) == digest}
    own_file = deck_file_in(folder)
    in_place = folder.resolve() == collection.path.parent.resolve()
    refresh = not in_place and (own_file is None or own_file.name in ours)

    copies: dict[str, Content] = {}
    if refresh:
        for name, content in editable_files(collection).items():
            if name in ours or not (folder / name).exists():
                copies[name] = content
    examples = {n: c for n, c in generated.items() if n.startswith(f"{EXAMPLE_FOLDER}/")}
    outdated = {
        name
        for name in ours - copies.keys() - examples.keys()
        if (bool(examples) if name.startswith(f"{EXAMPLE_FOLDER}/") else refresh)
    }
    ledger = {name: ledger[name] for name in ours - outdated}
    ledger |= {name: _digest(content) for name, content in (examples | copies).items()}

    files = {folder / name: content for name, content in {**copies, **generated}.items()}
    files[folder / LEDGER] = _ledger_text(ledger)
    replace_files({**blank_save(folder), **files, **(also or {})})
    written = {name.lower() for name in ledger}
    for name in outdated:
        if name.lower() not in written:
            (folder / name).unlink(missing_ok=True)
    return _warnings(folder, collection, refresh)


def copy_up(folder: Path) -> Path:
    """The folder's deck file. If it has none, or no fonts, they come from ejemplo/."""
    own_file = deck_file_in(folder)
    source = folder / EXAMPLE_FOLDER
    files = files_under(source) if (source / DECK_FILE).is_file() else starter_files()
    if own_file:
        has_fonts = any(path.name.lower() == "fonts" for path in list_folder(folder))
        files = {n: c for n, c in files.items() if n.startswith("fonts/") and not has_fonts}
    # The deck file goes last, so that a copy that was cut short is taken up again.
    names = sorted((n for n in files if not (folder / n).exists()), key=lambda n: n == DECK_FILE)
    if names:
        ledger = _read_ledger(folder) | {name: _digest(files[name]) for name in names}
        copies = {folder / name: files[name] for name in names}
        replace_files({folder / LEDGER: _ledger_text(ledger), **copies})
    return own_file or folder / DECK_FILE


def _warnings(folder: Path, collection: Collection, refreshed: bool) -> list[str]:
    own_file = deck_file_in(folder)
    if own_file and _digest_of(own_file) != _digest(collection.source):
        return [
            say(
                es=f"aviso: se conserva tu {own_file}, pero las barajas vienen de "
                f"{collection.path}; el menú de la Wii avisará de que no coinciden.",
                en=f"warning: your {own_file} is kept, but the decks come from "
                f"{collection.path}; the Wii's menu will say that they differ.",
            )
        ]
    if refreshed and (outside := files_left_behind(collection)):
        return [
            say(
                es=f"aviso: {outside[0]} está fuera de la carpeta de {collection.path.name}: "
                f"va en el juego, pero no se copia a {folder} para editarlo allí.",
                en=f"warning: {outside[0]} is outside the folder of {collection.path.name}: "
                f"it is in the game, but is not copied to {folder} to be edited there.",
            )
        ]
    return []


def _digest(content: Content) -> str:
    return hashlib.sha256(content_bytes(content)).hexdigest()


def _digest_of(path: Path) -> str | None:
    return _digest(path) if path.is_file() else None


def _read_ledger(folder: Path) -> dict[str, str]:
    """A ledger that is missing or damaged lists nothing, so every file counts as the player's."""
    try:
        entries = json.loads((folder / LEDGER).read_bytes()).items()
    except (OSError, ValueError, AttributeError):
        return {}
    return {n: d for n, d in entries if d and not Path(n).anchor and ".." not in Path(n).parts}


def _ledger_text(ledger: dict[str, str]) -> bytes:
    return json.dumps(ledger, indent=0, sort_keys=True).encode()
