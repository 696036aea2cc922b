"""Any TTF or OTF, brought to the proportions that the layout expects.

Lengths here are in capitals: 1 is the height that the screens allow for a capital letter.
"""

import functools
import io
import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
import uharfbuzz as hb
from PIL import Image, ImageDraw, ImageFont

from savage.bake.cache import Source, source_of
from savage.decks.model import FALLBACK_FONT, FontStyle
from savage.errors import UserError
from savage.language import say

_ASCENT, _DESCENT = 1.4, 0.38  # what a line has room for
_SMALLEST_SCALE = 0.7  # past this, only the glyphs that stick out are squashed
_SMALL_X, _READABLE_X = 0.55, 0.68  # an x lower than the first is enlarged to the second
_NARROWEST = 0.72  # a font that would have to be squeezed more is made smaller instead
_SAMPLES = ("Te toca jugar una carta o robar del mazo", "UNO SAVAGE RONDA", "+0123456789")
_TEXT_STEM, _FIGURE_STEM = 0.165, 0.225  # thinner strokes are thickened towards these
_MOST_THICKENING = 0.08
_BOLD = 700  # the weight that those stems stand for
_NO_SUBSTITUTES = dict.fromkeys(("liga", "clig", "calt", "rlig", "ccmp", "locl", "frac"), False)


class Ink(NamedTuple):
    """A glyph or a word drawn large, and the edges of that image from the pen on the baseline."""

    mask: Image.Image
    left: float
    top: float
    right: float
    bottom: float


def dilate(mask: Image.Image, radius: float) -> Image.Image:
    """Spread by a disc, a row of the disc at a time. The mask has a margin to spread into."""
    row = np.array(mask)
    spread, reach = np.zeros_like(row), 0
    for dy in range(min(int(radius + 0.3), len(row) - 1), -1, -1):
        while reach < int(math.sqrt((radius + 0.3) ** 2 - dy * dy)):
            row[:, 1:] = np.maximum(row[:, 1:], row[:, :-1])
            row[:, :-1] = np.maximum(row[:, :-1], row[:, 1:])
            reach += 1
        np.maximum(spread[dy:], row[: len(row) - dy], out=spread[dy:])
        np.maximum(spread[: len(row) - dy], row[dy:], out=spread[: len(row) - dy])
    return Image.fromarray(spread)


