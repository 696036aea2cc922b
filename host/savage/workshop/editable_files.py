"""The files that a player is given to edit. Names are relative, with forward slashes."""

from pathlib import Path, PurePosixPath

from savage.decks.files import EXAMPLES, list_folder, readable
from savage.decks.model import DECK_FILE, DEFAULT_FONT, Collection
from savage.decks.sheets import grid_file
from savage.resources import ROOT
from savage.workshop.atomic import Content
from savage.workshop.licences import licences_of

EXAMPLES_FILE = "ejemplos.xml"
_EXAMPLE_DECKS = "decks.xml"


def files_under(folder: Path, prefix: str = "") -> dict[str, Content]:
    files: dict[str, Content] = {}
    for path in list_folder(folder):
        name = prefix + path.name
        files |= files_under(path, f"{name}/") if path.is_dir() else {name: path}
    return files


def starter_files() -> dict[str, Content]:
    """The built-in decks and fonts, and the example decks with their art."""
    font = {DEFAULT_FONT: ROOT / DEFAULT_FONT} if (ROOT / DEFAULT_FONT).exists() else {}
    files = files_under(EXAMPLES) | with_licences(font)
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


def used_files(collection: Collection) -> dict[str, Path]:
    """The pictures and fonts, by the names under which a copy of the deck file will find them."""
    return {
        readable(PurePosixPath(name, *path.relative_to(place).parts).as_posix()): path
        for path in sorted(collection.files())
        for place in (path, *path.parents)
        for name in collection.places.get(place, ())
    }


def with_licences(files: dict[str, Path]) -> dict[str, Path]:
    """Those files, and the licences that lie beside them."""
    folders: dict[tuple[PurePosixPath, Path], list[Path]] = {}
    for name, path in files.items():
        folders.setdefault((PurePosixPath(name).parent, path.parent), []).append(path)
    return files | {
        (name / readable(licence.name)).as_posix(): licence
        for (name, _), paths in folders.items()
        for licence in licences_of(paths)
    }


def with_grids(files: dict[str, Path], collection: Collection) -> dict[str, Path]:
    """Those files, and what `savage sheet` left beside each sheet."""
    sheets = {entry.look.sheet for entry in collection.entries if entry.look.grid}
    return files | {
        grid_file(Path(name)).as_posix(): grid_file(path)
        for name, path in files.items()
        if path in sheets and grid_file(path).is_file()
    }


def editable_files(collection: Collection) -> dict[str, Content]:
    """The starter files, with this collection's deck file, pictures and fonts laid over them."""
    home, files = collection.path.parent, starter_files()
    if (
        collection.font.parent == (home / DEFAULT_FONT).parent
        and not (home / DEFAULT_FONT).exists()
    ):
        files.pop(DEFAULT_FONT, None)  # another font has taken its place
    own = with_grids(with_licences(used_files(collection)), collection)
    # A card's file system ignores letter case, and a stray example would join the player's art.
    folders = {path.parent for entry in collection.entries for path in entry.look.pictures.values()}
    taken = {name.lower() for name in own} | {DECK_FILE}
    kept = {
        name: content
        for name, content in files.items()
        if name.lower() not in taken and (home / name).parent not in folders - {home}
    }
    return {**kept, **own, DECK_FILE: collection.source}
