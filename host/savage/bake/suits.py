"""The Spanish suits: each as a colour's symbol, as a painted pip, and laid out for a number."""

import itertools
from typing import NamedTuple

from savage.bake import icons
from savage.bake.canvas import Rgb
from savage.bake.shapes import (
    Point,
    Shape,
    arc,
    bend,
    box,
    curve,
    cut,
    disc,
    join,
    place,
    polar,
    polygon,
    spikes,
    stroke,
)

LINE: Rgb = (52, 30, 30)
GOLD, AMBER, SHINE = (255, 200, 40), (222, 130, 16), (255, 244, 190)
RED, BLUE, GREEN = (214, 40, 40), (36, 100, 200), (52, 150, 60)
_STEEL, _LIME = (176, 216, 250), (150, 208, 84)


class Layer(NamedTuple):
    shape: Shape
    color: Rgb
    outlined: bool = True


Painting = tuple[Layer, ...]


def detail(shape: Shape, color: Rgb = LINE) -> Layer:
    return Layer(shape, color, outlined=False)


def hang(painting: Painting, x: float, y: float, scale: float = 1, turn: float = 0) -> Painting:
    """As `place` does a shape."""
    return tuple(each._replace(shape=place(each.shape, x, y, scale, turn)) for each in painting)


def turned(*profile: Point, rounding: float = 0) -> Shape:
    """As on a lathe: the right half, from the top down, and its reflection."""
    return polygon(*profile, *((-x, y) for x, y in reversed(profile)), rounding=rounding)


_COIN = (
    Layer(disc(0, 0, 0.96), GOLD),
    detail(disc(0, 0, 0.76), AMBER),
    detail(disc(0, 0, 0.64), SHINE),
    detail(spikes([0.62, 0.3] * 8), RED),
    detail(disc(0, 0, 0.21), GOLD),
    detail(join(disc(*polar(0.86, turn), 0.04) for turn in range(0, 360, 20)), AMBER),
)

_BOWL = turned(*curve((0.62, -0.8), (0.68, 0.06), (0.1, 0.16)))
_FOOT = turned((0.1, 0.1), *curve((0.1, 0.45), (0.12, 0.76), (0.52, 0.84)), (0.52, 0.96))
_RIM = box(-0.72, -0.96, 0.72, -0.72, 0.1)
_CUP = (
    Layer(_FOOT, GOLD),
    Layer(stroke(0.2, (-0.16, 0.36), (0.16, 0.36)), GREEN),
    Layer(_BOWL, RED),
    detail(turned((0.61, -0.46), (0.55, -0.26)), GOLD),
    detail(join(disc(x, -0.36, 0.06) for x in (-0.32, 0, 0.32)), BLUE),
    Layer(_RIM, GOLD),
    detail(stroke(0.07, (-0.54, -0.85), (-0.1, -0.85)), SHINE),
)

_EDGE = ((0, -1), (0.13, -0.76), (0.11, 0.46))
_SWORD = (
    Layer(turned(*_EDGE), _STEEL),
    detail(polygon(*_EDGE, (0, 0.46)), BLUE),
    Layer(stroke(0.12, (0, 0.5), (0, 0.85)), RED),
    Layer(
        stroke(0.1, *curve((-0.26, 0.42), (0, 0.58), (0.26, 0.42)))
        + join(disc(x, y, 0.08) for x, y in ((-0.26, 0.41), (0.26, 0.41), (0, 0.9))),
        GOLD,
    ),
)

_TRUNK = polygon(
    *curve((-0.24, -0.72), (-0.27, -1), (0.02, -0.99)),
    *curve((0.02, -0.99), (0.3, -0.98), (0.25, -0.66)),
    *curve((0.25, -0.66), (0.08, 0.1), (0.08, 0.8)),
    *curve((0.12, 0.92), (0, 1.06), (-0.12, 0.92)),
    *curve((-0.08, 0.8), (-0.12, 0), (-0.24, -0.72)),
)
_KNOTS = ((0.2, -0.5), (-0.18, -0.24), (0.13, 0.08))
_STUMPS = join(stroke(0.16, (0, y + 0.16), (x, y)) for x, y in _KNOTS)
_LEAF = polygon(*curve((0, 0), (0.2, -0.16), (0, -0.4)), *curve((0, -0.4), (-0.2, -0.16), (0, 0)))


