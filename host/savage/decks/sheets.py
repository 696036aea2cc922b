"""Which card is in each cell of a `hoja`."""

import contextlib
import json
from dataclasses import asdict
from pathlib import Path

from savage.decks import media
from savage.decks.files import Finder
from savage.decks.model import BACK, Grid, Look
from savage.decks.spelling import fold
from savage.engine.cards import WILD, Deck, color_of, copies_of, face_of, make_card, side_colors
from savage.engine.notation import card_name

GRID_NOTE = "savage-grid"  # the text chunk of a template that holds its grid
MOST_CELLS_A_SIDE = 1000
_WILDS_IN_A_ROW = 9  # of a deck that has nothing else
_NARROWEST_CELL = 8  # pixels; any less is a swatch of colour, whatever its shape
_MOST_GRID_BYTES = 1 << 20


def is_dark_wild(deck: Deck, card: int) -> bool:
    """With no colour to show that it is of the other side, its names have to say so."""
    return color_of(card) == WILD and deck.faces[face_of(card)].side == 1


def side_name(deck: Deck, card: int) -> str:
    """As `card_name`, but never that of a card on the other side: `*:color`, `oscuro*:color`."""
    return "oscuro" * is_dark_wild(deck, card) + card_name(deck, card)


def cell_name(deck: Deck, card: int) -> str:
    """The same for a card in any deck that has it."""
    return "dorso" if card == BACK else fold(side_name(deck, card))


def template_grid(deck: Deck) -> Grid:
    """A row for each colour. The wilds follow, then the back, on as many rows as they need."""
    rows = [
        [
            make_card(color, n)
            for n, face in enumerate(deck.faces)
            if face.copies and face.side == side
        ]
        for side in (0, 1)
        for color in side_colors(deck, side)
    ]
    rest = [*(make_card(WILD, n) for n, face in enumerate(deck.faces) if face.wild_copies), BACK]
    columns = max(map(len, rows), default=min(len(rest), _WILDS_IN_A_ROW))
    rows += [rest[start : start + columns] for start in range(0, len(rest), columns)]
    cells = {
        cell_name(deck, card): (x, y)
        for y, row in enumerate(rows)
        for x, card in enumerate(row)
        if card == BACK or copies_of(deck, card)
    }
    return Grid(columns, len(rows), cells)


def sheet_grid(look: Look) -> Grid | None:
    return look.grid or (template_grid(look.sheet_deck) if look.sheet_deck else None)


def grid_file(sheet: Path) -> Path:
    """Paint programs drop a PNG's notes, so the grid is also kept beside it."""
    return sheet.with_suffix(".celdas.json")


def grid_text(grid: Grid) -> str:
    return json.dumps(asdict(grid))


def _parse(text: str | bytes) -> Grid | None:
    try:
        given = json.loads(text)
        columns, rows = int(given["columns"]), int(given["rows"])
        cells = {str(name): (int(x), int(y)) for name, (x, y) in given["cells"].items()}
        grid = Grid(columns, rows, cells, bool(given["template"]))
    except (ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError):
        return None
    inside = all(0 <= x < columns and 0 <= y < rows for x, y in cells.values())
    return grid if cells and inside and max(columns, rows) <= MOST_CELLS_A_SIDE else None


def recall_grid(look: Look, line: int, finder: Finder) -> None:
    """Give the look the grid that its sheet was drawn on, and warn if the shape is another."""
    assert look.sheet and look.sheet_deck
    facts, beside = media.picture_facts(look.sheet), grid_file(look.sheet)
    finder.report.watched.add(beside)
    with contextlib.suppress(OSError), beside.open("rb") as file:
        if (kept := _parse(file.read(_MOST_GRID_BYTES))) is None:
            finder.report.warn(line, "broken grid", name=finder.shown(beside))
        look.grid = kept
    if look.grid is None or look.grid.template:  # an exported deck's may have been stated
        look.grid = _parse(facts.notes.get(GRID_NOTE, "")) or look.grid
    grid = look.grid or template_grid(look.sheet_deck)
    (width, height), expected = facts.size, (2 * grid.columns, 3 * grid.rows)
    slack = min(0.03, 0.5 / max(grid.columns, grid.rows))
    has_art = width >= _NARROWEST_CELL * grid.columns
    if grid.template and has_art and abs(width * expected[1] / (height * expected[0]) - 1) > slack:
        sizes = {"columns": grid.columns, "rows": grid.rows, "x": expected[0], "y": expected[1]}
        finder.report.warn(line, "other shape", "", name=finder.shown(look.sheet), **sizes)
