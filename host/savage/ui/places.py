"""Where things are on the table. The viewer sits at the bottom, and the seats go clockwise."""

from savage.assets import L
from savage.formats.ids import CARD_HEIGHT, CARD_WIDTH
from savage.ui.canvas import column, safe_area
from savage.ui.model import App
from savage.ui.motion import Rect, around, cell, centered, narrowed, strip


def middle_box(app: App) -> Rect:
    """The room that the seats leave in the middle."""
    return column(app.canvas, L.MIDDLE_WIDTH, L.MIDDLE_TOP, L.MIDDLE_HEIGHT)


def beside_middle(app: App, offset: int, width: int, height: int) -> Rect:
    y = L.MIDDLE_TOP + L.MIDDLE_HEIGHT // 2
    return around(app.frame.width // 2 + offset, y, width, height)


def pile_box(app: App) -> Rect:
    return beside_middle(app, -L.PILE_OFFSET, CARD_WIDTH, CARD_HEIGHT)


def discard_box(app: App) -> Rect:
    return beside_middle(app, L.PILE_OFFSET, CARD_WIDTH, CARD_HEIGHT)


def plate_box(app: App, seat: int) -> Rect:
    """The plate with a seat's name and card count."""
    seats = app.game.lineup.seats
    place = (seat - app.table.viewer + seats) % seats
    row = strip(safe_area(app.canvas), 0, L.PLATE_HEIGHT)
    left = cell(row, 0, 5, L.PLATE_GAP)
    right = cell(row, 4, 5, L.PLATE_GAP)
    if place == 0:
        return strip(left, L.BAR_TOP - row.y, row.height)
    on_a_side = 0 if seats < 3 else 1 if seats < 7 else 2
    step = L.PLATE_HEIGHT + L.PLATE_GAP
    highest = step + L.PLATE_GAP + (step // 2 if on_a_side == 1 else 0)
    if place <= on_a_side:
        return strip(left, highest + (on_a_side - place) * step, row.height)
    on_top = seats - 1 - 2 * on_a_side
    place -= on_a_side + 1
    if place >= on_top:
        return strip(right, highest + (place - on_top) * step, row.height)
    spread = row.width if on_top > 3 else row.width * 4 // 5
    room = cell(centered(row, spread, row.height), place, on_top, L.PLATE_GAP)
    return centered(room, left.width, row.height)


def bar_box(app: App) -> Rect:
    """The row of buttons beside the viewer's plate."""
    plate = plate_box(app, app.table.viewer)
    row = Rect(plate.x, plate.y + 4, safe_area(app.canvas).width, plate.height - 8)
    return narrowed(row, plate.width + 8, 0)


def cards_on_a_page(count: int) -> int:
    """A hand that two rows cannot hold is split into pages."""
    return max(count, 1) if count <= 2 * L.ROW_MOST else 2 * L.PAGED_ROW


def card_box(app: App, place: int, count: int) -> Rect:
    """Where a card lies in a hand of `count`, on its own page."""
    on_a_page = cards_on_a_page(count)
    in_a_row = on_a_page if on_a_page <= L.ONE_ROW_MOST else (on_a_page + 1) // 2
    above = on_a_page - in_a_row
    spot = place % on_a_page
    y = L.ONE_ROW_TOP if above == 0 else L.HAND_TOP if spot < above else L.HAND_TOP + L.ROW_STEP
    along = spot if spot < above else spot - above
    room = safe_area(app.canvas).width - (2 * L.PAGE_ARROW + 12 if on_a_page < count else 8)
    span = min(room - CARD_WIDTH, (in_a_row - 1) * L.CARD_STEP)
    x = (app.frame.width - span - CARD_WIDTH) // 2 + span * along // max(in_a_row - 1, 1)
    return Rect(x, y, CARD_WIDTH, CARD_HEIGHT)


def hand_box(app: App, seat: int) -> Rect:
    """Where cards fly to and from when no one place in a hand is meant."""
    if seat == app.table.viewer:
        return card_box(app, 0, 1)
    return centered(plate_box(app, seat), CARD_WIDTH // 3, CARD_HEIGHT // 3)
