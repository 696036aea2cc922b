"""Each deck's style, pictures and font, its own or inherited."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from savage.decks.files import Finder, list_folder, readable
from savage.decks.inheritance import Heir
from savage.decks.media import PICTURE_SUFFIXES
from savage.decks.messages import message
from savage.decks.model import Look
from savage.decks.report import MOST_NOTES
from savage.decks.spelling import nearest, squash
from savage.engine.cards import WILD, Deck, color_of, copies_of, face_of, make_card
from savage.engine.notation import face_name

#: What systems and people leave in a folder with no thought of a card.
_LITTER = (".db", ".ini", ".md", ".txt")


def picture_name(deck: Deck, card: int) -> str:
    """What a card's picture is called, without its suffix: `rojo_7`, `comodin_+4`."""
    color = "comodin" if color_of(card) == WILD else deck.colors[color_of(card)].name
    return f"{color}_{face_name(deck.faces[face_of(card)])}"


@dataclass(slots=True)
class _Folder:
    """One `imagenes` folder, which several decks may share."""

    line: int
    pictures: dict[str, Path] = field(default_factory=dict)  # by squashed name
    wanted: dict[str, str] = field(default_factory=dict)  # its decks' picture names, likewise
    cards_known: bool = True


def find_looks(heirs: list[Heir], finder: Finder) -> list[Look]:
    folders: dict[Path, _Folder] = {}
    found: dict[int, tuple[Look, Path | None]] = {}

    def resolve(heir: Heir) -> tuple[Look, Path | None]:
        if id(heir) not in found:
            inherited = resolve(heir.base) if heir.base else (Look(), None)
            look, path = found[id(heir)] = _own_look(heir, *inherited, finder)
            if path:
                if path not in folders:
                    folders[path] = _scan(path, heir.draft.attributes["imagenes"].line, finder)
                _match(look, heir, folders[path])
        return found[id(heir)]

    looks = [resolve(heir)[0] for heir in heirs]
    named = {path for look in looks for path in (look.back, look.sheet)}
    for folder in folders.values():
        for key in sorted(folder.pictures.keys() & folder.wanted.keys()):
            finder.sound_picture(folder.pictures[key], folder.line)
        _warn_of_unused(folder, named, finder)
    return looks


def _own_look(
    heir: Heir, inherited: Look, folder: Path | None, finder: Finder
) -> tuple[Look, Path | None]:
    """The look and its folder of pictures. An empty attribute undoes the inherited one."""
    look = replace(inherited, style=heir.draft.style or inherited.style, pictures={})
    attributes = heir.draft.attributes
    if sheet := attributes.get("hoja"):
        look.sheet = finder.picture(sheet) if sheet.text.strip() else None
        look.sheet_deck = heir.deck if look.sheet else None
        if look.sheet:
            folder = None  # inherited pictures would hide it
    if pictures := attributes.get("imagenes"):
        folder = finder.folder(pictures) if pictures.text.strip() else None
    if back := attributes.get("dorso"):
        look.back = finder.picture(back) if back.text.strip() else None
    if font := attributes.get("fuente"):
        look.font = finder.font(font) if font.text.strip() else None
    return look, folder


def _stem(path: Path) -> str:
    """Explorer hides suffixes, which is how `rojo_7.png.png` comes about."""
    stem = Path(readable(path.stem))
    return stem.stem if stem.suffix.lower() in PICTURE_SUFFIXES else stem.name


def _scan(path: Path, line: int, finder: Finder) -> _Folder:
    folder, report = _Folder(line), finder.report
    for file in list_folder(path):
        if file.suffix.lower() in _LITTER or file.is_dir():
            continue
        if file.suffix.lower() not in PICTURE_SUFFIXES:
            report.warn(line, "not a picture", name=finder.shown(file))
            continue
        first = folder.pictures.setdefault(squash(_stem(file)), file)
        if first != file:
            report.mistake(line, "two pictures", name=finder.shown(first), other=file.name)
    if not folder.pictures:
        report.warn(line, "no pictures", name=finder.shown(path))
    return folder


def _match(look: Look, heir: Heir, folder: _Folder) -> None:
    deck = heir.deck
    folder.cards_known &= heir.draft.cards_known
    for color in (*range(len(deck.colors)), WILD):
        for card in (make_card(color, face) for face in range(len(deck.faces))):
            if copies_of(deck, card):
                name = picture_name(deck, card)
                key = squash(name)
                folder.wanted[key] = name
                if key in folder.pictures:
                    look.pictures[card] = folder.pictures[key]


def _warn_of_unused(folder: _Folder, named: set[Path | None], finder: Finder) -> None:
    if not folder.cards_known:
        return
    unused = [path for key, path in folder.pictures.items() if key not in folder.wanted]
    vacant = [name for key, name in folder.wanted.items() if key not in folder.pictures]
    for path in unused:
        if path not in named and len(finder.report.warnings) < MOST_NOTES:
            meant = nearest(_stem(path), vacant)
            hint = message("did you mean", word=meant + path.suffix) if meant else ""
            finder.report.warn(folder.line, "unused picture", hint, name=finder.shown(path))
