"""The generated styles. Each paints a ground, inks marks on it, and has a back."""

import math
from abc import ABC, abstractmethod

import numpy as np
from PIL import Image, ImageChops

from savage.bake import logo
from savage.bake.canvas import BLACK, INK, WHITE, Canvas, Pen, Rgb, brightness, mix
from savage.bake.faces import MIDDLE_X, MIDDLE_Y, PANEL, card_shape
from savage.bake.shapes import Point, Shape, box, cut, disc, join, polygon, stroke, wedge

Colors = tuple[Rgb, ...]  # one for a coloured card, all the deck's for a wild
_RAINBOW = (
    logo.RED,
    logo.ORANGE,
    logo.YELLOW,
    logo.GREEN,
    logo.TEAL,
    logo.BLUE,
    logo.PURPLE,
    logo.PINK,
)


def is_wild(colors: Colors) -> bool:
    return len(colors) > 1


def _frame(outer: float, inner: float) -> Shape:
    return card_shape(outer) + cut(card_shape(inner))


_BEYOND_PANEL = cut(
    box(-99, -99, PANEL[0], 199)
    + box(-99, -99, 199, PANEL[1])
    + box(PANEL[2], -99, 199, 199)
    + box(-99, PANEL[3], 199, 199)
)


def _rays(x: float, y: float, count: int, which: range) -> Shape:
    step = 360 / count
    return join(wedge(x, y, 90, step * n + 4, step * (n + 0.5) + 4) for n in which)


def contrasting(color: Rgb) -> Rgb:
    return INK if brightness(color) > 0.56 else WHITE


class Style(ABC):
    edge: Rgb = WHITE  # light, as the table is dark
    edge_width = 2.5
    paper: Rgb = (255, 250, 232)  # behind a Spanish card's painting

    @abstractmethod
    def ground(self, canvas: Canvas, colors: Colors) -> None:
        """Cover the whole canvas."""

    @abstractmethod
    def ink(self, canvas: Canvas, shape: Shape, colors: Colors, *, large: bool) -> None: ...

    @abstractmethod
    def figure(self, canvas: Canvas, shape: Shape, color: Rgb, *, dark: bool) -> None:
        """A large mark in this colour, on nearly black or nearly white."""

    @abstractmethod
    def mount(self, canvas: Canvas, colors: Colors, paper: Rgb) -> None:
        """A ground with a panel for a painting."""

    @abstractmethod
    def back(self, canvas: Canvas) -> None: ...


