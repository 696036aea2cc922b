"""Pictures and sounds, as they lie in memory."""

from enum import IntEnum
from typing import NamedTuple

MAX_VOLUME = 10
TEXTURE_TILE_HEIGHT = 4


class TextureFormat(IntEnum):
    """The GPU's own numbers for its tiled formats."""

    I8 = 1  # coverage: white, with the texel as its alpha
    RGB5A3 = 5
    RGBA8 = 6


TILE_WIDTHS = {TextureFormat.I8: 8, TextureFormat.RGB5A3: 4, TextureFormat.RGBA8: 4}


class Texture(NamedTuple):
    format: TextureFormat
    width: int
    height: int
    data: memoryview


class Picture(NamedTuple):
    """A rectangle of a texture, with at least one spare texel on every side."""

    texture: Texture
    x: int
    y: int
    width: int
    height: int


class Sound(NamedTuple):
    """Mono, 16-bit big-endian, padded with silence to a multiple of 32 bytes."""

    rate: int
    data: memoryview
    size: int  # in bytes
