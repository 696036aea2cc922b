"""What a face is made of: numerals, labels and a mark for each step, all about the origin."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from savage.bake import icons
from savage.bake.canvas import INK, WHITE, Rgb
from savage.bake.lettering import Lettering, figure_ink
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
from savage.decks.spelling import fold
from savage.engine.steps import Step

Patches = tuple[tuple[Shape, Rgb], ...]

#: The other steps show their number or the deck's colours, or do nothing.
STEP_ICONS = {
    Step.DISCARD: icons.DISCARD,
    Step.REVERSE: icons.REVERSE,
    Step.SWAP: icons.TRADE,
    Step.ROTATE: icons.ROTATE,
    Step.MIX: icons.SHUFFLE,
    Step.ALL_DRAW: icons.EVERYONE,
    Step.AIM: icons.TARGET,
    Step.SKIP: icons.SKIP,
    Step.AGAIN: icons.AGAIN,
    Step.SEARCH: icons.SEARCH,
    Step.FLIP: icons.FLIP,
    Step.DUEL: icons.SWORDS,
}
#: Their N is a number of cards, and is written +N.
DRAWING_STEPS = (Step.ALL_DRAW, Step.AIM, Step.PENALTY, Step.DUEL)

AMBIGUOUS = (6, 9, 66, 68, 86, 89, 98, 99)

_LETTERS_ON_A_LINE = 8
_SYLLABLE = re.compile(r"(?:ch|ll|rr|[bcfgp][lr]|[dt]r|[^aeiou])[aeiou]")


class Mark(NamedTuple):
    """A shape for the style to ink, and patches of fixed colours that go on top."""

    shape: Shape = ()
    patches: Patches = ()

    def at(self, x: float, y: float, scale: float = 1, turn: float = 0) -> "Mark":
        patches = tuple((place(shape, x, y, scale, turn), color) for shape, color in self.patches)
        return Mark(place(self.shape, x, y, scale, turn), patches)


def gather(marks: Iterable[Mark]) -> Mark:
    marks = list(marks)
    return Mark(join(m.shape for m in marks), tuple(patch for m in marks for patch in m.patches))


def numeral(
    lettering: Lettering, number: int, width: float, height: float, plus: bool, underline: bool
) -> Shape:
    """Centred on the origin and within the size: first squeezed, then made smaller.

    `underline` asks for a line under a number that reads as another when upside down.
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
    if underline and number in AMBIGUOUS:
        length = (sum(aspects) + gap * (len(digits) - 1)) * unit
        ends = ((x + length * along, height * 0.47) for along in (0.1, 0.9))
        shape += stroke(height * 0.11, *ends)
        bottom = height * 0.3
    for digit, aspect in zip(digits, aspects, strict=True):
        shape += word(lettering, digit, x, -height / 2, x + aspect * unit, bottom)
        x += (aspect + gap) * unit
    return shape


def pinwheel(colors: tuple[Rgb, ...]) -> Mark:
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


