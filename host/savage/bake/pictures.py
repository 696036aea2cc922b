"""The user's pictures, in any size and mode, brought down to a card's size in bounded memory."""

import functools
import io
import math
import threading
import warnings
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import ExifTags, Image, ImageCms

from savage.bake.cache import Source
from savage.bake.canvas import Size
from savage.decks.large_webp import decode_webp, is_large_webp
from savage.decks.media import picture_facts
from savage.decks.model import MAX_PICTURE_SIDE, Finish
from savage.decks.svg import Svg
from savage.errors import UserError
from savage.language import say

Area = tuple[float, float, float, float]

_PIXEL_ART_SIDE, _PIXEL_ART_COLORS = 96, 256
_WITHIN_EDGE = 61 / 64
_STRIP_PIXELS = 2**20
_LARGE_PIXELS = 12 * 2**20
# The largest picture takes 256 MB. One thread decodes all such, in turn and in the same memory.
_large_pictures = ThreadPoolExecutor(1)
_one_sheet = threading.Lock()
_last_sheet: dict[tuple[Source, Size], Image.Image] = {}
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

# A camera's damaged notes do not spoil its picture.
warnings.filterwarnings("ignore", message=".*EXIF.*", module="PIL")


class Clipping(NamedTuple):
    """A whole picture, or one cell of a sheet."""

    source: Source
    grid: Size | None = None  # a sheet's columns and rows
    cell: Size = (0, 0)
    template: bool = False  # the sheet is ours, so the cell is a whole card, however stretched
    finish: Finish = Finish()


def _eight_bits(strip: Image.Image) -> Image.Image:
    """Premultiplied RGBa, or CMYK, which keeps until its profile has been applied."""
    if strip.mode.startswith("I") or strip.mode == "F":
        values = np.asarray(strip)
        grey = values * 255 if strip.mode == "F" else values >> 8
        clear = strip.info.get("transparency")
        strip = Image.fromarray(grey.clip(0, 255).astype(np.uint8))
        if isinstance(clear, int):
            strip.putalpha(Image.fromarray(values != clear))
    return strip if strip.mode == "CMYK" else strip.convert("RGBA").convert("RGBa")


