"""Writes apps/unosavage/ for `build`, `dolphin` and `pack`, and keeps the player's files.

Beside the program and its pack are a barajas.xml, fonts and pictures for the player to edit.
A ledger holds the checksum of each one that was put there from here: one that still has it may
be brought up to date, and any other is the player's.
"""

import hashlib
import json
from collections.abc import Callable, Mapping
from pathlib import Path

from savage.decks.files import list_folder
from savage.decks.model import DECK_FILE, Collection
from savage.decks.reader import deck_file_in
from savage.language import say
from savage.ports.platform import SAVE_BYTES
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
    also: Callable[[], Mapping[Path, Content]] = dict,
) -> list[str]:
    """Write the `generated` files, the editable ones and `also`, all or none. Returns warnings.

    `also` is asked last, so its files can be in the making meanwhile.
    """
    ledger = _read_ledger(folder)

    def is_ours(name: str) -> bool:
        return name in ledger and _digest_of(folder / name) == ledger[name]

    own_file = deck_file_in(folder)
    in_place = folder.resolve() == collection.path.parent.resolve()
    refresh = not in_place and (own_file is None or is_ours(own_file.name))
    examples = {name: content for name, content in generated.items() if _is_example(name)}
    copies = (editable_files(collection) if refresh else {}) | examples

    files = blank_save(folder)
    updated = {
        name: digest
        for name, digest in ledger.items()
        if name in copies or not (bool(examples) if _is_example(name) else refresh)
    }
    digests = {name: _digest(content) for name, content in examples.items()}
    for name, content in copies.items():
        # An editable file is the same as its example, and there may be thousands.
        digest = digests.get(name) or digests.get(f"{EXAMPLE_FOLDER}/{name}") or _digest(content)
        path = folder / name
        changed = digest != ledger.get(name)  # if not, there is no need to read the copy
        if not path.exists() or (changed and (name in examples or is_ours(name))):
            files[path], updated[name] = content, digest
    kept = {name.lower() for name in updated}  # on a card, names that differ in case are one file
    outdated = [name for name in ledger if name.lower() not in kept and is_ours(name)]

    files |= {folder / name: data for name, data in generated.items() if name not in examples}
    extra = also()
    replace_files({**files, folder / LEDGER: _ledger_text(updated), **extra}, remade=extra)
    for name in outdated:
        (folder / name).unlink()
    return _warnings(folder, collection, refresh)


def _is_example(name: str) -> bool:
    return name.startswith(f"{EXAMPLE_FOLDER}/")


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
