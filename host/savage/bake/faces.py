"""What goes where on a card, whatever the style, in the 64 by 96 units of the screens.

In a crowded hand only the left 26 and top 40 show, so that corner says everything: the face's
index and, under it, the colour's symbol or what kind of wild it is.
"""

import functools
from typing import NamedTuple

from savage.bake import icons
from savage.bake.canvas import WHITE, Rgb, mix
from savage.bake.courts import COURTS
from savage.bake.lettering import Lettering
from savage.bake.marks import (
    AMBIGUOUS,
    DRAWING_STEPS,
    STEP_ICONS,
    Mark,
    chip,
    gather,
    label_lines,
    line_of,
    numeral,
    pinwheel,
    step_mark,
)
from savage.bake.shapes import Shape, box, cut, disc, join, place, word, word_aspect
from savage.bake.suits import MOST_PIPS, SUITS, Painting, hang, pips
from savage.bake.symbols import Symbol, symbol_shape
from savage.engine.cards import Kind
from savage.engine.steps import Step
from savage.formats.ids import CARD_HEIGHT, CARD_WIDTH

CARD_UNITS = (CARD_WIDTH, CARD_HEIGHT)
INDEX_X, INDEX_Y = 14.2, 13.2
SYMBOL_X, SYMBOL_Y, SYMBOL_RADIUS = 13, 31.5, 7
MIDDLE_X, MIDDLE_Y = 36, 56
PANEL = (22.5, 5, 59.5, 91)  # left, top, right and bottom of a Spanish card's painting

# The x, y and radius of each step's mark, by how many there are.
_SPOTS_OVER_A_LABEL = (
    (),
    ((40, 50, 16),),
    ((43, 22, 13), (30, 53, 14)),
    ((45, 27, 12.4), (18, 55, 12.4), (45, 55, 12.4)),
    ((47, 15, 9.8), (47, 36.6, 9.8), (25.4, 58.2, 9.8), (47, 58.2, 9.8)),
)
_SPOTS_OVER_A_NUMBER = (
    (),
    ((43, 23, 12.5),),
    ((49, 14, 8.6), (49, 33, 8.6)),
    ((35, 13, 7.6), (52, 13, 7.6), (52, 30, 7.6)),
    ((35, 13, 7.6), (52, 13, 7.6), (35, 30, 7.6), (52, 30, 7.6)),
)
_SMALLEST_INKED = 12.5


class Design(NamedTuple):
    """All that decides how a generated card looks. The back has no kind."""

    style: str
    lettering: Lettering
    kind: Kind | None = None
    amount: int = 0  # a number's own, or N; for a label, its rank in a Spanish court
    defences: tuple[int, ...] = ()
    colors: tuple[Rgb, ...] = ()  # its own colour, or several for a wild
    symbol: Symbol | None = None  # a wild has none
    steps: tuple[tuple[Step, int], ...] = ()
    label: str = ""
    monogram: tuple[str, ...] = ()  # the label's index; with none, `amount` is
    palette: tuple[Rgb, ...] = ()  # the colours that it lets the thrower name
    side: int | None = None  # of a two-sided deck


class Layout(NamedTuple):
    corner: Mark  # the index
    sign: Mark = Mark()  # under the index
    middle: Mark = Mark()
    emblem: Mark = Mark()  # above the middle
    foot: Mark = Mark()  # the index again, for whoever holds the card the other way up
    note: Mark = Mark()
    ribbon: Shape = ()  # under the note
    painting: Painting = ()  # within PANEL


def card_shape(inset: float = 0) -> Shape:
    return box(inset, inset, CARD_WIDTH - inset, CARD_HEIGHT - inset, max(7 - inset * 0.9, 2))


def _defences(lettering: Lettering, amounts: tuple[int, ...]) -> Shape:
    """A shield and the cards that stop a duel, if they fit."""
    if not 0 < len(amounts) <= 4:
        return ()
    room = min(13, 45 / len(amounts))
    numbers = (
        place(numeral(lettering, amount, room - 1.6, 7, True, False), 14.5 + room * (n + 0.5), 84.5)
        for n, amount in enumerate(amounts)
    )
    return place(icons.SHIELD, 10, 84.5, 4.2) + join(numbers)


