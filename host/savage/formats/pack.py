"""The pack's limits and the pieces that all its readers share. docs/pack.md has the layout."""

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from savage.base.media import TEXTURE_TILE_HEIGHT, TILE_WIDTHS, Picture, Texture, TextureFormat
from savage.engine import notation
from savage.engine.cards import NAME_BYTES
from savage.formats.ids import CARD_HEIGHT, CARD_WIDTH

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
MAX_PACK_NUMBER = 2**31 - 1
PACK_MAX_DRAW = notation.MAX_DRAW
PACK_MAX_DUEL = notation.MAX_DUEL


class PackStatus(IntEnum):
    """OK if the pack beside the program is in use; otherwise why the built-in one is."""

    OK = 0
    NO_CARD = 1
    MISSING = 2
    CUT_OFF = 3
    CORRUPT = 4
    NEWER = 5
    UNREADABLE = 6


class Block(NamedTuple):
    """Where a part of the pack is. One of size 0 is absent."""

    offset: int = 0
    size: int = 0
    checksum: int = 0


class PackError(Exception):
    """A pack cannot be used. C has no exceptions: it returns the status, or sets `failed`."""

    def __init__(self, status: PackStatus = PackStatus.CORRUPT) -> None:
        super().__init__(status.name)
        self.status = status


@dataclass(slots=True)
class PackReader:
    """A cursor over bytes."""

    data: memoryview
    at: int = 0


def pack_require(condition: bool) -> None:
    if not condition:
        raise PackError


def pack_bytes(reader: PackReader, size: int) -> memoryview:
    pack_require(size <= len(reader.data) - reader.at)
    reader.at += size
    return reader.data[reader.at - size : reader.at]


def pack_word(reader: PackReader) -> int:
    return int.from_bytes(pack_bytes(reader, 4))


def pack_number(reader: PackReader, lowest: int, highest: int) -> int:
    number = int.from_bytes(pack_bytes(reader, 4), signed=True)
    pack_require(lowest <= number <= highest)
    return number


def pack_align(reader: PackReader) -> None:
    pack_bytes(reader, -reader.at % PACK_ALIGNMENT)


def pack_name(reader: PackReader) -> str:
    name, terminator, _ = bytes(pack_bytes(reader, NAME_BYTES)).partition(b"\0")
    pack_require(bool(name and terminator) and min(name) >= ord(" "))
    try:
        return name.decode()
    except UnicodeDecodeError:
        raise PackError from None


def pack_block(reader: PackReader) -> Block:
    offset = pack_number(reader, 0, MAX_PACK_NUMBER)
    pack_require(offset % PACK_ALIGNMENT == 0)
    return Block(offset, pack_number(reader, 0, MAX_PACK_NUMBER), pack_word(reader))


_TEXEL_BYTES = {TextureFormat.I8: 1, TextureFormat.RGB5A3: 2, TextureFormat.RGBA8: 4}


def pack_texture(reader: PackReader) -> Texture:
    number = pack_word(reader)
    pack_require(number in TILE_WIDTHS)
    format = TextureFormat(number)
    width = pack_number(reader, 1, MAX_TEXTURE_SIDE)
    height = pack_number(reader, 1, MAX_TEXTURE_SIDE)
    pack_require(width % TILE_WIDTHS[format] == 0 and height % TEXTURE_TILE_HEIGHT == 0)
    pack_align(reader)
    return Texture(format, width, height, pack_bytes(reader, width * height * _TEXEL_BYTES[format]))


def pack_picture(reader: PackReader, texture: Texture) -> Picture:
    x = pack_number(reader, 1, MAX_TEXTURE_SIDE)
    y = pack_number(reader, 1, MAX_TEXTURE_SIDE)
    width = pack_number(reader, 0, MAX_TEXTURE_SIDE)
    height = pack_number(reader, 0, MAX_TEXTURE_SIDE)
    pack_require(x + width < texture.width and y + height < texture.height)
    pack_require((width == 0) == (height == 0))
    return Picture(texture, x, y, width, height)
