"""The pack's pictures, as images."""

import numpy as np
from PIL import Image

from savage.bake.encoding import decode_picture
from savage.ui.pack import Picture, Texture
from savage.ui.pack_format import TILE_WIDTHS

TILE_HEIGHT = 4


def picture_image(picture: Picture, border: int = 0) -> Image.Image:
    """A picture and `border` texels around it, in RGBA with straight alpha.

    Only the tiles under it are decoded: an atlas is far larger than one of its glyphs.
    """
    texture, tile_width = picture.texture, TILE_WIDTHS[picture.texture.format]
    width, height = picture.width + 2 * border, picture.height + 2 * border
    column, x = divmod(picture.x - border, tile_width)
    row, y = divmod(picture.y - border, TILE_HEIGHT)
    columns, rows = -(-(x + width) // tile_width), -(-(y + height) // TILE_HEIGHT)
    grid = (texture.height // TILE_HEIGHT, texture.width // tile_width, -1)
    tiles = np.frombuffer(texture.data, np.uint8).reshape(grid)
    data = memoryview(tiles[row : row + rows, column : column + columns].tobytes())
    part = Texture(texture.format, columns * tile_width, rows * TILE_HEIGHT, data)
    return decode_picture(Picture(part, x, y, width, height))
