"""Each seat's plate: its name, its card count and how near it is to elimination."""

from savage.assets import L, T
from savage.base.numbers import clamp
from savage.base.text import digits
from savage.engine.events import EventKind
from savage.formats.ids import Font, Sprite
from savage.ui.canvas import draw_bar, draw_framed_panel, draw_panel, draw_sprite
from savage.ui.focus import Target, add_target, has_focus
from savage.ui.ids import Align, Control, Prompt
from savage.ui.model import App
from savage.ui.motion import Rect, grown, narrowed, pulse, strip
from savage.ui.names import seat_name
from savage.ui.places import plate_box
from savage.ui.typeset import draw_text, say


def _danger_color(count: int, limit: int) -> int:
    if 4 * count >= 3 * limit:
        return L.DANGER
    return L.CAUTION if 2 * count >= limit else L.SAFE


def _draw_backs(app: App, box: Rect, count: int, rgb: int) -> None:
    """A row of cards seen edge on, which crowd together as the hand grows."""
    step = clamp(box.width // max(count, 1), 2, 7)
    for place in range(min(count, box.width // step)):
        back = Rect(box.x + step * place, box.y + 4, step - (2 if step > 4 else 1), 15)
        draw_sprite(app.canvas, Sprite.WHITE, back, rgb)


def _has_uno(app: App, seat: int) -> bool:
    """One card left, no call owed, and none on its way."""
    state = app.game.state
    alone = len(app.stage.hands[seat]) == 1 and len(state.hands[seat]) <= 1
    return alone and seat != state.exposed


def _draw_count(app: App, box: Rect, seat: int, ink: int) -> None:
    canvas = app.canvas
    count = len(app.stage.hands[seat])
    limit = app.game.rules.limit
    figure = say(canvas, T.OUT_OF, digits(count), digits(limit)) if limit > 0 else digits(count)
    split = box.width - (52 if limit > 0 else 30)
    line = strip(box, 23, 22)
    draw_text(canvas, narrowed(line, split, 0), figure, Font.BODY, ink, Align.RIGHT)
    left = narrowed(line, 0, box.width - split + 2)
    if app.table.prompt == Prompt.TARGET and has_focus(app.focus, Control.SEAT, seat):
        draw_sprite(canvas, Sprite.SWAP, Rect(left.x + 6, left.y, 22, 22), ink)
    elif _has_uno(app, seat):
        tag = Rect(left.x, left.y + 1, min(left.width, 50), 20)
        draw_panel(canvas, tag, L.DANGER)
        draw_text(canvas, narrowed(tag, 3, 3), say(canvas, T.UNO_TAG), Font.SMALL, L.WHITE)
    elif limit > 0:
        gauge = strip(narrowed(left, 0, 3), 5, 12)
        draw_sprite(canvas, Sprite.WHITE, gauge, L.RIM)
        draw_bar(canvas, grown(gauge, -1), count, limit, _danger_color(count, limit))
    else:
        _draw_backs(app, left, count, L.RIM if ink == L.INK else L.PALE)


def _draw_plate(app: App, seat: int) -> None:
    """The light one is on turn, or is calling UNO, or has the focus while a seven waits."""
    canvas = app.canvas
    box = plate_box(app, seat)
    out = app.stage.eliminated[seat]
    beat = app.stage.beat
    calling = app.stage.busy and beat.kind == EventKind.CALLED_UNO
    lit = seat == (beat.seat if calling else app.stage.turn) and not out
    if app.table.prompt == Prompt.TARGET:
        lit = has_focus(app.focus, Control.SEAT, seat)
        if not out and seat != app.table.move.seat:
            add_target(app.focus, Target(Control.SEAT, seat, box, False, 0))
    if lit:
        draw_panel(canvas, grown(box, 3), L.GOLD, pulse(canvas.clock, L.BLINK, 120, 255))
    rim = L.WHITE if lit else L.PANEL if out else L.RIM
    draw_framed_panel(canvas, box, L.CREAM if lit else L.INK if out else L.PANEL, rim)
    ink = L.INK if lit else L.FAINT if out else L.WHITE
    inner = narrowed(box, 8, 8)
    draw_text(canvas, strip(inner, 3, L.SMALL_LINE), seat_name(app, seat), Font.SMALL, ink)
    if out:
        draw_sprite(canvas, Sprite.SKULL, Rect(inner.x + 4, box.y + 23, 22, 22), ink)
        draw_text(canvas, narrowed(strip(inner, 22, 22), 26, 0), say(canvas, T.OUT), Font.BODY, ink)
    else:
        _draw_count(app, inner, seat, ink)


def draw_seats(app: App) -> None:
    for seat in range(app.game.lineup.seats):
        _draw_plate(app, seat)
