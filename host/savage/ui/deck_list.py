"""All the decks, a page at a time. The one under the focus is chosen once the focus rests."""

from savage.assets import L, T
from savage.base.numbers import cycle
from savage.formats.ids import Font, Sprite
from savage.session.library import deck_name
from savage.ui.canvas import column, draw_sprite
from savage.ui.focus import set_focus
from savage.ui.ids import Control, Screen
from savage.ui.model import App
from savage.ui.motion import Rect, cell, narrowed, strip
from savage.ui.screens import close_on_back, close_screen, open_screen
from savage.ui.shelf import choose_deck
from savage.ui.showcase import deck_summary, draw_showcase
from savage.ui.typeset import draw_text, say
from savage.ui.widgets import draw_button, draw_face, draw_pager, draw_title, footer, page_count

_COLUMNS = 3
_ON_A_PAGE = 18


def _pages(app: App) -> int:
    return page_count(app.library.deck_count, _ON_A_PAGE)


def update_deck_list(app: App) -> None:
    focus = app.focus
    if close_on_back(app):
        return
    if focus.moved:
        app.screen_age = 0
    rested = focus.control == Control.DECK and app.screen_age >= L.DECK_REST
    if focus.chosen == Control.DECK:
        choose_deck(app, focus.chosen_item)
        close_screen(app)
    elif focus.chosen == Control.PAGE:
        app.page = cycle(app.page, focus.step, _pages(app))
    elif focus.chosen == Control.GALLERY:
        open_screen(app, Screen.GALLERY, Control.CARD)
    elif rested and focus.item != app.library.deck_index:
        choose_deck(app, focus.item)
        set_focus(focus, Control.DECK, app.library.deck_index)


def _draw_name(app: App, box: Rect, index: int) -> None:
    ink = draw_face(app, box, Control.DECK, index)
    chosen = index == app.library.deck_index
    if chosen:
        draw_sprite(app.canvas, Sprite.CHECK, Rect(box.x + 8, box.y + 7, 18, 18), ink)
    room = narrowed(box, 28 if chosen else 8, 8)
    draw_text(app.canvas, room, deck_name(app.library, index), Font.BODY, ink)


def draw_deck_list(app: App) -> None:
    canvas = app.canvas
    if app.focus.control == Control.DECK:
        app.page = app.focus.item // _ON_A_PAGE
    app.page = min(app.page, _pages(app) - 1)
    draw_title(app, say(canvas, T.DECKS))
    draw_showcase(app, column(canvas, 440, L.BODY_TOP, L.SHOWCASE_HEIGHT - 10), 9)
    summary = column(canvas, L.PAGE_WIDTH, L.DECK_LIST_TOP - 28, L.SMALL_LINE)
    draw_text(
        canvas,
        summary,
        say(canvas, T.NAMED, app.library.deck.name, deck_summary(app)),
        Font.SMALL,
        L.PALE,
    )
    grid = column(canvas, L.PAGE_WIDTH, L.DECK_LIST_TOP, 0)
    first = app.page * _ON_A_PAGE
    for index in range(first, min(first + _ON_A_PAGE, app.library.deck_count)):
        row = strip(grid, (index - first) // _COLUMNS * 35, 32)
        _draw_name(app, cell(row, index % _COLUMNS, _COLUMNS, 6), index)
    buttons = footer(app, L.PAGE_WIDTH)
    draw_button(app, cell(buttons, 0, 3, 6), Control.BACK, say(canvas, T.BACK))
    if _pages(app) > 1:
        draw_pager(app, cell(buttons, 1, 3, 6), _pages(app))
    draw_button(app, cell(buttons, 2, 3, 6), Control.GALLERY, say(canvas, T.GALLERY))
