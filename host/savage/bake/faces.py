"""What goes where on a card, whatever the style, in the 64 by 96 units of the screens.

In a crowded hand only the left 26 and top 40 show, so that corner says everything: the face's
index and, under it, the colour's symbol or what kind of wild it is.
"""

import functools
from typing import NamedTuple

from savage.bake import icons
from savage.bake.canvas import INK, Rgb
from savage.bake.lettering import Lettering
from savage.bake.shapes import (
    Shape,
    arc,
    box,
    cut,
    disc,
    join,
    place,
    polar,
    polygon,
    stroke,
    wedge,
    word,
    word_aspect,
)
from savage.bake.symbols import Silhouette, symbol_shape
from savage.engine.cards import Kind
from savage.formats.ids import CARD_HEIGHT, CARD_WIDTH

CARD_UNITS = (CARD_WIDTH, CARD_HEIGHT)
INDEX_X, INDEX_Y = 14.2, 13.2
SYMBOL_X, SYMBOL_Y, SYMBOL_RADIUS = 13, 31.5, 7
MIDDLE_X, MIDDLE_Y = 36, 56

Patches = tuple[tuple[Shape, Rgb], ...]


class Design(NamedTuple):
    """All that decides how a generated card looks. The back has no kind."""

    style: str
    lettering: Lettering
    kind: Kind | None = None
    amount: int = 0
    defences: tuple[int, ...] = ()
    colors: tuple[Rgb, ...] = ()  # its own colour, or all the deck's for a wild
    symbol: int | Silhouette | None = None  # a wild has none


class Mark(NamedTuple):
    """A shape for the style to ink, and patches of fixed colours that go on top."""

    shape: Shape = ()
    patches: Patches = ()

    def at(self, x: float, y: float, scale: float = 1, turn: float = 0) -> "Mark":
        patches = tuple((place(shape, x, y, scale, turn), color) for shape, color in self.patches)
        return Mark(place(self.shape, x, y, scale, turn), patches)


class Layout(NamedTuple):
    corner: Mark  # the index
    sign: Mark  # under the index
    middle: Mark
    emblem: Mark  # above the middle
    foot: Mark  # the index again, for whoever holds the card the other way up
    note: Mark


def card_shape(inset: float = 0) -> Shape:
    return box(inset, inset, CARD_WIDTH - inset, CARD_HEIGHT - inset, max(7 - inset * 0.9, 2))


def _number(
    lettering: Lettering, number: int, width: float, height: float, plus: bool, turned: bool = False
) -> Shape:
    """Centred on the origin and within the size: first squeezed, then made smaller.

    A 6 or a 9 is underlined, unless it has a plus sign and will not be seen `turned` over.
    """
    digits = str(number)
    aspects = [min(word_aspect(lettering, digit), 0.8) for digit in digits]
    sign = (0.56 if len(digits) == 1 else 0.46) * plus
    gap = 0.09
    natural = sum(aspects) + gap * (len(digits) - 1 + plus)
    height = min(height, width / (sign + 0.6 * natural))
    unit = min(height, (width - sign * height) / natural)
    x = -(sign * height + natural * unit) / 2
    shape = place(icons.PLUS, x + sign * height / 2, 0, sign * height / 2) if plus else ()
    x += (sign * height + gap * unit) * plus
    bottom = height / 2
    if number in (6, 9) and (turned or not plus):
        ends = ((x + aspects[0] * unit * along, height * 0.47) for along in (0.1, 0.9))
        shape += stroke(height * 0.11, *ends)
        bottom = height * 0.3
    for digit, aspect in zip(digits, aspects, strict=True):
        shape += word(lettering, digit, x, -height / 2, x + aspect * unit, bottom)
        x += (aspect + gap) * unit
    return shape


def _pinwheel(colors: tuple[Rgb, ...]) -> Mark:
    """The wild's sign: a petal for each colour."""
    petals = colors * 2 if len(colors) == 2 else colors
    step = 360 / len(petals)
    radius = min(0.46, 2.3 / len(petals))
    petal = polygon((0, 0), *arc(0, radius - 0.9, radius, -118, 118))
    patches = tuple((place(petal, turn=step * n + step / 2), rgb) for n, rgb in enumerate(petals))
    rim = join(
        disc(*polar(0.9 - radius, step * (n + 0.5)), radius + 0.13) for n in range(len(petals))
    )
    return Mark(rim + disc(0, 0, 0.6), patches)


