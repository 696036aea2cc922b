"""What the table lays over itself to ask a human: the curtain, a combo's order and a colour."""

from savage.assets import L, T
from savage.engine.cards import color_of
from savage.engine.moves import Verb
from savage.ui.canvas import column, draw_card, draw_color, draw_framed_panel, draw_sprite
from savage.ui.frame import CARD_HEIGHT, CARD_WIDTH, Font, Sprite
from savage.ui.ids import Control
from savage.ui.model import App
from savage.ui.motion import Rect, cell, centered, grown, narrowed, strip
from savage.ui.names import card_count, color_title, seat_name
from savage.ui.places import discard_box, middle_box
from savage.ui.settings import humans_before, on_own_pads
from savage.ui.text import digits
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


def _held_in(app: App, color: int) -> int:
    count = 0
    for card in app.stage.hands[app.table.viewer]:
        if color_of(card) == color:
            count += 1
    return count


def _draw_color_choice(app: App, box: Rect, color: int) -> None:
    """With how many cards of it the player holds, unless their hand is hidden."""
    canvas = app.canvas
    table = app.table
    ink = draw_face(app, box, Control.COLOR, color)
    size = min(box.height - 8, 40)
    disc = Rect(box.x + 6, box.y + (box.height - size) // 2, size, size)
    draw_color(canvas, app.library.deck.colors[color], disc)
    words = centered(narrowed(box, size + 8, 4), box.width - size - 12, 2 * L.SMALL_LINE)
    name = color_title(app, color)
    if table.revealed and table.move.seat == table.viewer:
        draw_text(canvas, strip(words, 0, L.SMALL_LINE), name, Font.BODY, ink)
        held = card_count(app, _held_in(app, color))
        draw_text(canvas, strip(words, L.SMALL_LINE, L.SMALL_LINE), held, Font.SMALL, ink)
    else:
        draw_text(canvas, words, name, Font.BODY, ink)


def draw_color_picker(app: App) -> None:
    canvas = app.canvas
    count = len(app.library.deck.colors)
    columns = 2 if count <= 4 else 3 if count in (5, 6, 9) else 4
    rows = (count + columns - 1) // columns
    step = min(64, L.PICKER_ROWS // rows)
    height = rows * step + 44
    width = L.MIDDLE_WIDTH if columns == 2 else L.PAGE_WIDTH
    box = column(canvas, width, L.PICKER_BOTTOM - height, height)
    draw_framed_panel(canvas, box, L.PANEL, L.GOLD)
    inner = grown(box, -8)
    roulette = app.table.move.verb == Verb.COLOR
    title = say(canvas, T.ASK_ROULETTE if roulette else T.ASK_COLOR)
    draw_text(canvas, strip(inner, 0, L.BODY_LINE), title, Font.BODY, L.GOLD)
    for color in range(count):
        row = strip(inner, 30 + color // columns * step, step - 4)
        _draw_color_choice(app, cell(row, color % columns, columns, 4), color)
