"""The small signs that pop up over a seat or the middle of the table as events are shown."""

from savage.assets import L, T
from savage.engine.events import EventKind
from savage.formats.ids import Sprite
from savage.ui.kit.canvas import Canvas, draw_color, draw_sprite
from savage.ui.kit.easing import FULL, pop
from savage.ui.kit.layout import B
from savage.ui.kit.rects import Rect, place, scaled
from savage.ui.kit.typeset import draw_label, say
from savage.ui.table.places import in_middle, plate_area
from savage.ui.table.table import Table


def _draw_icon(canvas: Canvas, spot: Rect, icon: int, rgb: int, age: int) -> None:
    area = scaled(spot, pop(age))
    draw_sprite(canvas, Sprite.DISC, area, L.WHITE)
    draw_sprite(canvas, Sprite.DISC, scaled(area, L.SIGN_FACE_SIZE), rgb)
    draw_sprite(canvas, icon, scaled(area, L.SIGN_ICON_SIZE), L.WHITE)


def _draw_skip(canvas: Canvas, table: Table, seat: int) -> None:
    spot = place(plate_area(canvas, table, seat), B.PLATE_SKIP)
    _draw_icon(canvas, spot, Sprite.SKIP, L.DANGER, table.stage.age)


def _draw_shout(canvas: Canvas, text: str, rgb: int, age: int) -> None:
    area = in_middle(canvas, B.SHOUT)
    draw_sprite(canvas, Sprite.BURST, scaled(area, pop(age) * L.SHOUT_RIM_SIZE // FULL), L.WHITE)
    draw_sprite(canvas, Sprite.BURST, scaled(area, pop(age)), rgb)
    if age >= L.POP_TIME // 4:
        draw_label(canvas, area, B.SHOUT_TEXT, text, L.INK if rgb == L.GOLD else L.WHITE)


def draw_sign(canvas: Canvas, table: Table) -> None:
    beat, age = table.stage.beat, table.stage.age
    middle = in_middle(canvas, B.SIGN)
    match beat.kind:
        case EventKind.SKIPPED:
            _draw_skip(canvas, table, beat.seat)
        case EventKind.SKIPPED_ALL:
            for seat in range(table.view.seats):
                if seat != beat.seat and not table.stage.eliminated[seat]:
                    _draw_skip(canvas, table, seat)
        case EventKind.REVERSED:
            _draw_icon(canvas, middle, Sprite.REVERSE, L.BUTTON, age)
        case EventKind.SWAPPED | EventKind.HANDS_PASSED | EventKind.MIXED:
            _draw_icon(canvas, middle, Sprite.SWAP, L.BUTTON, age)
        case EventKind.COLOR_NAMED if not table.stage.seeking:
            draw_color(canvas, beat.amount, scaled(middle, pop(age)))
        case EventKind.SEARCH:
            spot = place(plate_area(canvas, table, beat.seat), B.PLATE_SKIP)
            draw_color(canvas, beat.amount, scaled(spot, pop(age)))
        case EventKind.AIMED:
            plate = plate_area(canvas, table, beat.other)
            draw_sprite(canvas, Sprite.BURST, scaled(place(plate, B.AIM_BURST), pop(age)), L.DANGER)
            draw_label(canvas, plate, B.AIM_FIGURE, say(canvas, T.GAIN, beat.amount), L.WHITE)
        case EventKind.ALL_DRAW:
            _draw_shout(canvas, say(canvas, T.ALL_GAIN, beat.amount), L.DANGER, age)
        case EventKind.CALLED_UNO:
            _draw_shout(canvas, say(canvas, T.UNO), L.GOLD, age)
        case EventKind.CAUGHT:
            _draw_shout(canvas, say(canvas, T.CATCH), L.DANGER, age)
        case EventKind.CUT_IN:
            _draw_shout(canvas, say(canvas, T.CUT_IN), L.GOLD, age)
