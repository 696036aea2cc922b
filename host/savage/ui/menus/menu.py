"""The main menu."""

from savage.assets import L, T
from savage.base.numbers import NONE
from savage.formats.ids import Cue, Sprite
from savage.ports.platform import Button, Host, Request
from savage.session.decks import pack_warning, step_deck
from savage.session.matches import leave_match, resume_match
from savage.session.saves import can_resume
from savage.session.session import Session
from savage.ui.kit.canvas import Canvas, draw_sprite, play_cue, safe_area
from savage.ui.kit.controls import pressed_by
from savage.ui.kit.focus import set_focus
from savage.ui.kit.ids import Control
from savage.ui.kit.layout import B
from savage.ui.kit.rects import Rect, moved, place
from savage.ui.kit.typeset import draw_label, draw_paragraph, say
from savage.ui.kit.widgets import draw_entry, draw_keyed_label, draw_stepper, key_name
from savage.ui.menus.showcase import deck_summary, draw_showcase
from savage.ui.navigation import Ui, go_to, open_screen
from savage.ui.screens import Screen


def enter_menu(ui: Ui) -> None:
    leave_match(ui.session)
    if can_resume(ui.session):
        set_focus(ui.focus, Control.RESUME)


def update_menu(ui: Ui) -> None:
    match ui.focus.chosen:
        case Control.RESUME:
            go_to(ui, Screen.TABLE if resume_match(ui.session) else Screen.MENU, Control.RESUME)
        case Control.NEW_GAME:
            open_screen(ui, Screen.SETUP)
        case Control.DECK:
            step_deck(ui.session, ui.focus.step)
        case Control.DECKS:
            open_screen(ui, Screen.DECKS)
        case Control.HELP:
            open_screen(ui, Screen.HELP)
        case Control.OPTIONS:
            open_screen(ui, Screen.OPTIONS)
        case Control.LEAVE:
            ui.canvas.frame.request = Request.LEAVE
        case _ if pressed_by(ui.controls, NONE, Button.B | Button.MINUS):
            play_cue(ui.canvas, Cue.DRAW)
            step_deck(ui.session, 1 if pressed_by(ui.controls, NONE, Button.B) else -1)


def _draw_entries(canvas: Canvas, area: Rect, resumable: bool) -> None:
    if resumable:
        area = draw_entry(canvas, area, Control.RESUME, T.RESUME)
    else:
        area = moved(area, 0, L.MENU_STEP // 2)
    area = draw_entry(canvas, area, Control.NEW_GAME, T.NEW_GAME)
    area = draw_entry(canvas, area, Control.DECKS, T.DECKS)
    area = draw_entry(canvas, area, Control.HELP, T.HELP)
    area = draw_entry(canvas, area, Control.OPTIONS, T.OPTIONS)
    draw_entry(canvas, area, Control.LEAVE, T.LEAVE)


def _draw_deck(canvas: Canvas, page: Rect, session: Session) -> None:
    library = canvas.library
    draw_showcase(canvas, place(page, B.MENU_SHOWCASE), L.MENU_SHOWCASE_CARDS, session.deck.age)
    draw_stepper(canvas, place(page, B.MENU_DECK_NAME), Control.DECK, 0, "", library.deck.name)
    draw_label(canvas, page, B.MENU_DECK_SUMMARY, deck_summary(canvas), L.PALE)
    key = "B" if session.host == Host.DESKTOP else key_name(canvas, Button.B)
    text = say(canvas, T.NEXT_DECK, library.deck_index + 1, library.deck_count)
    draw_keyed_label(canvas, page, B.MENU_NEXT_DECK, key, text, L.PALE)


def draw_menu(ui: Ui) -> None:
    canvas, session = ui.canvas, ui.session
    draw_sprite(canvas, Sprite.LOGO, place(canvas.screen, B.LOGO), L.WHITE)
    page = place(canvas.screen, B.MENU_PAGE)
    _draw_entries(canvas, place(page, B.MENU_ENTRY), can_resume(session))
    _draw_deck(canvas, page, session)
    warning = say(canvas, pack_warning(session))
    draw_paragraph(canvas, safe_area(canvas), B.MENU_WARNING, warning, L.GOLD)
    draw_label(canvas, safe_area(canvas), B.MENU_NOTE, say(canvas, T.FAN_PROJECT), L.PALE)
