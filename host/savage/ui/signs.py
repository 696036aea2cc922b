"""The small signs that pop up over a seat or the middle of the table as events are shown."""

from savage.assets import L, T
from savage.base.text import digits
from savage.engine.events import EventKind
from savage.formats.ids import Font, Sprite
from savage.ui.canvas import draw_color, draw_sprite
from savage.ui.model import App
from savage.ui.motion import Rect, centered, pop, scaled
from savage.ui.places import middle_box, plate_box
from savage.ui.typeset import draw_text, say


def _draw_icon(app: App, spot: Rect, icon: int, rgb: int) -> None:
    box = scaled(spot, pop(app.stage.age, L.POP_TIME))
    draw_sprite(app.canvas, Sprite.DISC, box, L.WHITE)
    draw_sprite(app.canvas, Sprite.DISC, scaled(box, 236), rgb)
    draw_sprite(app.canvas, icon, scaled(box, 180), L.WHITE)


def _draw_skip(app: App, seat: int) -> None:
    """On a plate, clear of the name and the count."""
    plate = plate_box(app, seat)
    _draw_icon(app, Rect(plate.x + 8, plate.y + 20, 38, 38), Sprite.SKIP, L.DANGER)


def _draw_shout(app: App, text: str, rgb: int, ink: int) -> None:
    box = centered(middle_box(app), L.SHOUT_WIDTH, L.MIDDLE_HEIGHT)
    size = pop(app.stage.age, L.POP_TIME)
    draw_sprite(app.canvas, Sprite.BURST, scaled(box, size * 17 // 16), L.WHITE)
    draw_sprite(app.canvas, Sprite.BURST, scaled(box, size), rgb)
    if app.stage.age >= L.POP_TIME // 4:
        draw_text(app.canvas, scaled(box, 150), text, Font.LARGE, ink)


def draw_sign(app: App) -> None:
    canvas = app.canvas
    beat = app.stage.beat
    middle = centered(middle_box(app), 76, 76)
    match beat.kind:
        case EventKind.SKIPPED:
            _draw_skip(app, beat.seat)
        case EventKind.SKIPPED_ALL:
            for seat in range(app.game.lineup.seats):
                if seat != beat.seat and not app.stage.eliminated[seat]:
                    _draw_skip(app, seat)
        case EventKind.REVERSED:
            _draw_icon(app, middle, Sprite.REVERSE, L.BUTTON)
        case EventKind.SWAPPED | EventKind.HANDS_PASSED:
            _draw_icon(app, middle, Sprite.SWAP, L.BUTTON)
        case EventKind.COLOR_NAMED:
            if not app.stage.seeking:
                box = scaled(middle, pop(app.stage.age, L.POP_TIME))
                draw_color(canvas, app.library.deck.colors[beat.amount], box)
        case EventKind.ALL_DRAW:
            _draw_shout(app, say(canvas, T.ALL_GAIN, digits(beat.amount)), L.DANGER, L.WHITE)
        case EventKind.CALLED_UNO:
            _draw_shout(app, say(canvas, T.UNO), L.GOLD, L.INK)
        case EventKind.CAUGHT:
            _draw_shout(app, say(canvas, T.CATCH), L.DANGER, L.WHITE)
        case EventKind.CUT_IN:
            _draw_shout(app, say(canvas, T.CUT_IN), L.GOLD, L.INK)
