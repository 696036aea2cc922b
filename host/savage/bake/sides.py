"""A two-sided deck, in any style: a sash of day crosses one side, and one of night the other."""

from PIL import Image

from savage.bake.canvas import WHITE, Canvas, Rgb, brightness, mix
from savage.bake.faces import card_shape
from savage.bake.shapes import Shape, curve, cut, join, place, polygon, spikes
from savage.bake.styles import Colors, Style, is_wild

_DAY, _NIGHT = (255, 253, 246), (8, 5, 20)
_DUSK, _MOONLIGHT = (104, 92, 150), (190, 180, 240)  # a wild's figure, on each
# The index and the foot stay on the style's own ground.
_SASH = card_shape(4.4) + cut(
    polygon((0, 0), (27, 0), *curve((27, 26), (27, 44), (0, 45)))
    + polygon((64, 96), (38, 96), *curve((38, 92), (39, 75), (64, 74)))
)
_STARS = join(
    place(spikes([1, 0.3] * 4), x, y, size)
    for x, y, size in ((54, 10, 2.8), (32, 9, 1.6), (9, 82, 2.6), (23, 87, 1.6), (56, 43, 1.6))
)


class Side(Style):
    def __init__(self, style: Style, dark: bool) -> None:
        self._style, self._dark = style, dark
        self.edge, self.edge_width = (_NIGHT, 1.6) if dark else (style.edge, style.edge_width)
        self.paper = _NIGHT if dark else _DAY

    def ground(self, canvas: Canvas, colors: Colors) -> None:
        self._style.ground(canvas, colors)
        plain = Image.new("RGB", canvas.size, self.paper)
        sash = Image.blend(canvas.color, plain, 0.88 if self._dark else 0.92)
        if self._dark:  # or a wild's dark ground would run into the table
            x, y = canvas.grid()
            rim = canvas.blend((x + y) / 160, *colors, colors[0])
            canvas.paint(card_shape(1) + cut(card_shape(3.2)), rim)
        canvas.paint(_SASH, sash)
        if self._dark:
            canvas.paint(_STARS, mix(colors[0], WHITE, 0.6))

    def ink(self, canvas: Canvas, shape: Shape, colors: Colors, *, large: bool) -> None:
        if not large:
            self._style.ink(canvas, shape, colors, large=False)
            return
        color: Rgb = (_MOONLIGHT if self._dark else _DUSK) if is_wild(colors) else colors[0]
        if self._dark:
            color = mix(color, WHITE, max(0, 0.68 - brightness(color)) * 1.5)
        self.figure(canvas, shape, color, dark=self._dark)

    def figure(self, canvas: Canvas, shape: Shape, color: Rgb, *, dark: bool) -> None:
        self._style.figure(canvas, shape, color, dark=dark)

    def mount(self, canvas: Canvas, colors: Colors, paper: Rgb) -> None:
        self._style.mount(canvas, colors, paper)

    def back(self, canvas: Canvas) -> None:
        self._style.back(canvas)
