"""The row of buttons above the hand, which offers what can be done just now."""

from savage.assets import L, T
from savage.base.text import digits
from savage.engine.cards import NONE
from savage.engine.legal import check_verb
from savage.engine.moves import Refusal, Verb
from savage.formats.ids import Font, Sprite
from savage.ports.platform import Button
from savage.ui.canvas import draw_bar, draw_sprite
from savage.ui.choosing import may_cancel
from savage.ui.ids import Control, Prompt
from savage.ui.model import App
from savage.ui.motion import Rect, cell, narrowed, strip
from savage.ui.places import bar_box
from savage.ui.reactions import is_watching, may_ready_uno, reactor, shouted, viewer_on_turn
from savage.ui.turns import draw_or_pass, patience
from savage.ui.typeset import draw_text, say
from savage.ui.widgets import draw_face, draw_icon_button, draw_keyed_text, key_name

_CONTROLS = (
    Control.ACCEPT,
    Control.ALL_CARDS,
    Control.DRAW,
    Control.CHALLENGE,
    Control.UNO,
    Control.CATCH,
    Control.CUT_IN,
    Control.BACK,
    Control.HURRY,
    Control.SKIP,
)


def _is_offered(app: App, control: Control) -> bool:
    table = app.table
    state = app.game.state
    free = table.prompt == Prompt.NOTHING and not app.stage.busy
    match control:
        case Control.ACCEPT | Control.ALL_CARDS:
            return table.prompt == Prompt.COMBO
        case Control.BACK:
            return table.prompt != Prompt.NOTHING and may_cancel(table)
        case Control.DRAW:
            return free and viewer_on_turn(app) and not state.roulette
        case Control.CHALLENGE:
            mine = free and viewer_on_turn(app)
            return mine and check_verb(state, table.viewer, Verb.CHALLENGE) == Refusal.OK
        case Control.HURRY | Control.SKIP:
            return is_watching(app) and not table.skipping
        case _:
            ready = control == Control.UNO and may_ready_uno(app)
            return ready or (free and reactor(app, control, NONE) != NONE)


def _label(app: App, control: Control) -> str:
    canvas = app.canvas
    state = app.game.state
    match control:
        case Control.ACCEPT:
            return say(canvas, T.LAY_COMBO, digits(len(app.table.picked)))
        case Control.ALL_CARDS:
            return say(canvas, T.ALL_CARDS)
        case Control.BACK:
            return say(canvas, T.CANCEL)
        case Control.DRAW:
            drawing = T.DRAW_OWED if state.pending > 0 else T.DRAW
            return say(canvas, drawing if state.drawn == NONE else T.PASS, digits(state.pending))
        case Control.HURRY:
            return say(canvas, T.SLOW_DOWN if app.table.hurry else T.HURRY)
        case Control.SKIP:
            return say(canvas, T.SKIP_TO_END)
        case _:
            return say(canvas, T.CHALLENGE + control - Control.CHALLENGE)


def _shortcut(app: App, control: Control) -> str:
    """Calling, catching and cutting in share a button, which does the most pressing of them."""
    if control == Control.DRAW:
        return key_name(app, Button.ONE)
    return key_name(app, Button.TWO) if control == shouted(app, NONE) else ""


def _may_draw_or_pass(app: App) -> bool:
    state = app.game.state
    return check_verb(state, state.turn, draw_or_pass(app)) == Refusal.OK


def _draw_offer(app: App, box: Rect, control: Control) -> None:
    canvas = app.canvas
    ink = draw_face(app, box, control, 0)
    if control == Control.DRAW and ink == L.WHITE and not _may_draw_or_pass(app):
        ink = L.FAINT
    room = narrowed(box, 6, 6)
    key = _shortcut(app, control) if box.width >= L.KEYED_WIDTH else ""
    if control == Control.UNO and app.table.uno_ready:
        draw_sprite(canvas, Sprite.CHECK, Rect(room.x + 2, box.y + 11, 20, 20), ink)
        draw_text(canvas, narrowed(room, 22, 0), _label(app, control), Font.BODY, ink)
    elif key == "":
        draw_text(canvas, room, _label(app, control), Font.BODY, ink)
    else:
        draw_keyed_text(app, room, key, _label(app, control), Font.BODY, ink)


def draw_buttons(app: App) -> None:
    table = app.table
    bar = bar_box(app)
    pause = narrowed(bar, bar.width - L.ICON_WIDTH, 0)
    hint = Rect(pause.x - L.ICON_WIDTH - 6, bar.y, L.ICON_WIDTH, bar.height)
    room = narrowed(bar, 0, 2 * (L.ICON_WIDTH + 6))
    offered = 0
    count = 0
    for place in range(len(_CONTROLS)):
        if _is_offered(app, _CONTROLS[place]):
            offered |= 1 << place
            count += 1
    # A lone reaction keeps clear of where Draw was, so that a second click cannot land on it.
    drawn = 1 if count == 1 and table.window and not viewer_on_turn(app) else 0
    for place in range(len(_CONTROLS)):
        if (offered >> place & 1) != 0:
            _draw_offer(app, cell(room, drawn, max(count, 2), 6), _CONTROLS[place])
            drawn += 1
    if table.window and not table.polled and table.prompt == Prompt.NOTHING:
        left = patience(app) - min(table.waited, patience(app))
        draw_bar(app.canvas, strip(room, room.height + 2, 4), left, patience(app), L.GOLD)
    if viewer_on_turn(app):
        draw_icon_button(app, hint, Control.HINT, Sprite.BULB)
    draw_icon_button(app, pause, Control.PAUSE, Sprite.PAUSE)
