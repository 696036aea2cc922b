"""The files that a player is given to edit. Names are relative, with forward slashes."""

from pathlib import Path

from savage.decks.files import EXAMPLES, list_folder
from savage.decks.model import DECK_FILE, DEFAULT_FONT, Collection
from savage.resources import ROOT
from savage.workshop.atomic import Content

EXAMPLES_FILE = "ejemplos.xml"
_EXAMPLE_DECKS = "decks.xml"
_LICENCE_SUFFIXES = ("", ".md", ".txt")


def files_under(folder: Path, prefix: str = "") -> dict[str, Content]:
    files: dict[str, Content] = {}
    for path in list_folder(folder):
        name = prefix + path.name
        files |= files_under(path, f"{name}/") if path.is_dir() else {name: path}
    return files


def starter_files() -> dict[str, Content]:
    """The built-in decks and fonts, and the example decks with their art."""
    files = files_under(EXAMPLES) | files_under(ROOT / "fonts", "fonts/")
    del files[_EXAMPLE_DECKS]
    return files | {
        EXAMPLES_FILE: _examples_file(),
        "barajas.xsd": ROOT / "barajas.xsd",
        DECK_FILE: ROOT / DECK_FILE,
    }


def _examples_file() -> bytes:
    """A whole deck file: the examples, after the built-in decks that they start from."""
    built_in = (ROOT / DECK_FILE).read_bytes().rpartition(b"</barajas>")[0]
    return built_in + (EXAMPLES / _EXAMPLE_DECKS).read_bytes() + b"\n</barajas>\n"


def editable_files(collection: Collection) -> dict[str, Content]:
    """The starter files, with this collection's deck file, pictures and fonts laid over them."""
    home, files = collection.path.parent, starter_files()
    used = {path for path in _used_files(collection) if path.is_relative_to(home)}
    if (
        collection.font.parent == (home / DEFAULT_FONT).parent
        and not (home / DEFAULT_FONT).exists()
    ):
        files.pop(DEFAULT_FONT, None)  # another font has taken its place
    for font in {collection.font, *(entry.look.font for entry in collection.entries)}:
        if font in used and font and font.parent != home:
            beside = list_folder(font.parent)
            used |= {p for p in beside if p.suffix.lower() in _LICENCE_SUFFIXES and p.is_file()}
    own: dict[str, Content] = {path.relative_to(home).as_posix(): path for path in sorted(used)}
    # A card's file system ignores letter case, and a stray example would join the player's art.
    folders = {path.parent for entry in collection.entries for path in entry.look.pictures.values()}
    taken = {name.lower() for name in own} | {DECK_FILE}
    kept = {
        name: content
        for name, content in files.items()
        if name.lower() not in taken and (home / name).parent not in folders - {home}
    }
    return kept | own | {DECK_FILE: collection.source}


def files_left_behind(collection: Collection) -> list[Path]:
    """What the deck file names outside its own folder, which no copy of that folder can hold."""
    homes = (collection.path.parent, ROOT / "fonts")
    return sorted(p for p in _used_files(collection) if not any(map(p.is_relative_to, homes)))


def _used_files(collection: Collection) -> set[Path]:
    used = {collection.font}
    for look in (entry.look for entry in collection.entries):
        used |= {*look.pictures.values(), *filter(None, (look.sheet, look.back, look.font))}
    return used