def _club(bark: Rgb, light: Rgb) -> Painting:
    return (
        Layer(place(_LEAF, 0.05, 0.5, turn=42) + place(_LEAF, -0.06, 0.24, turn=-42), _LIME),
        Layer(_TRUNK + _STUMPS, bark),
        detail(stroke(0.09, *curve((-0.09, -0.8), (-0.05, -0.3), (-0.01, 0.3))), light),
        detail(join(disc(x, y, 0.05) for x, y in _KNOTS), SHINE),
        detail(stroke(0.03, *arc(0.08, -0.74, 0.07, 0, 280))),
        detail(stroke(0.07, (-0.07, 0.92), (0.07, 0.92)), GOLD),
    )


class Suit(NamedTuple):
    symbol: Shape
    pips: tuple[Painting, ...]  # used in turn; from -1 to 1 in height
    width: float  # of the pip, over its height
    robe: Rgb  # what its court wears
    trim: Rgb

    @property
    def long(self) -> bool:
        return self.width < 0.5


#: By the names of decks.model.SUITS.
SUITS = {
    "oros": Suit(
        disc(0, 0, 0.98) + cut(disc(0, 0, 0.74)) + spikes([0.66, 0.36] * 8), (_COIN,), 1, GREEN, RED
    ),
    "copas": Suit(_FOOT + _BOWL + _RIM + stroke(0.3, (0, 0), (0, 0.8)), (_CUP,), 0.78, RED, BLUE),
    "espadas": Suit(
        place(
            turned((0, -1.32), (0.24, -0.94), (0.2, 0.5))
            + stroke(0.24, (-0.46, 0.52), (0.46, 0.52))
            + stroke(0.22, (0, 0.5), (0, 1))
            + disc(0, 1.08, 0.19),
            turn=42,
        ),
        (_SWORD,),
        0.35,
        BLUE,
        RED,
    ),
    "bastos": Suit(
        place(
            turned((0.44, -0.7), (0.33, 0.1), (0.2, 0.7), (0.17, 1))
            + disc(0, -0.74, 0.45)
            + disc(0, 1, 0.2)
            + stroke(0.26, (0, -0.1), (0.44, -0.28))
            + stroke(0.24, (0, 0.24), (-0.34, 0.06)),
            turn=-36,
        ),
        (_club(GREEN, _LIME), _club((190, 66, 36), (244, 150, 70))),
        0.35,
        RED,
        GREEN,
    ),
}

# How many pips are in each row, for each number from 1.
_ROUND_ROWS = ("1", "11", "111", "22", "212", "222", "2122", "2222", "22122")
_LONG_ROWS = ("1", "2", "3", "22", "32", "33", "232", "323", "333")
MOST_PIPS = len(_ROUND_ROWS)


_ACE_TRIMMINGS = (
    Layer(place(icons.CROWN, 0, -1.56, 0.5), GOLD),
    Layer(turned((0, 1.3), (0.5, 1.26), (0.96, 1.2), (0.8, 1.42), (0.96, 1.62), (0, 1.68)), BLUE),
    detail(join(disc(x, 1.47, 0.06) for x in (-0.4, 0, 0.4)), GOLD),
)


def pips(suit: Suit, count: int, width: float, height: float) -> Painting:
    """Centred on the origin, and as large as the size allows. Swords and clubs grow longer."""
    rows = list(map(int, (_LONG_ROWS if suit.long else _ROUND_ROWS)[count - 1]))
    across, down = width / max(rows), height / len(rows)
    scale = min(across / suit.width, down) * 0.47
    scale = scale if suit.long else min(scale, width * 0.47)
    stretch = min(down * 0.47 / scale, 1.6) if suit.long else 1
    spots = [
        (across * (n - (many - 1) / 2), down * (row - (len(rows) - 1) / 2))
        for row, many in enumerate(rows)
        for n in range(many)
    ]
    painting = hang(_ACE_TRIMMINGS, 0, 0, scale) if count == 1 and not suit.long else ()
    for (x, y), pip in zip(spots, itertools.cycle(suit.pips)):
        tall = (
            each._replace(shape=bend(each.shape, lambda u, v: (u, v * stretch))) for each in pip
        )
        painting += hang(tuple(tall), x, y, scale)
    return painting