class Classic(Style):
    """Comic-book rays, and white figures with a heavy outline."""

    def ground(self, canvas: Canvas, colors: Colors) -> None:
        def glow(*stops: Rgb) -> Image.Image:
            return canvas.outwards(MIDDLE_X, MIDDLE_Y, 58, *stops)

        if is_wild(colors):
            canvas.color.paste(INK, (0, 0, *canvas.size))
            count = len(colors) * round(16 / len(colors))
            for n, color in enumerate(colors):
                rays = _rays(MIDDLE_X, MIDDLE_Y, count, range(n, count, len(colors)))
                canvas.paint(rays, glow(mix(color, WHITE, 0.4), color, mix(color, INK, 0.25), INK))
            canvas.paint(box(-8, -8, 24, 39, 8), INK, Pen(blur=2.5))
            return
        color = colors[0]
        shade = mix(color, (90, 0, 30) if color[0] > color[2] else INK, 0.2)
        canvas.color.paste(glow(mix(color, WHITE, 0.2), color, shade))
        rays = _rays(MIDDLE_X, MIDDLE_Y, 14, range(14))
        canvas.paint(rays, glow(mix(color, WHITE, 0.62), mix(color, WHITE, 0.2), shade))

    def ink(self, canvas: Canvas, shape: Shape, colors: Colors, *, large: bool) -> None:
        line = INK if is_wild(colors) else mix(colors[0], INK, 0.82)
        if large:
            canvas.paint(shape, line, Pen(1.8, 1.3, 1.9))
        canvas.paint(shape, line, Pen(1.8 if large else 1.2))
        canvas.paint(shape, WHITE)

    def figure(self, canvas: Canvas, shape: Shape, color: Rgb, *, dark: bool) -> None:
        canvas.paint(shape, mix(color, INK, 0.6 if dark else 0.82), Pen(1.2, 1.1, 1.6))
        canvas.paint(shape, INK, Pen(1.2))
        canvas.paint(shape, color)

    def mount(self, canvas: Canvas, colors: Colors, paper: Rgb) -> None:
        self.ground(canvas, colors)
        canvas.paint(box(*PANEL, 3), mix(colors[0], INK, 0.82), Pen(0.8))
        canvas.paint(box(*PANEL, 3), paper)
        canvas.paint(_rays(41, 48, 14, range(14)) + _BEYOND_PANEL, colors[0], Pen(opacity=0.1))

    def back(self, canvas: Canvas) -> None:
        canvas.color.paste(canvas.outwards(32, 48, 56, (112, 40, 190), (52, 22, 116), (26, 14, 62)))
        rays = canvas.outwards(32, 48, 58, logo.PINK, (124, 44, 196), (40, 20, 90))
        canvas.paint(_rays(32, 48, 18, range(18)), rays)
        canvas.paint(_frame(4.2, 5), logo.YELLOW)
        logo.paint_crest(canvas)


class Neon(Style):
    """Glowing tubes over a night horizon."""

    edge = (226, 232, 255)
    edge_width = 1.2
    _NIGHT = paper = (8, 6, 20)
    _FLOOR = join(
        [stroke(0.5, (0, y), (64, y)) for y in (66, 70, 76, 84)]
        + [stroke(0.5, (32 + 7 * n, 66), (32 + 19 * n, 96)) for n in range(-4, 5)]
    )

    def _light(self, canvas: Canvas, colors: Colors) -> Rgb | Image.Image:
        lit = [mix(color, WHITE, max(0, 0.5 - brightness(color)) * 0.8) for color in colors]
        x, y = canvas.grid()
        return canvas.blend((x + y) / 56 % 1, *lit, lit[0]) if is_wild(colors) else lit[0]

    def ground(self, canvas: Canvas, colors: Colors) -> None:
        tint = (34, 32, 52) if is_wild(colors) else colors[0]
        stops = (mix(self._NIGHT, tint, share) for share in (0.7, 0.3, 0.16, 0.55, 0.12))
        canvas.color.paste(canvas.downwards(0, 88, *stops))
        light = self._light(canvas, colors)
        canvas.paint(self._FLOOR, light, Pen(opacity=0.5))
        canvas.paint(_frame(1, 3.4), light, Pen(blur=2, opacity=1.5))
        canvas.paint(_frame(1, 3.2), light)

    def ink(self, canvas: Canvas, shape: Shape, colors: Colors, *, large: bool) -> None:
        light = self._light(canvas, colors)
        if large:
            canvas.paint(shape, light, Pen(2.4, blur=3))
            canvas.paint(shape, light, Pen(2.3))
            canvas.paint(shape, WHITE, Pen(1.3))
            canvas.paint(shape, self._NIGHT if is_wild(colors) else mix(colors[0], BLACK, 0.35))
        else:
            canvas.paint(shape, self._NIGHT if is_wild(colors) else light, Pen(0.9, blur=1.2))
            canvas.paint(shape, WHITE)

    def figure(self, canvas: Canvas, shape: Shape, color: Rgb, *, dark: bool) -> None:
        canvas.paint(shape, color, Pen(1.5, blur=2, opacity=0.5))
        canvas.paint(shape, WHITE if dark else mix(color, INK, 0.6), Pen(0.7))
        canvas.paint(shape, color)

    def mount(self, canvas: Canvas, colors: Colors, paper: Rgb) -> None:
        self.ground(canvas, colors)
        light = self._light(canvas, colors)
        canvas.paint(box(*PANEL, 3), light, Pen(0.7))
        canvas.paint(box(*PANEL, 3), paper)
        canvas.paint(box(33, 22, 49, 74, 8), light, Pen(3, blur=6, opacity=0.6))

    def back(self, canvas: Canvas) -> None:
        colors = (logo.PINK, logo.PURPLE, logo.TEAL)
        self.ground(canvas, colors)
        sun = disc(32, 46, 22) + cut(join(box(0, 48 + 5 * n, 64, 49 + 5.7 * n) for n in range(4)))
        canvas.paint(sun, logo.PINK, Pen(blur=4, opacity=0.7))
        canvas.paint(sun, canvas.downwards(24, 68, logo.YELLOW, logo.PINK, logo.PURPLE))
        name, holes, fangs = logo.name_shapes(32, 46, 0.27, -8)
        canvas.paint(name, self._NIGHT, Pen(1.8))
        canvas.paint(name, (170, 255, 250))
        canvas.paint(holes, self._NIGHT)
        canvas.paint(fangs, WHITE)