_TWO_SKIPS = (
    place(icons.SKIP, -0.42, -0.14, 0.8)
    + cut(disc(0.42, 0.14, 0.94))
    + place(icons.SKIP, 0.42, 0.14, 0.8)
)


def _step_marks(design: Design) -> list[Mark]:
    return [step_mark(step, n, design.lettering, design.palette) for step, n in design.steps]


def _spread(design: Design, spots: tuple[tuple[tuple[float, float, float], ...], ...]) -> Mark:
    marks = _step_marks(design)
    return gather(
        (chip(mark) if radius < _SMALLEST_INKED else mark).at(x, y, radius)
        for mark, (x, y, radius) in zip(marks, spots[len(marks)], strict=True)
    )


def _wild_sign(design: Design) -> Mark:
    return pinwheel(design.palette) if design.palette else Mark(icons.STAR)


def _foot(index: Mark) -> Mark:
    return index.at(52, 85, 0.68, 180)


def _number_layout(design: Design) -> Layout:
    index = Mark(numeral(design.lettering, design.amount, 21, 16, False, True))
    index = index.at(SYMBOL_X - INDEX_X if design.amount < 10 else 0, 0)
    emblem = _spread(design, _SPOTS_OVER_A_NUMBER)
    crowded = bool(emblem.shape) or design.amount > 9
    middle = Mark(numeral(design.lettering, design.amount, 46, 32 if crowded else 42, False, True))
    if design.amount in AMBIGUOUS:
        middle = middle.at(-1, -2.5)  # clear of the foot
    middle = (
        middle.at(31, 63 if len(design.steps) > 1 else 60, turn=-7)
        if crowded
        else middle.at(MIDDLE_X, MIDDLE_Y, turn=-7)
    )
    return Layout(index.at(INDEX_X, INDEX_Y), middle=middle, emblem=emblem, foot=_foot(index))


def _monogram(design: Design, width: float) -> Mark:
    """From the left, so that its first letter is whole in the narrowest sliver."""
    if len(design.monogram) == 1:
        width = min(width, 11 * len(design.monogram[0]))
        return Mark(line_of(design.lettering, design.monogram[0], width, 14)).at(
            4.4 + width / 2, 13
        )
    lines = (Mark(line_of(design.lettering, line, 10, 8.4)) for line in design.monogram)
    return gather(line.at(10, 8.8 + 10 * n) for n, line in enumerate(lines))


def _label_layout(design: Design) -> Layout:
    lines = label_lines(design.label)
    height, top = (11, 82.6) if len(lines) == 1 else (8, 77.6)
    note = join(
        place(line_of(design.lettering, line, 52, height), 32, top + 10.2 * n)
        for n, line in enumerate(lines)
    )
    middle = _spread(design, _SPOTS_OVER_A_LABEL)
    if not design.steps:
        middle = Mark(line_of(design.lettering, design.label[0].upper(), 30, 32)).at(
            42, 48, turn=-7
        )
    return Layout(
        _monogram(design, 19), middle=middle, note=Mark(note), ribbon=box(0, 71.4, 64, 96)
    )


def _spanish_layout(design: Design, suit: str) -> Layout:
    """The painting has a panel to itself, and the steps run down the margin."""
    left, top, right, bottom = PANEL
    painting = (
        COURTS[design.amount](SUITS[suit])
        if design.amount in COURTS
        else pips(SUITS[suit], design.amount, right - left - 2, bottom - top - 6)
    )
    index = Mark(numeral(design.lettering, design.amount, 17, 16, False, False))
    marks = _step_marks(design)
    room = min(17, 48 / max(len(marks), 1))
    return Layout(
        _monogram(design, 17) if design.monogram else index.at(SYMBOL_X - 0.4, INDEX_Y),
        foot=gather(
            mark.at(12.4, 91 - room * (n + 0.5), room * 0.44)
            for n, mark in enumerate(reversed(marks))
        ),
        painting=hang(painting, (left + right) / 2, (top + bottom) / 2),
    )


