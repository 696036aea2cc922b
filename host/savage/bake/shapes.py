"""Shapes with no resolution: polygons, round strokes and lettering, added up or cut away."""

import math
from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple, Protocol

from PIL import Image

from savage.bake.lettering import Lettering, figure_ink

Point = tuple[float, float]


class Stencil(Hashable, Protocol):
    def mask(self, pixels: int) -> Image.Image:
        """Its coverage, about so many pixels tall."""


class _Word(NamedTuple):
    lettering: Lettering
    text: str

    def mask(self, pixels: int) -> Image.Image:
        return figure_ink(*self, pixels).mask


class Part(NamedTuple):
    points: tuple[Point, ...]
    width: float = 0  # of the round pen that goes along the points
    filled: bool = True
    cut: bool = False  # erases the parts before it
    # A stencil is stretched over the parallelogram of the points: top left, then clockwise.
    stencil: Stencil | None = None


Shape = tuple[Part, ...]


def polygon(*points: Point, rounding: float = 0) -> Shape:
    """`rounding` is the radius of the corners, and adds as much all round."""
    return (Part(points, 2 * rounding),)


def stroke(width: float, *points: Point) -> Shape:
    return (Part(points, width, filled=False),)


def polar(radius: float, degrees: float, x: float = 0, y: float = 0) -> Point:
    """Angles go clockwise from straight up."""
    angle = math.radians(degrees)
    return x + radius * math.sin(angle), y - radius * math.cos(angle)


def arc(x: float, y: float, radius: float, start: float, end: float) -> list[Point]:
    steps = max(2, round(abs(end - start) / 5))
    return [polar(radius, start + (end - start) * n / steps, x, y) for n in range(steps + 1)]


def curve(start: Point, pull: Point, end: Point) -> list[Point]:
    """A quadratic Bézier."""

    def at(t: float, axis: int) -> float:
        return (1 - t) ** 2 * start[axis] + 2 * t * (1 - t) * pull[axis] + t * t * end[axis]

    return [(at(n / 16, 0), at(n / 16, 1)) for n in range(17)]


def disc(x: float, y: float, radius: float) -> Shape:
    return stroke(2 * radius, (x, y))


def box(left: float, top: float, right: float, bottom: float, radius: float = 0) -> Shape:
    left, top, right, bottom = left + radius, top + radius, right - radius, bottom - radius
    return polygon((left, top), (right, top), (right, bottom), (left, bottom), rounding=radius)


def wedge(x: float, y: float, radius: float, start: float, end: float) -> Shape:
    return polygon((x, y), *arc(x, y, radius, start, end))


def spikes(radii: Iterable[float], rounding: float = 0) -> Shape:
    """A star whose corners, evenly spread from the top, lie at these distances."""
    lengths = list(radii)
    corners = (polar(radius, 360 * n / len(lengths)) for n, radius in enumerate(lengths))
    return polygon(*corners, rounding=rounding)


def word(
    lettering: Lettering, text: str, left: float, top: float, right: float, bottom: float
) -> Shape:
    corners = ((left, top), (right, top), (right, bottom), (left, bottom))
    return (Part(corners, stencil=_Word(lettering, text)),)


def word_aspect(lettering: Lettering, text: str) -> float:
    """Its natural width over its height."""
    ink = figure_ink(lettering, text, 128)
    return (ink.right - ink.left) / (ink.bottom - ink.top)


def cut(shape: Shape) -> Shape:
    return tuple(part._replace(cut=True) for part in shape)


def join(shapes: Iterable[Shape]) -> Shape:
    return tuple(part for shape in shapes for part in shape)


def bend(shape: Shape, move: Callable[[float, float], Point], pen: float = 1) -> Shape:
    return tuple(
        part._replace(points=tuple(move(*point) for point in part.points), width=part.width * pen)
        for part in shape
    )


def place(shape: Shape, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> Shape:
    """Scaled and turned clockwise about its origin, which then goes to (x, y)."""
    cos, sin = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))
    return bend(shape, lambda u, v: (x + u * cos - v * sin, y + u * sin + v * cos), scale)


def mirror(shape: Shape) -> Shape:
    return bend(shape, lambda x, y: (-x, y))
