"""The two small screens that only need an answer: a notice and a question."""

from savage.assets import L, T
from savage.engine.cards import NONE
from savage.formats.ids import Font
from savage.ports.platform import Button
from savage.ui.canvas import draw_framed_panel, whole_screen
from savage.ui.controls import presser
from savage.ui.ids import Control
from savage.ui.model import App
from savage.ui.motion import Rect, cell, centered, narrowed, strip
from savage.ui.saves import discard_kept
from savage.ui.screens import close_on_back, close_screen
from savage.ui.turns import begin_match
from savage.ui.typeset import draw_paragraph, paragraph_height, say
from savage.ui.widgets import draw_button


def _draw_dialog(app: App, text: str) -> Rect:
    """A panel as tall as its text needs. Gives the place for its buttons."""
    canvas = app.canvas
    width = L.DIALOG_WIDTH - 48
    height = min(paragraph_height(canvas, text, Font.BODY, width), L.DIALOG_TEXT)
    box = centered(whole_screen(canvas), L.DIALOG_WIDTH, height + 104)
    draw_framed_panel(canvas, box, L.PANEL, L.RIM)
    inner = narrowed(box, 24, 24)
    draw_paragraph(canvas, strip(inner, 24, height), text, Font.BODY, L.WHITE)
    return strip(inner, height + 46, L.BUTTON_HEIGHT)


def update_notice(app: App) -> None:
    if app.focus.chosen == Control.ACCEPT or presser(app.controls, Button.B) != NONE:
        app.notices.pop(0)
        close_screen(app)


def draw_notice(app: App) -> None:
    buttons = _draw_dialog(app, app.notices[0].text)
    box = centered(buttons, L.MENU_WIDTH, buttons.height)
    draw_button(app, box, Control.ACCEPT, say(app.canvas, T.UNDERSTOOD))


def update_question(app: App) -> None:
    if close_on_back(app) or app.focus.chosen != Control.ACCEPT:
        return
    close_screen(app)
    if app.question == Control.NEW_GAME:
        begin_match(app, app.rules, app.settings.lineup)
    else:
        discard_kept(app)


def draw_question(app: App) -> None:
    canvas = app.canvas
    text = T.ASK_NEW_GAME if app.question == Control.NEW_GAME else T.ASK_DISCARD_KEPT
    buttons = _draw_dialog(app, say(canvas, text))
    draw_button(app, cell(buttons, 0, 2, 12), Control.BACK, say(canvas, T.NO))
    draw_button(app, cell(buttons, 1, 2, 12), Control.ACCEPT, say(canvas, T.YES))