def _drawing_layout(design: Design) -> Layout:
    """A built-in +N. Any other step is its emblem, and is in the corner too."""
    lettering, amount = design.lettering, design.amount
    icon = next((STEP_ICONS[step] for step, _ in design.steps if step in STEP_ICONS), ())
    signed = amount < 1000  # four digits take all the room
    index, turned = (
        Mark(numeral(lettering, amount, 21, 16, signed, underline)) for underline in (False, True)
    )
    corner = index.at(INDEX_X, INDEX_Y)
    if icon and design.symbol is not None:  # the symbol has the place under the index
        corner = gather((Mark(icon).at(9.6, 9, 5), index.at(14.6, 18.6, 0.62)))
    note = _defences(lettering, design.defences)
    return Layout(
        corner,
        sign=Mark(icon) if icon else _wild_sign(design),
        middle=Mark(numeral(lettering, amount, 49, 29, True, False)).at(32, 59, turn=-7),
        emblem=Mark(icon or icons.CARDS).at(43, 25, 12.5),
        foot=Mark() if note else _foot(turned),
        note=Mark(note),
        ribbon=box(0, 78.5, 64, 90.5) if note and design.side is not None else (),
    )


def _icon_layout(design: Design) -> Layout:
    """Any other built-in face: one step, or none."""
    if design.kind == Kind.SKIP_ALL:
        index = Mark(_TWO_SKIPS).at(0, 0, 8.5)
        middle = Mark(_TWO_SKIPS).at(0, 0, 18).at(32, 59, turn=-7)
        emblem = Mark(icons.EVERYONE)
        corner = index.at(INDEX_X, INDEX_Y)
        return Layout(corner, emblem, middle, emblem.at(43, 25, 12.5), _foot(index))
    figure = _step_marks(design)[0] if design.steps else _wild_sign(design)
    index = figure.at(SYMBOL_X - INDEX_X + 0.4, 0, 8.6)
    middle = figure.at(-2, -0.5, 21 if figure.patches else 19.5).at(MIDDLE_X, MIDDLE_Y, turn=-7)
    sign = _wild_sign(design) if design.steps else Mark()
    if design.kind == Kind.ROULETTE:
        half = min(word_aspect(design.lettering, "?"), 1)
        sign = Mark(word(design.lettering, "?", -half, -1, half, 1))
    return Layout(index.at(INDEX_X, INDEX_Y), sign, middle, foot=_foot(index))


@functools.lru_cache(maxsize=128)
def _face_layout(design: Design) -> Layout:
    """Its sign is the one for a wild, and is yet to be put in its place."""
    if design.kind in (Kind.NUMBER, Kind.LABEL):
        if isinstance(design.symbol, str) and 1 <= design.amount <= max(MOST_PIPS, *COURTS):
            return _spanish_layout(design, design.symbol)
        layout = _number_layout(design) if design.kind == Kind.NUMBER else _label_layout(design)
        return layout._replace(sign=_wild_sign(design))
    if any(step in DRAWING_STEPS for step, _ in design.steps):
        return _drawing_layout(design)
    return _icon_layout(design)


def card_layout(design: Design) -> Layout:
    symbol = design.symbol
    alike = symbol if symbol is None or isinstance(symbol, str) else 0  # only a suit changes more
    layout = _face_layout(design._replace(style="", colors=(), symbol=alike))
    sign = layout.sign if symbol is None else Mark(symbol_shape(symbol))
    if symbol is None and not design.palette:  # a deck of wilds alone
        tint = (layout.middle.shape, mix(design.colors[0], WHITE, 0.45))
        layout = layout._replace(middle=Mark(tint[0], (tint, *layout.middle.patches)))
    lower = 1.2 * (len(design.monogram) > 1)
    return layout._replace(sign=sign.at(SYMBOL_X, SYMBOL_Y + lower, SYMBOL_RADIUS))
