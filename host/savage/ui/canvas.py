"""Adding shapes and sounds to the frame."""

from dataclasses import dataclass, field

from savage.assets import L
from savage.base.language import Language
from savage.engine.cards import NONE, Color
from savage.formats.ids import CARD_HEIGHT, CARD_WIDTH, Cue, Sprite
from savage.ports.frame import MAX_CUES, MAX_QUADS, SUBPIXELS, Frame, Quad
from savage.ports.media import BACK_SPRITE, FIRST_CARD_SPRITE
from savage.ports.platform import SCREEN_HEIGHT
from savage.session.library import Library
from savage.ui.motion import Rect, centered, grown, scaled


@dataclass(slots=True)
class Canvas:
    frame: Frame = field(default_factory=Frame)
    library: Library = field(default_factory=Library)
    language: Language = Language.SPANISH
    clock: int = 0  # milliseconds, for what blinks or spins
    cramped: int = 0  # how many of this frame's texts did not fit
    # Python alone needs this: the quads of lines that were set before, from the same sprites.
    lines: dict[tuple[object, ...], list[Quad]] = field(default_factory=dict)


def whole_screen(canvas: Canvas) -> Rect:
    return Rect(0, 0, canvas.frame.width, SCREEN_HEIGHT)


def safe_area(canvas: Canvas) -> Rect:
    """The nine tenths of the picture that every TV shows."""
    return centered(whole_screen(canvas), canvas.frame.width * 9 // 10, SCREEN_HEIGHT * 9 // 10)


def column(canvas: Canvas, width: int, top: int, height: int) -> Rect:
    """A rectangle that is centred between the sides of the screen."""
    return Rect((canvas.frame.width - width) // 2, top, width, height)


def play_cue(canvas: Canvas, cue: Cue) -> None:
    for playing in canvas.frame.cues:
        if playing == cue:
            return
    if len(canvas.frame.cues) < MAX_CUES:
        canvas.frame.cues.append(cue)


def draw_sprite(canvas: Canvas, sprite: int, box: Rect, rgb: int, alpha: int = 255) -> None:
    x, y, width, height = box
    if width > 0 and height > 0 and alpha > 0 and len(canvas.frame.quads) < MAX_QUADS:
        unit = SUBPIXELS
        canvas.frame.quads.append(
            Quad(sprite, x * unit, y * unit, width * unit, height * unit, rgb, alpha)
        )


def draw_panel(canvas: Canvas, box: Rect, rgb: int, alpha: int = 255) -> None:
    """A rectangle with round corners."""
    x, y, width, height = box
    r = min(L.CORNER, min(width, height) // 2)
    right = x + width - r
    bottom = y + height - r
    draw_sprite(canvas, Sprite.CORNER_NW, Rect(x, y, r, r), rgb, alpha)
    draw_sprite(canvas, Sprite.CORNER_NE, Rect(right, y, r, r), rgb, alpha)
    draw_sprite(canvas, Sprite.CORNER_SW, Rect(x, bottom, r, r), rgb, alpha)
    draw_sprite(canvas, Sprite.CORNER_SE, Rect(right, bottom, r, r), rgb, alpha)
    draw_sprite(canvas, Sprite.WHITE, Rect(x + r, y, width - 2 * r, r), rgb, alpha)
    draw_sprite(canvas, Sprite.WHITE, Rect(x, y + r, width, height - 2 * r), rgb, alpha)
    draw_sprite(canvas, Sprite.WHITE, Rect(x + r, bottom, width - 2 * r, r), rgb, alpha)


def draw_framed_panel(canvas: Canvas, box: Rect, rgb: int, rim: int) -> None:
    draw_panel(canvas, box, rim)
    draw_panel(canvas, grown(box, -2), rgb)


def draw_bar(canvas: Canvas, box: Rect, value: int, full: int, rgb: int) -> None:
    """A gauge that is filled to `value` out of `full`."""
    draw_sprite(canvas, Sprite.WHITE, box, L.INK, 200)
    filled = box.width * min(value, full) // full
    draw_sprite(canvas, Sprite.WHITE, Rect(box.x, box.y, filled, box.height), rgb)


def draw_card(canvas: Canvas, card: int, box: Rect, rgb: int = L.WHITE) -> None:
    """A card of the loaded deck; NONE is the back."""
    draw_sprite(canvas, BACK_SPRITE if card == NONE else FIRST_CARD_SPRITE + card, box, rgb)


def draw_halo(canvas: Canvas, box: Rect, rgb: int, alpha: int = 255) -> None:
    """The glow behind a card that is drawn in `box`."""
    width = box.width * (CARD_WIDTH + 16) // CARD_WIDTH
    height = box.height * (CARD_HEIGHT + 16) // CARD_HEIGHT
    draw_sprite(canvas, Sprite.CARD_HALO, centered(box, width, height), rgb, alpha)


def ink_on(rgb: int) -> int:
    """Dark or white, whichever is easier to read on a colour."""
    light = 3 * (rgb >> 16) + 6 * (rgb >> 8 & 255) + (rgb & 255)
    return L.INK if light > 1400 else L.WHITE


def draw_color(canvas: Canvas, color: Color, box: Rect) -> None:
    """A colour is always shown with its symbol."""
    draw_sprite(canvas, Sprite.DISC, box, L.WHITE)
    draw_sprite(canvas, Sprite.DISC, scaled(box, 228), color.rgb)
    draw_sprite(canvas, Sprite.SYMBOL + color.symbol, scaled(box, 150), ink_on(color.rgb))
