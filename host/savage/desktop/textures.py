"""The pack's pictures, as images."""

import numpy as np
from PIL import Image

from savage.base.media import TEXTURE_TILE_HEIGHT, TILE_WIDTHS, Picture, Texture
from savage.base.texels import decode_picture


def picture_image(picture: Picture, border: int = 0) -> Image.Image:
    """A picture and `border` texels around it, in RGBA with straight alpha.

    Only the tiles under it are decoded: an atlas is far larger than one of its glyphs.
    """
    texture, tile_width = picture.texture, TILE_WIDTHS[picture.texture.format]
    width, height = picture.width + 2 * border, picture.height + 2 * border
    column, x = divmod(picture.x - border, tile_width)
    row, y = divmod(picture.y - border, TEXTURE_TILE_HEIGHT)
    columns, rows = -(-(x + width) // tile_width), -(-(y + height) // TEXTURE_TILE_HEIGHT)
    grid = (texture.height // TEXTURE_TILE_HEIGHT, texture.width // tile_width, -1)
    tiles = np.frombuffer(texture.data, np.uint8).reshape(grid)
    data = memoryview(tiles[row : row + rows, column : column + columns].tobytes())
    part = Texture(texture.format, columns * tile_width, rows * TEXTURE_TILE_HEIGHT, data)
    return decode_picture(Picture(part, x, y, width, height))
