"""Each deck's style, pictures and font, its own or inherited."""

from dataclasses import dataclass, replace
from pathlib import Path

from savage.decks.files import Finder
from savage.decks.inheritance import Heir
from savage.decks.model import BACK, DeckEntry, Look
from savage.decks.picture_folders import PictureFolder
from savage.decks.sheets import cell_name, recall_grid, sheet_grid
from savage.formats.pack_deck import deck_cards


@dataclass(slots=True)
class _Sources:
    """A look as it is inherited, before its folder's pictures are matched to the deck's cards."""

    look: Look
    folder: Path | None = None  # imagenes
    line: int = 0  # of that attribute
    names_back: bool = False  # if not, the folder may have one


def find_looks(heirs: list[Heir], finder: Finder) -> list[Look]:
    found: dict[int, _Sources] = {}

    def resolve(heir: Heir) -> _Sources:
        if id(heir) not in found:
            inherited = resolve(heir.base) if heir.base else _Sources(Look())
            found[id(heir)] = _own_sources(heir, inherited, finder)
        return found[id(heir)]

    sources = [resolve(heir) for heir in heirs]
    lines = {each.folder: each.line for each in reversed(sources) if each.folder}
    folders = {path: PictureFolder(path, line, finder, set(lines)) for path, line in lines.items()}
    for heir, each in zip(heirs, sources, strict=True):
        if each.folder:
            each.look.pictures = folders[each.folder].match(heir.deck)
            back = each.look.pictures.pop(BACK, None)
            each.look.back = each.look.back if each.names_back else back
    named = {path for each in sources for path in each.look.files()}
    unsure = {
        each.folder for heir, each in zip(heirs, sources, strict=True) if not heir.draft.cards_known
    }
    for path in folders.keys() - unsure:
        folders[path].warn_of_unused(named)
    return [each.look for each in sources]


def _own_sources(heir: Heir, inherited: _Sources, finder: Finder) -> _Sources:
    """An empty attribute undoes the inherited one."""
    look = replace(inherited.look, style=heir.draft.style or inherited.look.style, pictures={})
    own, attributes = replace(inherited, look=look), heir.draft.attributes
    if sheet := attributes.get("hoja"):
        look.sheet = finder.picture(sheet) if sheet.text.strip() else None
        look.sheet_deck, look.grid = heir.deck if look.sheet else None, None
        if look.sheet:
            own.folder = None  # inherited pictures would hide it
            if heir.draft.cards_known:
                recall_grid(look, sheet.line, finder)
    if pictures := attributes.get("imagenes"):
        own.folder = finder.folder(pictures) if pictures.text.strip() else None
        own.line = pictures.line
    if back := attributes.get("dorso"):
        look.back, own.names_back = finder.picture(back) if back.text.strip() else None, True
    if font := attributes.get("fuente"):
        look.font = finder.font(font) if font.text.strip() else None
    return own


def card_pictures(entry: DeckEntry) -> dict[int, Path]:
    """For each card that has one, its own picture or else its sheet."""
    deck, look, grid = entry.deck, entry.look, sheet_grid(entry.look)
    pictures = dict(look.pictures)
    if look.sheet and grid:
        cards = (card for card in deck_cards(deck) if cell_name(deck, card) in grid.cells)
        pictures = dict.fromkeys(cards, look.sheet) | pictures
    return dict(sorted(pictures.items()))
