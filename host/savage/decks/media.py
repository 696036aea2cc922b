"""Whether a picture or a font can be used. Verdicts are kept until the file changes."""

import functools
import io
import struct
import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import BinaryIO, NamedTuple

from PIL import ExifTags, Image, ImageFont, UnidentifiedImageError

from savage.decks.large_webp import decode_webp, is_large_webp
from savage.decks.model import MAX_FONT_BYTES, MAX_PICTURE_SIDE, MAX_SVG_BYTES
from savage.decks.svg import Svg

PICTURE_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP")
PICTURE_SUFFIXES = (
    ".png",
    ".jpg",
    ".jpeg",
    ".jfif",
    ".gif",
    ".bmp",
    ".tif",
    ".tiff",
    ".webp",
    ".svg",
)
FONT_SUFFIXES = (".ttf", ".otf", ".ttc")
_FONT_MARKS = (b"\0\1\0\0", b"OTTO", b"true")


class Facts(NamedTuple):
    fault: str | None = None  # the key of the message that says what is wrong
    size: tuple[int, int] = (1, 1)  # upright; of an SVG, only the proportions
    notes: Mapping[str, str] = {}  # a PNG's text chunks
    is_svg: bool = False
    has_links: bool = False  # to other files, which are left out


def picture_facts(path: Path) -> Facts:
    status = path.stat()
    return _picture_facts(path, status.st_mtime_ns, status.st_size)


def picture_fault(path: Path) -> str | None:
    return picture_facts(path).fault


@functools.lru_cache(maxsize=1 << 15)
def _picture_facts(path: Path, _changed: int, size: int) -> Facts:
    with path.open("rb") as file, warnings.catch_warnings(action="ignore"):
        try:
            picture = Image.open(file, formats=PICTURE_FORMATS)
        except UnidentifiedImageError:
            return _svg_facts(path, size)
        except Image.DecompressionBombError:
            return Facts("huge picture")
        except Exception:  # each of Pillow's decoders has its own way to fail
            return Facts("broken picture")
        if max(picture.size) > MAX_PICTURE_SIDE:
            return Facts("huge picture")
        try:
            return _raster_facts(picture, file, path)
        except Exception:
            return Facts("broken picture")


def _svg_facts(path: Path, size: int) -> Facts:
    if size > MAX_SVG_BYTES and path.suffix.lower() == ".svg":
        return Facts("huge drawing")
    try:
        drawing = Svg(path)
        return Facts(size=drawing.draw(256, 256).size, is_svg=True, has_links=drawing.has_links)
    except ValueError:
        return Facts("broken picture")


def _raster_facts(picture: Image.Image, file: BinaryIO, path: Path) -> Facts:
    size, info = picture.size, picture.info
    notes = {str(key): text for key, text in info.items() if str(key).startswith("savage")}
    if picture.format == "PNG":
        picture.verify()  # its checksums tell, with no need to decode it
        return Facts(None, size, notes)
    if is_large_webp(picture):
        decode_webp(picture, path, (8, 8))
    elif picture.format not in ("JPEG", "MPO") or not _ends_as_jpeg(file):
        picture.draft(None, (1, 1))
        picture.load()
    turned = "exif" in info and picture.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8)
    return Facts(None, size[::-1] if turned else size)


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
