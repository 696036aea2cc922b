"""A deck on paper: an overview that is also the template for `hoja`, or pages to print and cut."""

import io
import math
from collections.abc import Iterable

from PIL import Image
from reportlab import rl_config
from reportlab.lib import pagesizes
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont
from reportlab.pdfgen.canvas import Canvas as Pdf

from savage.bake.artwork import Studio
from savage.bake.paper_cards import paper_cards
from savage.bake.progress import drawing
from savage.bake.stamps import stamped_png
from savage.decks.model import BACK, FALLBACK_FONT, MAX_PICTURE_SIDE
from savage.decks.sheets import GRID_NOTE, cell_name, grid_text, template_grid
from savage.formats.pack_deck import deck_cards
from savage.language import say

PAPERS = {"a4": pagesizes.A4, "letter": pagesizes.LETTER}

_CELL_WIDTH = 256
_CARD_WIDTH, _CARD_HEIGHT = 56 * mm, 87 * mm
_DOTS_PER_POINT = 300 / 72
_ACROSS = _DOWN = 3
_MARK_GAP, _MARK_LENGTH = 1 * mm, 5 * mm


def _drawing(cards: Iterable[int], progress: bool) -> Iterable[int]:
    return drawing(list(cards), say(es="cartas", en="cards"), shown=progress)


def overview_png(studio: Studio, deck_index: int, progress: bool = False) -> bytes:
    """Each card once, and the back, edge to edge in the grid of `template_grid`."""
    deck = studio.collection.entries[deck_index].deck
    grid = template_grid(deck)
    half = min(_CELL_WIDTH // 2, MAX_PICTURE_SIDE // max(2 * grid.columns, 3 * grid.rows))
    width, height = 2 * half, 3 * half
    sheet = Image.new("RGBA", (grid.columns * width, grid.rows * height))
    for card in _drawing((*deck_cards(deck), BACK), progress):
        column, row = grid.cells[cell_name(deck, card)]
        sheet.paste(studio.card(deck_index, card, width, height), (column * width, row * height))
    return stamped_png(sheet, {GRID_NOTE: grid_text(grid)})


def _caption_font(studio: Studio, deck_index: int) -> str:
    """The default font, unless the deck's name needs another and a PDF can carry that one."""
    name, path = studio.collection.entries[deck_index].deck.name, FALLBACK_FONT
    if not name.isascii() and (file := studio.lettering(deck_index).font_for(name)):
        path = file.path
    try:
        font = TTFont(str(path), io.BytesIO(path.read_bytes()))
    except TTFError:
        font = TTFont(str(FALLBACK_FONT), io.BytesIO(FALLBACK_FONT.read_bytes()))
    pdfmetrics.registerFont(font)
    return font.fontName


def _define_card(pdf: Pdf, studio: Studio, deck_index: int, card: int) -> None:
    """Its picture, with square corners, goes into the file once however many copies there are."""
    width, height = (round(side * _DOTS_PER_POINT) for side in (_CARD_WIDTH, _CARD_HEIGHT))
    file = io.BytesIO()
    picture = studio.card(deck_index, card, width, height).convert("RGB")
    picture.save(file, "JPEG", quality=93, subsampling=0)
    pdf.beginForm(f"card{card}")
    pdf.drawImage(ImageReader(file), 0, 0, _CARD_WIDTH, _CARD_HEIGHT)
    pdf.endForm()


def _draw_crop_marks(pdf: Pdf) -> None:
    width, height = _ACROSS * _CARD_WIDTH, _DOWN * _CARD_HEIGHT
    near, far = _MARK_GAP, _MARK_GAP + _MARK_LENGTH
    pdf.setLineWidth(0.3)
    for x in (n * _CARD_WIDTH for n in range(_ACROSS + 1)):
        pdf.lines([(x, -near, x, -far), (x, height + near, x, height + far)])
    for y in (n * _CARD_HEIGHT for n in range(_DOWN + 1)):
        pdf.lines([(-near, y, -far, y), (width + near, y, width + far, y)])


def _draw_page(
    pdf: Pdf, paper: str, cards: list[int], caption: str, font: str, behind: bool
) -> None:
    """The grid is centred, and backs run from the right, so that two-sided pages line up."""
    width, height = PAPERS[paper]
    pdf.translate((width - _ACROSS * _CARD_WIDTH) / 2, (height - _DOWN * _CARD_HEIGHT) / 2)
    for n, card in enumerate(cards):
        row, column = divmod(n, _ACROSS)
        column = _ACROSS - 1 - column if behind else column
        pdf.saveState()
        pdf.translate(column * _CARD_WIDTH, (_DOWN - 1 - row) * _CARD_HEIGHT)
        pdf.doForm(f"card{card}")
        pdf.restoreState()
    _draw_crop_marks(pdf)
    pdf.rotate(90)
    pdf.setFont(font, 9)
    pdf.drawString(3 * mm, 9 * mm, caption)
    pdf.showPage()


def printable_pdf(
    studio: Studio, deck_index: int, paper: str = "a4", backs: bool = True, progress: bool = False
) -> bytes:
    """Every copy of every card at 56 by 87 mm, nine to a page, each page followed by its backs.

    Without `backs`, the other sides of a two-sided deck come after all the fronts, for sleeves.
    """
    deck = studio.collection.entries[deck_index].deck
    file, font = io.BytesIO(), _caption_font(studio, deck_index)
    rl_config.useA85 = 0  # pictures as binary: text would be larger, and far slower to write
    pdf = Pdf(file, PAPERS[paper], invariant=True)
    pdf.setTitle(deck.name)
    pdf.setAuthor("UNO Savage")
    pdf.setSubject(say(es="Cartas para imprimir y recortar", en="Cards to print and cut"))
    pdf.setViewerPreference("PrintScaling", "None")
    copies, others = map(list, zip(*paper_cards(deck), strict=True))
    if not backs:
        copies, others = copies + sorted(card for card in others if card != BACK), []
    for card in _drawing(dict.fromkeys(copies + others), progress):
        _define_card(pdf, studio, deck_index, card)
    room = _ACROSS * _DOWN
    pages = math.ceil(len(copies) / room)
    advice = say(es="Imprime al 100 %", en="Print at 100%")
    if backs:
        advice += say(es=", a doble cara por el lado largo", en=", two-sided on the long edge")
    advice += say(es=" · Hecho por fans: no se vende", en=" · Fan-made: not for sale")
    for page in range(pages):
        span = slice(page * room, (page + 1) * room)
        caption = f"{deck.name} · {page + 1}/{pages} · {advice}"
        _draw_page(pdf, paper, copies[span], caption, font, behind=False)
        if backs:
            _draw_page(pdf, paper, others[span], caption, font, behind=True)
    pdf.save()
    return file.getvalue()
