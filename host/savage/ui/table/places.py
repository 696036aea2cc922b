"""Where things are on the table. The seats go clockwise from the first human's."""

from savage.assets import L
from savage.base.numbers import NONE
from savage.engine.rules import MIN_SEATS
from savage.formats.ids import CARD_HEIGHT, CARD_WIDTH
from savage.ui.kit.canvas import Canvas, safe_area
from savage.ui.kit.layout import B, Box
from savage.ui.kit.rects import Rect, cell, centered, moved, place, place_nth
from savage.ui.table.table import Table


def in_middle(canvas: Canvas, box: Box) -> Rect:
    """A box in the room that the seats leave."""
    return place(place(canvas.screen, B.MIDDLE), box)


def plate_area(canvas: Canvas, table: Table, seat: int) -> Rect:
    """The plate with a seat's name and card count."""
    seats, safe = table.view.seats, safe_area(canvas)
    number = (seat - table.anchor + seats) % seats
    if number == 0:
        return place_nth(safe, B.VIEWER_PLATE, 0)
    left, right = place_nth(safe, B.PLATE, 0), place_nth(safe, B.PLATE, B.PLATE.columns - 1)
    on_a_side = 0 if seats == MIN_SEATS else 1 if seats < L.TWO_SIDE_PLATES_FROM else 2
    step = left.height + L.PLATE_GAP
    highest = step + L.PLATE_GAP + (step // 2 if on_a_side == 1 else 0)
    if number <= on_a_side:
        return moved(left, 0, highest + (on_a_side - number) * step)
    on_top = seats - 1 - 2 * on_a_side
    number -= on_a_side + 1
    if number >= on_top:
        return moved(right, 0, highest + (number - on_top) * step)
    percent = 100 if on_top > L.FEW_TOP_PLATES else L.FEW_TOP_PLATES_PERCENT
    row = centered(place(safe, B.PLATE), safe.width * percent // 100, left.height)
    return centered(cell(row, number, on_top, L.PLATE_GAP), left.width, left.height)


def cards_on_a_page(count: int) -> int:
    """A hand that two rows cannot hold is split into pages."""
    return max(count, 1) if count <= 2 * L.ROW_MOST else 2 * L.PAGED_ROW


def card_area(canvas: Canvas, spot: int, count: int) -> Rect:
    """Where a card lies in a hand of `count`, on its own page."""
    on_a_page = cards_on_a_page(count)
    in_a_row = on_a_page if on_a_page <= L.ONE_ROW_MOST else (on_a_page + 1) // 2
    above = on_a_page - in_a_row
    spot %= on_a_page
    y = L.ONE_ROW_TOP if above == 0 else L.HAND_TOP if spot < above else L.HAND_TOP + L.ROW_STEP
    along = spot if spot < above else spot - above
    room = place(safe_area(canvas), B.PAGED_HAND_ROOM if on_a_page < count else B.HAND_ROOM)
    span = min(room.width - CARD_WIDTH, (in_a_row - 1) * L.CARD_STEP)
    x = (canvas.screen.width - span - CARD_WIDTH) // 2 + span * along // max(in_a_row - 1, 1)
    return Rect(x, y, CARD_WIDTH, CARD_HEIGHT)


def hand_area(canvas: Canvas, table: Table, seat: int) -> Rect:
    """Where cards fly to and from when no one place in a hand is meant; NONE is the discards."""
    if seat == NONE:
        return in_middle(canvas, B.DISCARDS)
    if seat == table.view.seat:
        return card_area(canvas, 0, 1)
    return place(plate_area(canvas, table, seat), B.PLATE_CARDS)
