"""What the table lays over itself to ask a human: the curtain, a combo's order and a colour."""

from savage.assets import L, T
from savage.formats.ids import CARD_HEIGHT, CARD_WIDTH, Sprite
from savage.formats.settings import humans_before, on_own_pads
from savage.ui.kit.canvas import Canvas, draw_card, draw_color, draw_framed_panel, draw_sprite
from savage.ui.kit.ids import Control
from savage.ui.kit.layout import B
from savage.ui.kit.rects import Rect, cell, centered, narrowed, place, strip
from savage.ui.kit.typeset import draw_label, say
from savage.ui.kit.widgets import draw_entry, draw_face, page_count
from savage.ui.table.news import advice_text
from savage.ui.table.table import Table, seat_name
from savage.ui.table.turns import held_in_sight
from savage.ui.wording import color_title


def draw_curtain(canvas: Canvas, table: Table) -> None:
    """It hangs in front of the hand, and leaves the rest of the table to be seen."""
    lineup, seat = table.game.lineup, table.view.seat
    area = place(canvas.screen, B.CURTAIN)
    draw_framed_panel(canvas, area, L.CURTAIN, L.GOLD)
    title = say(canvas, T.CURTAIN, seat_name(canvas, table, seat))
    draw_label(canvas, area, B.CURTAIN_TITLE, title, L.GOLD)
    text = T.CURTAIN_OWN_PAD if on_own_pads(lineup) else T.CURTAIN_SHARED_PAD
    draw_label(
        canvas, area, B.CURTAIN_TEXT, say(canvas, text, humans_before(lineup, seat) + 1), L.WHITE
    )
    draw_entry(canvas, place(area, B.CURTAIN_BUTTON), Control.ACCEPT, T.SHOW_MY_CARDS)


def draw_combo(canvas: Canvas, table: Table) -> None:
    """The top card, then the combo in the order in which it will be laid."""
    area = place(canvas.screen, B.MIDDLE)
    draw_framed_panel(canvas, area, L.PANEL, L.RIM)
    draw_card(canvas, table.stage.top, place(area, B.COMBO_TOP), L.DIMMED)
    draw_sprite(canvas, Sprite.RIGHT, place(area, B.COMBO_ARROW), L.GOLD)
    row, shown = place(area, B.COMBO_CARDS), table.picked[-L.COMBO_CARDS_SHOWN :]
    step = min(L.CARD_STEP, (row.width - CARD_WIDTH) // max(1, len(shown) - 1))
    for order, spot in enumerate(shown):
        card = Rect(row.x + order * step, row.y, CARD_WIDTH, CARD_HEIGHT)
        draw_card(canvas, table.stage.hand[spot], card, L.WHITE)


def _draw_color_choice(canvas: Canvas, area: Rect, color: int, held: int) -> None:
    """With how many cards of it the player holds, if any are in sight."""
    ink = draw_face(canvas, area, Control.COLOR, color)
    upper = place(area, B.PICKER_DISC)
    size = min(upper.height, L.PICKER_DISC)
    both = centered(upper, size + (L.PICKER_COUNT if held else 0), size)
    draw_color(canvas, color, Rect(both.x, both.y, size, size))
    if held:
        draw_label(canvas, narrowed(both, size, 0), B.PICKER_COUNT, say(canvas, T.TIMES, held), ink)
    draw_label(canvas, area, B.PICKER_NAME, color_title(canvas, color), ink)


def draw_color_picker(canvas: Canvas, table: Table) -> None:
    """It takes the middle of the table, and leaves every seat and the hand in sight."""
    count = len(table.view.colors)
    columns = 2 if count <= 4 else 3 if count in (5, 6, 9) else 4
    area = place(canvas.screen, B.PICKER)
    draw_framed_panel(canvas, area, L.PANEL, L.GOLD)
    draw_label(canvas, area, B.PICKER_TITLE, advice_text(canvas, table), L.GOLD)
    grid = place(area, B.PICKER_GRID)
    step = grid.height // page_count(count, columns)
    for number, color in enumerate(table.view.colors):
        row = strip(grid, number // columns * step, step - L.PICKER_GAP)
        choice = cell(row, number % columns, columns, L.PICKER_GAP)
        _draw_color_choice(canvas, choice, color, held_in_sight(table, color))
