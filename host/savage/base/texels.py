"""The GPU's tiled textures, as images."""

import numpy as np
from PIL import Image

from savage.base.media import TILE_WIDTHS, Picture, TextureFormat


def decode_picture(picture: Picture) -> Image.Image:
    """What the GPU would show of a picture, as RGBA."""
    format, width, height, data = picture.texture
    raw = np.frombuffer(data, np.uint8)
    if format == TextureFormat.I8:
        bands = [np.full_like(raw, 255)] * 3 + [raw]
    elif format == TextureFormat.RGBA8:
        halves = raw.reshape(-1, 2, 16, 2)
        bands = [halves[:, half, :, byte] for half, byte in ((0, 1), (1, 0), (1, 1), (0, 0))]
    else:
        words = raw.view(">u2").astype(np.int32)
        opaque = words >= 0x8000
        fives = [words >> shift & 31 for shift in (10, 5, 0)]
        fours = [words >> shift & 15 for shift in (8, 4, 0)]
        bands = [
            np.where(opaque, a << 3 | a >> 2, b * 17) for a, b in zip(fives, fours, strict=True)
        ]
        bands.append(np.where(opaque, 255, (words >> 12) * 73 >> 1))
    tile = TILE_WIDTHS[format]
    tiles = (
        np.stack(bands, axis=-1).astype(np.uint8).reshape(height // 4, width // tile, 4, tile, 4)
    )
    image = Image.fromarray(tiles.swapaxes(1, 2).reshape(height, width, 4))
    return image.crop((picture.x, picture.y, picture.x + picture.width, picture.y + picture.height))
