"""A deck as one file to give away: a zip of a barajas.xml, its pictures and its font."""

import io
import itertools
import os
import re
import tempfile
import zipfile
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from savage.decks import read_collection
from savage.decks.choices import choice_attributes
from savage.decks.files import list_folder, readable
from savage.decks.media import FONT_SUFFIXES, PICTURE_SUFFIXES
from savage.decks.model import BACK, DECK_FILE, FALLBACK_FONT, STYLES, Collection
from savage.decks.picture_names import picture_name
from savage.decks.sheets import grid_file, grid_text, sheet_grid
from savage.decks.spelling import fold
from savage.decks.writing import deck_text, tag, with_deck
from savage.engine.cards import NAME_BYTES
from savage.errors import UserError
from savage.formats.pack_deck import deck_cards
from savage.language import say
from savage.workshop.app_folder import EXAMPLE_FOLDER
from savage.workshop.atomic import Content, content_bytes, content_size, only_writer, replace_files
from savage.workshop.editable_files import with_licences

SUFFIX = ".baraja"
MOST_FILES = 1000
MOST_BYTES = 512 << 20
_ART_FOLDER = "arte"
_UNSAFE = re.compile(r'[\x00-\x1f\\:*?"<>|]|(^|/)(\.\.?|)(/|$)')


class Parcel(NamedTuple):
    """A `baraja`, and the files that it names."""

    text: str
    files: dict[str, Content]


def _renamed(stem: str, path: Path, suffixes: tuple[str, ...] = PICTURE_SUFFIXES) -> str:
    return stem + (path.suffix.lower() if path.suffix.lower() in suffixes else suffixes[0])


def _parcel(collection: Collection, index: int, name: str, folder: str) -> Parcel:
    """Every file gets a name of our own making, within `folder`."""
    deck, look = collection.entries[index].deck, collection.entries[index].look
    files = {
        _renamed(f"{folder}cartas/{picture_name(deck, card)}", path): path
        for card, path in look.pictures.items()
    }
    attributes: dict[str, object] = {"estilo": look.style} if look.style != STYLES[0] else {}
    attributes |= {"imagenes": f"{folder}cartas"} if files else {}
    made: dict[str, Content] = {}
    for key, path in (("hoja", look.sheet), (picture_name(deck, BACK), look.back)):
        if path:
            attributes[key] = place = _renamed(folder + key, path)
            files[place] = path
    if grid := sheet_grid(look):
        made[grid_file(Path(f"{folder}hoja.png")).as_posix()] = grid_text(grid).encode()
    font = look.font or collection.font
    if font.read_bytes() != FALLBACK_FONT.read_bytes():
        attributes["fuente"] = place = _renamed(
            f"{folder}fonts/{slug(font.stem)}", font, FONT_SUFFIXES
        )
        files[place] = font
    symbols = {n: _renamed(f"{folder}simbolo-{n + 1}", path) for n, path in look.symbols.items()}
    files |= {place: look.symbols[n] for n, place in symbols.items()}
    attributes |= choice_attributes(look.finish, look.font_style)
    text = deck_text(replace(deck, name=name), attributes, look.suits | symbols)
    return Parcel(text, {**with_licences(files), **made})


def slug(name: str) -> str:
    """A file name that any system allows."""
    plain = re.sub(r"[^a-z0-9]+", "-", fold(readable(name))).strip("-") or "baraja"
    return f"{plain}-1" if re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", plain) else plain


def export_deck(collection: Collection, index: int) -> bytes:
    deck = collection.entries[index].deck
    text, files = _parcel(collection, index, deck.name, "")
    source = f'<?xml version="1.0" encoding="UTF-8"?>\n<barajas>\n{text}</barajas>\n'
    _check_size(deck.name, [*map(content_size, files.values())])
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in {DECK_FILE: source.encode(), **files}.items():
            archive.writestr(zipfile.ZipInfo(name), content_bytes(content), zipfile.ZIP_DEFLATED, 1)
    return buffer.getvalue()


def _check_size(what: object, sizes: list[int]) -> None:
    if len(sizes) > MOST_FILES or sum(sizes) > MOST_BYTES:
        raise UserError(
            say(
                es=f"{what} pasa del límite de {MOST_FILES} archivos o {MOST_BYTES >> 20} MB.",
                en=f"{what} is over the limit of {MOST_FILES} files or {MOST_BYTES >> 20} MB.",
            )
        )


def _refusal(file: Path, es: str, en: str) -> UserError:
    return UserError(say(es=f"No se añade {file}: {es}.", en=f"{file} was not added: {en}."))


def _unzip(file: Path, scratch: Path) -> None:
    try:
        with zipfile.ZipFile(file) as archive:
            entries = [entry for entry in archive.infolist() if not entry.is_dir()]
            _check_size(file, [entry.file_size for entry in entries])
            for entry in entries:
                if _UNSAFE.search(entry.filename):
                    name = ascii(entry.filename)
                    raise _refusal(file, f"lleva el nombre {name}", f"it holds the name {name}")
                archive.extract(entry, scratch)  # which reads no more than the size that it states
    except (UserError, FileNotFoundError, PermissionError):
        raise
    except Exception as error:  # each of zipfile's decoders has its own way to fail
        raise _refusal(
            file,
            f"no es una baraja, o está dañado ({error})",
            f"it is no deck, or is damaged ({error})",
        ) from error


