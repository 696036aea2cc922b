"""unosavage.art, by which the Wii notices changed pictures. wii/platform/card/art.c reads it."""

import unicodedata
import zlib
from pathlib import Path, PurePosixPath

from savage.decks.files import list_folder
from savage.decks.media import FONT_SUFFIXES, PICTURE_SUFFIXES
from savage.decks.model import DEFAULT_FONT, Collection
from savage.workshop.editable_files import used_files

ART_LIST = "unosavage.art"
_LIST_BYTES = _PIECE_BYTES = 16 << 10
_NAME_BYTES = 256
_MOST_READ, _MOST_FILES = 768 << 10, 64
_ART = {suffix[:4] for suffix in (*PICTURE_SUFFIXES, *FONT_SUFFIXES)}
#: An edit to one of these often leaves its size as it was.
_UNCOMPRESSED = (".bmp", ".tif", ".tiff", ".svg", *FONT_SUFFIXES)


def _folder_weight(folder: Path) -> int:
    files = (path for path in list_folder(folder) if path.suffix[:4].lower() in _ART)
    return sum(path.stat().st_size + 1 for path in files if path.is_file())


def _file_weight(path: Path) -> int:
    data = path.read_bytes()
    return sum(zlib.crc32(data[at : at + _PIECE_BYTES]) for at in range(0, len(data), _PIECE_BYTES))


def _worth_reading(folder: Path, names: set[str]) -> list[str]:
    """As many as the Wii has time for, of those whose size says least."""
    sizes = {name: (folder / name).stat().st_size for name in names if (folder / name).is_file()}
    chosen, room = [], _MOST_READ
    for name in sorted(sizes, key=lambda n: (not n.lower().endswith(_UNCOMPRESSED), sizes[n], n)):
        if sizes[name] <= room:
            chosen.append(name)
            room -= sizes[name]
    return chosen[:_MOST_FILES]


def art_list(folder: Path, collection: Collection) -> bytes:
    """The files that `collection` uses, and their folders, as they now are in `folder`."""
    names = {DEFAULT_FONT, *used_files(collection)}
    places = {PurePosixPath(name).parent.as_posix() for name in names}
    places |= {name for written in collection.places.values() for name in written}
    entries = [
        (b"D", n, _folder_weight(folder / n)) for n in sorted(places) if (folder / n).is_dir()
    ]
    entries += [(b"F", n, _file_weight(folder / n)) for n in _worth_reading(folder, names)]
    listed = b""
    for kind, name, weight in entries:
        spelled = b"" if name == "." else unicodedata.normalize("NFC", name).encode()
        entry = kind + (weight % 2**32).to_bytes(4, "little") + spelled + b"\0"
        if len(spelled) < _NAME_BYTES and len(listed + entry) <= _LIST_BYTES:
            listed += entry
    return listed
