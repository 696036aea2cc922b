"""The game's name in our own lettering: the O is a mouth with fangs."""

from PIL import Image

from savage.bake import icons
from savage.bake.canvas import BLACK, INK, WHITE, Canvas, Pen, Rgb, Size, mix
from savage.bake.shapes import (
    Shape,
    arc,
    bend,
    box,
    curve,
    disc,
    join,
    place,
    polygon,
    stroke,
)

LOGO_UNITS = (320, 120)
RED, YELLOW, GREEN, BLUE = (240, 56, 40), (255, 200, 20), (62, 184, 48), (30, 122, 240)
PURPLE, PINK, TEAL, ORANGE = (138, 52, 214), (250, 70, 160), (0, 196, 190), (255, 132, 10)

# The letters lie about their own middles, in the logo's units.
_U = stroke(19, (-17, -22), *arc(0, 5, 17, 270, 90), (17, -22))
_N = stroke(19, (-17, 22), (-17, -22), (17, 22), (17, -22))
_O = disc(0, 0, 32)
_MOUTH = polygon(*curve((-20, -3), (0, 4), (20, -3)), *arc(0, 0, 20, 90, 270), rounding=1.5)
_EYES = join(
    polygon(
        (side * 5, -10),
        (side * 19, -18),
        *curve((side * 19, -18), (side * 17, -6), (side * 5, -10)),
        rounding=1,
    )
    for side in (-1, 1)
)
_FANGS = join(
    polygon((x - 4.2, y), (x + 4.2, y + slope), (x, y + length))
    for x, y, slope, length in (
        (-13.5, -1.6, 2, 13), (-4.6, 0.6, 0.4, 7), (4.6, 1, -0.4, 6.6), (13.5, 0.4, -2, 11),
        (-6, 18, 1.8, -7), (6, 19.8, -1.8, -8.8),
    )
)  # fmt: skip
_SAVAGE = {
    "S": stroke(
        7.6, (8, -11), (-3, -11), *arc(-3, -5.5, 5.5, 360, 180), *arc(3, 5.5, 5.5, 0, 180), (-8, 11)
    ),
    "A": stroke(7.6, (-10, 11), (0, -11), (10, 11)) + stroke(6, (-6, 6), (6, 6)),
    "V": stroke(7.6, (-10, -11), (0, 11), (10, -11)),
    "G": stroke(7.6, (7, -11), *arc(1, 0, 11, 360, 180), (9, 11), (9, 1.5), (3, 1.5)),
    "E": stroke(7.6, (8, -11), (-7, -11), (-7, 11), (8, 11)) + stroke(7, (-7, 0), (4, 0)),
}
_WORD = bend(
    join(
        place(_SAVAGE[letter], x)
        for letter, x in zip("SAVAGE", (-70, -41, -15, 11, 41, 71), strict=True)
    ),
    lambda x, y: (x - 0.2 * y, y),
)
_BANNER = polygon(
    (-100, -19), (112, -19), (98, -10), (118, -5), (97, 3), (109, 10), (100, 19),
    (-112, 19), (-98, 10), (-118, 5), (-97, -3), (-109, -10),
)  # fmt: skip
_LETTERS = ((_U, -63, -17, -9, RED), (_N, -2, -21, -2, YELLOW), (_O, 62, -21, 8, GREEN))
_FAN = (
    (-122, 2, -36, PURPLE, 6),
    (-101, -12, -20, BLUE, 3),
    (126, -4, 36, TEAL, 5),
    (106, -17, 20, ORANGE, 4),
)


def name_shapes(x: float, y: float, scale: float, turn: float = 0) -> tuple[Shape, Shape, Shape]:
    """For one-colour versions: UNO, the O's eyes and mouth, and the fangs."""
    letters = join(place(shape, dx, dy, 1, tilt) for shape, dx, dy, tilt, _ in _LETTERS)
    name = letters + place(_WORD, 0, 33, 1.08, -3)
    holes, fangs = (place(shape, 62, -21, 1, 8) for shape in (_MOUTH + _EYES, _FANGS))
    return (
        place(name, x, y, scale, turn),
        place(holes, x, y, scale, turn),
        place(fangs, x, y, scale, turn),
    )