def _torn(seed: int, *corners: Point) -> Shape:
    """A polygon whose sides wander like the edge of torn paper."""
    chance = np.random.RandomState(seed)
    sides = zip(corners, corners[1:] + corners[:1], strict=True)
    line = np.concatenate(
        [
            np.linspace(start, end, 3 * math.ceil(math.dist(start, end) / 5), endpoint=False)
            for start, end in sides
        ]
    )
    wander = np.repeat(chance.uniform(-0.55, 0.55, (len(line) // 3, 2)), 3, axis=0)
    return polygon(*map(tuple, (line + wander + chance.uniform(-0.25, 0.25, line.shape)).tolist()))


class Paper(Style):
    """A collage of torn and cut paper."""

    edge = (250, 241, 220)
    edge_width = 1.5
    _SHADOW = (60, 36, 20)
    _SHEET = _torn(1, (2.5, 3), (60, 4.5), (59.5, 92), (4, 91))
    _SCRAP = _torn(2, (9, 45), (33, 35), (57, 33), (59, 58), (56, 77), (30, 80), (8, 77))
    _TAPE = polygon((3, 71), (17, 82), (13, 87), (-1, 76))

    def _glue(self, canvas: Canvas, shape: Shape, color: Rgb) -> None:
        canvas.paint(shape, self._SHADOW, Pen(0.4, 0.5, 0.9, 0.7, 0.5))
        canvas.paint(shape, WHITE, Pen(0.45))
        canvas.paint(shape, color)

    def _grain(self, canvas: Canvas) -> None:
        fibres = np.random.RandomState(3).randint(236, 256, (144, 72), np.uint8)
        grain = Image.fromarray(fibres).resize(canvas.size, Image.Resampling.BICUBIC)
        canvas.color = ImageChops.multiply(canvas.color, grain.convert("RGB"))

    def _sheet_color(self, colors: Colors) -> Rgb:
        return (52, 46, 54) if is_wild(colors) else mix(colors[0], self.edge, 0.1)

    def ground(self, canvas: Canvas, colors: Colors) -> None:
        canvas.color.paste(self.edge, (0, 0, *canvas.size))
        self._glue(canvas, self._SHEET, self._sheet_color(colors))
        for n, color in enumerate(colors if is_wild(colors) else ()):
            left = 29 + 30 * n / len(colors)
            self._glue(canvas, _torn(n, (left, 5), (60, 5), (59, 50), (left - 2, 50)), color)
        self._glue(canvas, self._SCRAP, self.edge)
        canvas.paint(self._TAPE, (232, 206, 140), Pen(opacity=0.75))
        self._grain(canvas)

    def ink(self, canvas: Canvas, shape: Shape, colors: Colors, *, large: bool) -> None:
        color = self._sheet_color(colors)
        if large:
            canvas.paint(shape, self._SHADOW, Pen(1.9, 0.6, 0.9, 0.6, 0.5))
            canvas.paint(shape, WHITE, Pen(1.9))
            canvas.paint(shape, mix(color, self._SHADOW, 0.75), Pen(0.7))
            canvas.paint(shape, color)
        else:
            canvas.paint(shape, self._SHADOW, Pen(0.2, 0.4, 0.6, 0.4, 0.35))
            canvas.paint(shape, contrasting(color))

    def figure(self, canvas: Canvas, shape: Shape, color: Rgb, *, dark: bool) -> None:
        canvas.paint(shape, self._SHADOW, Pen(1.3, 0.6, 0.9, 0.6, 0.6))
        canvas.paint(shape, BLACK if dark else WHITE, Pen(1.3))
        canvas.paint(shape, mix(color, self.edge if dark else self._SHADOW, 0.7), Pen(0.6))
        canvas.paint(shape, color)

    def mount(self, canvas: Canvas, colors: Colors, paper: Rgb) -> None:
        left, top, right, bottom = PANEL
        canvas.color.paste(self.edge, (0, 0, *canvas.size))
        self._glue(canvas, self._SHEET, self._sheet_color(colors))
        corners = (left, top + 1), (right, top), (right, bottom - 1), (left, bottom)
        self._glue(canvas, _torn(4, *corners), paper)
        self._grain(canvas)

    def back(self, canvas: Canvas) -> None:
        canvas.color.paste(self.edge, (0, 0, *canvas.size))
        for n, color in enumerate(_RAINBOW):
            top = 4 + 11 * n
            strip = _torn(n, (4, top + 2 * (n % 2)), (60, top + 2 - 2 * (n % 2)), (60, 92), (4, 92))
            self._glue(canvas, strip, mix(color, self.edge, 0.15))
        self._glue(canvas, _torn(9, (4, 33), (59, 27), (61, 62), (5, 68)), self.edge)
        name, holes, fangs = logo.name_shapes(32.5, 48, 0.26, -5)
        canvas.paint(name + cut(holes), self._SHADOW)
        canvas.paint(fangs, self._SHADOW)
        self._grain(canvas)


class Minimal(Style):
    """One flat colour and a plain figure."""

    edge_width = 1.4
    paper = WHITE
    _DARK = (30, 30, 36)

    def _color(self, colors: Colors) -> Rgb:
        return self._DARK if is_wild(colors) else colors[0]

    def ground(self, canvas: Canvas, colors: Colors) -> None:
        canvas.color.paste(self._color(colors), (0, 0, *canvas.size))
        for n, color in enumerate(colors if is_wild(colors) else ()):
            canvas.paint(box(64 * n / len(colors), 91, 64, 96), color)

    def ink(self, canvas: Canvas, shape: Shape, colors: Colors, *, large: bool) -> None:
        canvas.paint(shape, contrasting(self._color(colors)))

    def figure(self, canvas: Canvas, shape: Shape, color: Rgb, *, dark: bool) -> None:
        canvas.paint(shape, color if dark else mix(color, INK, max(0, brightness(color) - 0.55)))

    def mount(self, canvas: Canvas, colors: Colors, paper: Rgb) -> None:
        self.ground(canvas, colors)
        canvas.paint(box(PANEL[0], -1, 65, 97), paper)

    def back(self, canvas: Canvas) -> None:
        self.ground(canvas, _RAINBOW)
        name, holes, fangs = logo.name_shapes(32, 47, 0.26)
        canvas.paint(name + cut(holes), WHITE)
        canvas.paint(fangs, WHITE)


#: By the names of decks.model.STYLES.
PAINTERS: dict[str, Style] = {
    "clasico": Classic(),
    "neon": Neon(),
    "papel": Paper(),
    "minimo": Minimal(),
}
