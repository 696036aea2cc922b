"""Writes apps/unosavage/ for `build`, `dolphin` and `pack`, and loses nobody's work.

Beside the program and its pack are a barajas.xml, fonts and pictures for the player to edit.
A file that was edited there stays. A copy may be replaced by a newer one of the same origin;
if it gives way to anything else it may be the last there is, so it is set aside in anteriores/.
"""

import contextlib
import functools
import itertools
import json
import os
import platform
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from savage.decks import DeckFileError, read_collection
from savage.decks.files import list_folder
from savage.decks.model import DECK_FILE, Collection
from savage.decks.reader import deck_file_in
from savage.language import say
from savage.ports.platform import SAVE_BYTES
from savage.workshop.art_list import ART_LIST, art_list
from savage.workshop.atomic import Content, content_bytes, only_writer, replace_files
from savage.workshop.editable_files import editable_files, files_under, starter_files, used_files
from savage.workshop.ledger import LEDGER, Ledger, digest, json_bytes, read_names

APP_FOLDER = "apps/unosavage"
PACK_FILE = "unosavage.pak"
SAVE_FILE = "unosavage.sav"
EXAMPLE_FOLDER = "ejemplo"
ASIDE_FOLDER = "anteriores"
_EXAMPLE = f"{EXAMPLE_FOLDER}/"
#: The checksums of ejemplo/ as it was zipped, which tell an edit there from an update.
_AS_ZIPPED = "checksums.json"
# The origins of a copy, besides a deck file elsewhere.
_ZIP, _EDITED_EXAMPLE = "zip", "edited example"


def example_files(collection: Collection) -> dict[str, Content]:
    """The editable files as a zip carries them, where unzipping cannot overwrite an edit."""
    files = editable_files(collection)
    files[_AS_ZIPPED] = json_bytes({name: digest(data) for name, data in files.items()})
    return {_EXAMPLE + name: data for name, data in files.items()}


def blank_save(folder: Path) -> dict[str, Content]:
    """The save file, if the folder lacks one: version 1 of `standalone` cannot create it."""
    has_save = any(path.name.lower() == SAVE_FILE for path in list_folder(folder))
    return {} if has_save else {SAVE_FILE: bytes(SAVE_BYTES)}


class _Update:
    """Changes to the folder, which are gathered and then made together."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.ledger = Ledger(folder)
        self.files: dict[Path, Content] = {}
        self._entries = dict(self.ledger.entries)  # as they will be
        self._removed: list[Path] = []
        self._aside: dict[str, Path] = {}
        self._starters = functools.cache(starter_files)

    def is_starter(self, name: str) -> bool:
        """Whether the file is the game's own, of which there is always another copy."""
        starter = self._starters().get(name.removeprefix(_EXAMPLE))
        return starter is not None and digest(starter) == digest(self.folder / name)

    def note(self, name: str, checksum: str, origin: str) -> None:
        self._entries[name] = {checksum: origin}

    def set_aside(self, name: str) -> None:
        if not self.is_starter(name):
            self._aside[name] = self.folder / name

    def copy(self, name: str, content: Content, checksum: str, origin: str) -> None:
        self.files[self.folder / name] = content
        self.note(name, checksum, origin)

    def forget(self, name: str, *, remove: bool) -> None:
        del self._entries[name]
        self._removed += [self.folder / name] * remove

    def commit(self, remade: Mapping[Path, Content]) -> list[str]:
        """All or none. Returns what the user should be told."""
        numbers = (self.folder / ASIDE_FOLDER / str(n) for n in itertools.count(1))
        shelf = next(path for path in numbers if not path.exists())
        aside: dict[Path, Content] = {shelf / name: path for name, path in self._aside.items()}
        both = self.ledger.entries | {
            name: self.ledger.origins(name) | origins
            for name, origins in self._entries.items()
            if self.folder / name in self.files
        }
        ledger = self.folder / LEDGER
        # Thousands of new pictures need not each wait for the disk: they are copies.
        copies = {p for p, data in self.files.items() if isinstance(data, Path) and not p.exists()}
        copies.discard(self.folder / PACK_FILE)
        files = {**aside, ledger: json_bytes(both), **self.files, **remade}
        replace_files(files, remade=copies | remade.keys())
        for path in self._removed:
            path.unlink()
        replace_files({ledger: json_bytes(self._entries)})
        if not aside:
            return []
        names = _some(list(self._aside))
        return [
            say(
                es=f"Para que no se pierda nada, en {shelf} queda una copia de: {names}.",
                en=f"So that nothing is lost, {shelf} has a copy of: {names}.",
            )
        ]