def _paint_letter(canvas: Canvas, shape: Shape, color: Rgb, y: float, scale: float) -> None:
    shine = canvas.downwards(y - 42 * scale, y + 30 * scale, mix(color, WHITE, 0.5), color, color)
    canvas.paint(shape, mix(color, BLACK, 0.4))
    canvas.paint(shape, shine, Pen(dy=-1.5 * scale))


def _paint_features(canvas: Canvas, x: float, y: float, scale: float) -> None:
    canvas.paint(place(_MOUTH + _EYES, x, y - scale, scale, 8), INK)
    canvas.paint(place(_FANGS, x, y - scale, scale, 8), WHITE)


def _paint_banner(canvas: Canvas, banner: Shape, name: Shape, y: float, scale: float) -> None:
    canvas.paint(banner, INK, Pen(3 * scale))
    canvas.paint(banner, canvas.downwards(y - 23 * scale, y + 23 * scale, PINK, PURPLE))
    canvas.paint(name, INK, Pen(2.2 * scale, dy=1.2 * scale))
    canvas.paint(name, WHITE)


def paint_logo(canvas: Canvas, x: float, y: float, scale: float) -> None:
    """About its middle, 320 by 120 times `scale`."""

    def put(shape: Shape, dx: float, dy: float, tilt: float) -> Shape:
        return place(shape, x + dx * scale, y + dy * scale, scale, tilt)

    for dx, dy, tilt, color, symbol in _FAN:
        card = put(box(-21, -31, 21, 31, 6), dx, dy, tilt)
        canvas.paint(card, INK, Pen(1.5 * scale))
        canvas.paint(card, WHITE)
        canvas.paint(put(box(-18, -28, 18, 28, 4), dx, dy, tilt), color)
        sign = place(icons.SYMBOLS[symbol], 7 if dx > 0 else -7, -16, 7.5)
        canvas.paint(put(sign, dx, dy, tilt), WHITE)
    banner = put(_BANNER, 0, 31, -3)
    letters = [(put(shape, dx, dy, tilt), color) for shape, dx, dy, tilt, color in _LETTERS]
    whole = join(shape for shape, _ in letters) + banner
    canvas.paint(whole, WHITE, Pen(5.5 * scale))
    canvas.paint(whole, INK, Pen(3 * scale))
    for shape, color in letters:
        _paint_letter(canvas, shape, color, y - 20 * scale, scale)
    _paint_features(canvas, x + 62 * scale, y - 21 * scale, scale)
    _paint_banner(canvas, banner, put(_WORD, 0, 31, -3), y + 31 * scale, scale)


def paint_crest(canvas: Canvas) -> None:
    """The O over the banner, for the back of a card."""
    head, banner = place(_O, 32, 42, 0.62), place(_BANNER, 32, 65, 0.33, -8)
    canvas.paint(head + banner, WHITE, Pen(2.4))
    canvas.paint(head + banner, INK, Pen(1.4))
    _paint_letter(canvas, head, GREEN, 42, 0.62)
    _paint_features(canvas, 32, 42, 0.62)
    _paint_banner(canvas, banner, place(_WORD, 32, 65, 0.31, -8), 65, 0.33)


def draw_logo(size: Size) -> Image.Image:
    canvas = Canvas(size, LOGO_UNITS)
    paint_logo(canvas, 160, 60.5, 0.95)
    return canvas.image()


def draw_icon() -> Image.Image:
    """The Homebrew Channel's 128 by 48."""
    canvas = Canvas((128, 48), LOGO_UNITS)
    canvas.paint(
        box(0, 0, 320, 120, 16), canvas.outwards(160, 60, 190, (96, 48, 190), (30, 18, 76))
    )
    paint_logo(canvas, 160, 60.5, 0.92)
    return canvas.image()
