"""The main menu."""

from savage.assets import L, T
from savage.base.numbers import cycle
from savage.base.text import digits
from savage.engine.cards import NONE
from savage.formats.ids import Cue, Font, Sprite
from savage.ports.platform import Button, Host, Request
from savage.ui.canvas import column, draw_sprite, play_cue, safe_area
from savage.ui.controls import presser
from savage.ui.help import open_help
from savage.ui.ids import Control, Screen
from savage.ui.model import App
from savage.ui.motion import Rect, narrowed, strip
from savage.ui.screens import open_screen, pack_warning
from savage.ui.shelf import choose_deck
from savage.ui.showcase import deck_summary, draw_showcase
from savage.ui.turns import resume_match
from savage.ui.typeset import draw_paragraph, draw_text, say
from savage.ui.widgets import draw_entry, draw_keyed_text, draw_stepper, key_name


def step_deck(app: App, step: int) -> None:
    choose_deck(app, cycle(app.library.deck_index, step, app.library.deck_count))


def update_menu(app: App) -> None:
    match app.focus.chosen:
        case Control.RESUME:
            resume_match(app)
        case Control.NEW_GAME:
            open_screen(app, Screen.SETUP, Control.ACCEPT)
        case Control.DECK:
            step_deck(app, app.focus.step)
        case Control.DECKS:
            open_screen(app, Screen.DECKS, Control.DECK, app.library.deck_index)
        case Control.HELP:
            open_help(app)
        case Control.OPTIONS:
            open_screen(app, Screen.OPTIONS, Control.LANGUAGE)
        case Control.LEAVE:
            app.frame.request = Request.LEAVE
        case _:
            if presser(app.controls, Button.B | Button.MINUS) != NONE:
                play_cue(app.canvas, Cue.DRAW)
                step_deck(app, 1 if presser(app.controls, Button.B) != NONE else -1)


def _draw_entries(app: App, page: Rect) -> None:
    saved = app.saves.match.present
    top = 0 if saved else L.MENU_STEP // 2
    box = strip(narrowed(page, page.width - L.MENU_WIDTH, 0), top, L.BUTTON_HEIGHT)
    if saved:
        box = draw_entry(app, box, Control.RESUME, T.RESUME)
    box = draw_entry(app, box, Control.NEW_GAME, T.NEW_GAME)
    box = draw_entry(app, box, Control.DECKS, T.DECKS)
    box = draw_entry(app, box, Control.HELP, T.HELP)
    box = draw_entry(app, box, Control.OPTIONS, T.OPTIONS)
    draw_entry(app, box, Control.LEAVE, T.LEAVE)


def _draw_deck(app: App, box: Rect) -> None:
    canvas = app.canvas
    library = app.library
    draw_showcase(app, strip(box, 8, L.SHOWCASE_HEIGHT), 7)
    draw_stepper(app, strip(box, 136, L.BUTTON_HEIGHT), Control.DECK, "", library.deck.name)
    draw_text(canvas, strip(box, 176, L.SMALL_LINE), deck_summary(app), Font.SMALL, L.PALE)
    key = "B" if app.host == Host.DESKTOP else key_name(app, Button.B)
    text = say(canvas, T.NEXT_DECK, digits(library.deck_index + 1), digits(library.deck_count))
    draw_keyed_text(app, strip(box, 202, L.KEY_HEIGHT), key, text, Font.SMALL, L.PALE)


def draw_menu(app: App) -> None:
    canvas = app.canvas
    draw_sprite(canvas, Sprite.LOGO, column(canvas, 320, L.TITLE_TOP, 120), L.WHITE)
    page = column(canvas, L.PAGE_WIDTH, L.MENU_TOP, 0)
    _draw_entries(app, page)
    _draw_deck(app, narrowed(page, 0, L.MENU_WIDTH + 36))
    notes = strip(safe_area(canvas), L.MENU_NOTES, 3 * L.SMALL_LINE)
    if pack_warning(app) != NONE:
        warning = say(canvas, pack_warning(app))
        draw_paragraph(canvas, strip(notes, 0, 2 * L.SMALL_LINE), warning, Font.SMALL, L.GOLD)
    last = strip(notes, 2 * L.SMALL_LINE, L.SMALL_LINE)
    note = T.NEEDS_DEVKITPPC if app.host == Host.STANDALONE else T.FAN_PROJECT
    draw_text(canvas, last, say(canvas, note), Font.SMALL, L.PALE)
