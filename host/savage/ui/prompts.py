"""What the table lays over itself to ask a human: the curtain, a combo's order and a colour."""

from savage.assets import L, T
from savage.base.text import digits
from savage.formats.ids import CARD_HEIGHT, CARD_WIDTH, Font, Sprite
from savage.formats.settings import humans_before, on_own_pads
from savage.ui.canvas import column, draw_card, draw_color, draw_framed_panel, draw_sprite
from savage.ui.ids import Control
from savage.ui.model import App
from savage.ui.motion import Rect, cell, centered, grown, narrowed, strip
from savage.ui.names import color_title, seat_name
from savage.ui.news import advice_text
from savage.ui.places import discard_box, middle_box
from savage.ui.turns import held_in_sight
from savage.ui.typeset import draw_text, say
from savage.ui.widgets import draw_button, draw_face

_COMBO_SHOWN = 7


def draw_curtain(app: App) -> None:
    """It hangs in front of the hand, and leaves the rest of the table to be seen."""
    canvas = app.canvas
    lineup = app.game.lineup
    seat = app.table.viewer
    box = column(canvas, L.PAGE_WIDTH, L.CURTAIN_TOP, L.CURTAIN_HEIGHT)
    draw_framed_panel(canvas, box, L.CURTAIN, L.GOLD)
    inner = narrowed(box, 20, 20)
    title = say(canvas, T.CURTAIN, seat_name(app, seat))
    draw_text(canvas, strip(inner, 12, L.LARGE_LINE), title, Font.LARGE, L.GOLD)
    pad = digits(humans_before(lineup, seat) + 1)
    text = say(canvas, T.CURTAIN_OWN_PAD if on_own_pads(lineup) else T.CURTAIN_SHARED_PAD, pad)
    draw_text(canvas, strip(inner, 50, L.BODY_LINE), text, Font.BODY, L.WHITE)
    button = centered(strip(inner, 88, 40), L.MENU_WIDTH + 40, 40)
    draw_button(app, button, Control.ACCEPT, say(canvas, T.SHOW_MY_CARDS))


def draw_combo(app: App) -> None:
    """The top card, then the combo in the order in which it will be laid."""
    canvas = app.canvas
    picked = app.table.picked
    hand = app.stage.hands[app.table.viewer]
    box = middle_box(app)
    draw_framed_panel(canvas, box, L.PANEL, L.RIM)
    top = Rect(box.x + 12, discard_box(app).y, CARD_WIDTH, CARD_HEIGHT)
    draw_card(canvas, app.stage.top, top, L.DIMMED)
    draw_sprite(canvas, Sprite.RIGHT, Rect(top.x + 68, top.y + 38, 20, 20), L.GOLD)
    first = max(0, len(picked) - _COMBO_SHOWN)
    step = min(L.CARD_STEP, (box.width - 116 - CARD_WIDTH) // max(1, len(picked) - first - 1))
    for order in range(first, len(picked)):
        spot = Rect(top.x + 92 + (order - first) * step, top.y, CARD_WIDTH, CARD_HEIGHT)
        draw_card(canvas, hand[picked[order]], spot)


def _draw_color_choice(app: App, box: Rect, color: int) -> None:
    """With how many cards of it the player holds, unless their hand is hidden."""
    canvas = app.canvas
    ink = draw_face(app, box, Control.COLOR, color)
    held = held_in_sight(app, color)
    upper = strip(box, 4, box.height - L.SMALL_LINE - 4)
    size = min(upper.height, L.PICKER_DISC)
    both = centered(upper, size + (L.PICKER_COUNT if held > 0 else 0), size)
    draw_color(canvas, app.library.deck.colors[color], Rect(both.x, both.y, size, size))
    if held > 0:
        draw_text(
            canvas, narrowed(both, size + 2, 0), say(canvas, T.TIMES, digits(held)), Font.SMALL, ink
        )
    name = narrowed(strip(box, box.height - L.SMALL_LINE - 2, L.SMALL_LINE), 6, 6)
    draw_text(canvas, name, color_title(app, color), Font.SMALL, ink)


def draw_color_picker(app: App) -> None:
    """It takes the middle of the table, and leaves every seat and the hand in sight."""
    canvas = app.canvas
    count = len(app.library.deck.colors)
    columns = 2 if count <= 4 else 3 if count in (5, 6, 9) else 4
    rows = (count + columns - 1) // columns
    box = strip(middle_box(app), 0, L.PICKER_HEIGHT)
    draw_framed_panel(canvas, box, L.PANEL, L.GOLD)
    inner = grown(box, -6)
    draw_text(canvas, strip(inner, -2, L.BODY_LINE), advice_text(app), Font.BODY, L.GOLD)
    step = (inner.height - L.BODY_LINE + 3) // rows
    for color in range(count):
        row = strip(inner, L.BODY_LINE + color // columns * step, step - 3)
        _draw_color_choice(app, cell(row, color % columns, columns, 3), color)
