"""Every card of the deck."""

from savage.assets import L, T
from savage.base.numbers import cycle
from savage.base.text import digits
from savage.engine.cards import NONE, copies_of
from savage.formats.ids import CARD_HEIGHT, CARD_WIDTH, Font
from savage.ui.canvas import column, draw_card, draw_halo
from savage.ui.focus import Target, add_target, has_focus
from savage.ui.ids import Control
from savage.ui.model import App
from savage.ui.motion import cell, centered, strip
from savage.ui.names import card_title
from savage.ui.screens import close_on_back
from savage.ui.typeset import draw_text, say
from savage.ui.widgets import draw_paged_footer, draw_title, page_count

_COLUMNS = 8
_ON_A_PAGE = 24


def _pages(app: App) -> int:
    """The back comes after the last card."""
    return page_count(len(app.kinds) + 1, _ON_A_PAGE)


def update_gallery(app: App) -> None:
    if not close_on_back(app) and app.focus.chosen == Control.PAGE:
        app.page = cycle(app.page, app.focus.step, _pages(app))


def _caption(app: App, card: int) -> str:
    if card == NONE:
        return say(app.canvas, T.CARD_BACK)
    copies = digits(copies_of(app.library.deck, card))
    return say(app.canvas, T.COPIES, card_title(app, card), copies)


def draw_gallery(app: App) -> None:
    canvas = app.canvas
    app.page = min(app.page, _pages(app) - 1)
    draw_title(app, app.library.deck.name)
    grid = column(canvas, L.PAGE_WIDTH, L.BODY_TOP + 2, 0)
    first = app.page * _ON_A_PAGE
    for place in range(first, min(first + _ON_A_PAGE, len(app.kinds) + 1)):
        card = app.kinds[place] if place < len(app.kinds) else NONE
        row = strip(grid, (place - first) // _COLUMNS * (CARD_HEIGHT + 10), CARD_HEIGHT)
        box = centered(cell(row, place % _COLUMNS, _COLUMNS, 0), CARD_WIDTH, CARD_HEIGHT)
        add_target(app.focus, Target(Control.CARD, place, box, False, 0))
        if has_focus(app.focus, Control.CARD, place):
            draw_halo(canvas, box, L.GOLD)
            line = column(canvas, L.PAGE_WIDTH, L.CAPTION_TOP, L.BODY_LINE)
            draw_text(canvas, line, _caption(app, card), Font.BODY, L.WHITE)
        draw_card(canvas, card, box)
    draw_paged_footer(app, _pages(app))