@contextlib.contextmanager
def _updating(folder: Path) -> Iterator[_Update]:
    with only_writer(folder):
        yield _Update(folder)


def update_app_folder(
    folder: Path,
    generated: Mapping[str, Content],
    collection: Collection,
    also: Callable[[], Mapping[Path, Content]] = dict,
) -> list[str]:
    """Write the `generated` files, the editable ones and `also`, all or none. Returns warnings.

    `also` is asked last, so its files can be in the making meanwhile.
    """
    with _updating(folder) as update:
        own_file = deck_file_in(folder)
        in_place = folder.resolve() == collection.path.parent.resolve()
        refresh = not in_place and (own_file is None or _may_follow(update, own_file, collection))
        examples = {name: data for name, data in generated.items() if name.startswith(_EXAMPLE)}
        copies = (editable_files(collection) if refresh else {}) | examples
        origin = _origin_of(collection)
        sources = collection.files()

        # There may be thousands of files, and each is the same as its example.
        checksums = json.loads(content_bytes(examples.get(_EXAMPLE + _AS_ZIPPED, b"{}")))
        for name, content in copies.items():
            checksum = checksums.get(name.removeprefix(_EXAMPLE)) or digest(content)
            if folder.absolute() / name not in sources:
                _bring_up_to_date(update, name, content, checksum, origin)
        spellings = {name.lower(): folder / name for name in copies}
        for name in update.ledger.entries.keys() - copies.keys():
            if (examples if name.startswith(_EXAMPLE) else refresh) and (
                folder.absolute() / name not in sources
            ):
                _retire(update, name, origin, spellings.get(name.lower()))

        update.files |= {folder / n: data for n, data in generated.items() if n not in examples}
        notices = update.commit(also())
        replace_files({folder / ART_LIST: art_list(folder, collection)})
        return notices + _kept_deck_file(folder, collection)


def _origin_of(collection: Collection) -> str:
    """Stands for the deck file, on this computer and in this very folder."""
    place = (platform.node(), collection.path, os.stat(collection.path.parent).st_ino)
    return digest(ascii(place).encode())[:16]


def _may_follow(update: _Update, own_file: Path, collection: Collection) -> bool:
    untouched = update.ledger.origin(own_file.name) not in (None, _EDITED_EXAMPLE)
    return untouched or own_file.read_bytes() in (collection.source, b"")


def _is_blank(path: Path) -> bool:
    """A power cut can leave a new copy empty."""
    return not path.exists() or (path.is_file() and path.stat().st_size == 0)


def _bring_up_to_date(
    update: _Update, name: str, content: Content, checksum: str, origin: str
) -> None:
    path = update.folder / name
    if not _is_blank(path):
        if update.ledger.origins(name) == {checksum: origin} or not path.is_file():
            return update.note(name, checksum, origin)  # with no need to read it
        was = update.ledger.origin(name)
        if was != origin and digest(path) != checksum and name != _EXAMPLE + _AS_ZIPPED:
            if was in (None, _EDITED_EXAMPLE) and not name.startswith(_EXAMPLE):
                return None
            update.set_aside(name)
    return update.copy(name, content, checksum, origin)


def _retire(update: _Update, name: str, origin: str, namesake: Path | None) -> None:
    """Remove a copy that is no longer wanted. On a card, a name in other capitals is that file."""
    was, path = update.ledger.origin(name), update.folder / name
    if was == _EDITED_EXAMPLE:
        return
    remove = was is not None and not (namesake and namesake.exists() and namesake.samefile(path))
    if remove and was != origin:
        update.set_aside(name)
    update.forget(name, remove=remove)