def wheel(colors: tuple[Rgb, ...]) -> Mark:
    pockets = colors * max(1, 8 // len(colors))
    step = 360 / len(pockets)
    patches = tuple(
        (wedge(0, 0, 0.84, step * n, step * (n + 1)), rgb) for n, rgb in enumerate(pockets)
    )
    spokes = join(stroke(0.045, (0, 0), polar(0.84, step * n)) for n in range(len(pockets)))
    needle = polygon(polar(0.74, 22), polar(0.15, 112), polar(0.3, 202), polar(0.15, 292))
    hub = ((spokes + disc(0, 0, 0.3), INK), (needle + disc(0, 0, 0.17), (255, 255, 255)))
    return Mark(disc(0, 0, 1), patches + hub)


def counted(icon: Shape, lettering: Lettering, amount: int, plus: bool) -> Shape:
    """An icon with its number at the lower right, both within a unit of the origin."""
    width = min(1.9, 0.7 * len(str(amount)) + 0.6 * plus)
    x = 1 - width / 2
    gap = cut(box(x - width / 2 - 0.08, -0.08, 2, 1.1, 0.3))
    figure = numeral(lettering, amount, width, 0.95, plus, underline=False)
    return place(icon, -0.22, -0.22, 0.78) + gap + place(figure, x, 0.5)


def step_mark(step: Step, amount: int, lettering: Lettering, palette: tuple[Rgb, ...]) -> Mark:
    """Within a unit of the origin."""
    if step == Step.CHOOSE:
        return pinwheel(palette)
    if step == Step.ROULETTE:
        return wheel(palette)
    if step == Step.PENALTY:
        return Mark(numeral(lettering, amount, 2.1, 1.5, True, underline=False))
    if step in DRAWING_STEPS or amount > 1:
        return Mark(counted(STEP_ICONS[step], lettering, amount, step in DRAWING_STEPS))
    return Mark(STEP_ICONS[step])


def chip(mark: Mark) -> Mark:
    """On a dark tile: at a small size, a style's outline would clog it."""
    tile = ((box(-1.07, -1.07, 1.07, 1.07, 0.42), WHITE), (box(-1, -1, 1, 1, 0.36), INK))
    inner = mark.at(0, 0, 0.8)
    return Mark((), (*tile, (inner.shape, WHITE), *inner.patches))


def line_of(lettering: Lettering, text: str, width: float, height: float) -> Shape:
    """Its capitals are `height` tall: first squeezed, then made smaller, to fit the width."""
    text = "".join(letter if lettering.font_for(letter) else "?" for letter in text)
    whole = [text] if lettering.font_for(text) else list(text)  # each from the font that has it
    inks = [figure_ink(lettering, piece, 128) for piece in whole]
    natural = sum(ink.right - ink.left + 0.1 for ink in inks) - 0.1
    height = min(height, width / (0.62 * natural))
    unit = min(height, width / natural)
    shape: Shape = ()
    x = -natural * unit / 2
    for piece, ink in zip(whole, inks, strict=True):
        right = x + (ink.right - ink.left) * unit
        top, bottom = ((0.5 + edge) * height for edge in (ink.top, ink.bottom))
        shape += word(lettering, piece, x, top, right, bottom)
        x = right + 0.1 * unit
    return shape


def label_lines(label: str) -> list[str]:
    """In capitals. A long one is broken near its middle, before a syllable if there is one."""
    if len(label) <= _LETTERS_ON_A_LINE:
        return [label.upper()]
    plain = "".join(fold(letter)[:1] or letter for letter in label)
    breaks = [found.start() for found in _SYLLABLE.finditer(plain)]
    fitting = [at for at in breaks if max(at, len(label) - at) <= _LETTERS_ON_A_LINE]
    at = min(fitting, key=lambda at: abs(2 * at - len(label)), default=len(label) // 2)
    return [label[:at].upper(), label[at:].upper()]


def monograms(labels: Iterable[str]) -> dict[str, tuple[str, ...]]:
    """For the corner, each label's own one or two letters, as lines.

    Where labels start alike, or like a number, the letter that tells them apart goes under the
    first, since the narrowest sliver of a card shows one letter's width.
    """
    labels = list(dict.fromkeys(labels))
    found: dict[str, tuple[str, ...]] = {}
    starts = [fold(label)[:1] for label in labels]
    taken: set[str] = set()
    for label, start in zip(labels, starts, strict=True):
        if len(label) == 1 or (starts.count(start) == 1 and not label[:2].isdigit()):
            found[label] = (label[:2].capitalize(),)
            continue
        seconds = (*label[1:], *map(str, range(2, len(labels) + 2)))
        second = next(letter for letter in seconds if start + fold(letter) not in taken)
        taken.add(start + fold(second))
        found[label] = (label[0].upper(), second.upper())
    return found
