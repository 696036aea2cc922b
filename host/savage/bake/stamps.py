"""PNGs that say they are ours, so that one which somebody has painted over is never replaced."""

import io
import zlib
from collections.abc import Mapping
from pathlib import Path

from PIL import Image, PngImagePlugin

_NOTE = "savage-pixels"


def stamped_png(image: Image.Image, notes: Mapping[str, str], dpi: int = 96) -> bytes:
    file, info = io.BytesIO(), PngImagePlugin.PngInfo()
    for key, text in {**notes, _NOTE: str(zlib.crc32(image.tobytes()))}.items():
        info.add_text(key, text)
    image.save(file, "PNG", pnginfo=info, dpi=(dpi, dpi))
    return file.getvalue()


def is_untouched(path: Path) -> bool:
    try:
        with Image.open(path, formats=["PNG"]) as image:
            return _NOTE in image.info and image.info[_NOTE] == str(zlib.crc32(image.tobytes()))
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        return False