class FontFile:
    """HarfBuzz measures it and FreeType draws it, both from memory, so the file is never locked."""

    def __init__(self, source: Source, style: FontStyle) -> None:
        self.path = source.path
        self._data = source.path.read_bytes()
        self._shaper = hb.Font(hb.Face(self._data))
        axes = self._shaper.face.axis_infos if style.weight else []
        self._axes = [  # of a variable font that has weights
            min(max(style.weight or 0, axis.min_value), axis.max_value)
            if axis.tag == "wght"
            else axis.default_value
            for axis in axes
            if any(axis.tag == "wght" for axis in axes)
        ]
        if self._axes:
            self._shaper.set_var_coords_design(self._axes)
        self._boldness = 0 if self._axes else (style.weight or _BOLD) / _BOLD
        self._em = self._shaper.face.upem
        self._sized = functools.lru_cache(maxsize=4)(self._at_size)
        self.capital: float = self._extent("H")[0] or 0.7 * self._em  # in font units
        above, below = self._extent("ÁÑbdfhl(gjpqy¿,")
        scale = min(
            1, _ASCENT * self.capital / (above or 1), _DESCENT * self.capital / (below or 1)
        )
        self._x_height = self._extent("x")[0] / self.capital
        self._small_letters = _READABLE_X / self._x_height if 0.2 < self._x_height < _SMALL_X else 1
        self.scale_x = self.scale_y = max(scale, _SMALLEST_SCALE) if self._small_letters == 1 else 1
        self._stem = self._measure_stem()
        if source.path != FALLBACK_FONT:
            self._fit_width(open_font(source_of(FALLBACK_FONT), FontStyle()))
        self.scale_x *= style.size / 100
        self.scale_y *= style.size / 100

    def has(self, letter: str) -> bool:
        glyph = self._shaper.get_nominal_glyph(ord(letter))
        return bool(glyph) and (letter.isspace() or any(self._extent(letter)))

    def advance(self, letter: str) -> float:
        units: int = self._shaper.get_glyph_h_advance(self._shaper.get_nominal_glyph(ord(letter)))
        zoom = self._zoom(letter)
        thickening = self._thickening(_TEXT_STEM, zoom) * (units > 0)
        return (units * zoom / self.capital + thickening) * self.scale_x

    def kerns(self, left: str, rights: str) -> list[float]:
        """What the font adds between `left` and each of `rights`."""
        buffer = hb.Buffer()
        buffer.add_str("".join(left + right for right in rights))
        buffer.direction, buffer.script = "ltr", "Latn"
        buffer.cluster_level = hb.BufferClusterLevel.CHARACTERS
        hb.shape(self._shaper, buffer, _NO_SUBSTITUTES)
        placed = dict(
            zip((i.cluster for i in buffer.glyph_infos), buffer.glyph_positions, strict=True)
        )
        plain = self._shaper.get_glyph_h_advance(self._shaper.get_nominal_glyph(ord(left)))
        pairs = ((placed.get(2 * n), placed.get(2 * n + 1)) for n in range(len(rights)))
        unit = self._zoom(left) * self.scale_x / self.capital
        return [
            (a.x_advance - plain + b.x_offset - a.x_offset) * unit if a and b else 0
            for a, b in pairs
        ]

    def ink(self, text: str, pixels: int, *, heavy: bool = False) -> Ink | None:
        """`text` at about so many pixels to a capital, or None if it is blank."""
        thickening = self._thickening(_FIGURE_STEM if heavy else _TEXT_STEM, self._zoom(text))
        ink = self._draw(text, pixels, thickening)
        return self._shorten(ink, text) if ink and self._small_letters != 1 else ink

    def _zoom(self, text: str) -> float:
        if text.isdecimal() and self._small_letters != 1:
            return min(self.capital / (self._extent("0")[0] or self.capital), 2)
        return self._small_letters if text.islower() else 1

    def _shorten(self, ink: Ink, text: str) -> Ink:
        """Bring a script's long loops within the line, and leave the letter's body as it is."""
        unit = self._zoom(text) * self.scale_y / self.capital
        above, below = (max(reach * unit, 0.01) for reach in self._extent("bdfhlgjpqy"))
        body = _READABLE_X * self.scale_y if text.islower() else self.scale_y
        tall = max(above, body + 0.01)
        before = (-tall - 9, -tall, -body, 0, below, below + 9)
        top, bottom = min(tall, 1.1 * self.scale_y), min(below, _DESCENT)
        after = (-top - 9, -top, -body, 0, bottom, bottom + 9)
        top, bottom = np.interp((ink.top, ink.bottom), before, after).tolist()
        height = ink.mask.height
        edges = np.interp(np.linspace(top, bottom, height + 1), after, before)
        shares = ((edges[:-1] + edges[1:]) / 2 - ink.top) / (ink.bottom - ink.top)
        rows = (shares * height).astype(int).clip(0, height - 1)
        return ink._replace(
            mask=Image.fromarray(np.asarray(ink.mask)[rows]), top=top, bottom=bottom
        )

    def _draw(self, text: str, pixels: int, thickening: float) -> Ink | None:
        size = min(pixels * self._em / self.capital, 8 * pixels)
        capital = size * self.capital / self._em
        stroke = thickening * capital / 2
        try:
            font = self._sized(size * self._zoom(text))
            left, top, right, bottom = font.getbbox(text, anchor="ls", stroke_width=stroke)
            x, y = 2 - math.floor(left), 2 - math.floor(top)
            mask = Image.new("L", (x + math.ceil(right) + 2, y + math.ceil(bottom) + 2))
            ImageDraw.Draw(mask).text((x, y), text, 255, font, "ls", stroke_width=stroke)
            if stroke:  # FreeType thins an outline that runs the wrong way round
                plain = Image.new("L", mask.size)
                ImageDraw.Draw(plain).text((x, y), text, 255, font, "ls")
                if np.any(np.asarray(plain) // 2 > np.asarray(mask) + np.int16(64)):
                    mask = dilate(plain, stroke)
        except (OSError, ValueError, Image.DecompressionBombError) as error:
            problem = say(es="no se puede dibujar con esta fuente", en="cannot draw with this font")
            raise UserError(f"{self.path}: {problem} ({error})") from error
        if not (box := mask.getbbox()):
            return None
        # Thickening grows about the middle of the capitals, and must leave their height as it is.
        across, down = self.scale_x / capital, self.scale_y / (capital + 2 * stroke)
        left, right = ((edge - x + stroke) * across for edge in box[::2])
        top, bottom = ((edge - y - stroke) * down for edge in box[1::2])
        return Ink(mask.crop(box), left, top, right, bottom)

    def _at_size(self, size: float) -> ImageFont.FreeTypeFont:
        font = ImageFont.truetype(
            io.BytesIO(self._data), size, layout_engine=ImageFont.Layout.BASIC
        )
        if self._axes:
            font.set_variation_by_axes(self._axes)
        return font

    def _extent(self, letters: str) -> tuple[int, int]:
        """How far these letters reach above and below the baseline, in font units."""
        glyphs = filter(None, (self._shaper.get_nominal_glyph(ord(letter)) for letter in letters))
        boxes = [box for box in map(self._shaper.get_glyph_extents, glyphs) if box]
        above = max([0, *(box.y_bearing for box in boxes)])
        return above, max([0, *(-box.y_bearing - box.height for box in boxes)])

    def _measure_stem(self) -> float:
        """A stroke is as wide as twice its area over its perimeter."""
        if not self.has("0") or not (zero := self._draw("0", 128, 0)):
            return _FIGURE_STEM
        cover = np.pad(np.asarray(zero.mask) / 255, 2)
        return round(float(2 * cover.sum() / np.hypot(*np.gradient(cover)).sum()) / 128, 3)

    def _thickening(self, stem: float, zoom: float) -> float:
        return min(
            max(stem * self._boldness - self._stem * zoom, 0), _MOST_THICKENING * self._boldness
        )

    def _fit_width(self, model: "FontFile") -> None:
        """No kind of text may run longer than it does in the font that the layout was made with."""
        samples = [list(filter(self.has, sample)) for sample in _SAMPLES]
        ratios = [sum(map(self.advance, s)) / sum(map(model.advance, s)) for s in samples if s]
        self.scale_x /= max([1, *ratios])
        self.scale_y = min(self.scale_y, self.scale_x / _NARROWEST)


@functools.lru_cache(maxsize=4)
def open_font(source: Source, style: FontStyle) -> FontFile:
    return FontFile(source, style)


@dataclass(frozen=True, slots=True)
class Lettering:
    """A font, followed by those that stand in for the glyphs that it lacks."""

    sources: tuple[Source, ...]
    style: FontStyle = field(default_factory=FontStyle)

    def fonts(self) -> Iterator[FontFile]:
        return (open_font(source, self.style) for source in self.sources)

    def font_for(self, text: str) -> FontFile | None:
        """The first font that has all of `text`."""
        return next((font for font in self.fonts() if all(map(font.has, text))), None)


@functools.lru_cache(maxsize=128)
def figure_ink(lettering: Lettering, text: str, pixels: int) -> Ink:
    """Digits or signs in the heavy weight of the cards."""
    for font in lettering.fonts():
        if all(map(font.has, text)) and (ink := font.ink(text, pixels, heavy=True)):
            return ink
    raise ValueError(f"not even the default font has {text!r}")