def _wheel(colors: tuple[Rgb, ...]) -> Mark:
    pockets = colors * max(1, 8 // len(colors))
    step = 360 / len(pockets)
    patches = tuple(
        (wedge(0, 0, 0.84, step * n, step * (n + 1)), rgb) for n, rgb in enumerate(pockets)
    )
    spokes = join(stroke(0.045, (0, 0), polar(0.84, step * n)) for n in range(len(pockets)))
    needle = polygon(polar(0.74, 22), polar(0.15, 112), polar(0.3, 202), polar(0.15, 292))
    hub = ((spokes + disc(0, 0, 0.3), INK), (needle + disc(0, 0, 0.17), (255, 255, 255)))
    return Mark(disc(0, 0, 1), patches + hub)


def _defences(lettering: Lettering, amounts: tuple[int, ...]) -> Shape:
    """A shield and the cards that stop a duel, if they fit."""
    if not 0 < len(amounts) <= 4:
        return ()
    room = min(13, 45 / len(amounts))
    numbers = (
        place(_number(lettering, amount, room - 1.6, 7, True), 14.5 + room * (n + 0.5), 84.5)
        for n, amount in enumerate(amounts)
    )
    return place(icons.SHIELD, 10, 84.5, 4.2) + join(numbers)


_TWO_SKIPS = (
    place(icons.SKIP, -0.42, -0.14, 0.8)
    + cut(disc(0.42, 0.14, 0.94))
    + place(icons.SKIP, 0.42, 0.14, 0.8)
)
_EMBLEMS = {
    Kind.SKIP_ALL: icons.EVERYONE,
    Kind.DRAW: icons.CARDS,
    Kind.REVERSE_DRAW: icons.REVERSE,
    Kind.ALL_DRAW: icons.EVERYONE,
    Kind.DUEL: icons.SWORDS,
}


def _figures(design: Design, turned: bool = False) -> tuple[Mark, Mark]:
    """The face at the size of the index, then of the middle."""
    match design.kind:
        case Kind.SKIP:
            figure = Mark(icons.SKIP)
        case Kind.SKIP_ALL:
            figure = Mark(_TWO_SKIPS)
        case Kind.REVERSE:
            figure = Mark(icons.REVERSE)
        case Kind.COLOR:
            figure = _pinwheel(design.colors)
        case Kind.ROULETTE:
            figure = _wheel(design.colors)
        case _:
            plus = design.kind != Kind.NUMBER
            signed = plus and design.amount < 1000  # four digits take all the room
            index = _number(design.lettering, design.amount, 21, 16, signed, turned)
            middle = _number(design.lettering, design.amount, 49, 29 if plus else 42, plus)
            if not plus and design.amount in (6, 9):
                middle = place(middle, -1, -2.5)  # clear of the foot
            return Mark(index if plus else place(index, SYMBOL_X - INDEX_X)), Mark(middle)
    if design.kind == Kind.SKIP_ALL:
        return figure.at(0, 0, 8.5), figure.at(0, 0, 18)
    return figure.at(SYMBOL_X - INDEX_X + 0.4, 0, 8.6), figure.at(
        -2, -0.5, 21 if figure.patches else 19.5
    )


def _sign(design: Design) -> Mark:
    if design.symbol is not None:
        return Mark(symbol_shape(design.symbol))
    if design.kind == Kind.DRAW:
        return _pinwheel(design.colors)
    if design.kind == Kind.ROULETTE:
        half = min(word_aspect(design.lettering, "?"), 1)
        return Mark(word(design.lettering, "?", -half, -1, half, 1))
    return Mark(_EMBLEMS.get(design.kind, ())) if design.kind else Mark()


@functools.lru_cache(maxsize=128)
def _face_layout(design: Design) -> Layout:
    """All but the sign, and so the same in every colour."""
    index, middle = _figures(design)
    emblem = Mark(_EMBLEMS.get(design.kind, ())) if design.kind else Mark()
    note = _defences(design.lettering, design.defences)
    return Layout(
        corner=index.at(INDEX_X, INDEX_Y),
        sign=Mark(),
        middle=middle.at(32, 59, turn=-7)
        if emblem.shape
        else middle.at(MIDDLE_X, MIDDLE_Y, turn=-7),
        emblem=emblem.at(43, 25, 12.5),
        foot=Mark() if note else _figures(design, turned=True)[0].at(52, 85, 0.68, 180),
        note=Mark(note),
    )


def card_layout(design: Design) -> Layout:
    face = design._replace(style="", symbol=None, colors=design.colors * (design.symbol is None))
    return _face_layout(face)._replace(sign=_sign(design).at(SYMBOL_X, SYMBOL_Y, SYMBOL_RADIUS))