def copy_up(folder: Path, *, adopt: bool = True) -> list[str]:
    """Rescue what was edited in ejemplo/, which the next zip will replace. Returns warnings.

    With `adopt` the folder is made ready to be baked: such an edit becomes its own file, unless
    that was edited too, and ejemplo/ makes up for a missing deck file or fonts/.
    """
    with _updating(folder) as update:
        source = folder / EXAMPLE_FOLDER
        examples = files_under(source)
        examples.pop(_AS_ZIPPED, None)
        as_zipped = read_names(source / _AS_ZIPPED)
        new = adopt and deck_file_in(folder) is None
        no_fonts = adopt and not any(p.name.lower() == "fonts" for p in list_folder(folder))
        given = examples if DECK_FILE in examples else starter_files() | examples
        taken, left = [], []
        # The deck file goes last, so that a copy that was cut short is taken up again.
        for name in sorted(given, key=lambda name: name == DECK_FILE):
            checksum, example = digest(given[name]), _EXAMPLE + name
            edited = name in examples and checksum != as_zipped.get(name)
            edited = edited and not update.is_starter(example)
            path, origin = folder / name, _EDITED_EXAMPLE if edited else _ZIP
            if edited and checksum not in update.ledger.origins(example):
                if path.is_file() and digest(path) == checksum:
                    continue
                if adopt and _gives_way(update, name):
                    update.copy(name, content_bytes(given[name]), checksum, origin)
                    taken.append(name)
                else:
                    update.set_aside(example)
                    left.append(name)
                update.note(example, checksum, origin)
            elif (new or (no_fonts and name.startswith("fonts/"))) and _is_blank(path):
                update.copy(name, given[name], checksum, origin)
        if not (update.files or taken or left):
            return []
        return _example_warnings(folder, taken, left) + update.commit({})


def _gives_way(update: _Update, name: str) -> bool:
    """Whether an edit in ejemplo/ may take the place of the folder's own file."""
    if _is_blank(update.folder / name):
        return True
    if update.ledger.origin(name) not in (_ZIP, _EDITED_EXAMPLE):
        return False
    update.set_aside(name)
    return True


def _example_warnings(folder: Path, taken: list[str], left: list[str]) -> list[str]:
    source = folder / EXAMPLE_FOLDER
    advice = say(
        es=f"Cada actualización reemplaza {source}: edita los archivos de {folder}.",
        en=f"Every update replaces {source}: edit the files in {folder} itself.",
    )
    used = say(
        es=f"aviso: lo que cambiaste en {_EXAMPLE} ({_some(taken)}) se ha copiado fuera y se usa.",
        en=f"warning: your changes in {_EXAMPLE} ({_some(taken)}) were copied up, and are used.",
    )
    unused = say(
        es=f"aviso: lo que cambiaste en {_EXAMPLE} ({_some(left)}) no va en el juego.",
        en=f"warning: your changes in {_EXAMPLE} ({_some(left)}) are not in the game.",
    )
    return [f"{text} {advice}" for text, names in ((used, taken), (unused, left)) if names]


def _kept_deck_file(folder: Path, collection: Collection) -> list[str]:
    own_file = deck_file_in(folder)
    if not own_file or own_file.read_bytes() == collection.source:
        return []
    return [
        say(
            es=f"aviso: se conserva tu {own_file}, pero las barajas vienen de "
            f"{collection.path}; el menú de la Wii avisará de que no coinciden.",
            en=f"warning: your {own_file} is kept, but the decks come from "
            f"{collection.path}; the Wii's menu will say that they differ.",
        )
    ]


def art_left_out(folder: Path, collection: Collection) -> list[str]:
    """A warning if the folder has pictures or fonts of its own that `collection` lacks."""
    own_file = deck_file_in(folder)
    if not own_file or own_file.samefile(collection.path):
        return []
    try:
        own = used_files(read_collection(own_file))
    except DeckFileError as error:
        return [str(error)] if own_file.read_bytes() == collection.source else []
    baked = {digest(path) for path in collection.files()}
    here = {name: path for name, path in own.items() if path.is_relative_to(folder.absolute())}
    if not (names := _some([name for name, path in here.items() if digest(path) not in baked])):
        return []
    return [
        say(
            es=f"aviso: lo que cambiaste en {folder} ({names}) se conserva, pero ya no va en el "
            f"juego. Cópialo junto a {collection.path} para usarlo.",
            en=f"warning: your changes in {folder} ({names}) are kept, but are no longer in the "
            f"game. Copy them beside {collection.path} to use them.",
        )
    ]


def _some(names: list[str]) -> str:
    return ", ".join(names[:3]) + (f", … [{len(names)}]" if len(names) > 3 else "")
