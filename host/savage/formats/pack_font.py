"""A font of the pack: glyphs in four sizes, and their kerning."""

from dataclasses import dataclass, field
from typing import NamedTuple

from savage.base.bytes import Reader, get_bytes, get_number, require
from savage.base.media import Picture
from savage.formats.ids import Font
from savage.formats.pack import (
    PACK_GLYPHS,
    get_picture,
    get_texture,
    skip_padding,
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


def _read_size(reader: Reader, typeface: Typeface, first_sprite: int) -> None:
    typeface.capitals.append(get_number(reader, 4, 1, _REACH))
    texture = get_texture(reader)
    glyphs, pictures = [], []
    for place in range(len(typeface.codes)):
        picture = get_picture(reader, texture)
        require(reader, picture.width <= _REACH and picture.height <= _REACH)
        x = get_number(reader, 4, -_REACH, _REACH)
        y = get_number(reader, 4, -_REACH, _REACH)
        advance = get_number(reader, 4, 0, 16 * _REACH)
        glyphs.append(Glyph(first_sprite + place, x, y, picture.width, picture.height, advance))
        pictures.append(picture)
    typeface.glyphs.append(glyphs)
    typeface.pictures.append(pictures)


def read_typeface(reader: Reader, first_sprite: int) -> Typeface:
    typeface = Typeface()
    count = get_number(reader, 4, 1, PACK_GLYPHS)
    code = 0
    for place in range(count):
        previous, code = code, get_number(reader, 4, 1, _LAST_CODE)
        require(reader, code > previous)
        typeface.codes.append(code)
        typeface.places[code] = place
    typeface.kerns = bytes(get_bytes(reader, count * count))
    skip_padding(reader)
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
