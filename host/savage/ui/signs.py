"""The small signs that pop up over a seat or the middle of the table as events are shown."""

from savage.assets import L, T
from savage.engine.events import EventKind
from savage.ui.canvas import draw_color, draw_sprite, safe_area
from savage.ui.frame import Font, Sprite
from savage.ui.model import App
from savage.ui.motion import Rect, centered, clamp, pop, scaled
from savage.ui.places import middle_box, plate_box
from savage.ui.text import digits
from savage.ui.typeset import draw_text, say


def _spot(app: App, over: Rect, width: int, height: int) -> Rect:
    """As near `over` as the safe area allows."""
    area = safe_area(app.canvas)
    box = centered(over, width, height)
    x = clamp(box.x, area.x, area.x + area.width - width)
    return Rect(x, max(box.y, area.y), width, height)


def _draw_icon(app: App, over: Rect, size: int, icon: int, rgb: int) -> None:
    box = scaled(_spot(app, over, size, size), pop(app.stage.age, L.POP_TIME))
    draw_sprite(app.canvas, Sprite.DISC, box, L.WHITE)
    draw_sprite(app.canvas, Sprite.DISC, scaled(box, 236), rgb)
    draw_sprite(app.canvas, icon, scaled(box, 180), L.WHITE)


def _draw_shout(app: App, over: Rect, text: str, rgb: int, ink: int) -> None:
    box = _spot(app, over, L.SHOUT_WIDTH, L.SHOUT_HEIGHT)
    size = pop(app.stage.age, L.POP_TIME)
    draw_sprite(app.canvas, Sprite.BURST, scaled(box, size * 9 // 8), L.WHITE)
    draw_sprite(app.canvas, Sprite.BURST, scaled(box, size), rgb)
    if app.stage.age >= L.POP_TIME // 4:
        draw_text(app.canvas, scaled(box, 170), text, Font.LARGE, ink)


def draw_sign(app: App) -> None:
    canvas = app.canvas
    beat = app.stage.beat
    middle = middle_box(app)
    match beat.kind:
        case EventKind.SKIPPED:
            _draw_icon(app, plate_box(app, beat.seat), 60, Sprite.SKIP, L.DANGER)
        case EventKind.SKIPPED_ALL:
            for seat in range(app.game.lineup.seats):
                if seat != beat.seat and not app.stage.eliminated[seat]:
                    _draw_icon(app, plate_box(app, seat), 48, Sprite.SKIP, L.DANGER)
        case EventKind.REVERSED:
            _draw_icon(app, middle, 92, Sprite.REVERSE, L.BUTTON)
        case EventKind.SWAPPED | EventKind.HANDS_PASSED:
            _draw_icon(app, middle, 92, Sprite.SWAP, L.BUTTON)
        case EventKind.COLOR_NAMED:
            if not app.stage.seeking:
                box = scaled(centered(middle, 92, 92), pop(app.stage.age, L.POP_TIME))
                draw_color(canvas, app.library.deck.colors[beat.amount], box)
        case EventKind.PENALTY:
            owed = say(canvas, T.GAIN, digits(beat.amount))
            _draw_shout(app, plate_box(app, beat.seat), owed, L.DANGER, L.WHITE)
        case EventKind.ALL_DRAW:
            _draw_shout(
                app, middle, say(canvas, T.ALL_GAIN, digits(beat.amount)), L.DANGER, L.WHITE
            )
        case EventKind.CALLED_UNO:
            _draw_shout(app, plate_box(app, beat.seat), say(canvas, T.UNO), L.GOLD, L.INK)
        case EventKind.CAUGHT:
            _draw_shout(app, plate_box(app, beat.other), say(canvas, T.CATCH), L.DANGER, L.WHITE)
        case EventKind.CUT_IN:
            _draw_shout(app, plate_box(app, beat.seat), say(canvas, T.CUT_IN), L.GOLD, L.INK)
