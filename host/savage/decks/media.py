"""Whether a picture or a font can be used. Verdicts are kept until the file changes."""

import functools
import io
import struct
import warnings
from pathlib import Path
from typing import BinaryIO

from PIL import Image, ImageFont

from savage.decks.model import MAX_FONT_BYTES, MAX_PICTURE_SIDE

PICTURE_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP")
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".gif", ".bmp", ".tif", ".tiff", ".webp")
FONT_SUFFIXES = (".ttf", ".otf", ".ttc")
_FONT_MARKS = (b"\0\1\0\0", b"OTTO", b"true")


def picture_fault(path: Path) -> str | None:
    """The key of the message that says what is wrong, if anything is."""
    status = path.stat()
    return _picture_fault(path, status.st_mtime_ns, status.st_size)


@functools.lru_cache(maxsize=1 << 15)
def _picture_fault(path: Path, _changed: int, _size: int) -> str | None:
    with path.open("rb") as file, warnings.catch_warnings(action="ignore"):
        try:
            picture = Image.open(file, formats=PICTURE_FORMATS)
            if max(picture.size) > MAX_PICTURE_SIDE:
                return "huge picture"
            if picture.format == "PNG":
                picture.verify()  # its checksums tell, with no need to decode it
            elif picture.format not in ("JPEG", "MPO") or not _ends_as_jpeg(file):
                picture.draft(None, (1, 1))
                picture.load()
        except Image.DecompressionBombError:
            return "huge picture"
        except Exception:  # each of Pillow's decoders has its own way to fail
            return "broken picture"
    return None


def _ends_as_jpeg(file: BinaryIO) -> bool:
    """A decoder reads past any damage to a JPEG but a lost end, so this spares decoding it."""
    file.seek(-2, io.SEEK_END)
    return file.read() == b"\xff\xd9"


def font_fault(path: Path) -> str | None:
    """The key of the message that says what is wrong, if anything is."""
    if path.stat().st_size > MAX_FONT_BYTES:
        return "huge font"
    data = path.read_bytes()
    try:
        if _is_whole(data):
            ImageFont.truetype(io.BytesIO(data), 16).getmask("A7")
            return None
    except (OSError, struct.error):
        pass
    return "broken font"


def _is_whole(font: bytes) -> bool:
    """Whether every table is inside the file: FreeType opens a cut-off font and draws blanks."""
    start = struct.unpack_from(">I", font, 12)[0] if font.startswith(b"ttcf") else 0
    mark, tables = struct.unpack_from(">4sH", font, start)
    return mark in _FONT_MARKS and all(
        sum(struct.unpack_from(">II", font, start + 20 + 16 * table)) <= len(font)
        for table in range(tables)
    )