def _shared_deck(file: Path, scratch: Path) -> Collection:
    shared = read_collection(scratch / DECK_FILE)
    outside = [path for path in shared.places if not path.is_relative_to(scratch)]
    if outside or len(shared.entries) != 1:
        raise _refusal(
            file,
            "debe traer una sola baraja, y todos los archivos que nombra",
            "it must hold a single deck, and every file that it names",
        )
    return shared


def _files_in(folder: Path, prefix: str) -> dict[str, Path]:
    """Its pictures and their licences."""
    found: dict[str, Path] = {}
    for parent, folders, _ in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
        for path in list_folder(Path(parent)):
            if path.suffix.lower() in PICTURE_SUFFIXES and path.is_file():
                found[prefix + readable(path.relative_to(folder).as_posix())] = path
        _check_size(folder, [0] * len(found))
    _check_size(folder, [path.stat().st_size for path in found.values()])
    return with_licences(found)


def _best_base(collection: Collection, folder: Path) -> tuple[str, int]:
    """The deck that best uses those pictures and is best covered by them, and how many it uses."""
    decks = [replace(entry.deck, name=str(n)) for n, entry in enumerate(collection.entries)]
    text = "".join(deck_text(deck, {"imagenes": "."}) for deck in decks)
    tried = read_collection(folder / DECK_FILE, f"<barajas>{text}</barajas>".encode()).entries
    best = max(tried, key=lambda e: len(e.look.pictures) ** 2 / len(deck_cards(e.deck)))
    return collection.entries[int(best.deck.name)].deck.name, len(best.look.pictures)


def _pictures_parcel(collection: Collection, folder: Path, name: str, place: str) -> Parcel:
    home, files = collection.path.parent, _files_in(folder, place)
    base, count = _best_base(collection, folder)
    if not count:
        raise _refusal(
            folder,
            "ninguna imagen se llama como una carta (rojo_7.png, 7R.png…)",
            "no picture is named after a card (red_7.png, 7R.png…)",
        )
    if folder.is_relative_to(home) and not folder.is_relative_to(home / EXAMPLE_FOLDER):
        place, files = folder.relative_to(home).as_posix(), {}
    attributes = {"nombre": name, "base": base, "imagenes": place.rstrip("/")}
    return Parcel(f"  {tag('baraja', attributes)}\n", dict(files))


def import_deck(path: Path, source: Path, name: str | None = None) -> str:
    """Add an exported deck, or a folder or zip of pictures, to a deck file. Returns its name.

    All that it writes besides that file is in one new folder under arte/.
    """
    home, source = path.absolute().parent, Path(os.path.abspath(source))
    with tempfile.TemporaryDirectory() as scratch, only_writer(home, deep=False):
        collection, folder = read_collection(path), source
        if not source.is_dir():
            _unzip(source, folder := Path(scratch))
        if folder != source and (folder / DECK_FILE).exists():
            shared = _shared_deck(source, folder)
            name = name or _free_name(collection, shared.entries[0].deck.name)
            text, files = _parcel(shared, 0, name, _free_place(home, name))
        else:
            title = source.name if folder == source else source.stem
            name = name or _free_name(collection, readable(title))
            text, files = _pictures_parcel(collection, folder, name, _free_place(home, name))
        _add(collection, with_deck(collection, text), files)
    return name


def _free_place(home: Path, name: str) -> str:
    art = next((p.name for p in list_folder(home) if p.name.lower() == _ART_FOLDER), _ART_FOLDER)
    places = (f"{art}/{slug(name)}{f'-{n}' * (n > 1)}/" for n in itertools.count(1))
    return next(place for place in places if not os.path.lexists(home / place))


def _free_name(collection: Collection, name: str) -> str:
    taken = {fold(entry.deck.name) for entry in collection.entries}
    name = name.encode()[: NAME_BYTES - 1].decode(errors="ignore")
    short = name.encode()[: NAME_BYTES - 4].decode(errors="ignore")
    names = itertools.chain([name], (f"{short} {n}" for n in itertools.count(2)))
    return next(name for name in names if fold(name) not in taken)


def _add(collection: Collection, source: bytes, files: dict[str, Content]) -> None:
    """The deck file changes last, and only if it then reads with no mistake."""
    home = collection.path.parent
    written = {home / name: content for name, content in files.items()}
    new = {p for path in written for p in (path, *path.parents) if not p.exists()}
    replace_files(written)
    try:
        read_collection(collection.path, source)
        replace_files({collection.path.resolve(): source})
    except BaseException:
        for path in sorted(new, reverse=True):
            (path.rmdir if path.is_dir() else path.unlink)()
        raise
