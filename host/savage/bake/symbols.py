"""A colour's symbol as a shape that any style can ink: a usual one, a suit or the artist's own."""

import functools
from typing import NamedTuple

import numpy as np
from PIL import Image

from savage.bake import icons
from savage.bake.cache import Source
from savage.bake.pictures import load_whole
from savage.bake.shapes import Part, Shape
from savage.bake.suits import SUITS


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


#: A number is one of the usual twelve, and a name is a suit.
Symbol = int | str | Silhouette


def symbol_shape(symbol: Symbol) -> Shape:
    """Within a unit of the origin."""
    if isinstance(symbol, int):
        return icons.SYMBOLS[symbol]
    if isinstance(symbol, str):
        return SUITS[symbol].symbol
    size = symbol.mask(128).size
    x, y = (0.92 * side / max(size) for side in size)
    return (Part(((-x, -y), (x, -y), (x, y), (-x, y)), stencil=symbol),)
