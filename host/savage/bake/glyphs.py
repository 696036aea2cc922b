"""Bakes a font: an atlas for each size of text, and the kerning that they share."""

import math
from typing import NamedTuple

import numpy as np
from PIL import Image

from savage.bake.canvas import Size
from savage.bake.encoding import Writer
from savage.bake.lettering import FontFile, Ink, Lettering
from savage.base.media import TextureFormat
from savage.formats.ids import Font
from savage.formats.pack import MAX_TEXTURE_SIDE, PACK_FONT_BYTES, PACK_GLYPHS

#: What every font is baked with, so that players can type their names.
REPERTOIRE = "".join(map(chr, [*range(32, 127), *range(160, 256)])).replace("\xad", "") + "…–—“”‘’•"

_MASTER = 136  # pixels to a capital in the drawing that the sizes are reduced from
_WIDEST = 3.0  # capitals


class Metrics(NamedTuple):
    line: int
    capital: int
    baseline: int


METRICS = {
    Font.SMALL: Metrics(20, 12, 16),
    Font.BODY: Metrics(24, 15, 19),
    Font.LARGE: Metrics(34, 21, 27),
    Font.HUGE: Metrics(54, 34, 44),
}


def _edges(ink: Ink, font: Font) -> tuple[float, float, float, float]:
    """In pixels from the pen and the top of the line, squashed if it would stick out."""
    line, capital, baseline = METRICS[font]
    left = min(max(ink.left, -_WIDEST), _WIDEST - 0.1) * capital
    right = max(min(ink.right, _WIDEST) * capital, left + 0.5)
    top = min(max(baseline + ink.top * capital, -1), line)
    return left, top, right, max(min(baseline + ink.bottom * capital, line + 1), top + 0.5)


def _box(ink: Ink, font: Font) -> tuple[int, int, int, int]:
    """x, y, width and height in whole pixels, leaving out those that are barely touched."""
    left, top, right, bottom = _edges(ink, font)
    x, y = math.floor(left + 0.04), math.floor(top + 0.04)
    return x, y, math.ceil(right - 0.04) - x, math.ceil(bottom - 0.04) - y


def _reduce(ink: Ink, font: Font, box: tuple[int, int, int, int], size: Size) -> Image.Image:
    left, top, right, bottom = _edges(ink, font)
    x, y, width, height = box
    across, down = ink.mask.width / (right - left), ink.mask.height / (bottom - top)
    area = (
        (x - left) * across,
        (y - top) * down,
        (x + width - left) * across,
        (y + height - top) * down,
    )
    x0, y0 = math.floor(area[0]), math.floor(area[1])
    padded = ink.mask.crop((x0, y0, math.ceil(area[2]), math.ceil(area[3])))
    inside = (area[0] - x0, area[1] - y0, area[2] - x0, area[3] - y0)
    return padded.resize(size, Image.Resampling.HAMMING, inside)


def draw_glyph(lettering: Lettering, letter: str, font: Font, size: Size) -> Image.Image | None:
    """Its coverage over the same box as in the atlas, at any size. None if it has no ink."""
    file = lettering.font_for(letter)
    if not file or not (ink := file.ink(letter, _MASTER)):
        return None
    box = _box(ink, font)
    if size[1] > ink.mask.height:
        ink = ink._replace(mask=(file.ink(letter, 4 * _MASTER) or ink).mask)
    return _reduce(ink, font, box, size)


def _shelve(sizes: list[Size]) -> tuple[list[Size], Size]:
    """Places on shelves, tallest first and a texel apart, and the size of the atlas."""
    area = sum((width + 1) * (height + 1) for width, height in sizes)
    side = min(MAX_TEXTURE_SIDE, 128 * math.ceil(math.sqrt(area * 1.3) / 128))
    places = [(1, 1)] * len(sizes)
    x = y = 1
    shelf = 0
    for n in sorted(range(len(sizes)), key=lambda n: (-sizes[n][1], -sizes[n][0])):
        width, height = sizes[n]
        if x + width + 1 > side:
            x, y, shelf = 1, y + shelf + 1, 0
        if width:
            places[n] = (x, y)
            x, shelf = x + width + 1, max(shelf, height)
    return places, (side, y + shelf + 1)


class _Letter(NamedTuple):
    text: str
    file: FontFile
    ink: Ink | None


def _write_size(writer: Writer, letters: list[_Letter], font: Font) -> bool:
    """False if they do not fit in one texture."""
    boxes = [_box(letter.ink, font) if letter.ink else (0, 0, 0, 0) for letter in letters]
    places, size = _shelve([box[2:] for box in boxes])
    atlas = Image.new("L", size)
    for letter, box, at in zip(letters, boxes, places, strict=True):
        if letter.ink:
            atlas.paste(_reduce(letter.ink, font, box, box[2:]), at)
    capital = METRICS[font].capital
    writer.numbers(capital)
    writer.texture(TextureFormat.I8, np.asarray(atlas))
    for letter, (x, y, width, height), at in zip(letters, boxes, places, strict=True):
        advance = min(max(letter.file.advance(letter.text), 0), _WIDEST)
        writer.numbers(*at, width, height, x, y, round(16 * capital * advance))
    return atlas.height <= MAX_TEXTURE_SIDE


def _kerns(letters: list[_Letter]) -> bytes:
    table = np.zeros((len(letters), len(letters)))
    for file in {letter.file for letter in letters}:
        places = [n for n, letter in enumerate(letters) if letter.file is file]
        rights = "".join(letters[n].text for n in places)
        for n in places:
            table[n, places] = file.kerns(letters[n].text, rights)
    return (table * 256 + 128).round().clip(0, 255).astype(np.uint8).tobytes()


def bake_font(lettering: Lettering, wanted: str) -> bytes:
    """A font block with those of `wanted` that the fonts have. If room runs out, the last go."""
    files = ((text, lettering.font_for(text)) for text in dict.fromkeys(wanted))
    found = [(text, file) for text, file in files if file][:PACK_GLYPHS]
    letters = [_Letter(text, file, file.ink(text, _MASTER)) for text, file in found]
    while True:
        rising = sorted(letters, key=lambda letter: letter.text)
        writer = Writer()
        writer.numbers(len(rising), *(ord(letter.text) for letter in rising))
        writer.extend(_kerns(rising))
        writer.align()
        if (
            all(_write_size(writer, rising, font) for font in Font)
            and len(writer) <= PACK_FONT_BYTES
        ):
            return bytes(writer)
        letters = letters[: len(letters) * 15 // 16]