def _reduce(image: Image.Image, factor: int) -> Image.Image:
    """A strip at a time, so that there is never a second copy of the whole picture."""
    if image.mode == "RGB" and not image.has_transparency_data:
        return image.reduce(factor)
    size = (math.ceil(image.width / factor), math.ceil(image.height / factor))
    small = Image.new("CMYK" if image.mode == "CMYK" else "RGBa", size)
    rows = factor * max(1, _STRIP_PIXELS // (image.width * factor))
    for top in range(0, image.height, rows):
        strip = image.crop((0, top, image.width, min(top + rows, image.height)))
        small.paste(_eight_bits(strip).reduce(factor), (0, top // factor))
    return small


@functools.lru_cache(maxsize=4)
def _to_srgb(profile: bytes, mode: str) -> ImageCms.ImageCmsTransform | None:
    """None if the profile is broken, or is for another kind of picture."""
    try:
        given = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        target = "RGB" if mode == "CMYK" else mode
        return ImageCms.buildTransform(
            given, ImageCms.createProfile("sRGB"), mode, target, flags=ImageCms.Flags.NOCACHE
        )
    except (OSError, ImageCms.PyCMSError):
        return None


def _decode(image: Image.Image, path: Path, wanted: Size) -> Image.Image:
    """Upright and in sRGB; if it was larger than `wanted`, still at least that large."""
    if not is_large_webp(image):
        image.load()
    orientation = image.getexif().get(ExifTags.Base.Orientation, 1)
    width, height = wanted[::-1] if orientation in (5, 6, 7, 8) else wanted
    factor = max(1, min(image.width // width, image.height // height))
    if is_large_webp(image):
        small = decode_webp(image, path, (image.width // factor, image.height // factor))
    else:
        small = _reduce(image, factor)
    profile = image.info.get("icc_profile")
    image.close()
    if small.mode == "RGBa":
        small = small.convert("RGBA")
    if profile and (transform := _to_srgb(profile, small.mode)):
        small = transform.apply(small)
    if orientation in _TURNS:
        small = small.transpose(_TURNS[orientation])
    return small.convert("RGB") if small.mode == "CMYK" else small


def _draw_svg(path: Path, shape: Size, wanted: Size) -> Image.Image:
    scale = max(wanted[0] / shape[0], wanted[1] / shape[1])
    scale = min(scale, math.sqrt(_LARGE_PIXELS / (shape[0] * shape[1])))
    return Svg(path).draw(math.ceil(shape[0] * scale), math.ceil(shape[1] * scale))


def load_whole(source: Source, wanted: Size) -> Image.Image:
    try:
        if (facts := picture_facts(source.path)).is_svg:
            return _draw_svg(source.path, facts.size, wanted)
        with Image.open(source.path) as image:
            if max(image.size) > MAX_PICTURE_SIDE:
                raise ValueError(f"{image.width}×{image.height}")
            pixels = image.width * image.height
            image.draft(None, (max(wanted), max(wanted)))
            if not image.info.get("progressive"):  # such a JPEG is held whole even for a draft
                pixels = image.width * image.height
            if pixels > _LARGE_PIXELS:
                _last_sheet.clear()
                return _large_pictures.submit(_decode, image, source.path, wanted).result()
            return _decode(image, source.path, wanted)
    except (OSError, ValueError, SyntaxError, EOFError, Image.DecompressionBombError) as error:
        problem = say(es="no se puede leer la imagen", en="cannot read the picture")
        raise UserError(f"{source.path}: {problem} ({error})") from error


def _is_pixel_art(picture: Image.Image) -> bool:
    """Smaller than the Wii's card, and in few colours."""
    return max(picture.size) <= _PIXEL_ART_SIDE and picture.getcolors(_PIXEL_ART_COLORS) is not None


def _resize(picture: Image.Image, size: Size, area: Area, crisp: bool) -> Image.Image:
    if not crisp:
        return picture.resize(size, Image.Resampling.LANCZOS, area)
    # Whole squares first, so that no pixel ends up wider than its neighbour.
    times = max(1, min(math.ceil(size[1] / (area[3] - area[1])), 2048 // max(picture.size)))
    larger = (picture.width * times, picture.height * times)
    left, top, right, bottom = (edge * times for edge in area)
    squares = picture.resize(larger, Image.Resampling.NEAREST)
    return squares.resize(size, Image.Resampling.BOX, (left, top, right, bottom))


def _fit(picture: Image.Image, size: Size, fit: str, crisp: bool) -> Image.Image:
    width, height = picture.size
    area: Area = (0, 0, width, height)
    if fit == "encajar":
        scale = min(size[0] / width, size[1] / height) * _WITHIN_EDGE
        inner = (max(1, round(width * scale)), max(1, round(height * scale)))
        card = Image.new("RGBA", size)
        corner = ((size[0] - inner[0]) // 2, (size[1] - inner[1]) // 2)
        card.paste(_resize(picture, inner, area, crisp), corner)
        return card
    if fit == "recortar":
        scale = max(size[0] / width, size[1] / height)
        x, y = max(0, width - size[0] / scale) / 2, max(0, height - size[1] / scale) / 2
        area = (x, y, width - x, height - y)
    return _resize(picture, size, area, crisp)


def _cell(clipping: Clipping, grid: Size, wanted: Size) -> Image.Image:
    (columns, rows), (column, row) = grid, clipping.cell
    key = (clipping.source, (wanted[0] * columns, wanted[1] * rows))
    with _one_sheet:
        if (sheet := _last_sheet.get(key)) is None:
            _last_sheet.clear()  # first, so that there are never two
            sheet = _last_sheet[key] = load_whole(*key)
    left, right = (round(sheet.width * n / columns) for n in (column, column + 1))
    top, bottom = (round(sheet.height * n / rows) for n in (row, row + 1))
    return sheet.crop((left, top, max(right, left + 1), max(bottom, top + 1)))


def load_clipping(clipping: Clipping, size: Size) -> Image.Image | None:
    """RGBA of that size. None for a cell that was left clear."""
    # Twice the size leaves the last, careful step something to work with.
    detail, finish = 2 if size[1] < 400 else 1, clipping.finish
    wanted = (size[0] * detail, size[1] * detail)
    if not clipping.grid:
        picture = load_whole(clipping.source, wanted).convert("RGBA")
    elif not (picture := _cell(clipping, clipping.grid, wanted).convert("RGBA")).getbbox():
        return None
    crisp = finish.crisp == "si" if finish.crisp else _is_pixel_art(picture)
    return _fit(picture, size, "estirar" if clipping.template else finish.fit, crisp)
