"""The grid of a sheet from elsewhere, as `cuadricula` and each `fila` state it."""

import re
from collections.abc import Iterator

from savage.decks import values
from savage.decks.document import Attribute
from savage.decks.drafts import Draft
from savage.decks.model import BACK, Grid
from savage.decks.picture_names import Vocabulary
from savage.decks.report import Report
from savage.decks.sheets import MOST_CELLS_A_SIDE, cell_name, template_grid
from savage.decks.spelling import fold
from savage.engine.cards import Deck
from savage.engine.notation import color_name
from savage.formats.pack_deck import deck_cards

_GAP = "-"


def stated_grid(draft: Draft, deck: Deck, report: Report) -> Grid | None:
    """With no `fila`, the cards run on from row to row in the order of our template."""
    size = draft.attributes.get("cuadricula")
    rows = [list(_row(row, deck, report)) for row in draft.rows]
    columns, height = max(map(len, rows), default=0), len(rows)
    if size:
        found = re.fullmatch(r"(\d{1,4}) ?[x×*, ] ?(\d{1,4})", fold(size.text))
        stated = (int(found[1]), int(found[2])) if found else (0, 0)
        if not 0 < min(stated) <= max(stated) <= MOST_CELLS_A_SIDE:
            report.mistake(size.line, "bad grid", text=size.text)
            return None
        if columns > stated[0] or height > stated[1]:
            report.mistake(size.line, "small grid", text=size.text, columns=columns, rows=height)
        columns, height = stated
    if not rows:
        names = list(template_grid(deck).cells)
        rows = [names[n * columns : (n + 1) * columns] for n in range(height)]
    cells: dict[str, tuple[int, int]] = {}
    for y, row in enumerate(rows):
        for x, name in enumerate(row):
            if name != _GAP:
                cells.setdefault(name, (x, y))
    return Grid(columns, height, cells, template=False)


def _row(attributes: dict[str, Attribute], deck: Deck, report: Report) -> Iterator[str]:
    if start := attributes.get("desde"):
        yield from [_GAP] * (
            (values.read_number(start, range(1, MOST_CELLS_A_SIDE + 1), report) or 1) - 1
        )
    color = (
        values.read_deck_color(attributes["color"], deck, report) if "color" in attributes else None
    )
    prefix = "*" if color is None else fold(color_name(deck, color))
    if faces := attributes.get("caras"):
        for word in re.findall(r"[^\s,;]+", fold(faces.text))[:MOST_CELLS_A_SIDE]:
            own, _, face = word.rpartition(":")
            span = re.fullmatch(r"(\d{1,2})-(\d{1,2})", face)
            first, last = (int(span[1]), int(span[2])) if span else (0, 0)
            step = 1 if first <= last else -1
            for each in map(str, range(first, last + step, step)) if span else [face]:
                yield _cell(own or prefix, each, faces.line, deck, report)


def _cell(color: str, face: str, line: int, deck: Deck, report: Report) -> str:
    """A face that the deck has only as a wild is that, in a row of any colour."""
    names = {_GAP, *(cell_name(deck, card) for card in (*deck_cards(deck), BACK))}
    ways = (f"{color}:{face}", f"*:{face}", face)
    if name := next((way for way in ways if way in names), None):
        return name
    vocabulary = Vocabulary(deck)
    cards = vocabulary.cards(f"{color} {face}") or vocabulary.cards(face)
    if len(cards) == 1:
        return cell_name(deck, min(cards))
    report.warn(line, "unknown cell", text=ways[0], deck=deck.name)
    return _GAP
