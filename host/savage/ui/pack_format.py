"""The pack's limits and the pieces that all its readers share. docs/pack.md has the layout."""

from enum import IntEnum
from typing import NamedTuple

from savage.ui.frame import CARD_HEIGHT, CARD_WIDTH

PACK_MAGIC = b"UNOSAVPK"
PACK_VERSION = 1
PACK_HEADER_BYTES = 32
PACK_ALIGNMENT = 32
PACK_DECKS = 49
PACK_TABLE_BYTES = 16 * 1024  # the directory, or one deck's definition
PACK_FONT_BYTES = 1280 * 1024
PACK_GLYPHS = 512  # in a font
PACK_CARDS = 625  # 48 faces in twelve colours and wild, and the back
PACK_CARD_BORDER = 2
PACK_CARD_WIDTH = CARD_WIDTH + 2 * PACK_CARD_BORDER
PACK_CARD_HEIGHT = CARD_HEIGHT + 2 * PACK_CARD_BORDER
PACK_CARD_BYTES = PACK_CARD_WIDTH * PACK_CARD_HEIGHT * 2
MAX_TEXTURE_SIDE = 1024
COLOR_SYMBOLS = 12


class PackStatus(IntEnum):
    """OK if the pack beside the program is in use; otherwise why the built-in one is."""

    OK = 0
    NO_CARD = 1
    MISSING = 2
    CUT_OFF = 3
    CORRUPT = 4
    NEWER = 5
    UNREADABLE = 6


class TextureFormat(IntEnum):
    """The GPU's own numbers for its tiled formats."""

    I8 = 1  # coverage: white, with the texel as its alpha
    RGB5A3 = 5
    RGBA8 = 6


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
