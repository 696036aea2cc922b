"""A font of the pack: glyphs in four sizes, and their kerning."""

from dataclasses import dataclass, field
from typing import NamedTuple

from savage.base.media import Picture
from savage.formats.ids import Font
from savage.formats.pack import (
    PACK_GLYPHS,
    PackReader,
    pack_align,
    pack_bytes,
    pack_number,
    pack_picture,
    pack_require,
    pack_texture,
)

_LAST_CODE = 0x10FFFF
_REACH = 255  # pixels: no glyph is larger, or further from its pen


class Glyph(NamedTuple):
    sprite: int
    x: int  # whole pixels from the pen
    y: int  # whole pixels from the top of the line
    width: int  # 0 for a space
    height: int
    advance: int  # sixteenths of a pixel


@dataclass(slots=True)
class Typeface:
    """With no arguments, one that has no glyphs."""

    codes: list[int] = field(default_factory=list)  # rising
    places: dict[int, int] = field(default_factory=dict)  # of each code in `codes`
    kerns: bytes = b""  # left by right, in 256ths of a capital's height, plus 128
    capitals: list[int] = field(default_factory=list)  # by Font, as are the next two
    glyphs: list[list[Glyph]] = field(default_factory=list)
    pictures: list[list[Picture]] = field(default_factory=list)


def _read_size(reader: PackReader, typeface: Typeface, first_sprite: int) -> None:
    typeface.capitals.append(pack_number(reader, 1, _REACH))
    texture = pack_texture(reader)
    glyphs, pictures = [], []
    for place in range(len(typeface.codes)):
        picture = pack_picture(reader, texture)
        pack_require(picture.width <= _REACH and picture.height <= _REACH)
        x = pack_number(reader, -_REACH, _REACH)
        y = pack_number(reader, -_REACH, _REACH)
        advance = pack_number(reader, 0, 16 * _REACH)
        glyphs.append(Glyph(first_sprite + place, x, y, picture.width, picture.height, advance))
        pictures.append(picture)
    typeface.glyphs.append(glyphs)
    typeface.pictures.append(pictures)


def read_typeface(reader: PackReader, first_sprite: int) -> Typeface:
    typeface = Typeface()
    count = pack_number(reader, 1, PACK_GLYPHS)
    code = 0
    for place in range(count):
        previous, code = code, pack_number(reader, 1, _LAST_CODE)
        pack_require(code > previous)
        typeface.codes.append(code)
        typeface.places[code] = place
    typeface.kerns = bytes(pack_bytes(reader, count * count))
    pack_align(reader)
    for font in Font:
        _read_size(reader, typeface, first_sprite + font * PACK_GLYPHS)
    return typeface


def glyph_place(typeface: Typeface, code: int) -> int:
    """-1 if it has no such glyph."""
    return typeface.places.get(code, -1)


def pair_kerning(typeface: Typeface, font: Font, left_place: int, right_place: int) -> int:
    kern = typeface.kerns[left_place * len(typeface.codes) + right_place]
    capital = typeface.capitals[font]
    return (kern * capital + 8) // 16 - 8 * capital
