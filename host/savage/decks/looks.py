"""Each deck's style, pictures and font, its own or inherited."""

import itertools
from dataclasses import dataclass, field, replace
from pathlib import Path

from savage.decks.card_lines import face_key
from savage.decks.choices import read_finish, read_font_style
from savage.decks.files import Finder
from savage.decks.inheritance import Heir
from savage.decks.model import BACK, SUITS, SYMBOLS, DeckEntry, FontStyle, Look
from savage.decks.picture_folders import PictureFolder
from savage.decks.sheets import cell_name, recall_grid, sheet_grid
from savage.decks.spelling import squash
from savage.decks.stated_grids import stated_grid
from savage.decks.values import read_deck_color, read_word
from savage.engine.cards import WILD, make_card, side_colors
from savage.formats.pack_deck import deck_cards


@dataclass(slots=True)
class _Sources:
    """A look as it is inherited, before its folder's pictures are matched to the deck's cards."""

    look: Look
    folder: Path | None = None  # imagenes
    line: int = 0  # of that attribute
    names_back: bool = False  # if not, the folder may have one
    chosen: dict[str, Path | None] = field(default_factory=dict)  # imagen, by `cell_name`


def find_looks(heirs: list[Heir], finder: Finder, game_style: FontStyle) -> list[Look]:
    found: dict[int, _Sources] = {}

    def resolve(heir: Heir) -> _Sources:
        if id(heir) not in found:
            inherited = resolve(heir.base) if heir.base else _Sources(Look(font_style=game_style))
            found[id(heir)] = _own_sources(heir, inherited, finder, game_style)
        return found[id(heir)]

    sources = [resolve(heir) for heir in heirs]
    lines = {each.folder: each.line for each in reversed(sources) if each.folder}
    folders = {path: PictureFolder(path, line, finder, set(lines)) for path, line in lines.items()}
    for heir, each in zip(heirs, sources, strict=True):
        if each.folder:
            each.look.pictures = folders[each.folder].match(heir.deck)
            back = each.look.pictures.pop(BACK, None)
            each.look.back = each.look.back if each.names_back else back
        for card in deck_cards(heir.deck) if each.chosen else ():
            if path := each.chosen.get(cell_name(heir.deck, card)):
                each.look.pictures[card] = path
    named = {path for each in sources for path in each.look.files()}
    unsure = {
        each.folder for heir, each in zip(heirs, sources, strict=True) if not heir.draft.cards_known
    }
    for folder in folders.keys() - unsure:
        folders[folder].warn_of_unused(named)
    return [each.look for each in sources]


def _own_sources(
    heir: Heir, inherited: _Sources, finder: Finder, game_style: FontStyle
) -> _Sources:
    """An empty attribute undoes the inherited one."""
    look = replace(inherited.look, style=heir.draft.style or inherited.look.style, pictures={})
    own, attributes = replace(inherited, look=look), heir.draft.attributes
    if sheet := attributes.get("hoja"):
        look.sheet = finder.picture(sheet) if sheet.text.strip() else None
        look.sheet_deck, look.grid = heir.deck if look.sheet else None, None
        if look.sheet:
            own.folder = None  # inherited pictures would hide it
    _set_grid(look, heir, finder)
    if pictures := attributes.get("imagenes"):
        own.folder = finder.folder(pictures) if pictures.text.strip() else None
        own.line = pictures.line
    if back := attributes.get("dorso"):
        look.back, own.names_back = finder.picture(back) if back.text.strip() else None, True
    if font := attributes.get("fuente"):
        look.font = finder.font(font) if font.text.strip() else None
        look.font_style = FontStyle() if look.font else game_style
    look.font_style = read_font_style(attributes, look.font_style, finder.report)
    look.finish = read_finish(attributes, look.finish, finder.report)
    _set_symbols(look, heir, finder)
    own.chosen = ({} if sheet or pictures else own.chosen) | _chosen_pictures(heir, finder)
    return own


def _set_grid(look: Look, heir: Heir, finder: Finder) -> None:
    draft = heir.draft
    stated = draft.rows or "cuadricula" in draft.attributes
    if stated and not look.sheet and "hoja" not in draft.attributes:
        finder.report.mistake(draft.line, "needless grid")
    elif stated and look.sheet and draft.cards_known:
        look.grid = stated_grid(draft, heir.deck, finder.report)
    elif look.sheet and draft.cards_known and "hoja" in draft.attributes:
        recall_grid(look, draft.attributes["hoja"].line, finder)


def _set_symbols(look: Look, heir: Heir, finder: Finder) -> None:
    """A `simbolo` with a dot in it is a picture."""
    look.symbols, look.suits = {}, {}
    for place, color in enumerate(heir.deck.colors):
        symbol = heir.symbols.get(squash(color.name))
        if symbol and "." not in symbol.text:
            word = read_word(symbol, (*SYMBOLS, *SUITS), finder.report)
            if word and word in SUITS:
                look.suits[place] = word
        elif symbol and (path := finder.picture(symbol)):
            look.symbols[place] = path


def _chosen_pictures(heir: Heir, finder: Finder) -> dict[str, Path | None]:
    deck, chosen = heir.deck, {}
    for line in heir.draft.cards:
        if not (picture := line.attributes.get("imagen")):
            continue
        path = finder.picture(picture) if picture.text.strip() else None
        colors: list[int | None] = [WILD] if line.wild else list(side_colors(deck, line.side))
        if "color" in line.attributes and heir.draft.cards_known:
            colors = [read_deck_color(line.attributes["color"], deck, finder.report)]
        keys = set(map(face_key, line.faces))
        faces = [place for place, face in enumerate(deck.faces) if face_key(face) in keys]
        for color, face in itertools.product(colors, faces):
            if color is not None:
                chosen[cell_name(deck, make_card(color, face))] = path
    return chosen


def card_pictures(entry: DeckEntry) -> dict[int, Path]:
    """For each card that has one, its own picture or else its sheet."""
    deck, look, grid = entry.deck, entry.look, sheet_grid(entry.look)
    pictures = dict(look.pictures)
    if look.sheet and grid:
        cards = (card for card in deck_cards(deck) if cell_name(deck, card) in grid.cells)
        pictures = dict.fromkeys(cards, look.sheet) | pictures
    return dict(sorted(pictures.items()))
