"""A colour's symbol that the artist supplies, as a shape that any style can ink."""

import functools
from typing import NamedTuple

import numpy as np
from PIL import Image

from savage.bake import icons
from savage.bake.cache import Source
from savage.bake.pictures import load_whole
from savage.bake.shapes import Part, Shape


class Silhouette(NamedTuple):
    """What is opaque in a picture or, if all of it is, what differs from its corner."""

    source: Source

    def mask(self, pixels: int) -> Image.Image:
        return _mask(self.source, pixels)


@functools.lru_cache(maxsize=24)
def _mask(source: Source, pixels: int) -> Image.Image:
    picture = load_whole(source, (pixels, pixels)).convert("RGBA")
    mask = picture.getchannel("A")
    if np.asarray(mask).min() == 255:
        levels = np.asarray(picture, np.int16)
        difference = np.abs(levels - levels[0, 0]).max(axis=2)
        share = (difference - 24) / max(difference.max() / 2 - 24, 1)
        mask = Image.fromarray((share.clip(0, 1) * 255).astype(np.uint8))
    return mask.crop(mask.getbbox())


def symbol_shape(symbol: int | Silhouette) -> Shape:
    """Within a unit of the origin."""
    if isinstance(symbol, int):
        return icons.SYMBOLS[symbol]
    size = symbol.mask(128).size
    x, y = (0.92 * side / max(size) for side in size)
    return (Part(((-x, -y), (x, -y), (x, y), (-x, y)), stencil=symbol),)
