"""Sprites at any size: sampled from the pack as the Wii does, or drawn again to be sharp."""

import zlib
from typing import Protocol

import pygame
from PIL import Image

from savage.base.media import Picture, TextureFormat
from savage.base.texels import decode_picture
from savage.ports.media import Media, find_sprite

Size = tuple[int, int]
Likeness = tuple[int, int, int]

CALL_EFFORT = 4000  # what scaling costs however small the sprite, in pixels


class Source(Protocol):
    """One sprite's pixels. Every surface here has premultiplied alpha."""

    def scaled(self, size: Size) -> pygame.Surface: ...

    def effort(self, size: Size) -> int:
        """What `scaled` costs, in pixels, beyond what `roughly_scaled` does."""
        ...

    def roughly_scaled(self, size: Size) -> pygame.Surface: ...


class Art(Protocol):
    """Where a painter gets its sprites."""

    def source(self, sprite: int, size: Size) -> Source: ...

    def changes(self, media: Media) -> set[int] | None:
        """Called before each frame: the sprites that now look different, or None if any may."""
        ...


def to_surface(image: Image.Image) -> pygame.Surface:
    """In the window's own byte order, for which pygame has its fast blits."""
    data = bytearray(image.convert("RGBA").convert("RGBa").tobytes("raw", "BGRa"))
    return pygame.image.frombuffer(data, image.size, "BGRA")


class Texels:
    """A picture of the pack, sampled as the GPU does: bilinear, at the centre of each pixel,
    or of each quarter of it when a coloured picture is at under half its size.
    """

    def __init__(self, picture: Picture) -> None:
        # Pillow would premultiply RGBA before sampling it; the GPU does not.
        image = decode_picture(picture, border=1)
        self._image = Image.frombytes("CMYK", image.size, image.tobytes())
        self._averaged_below = (
            0 if picture.texture.format == TextureFormat.I8 else picture.height / 2
        )

    def scaled(self, size: Size) -> pygame.Surface:
        box = (1, 1, self._image.width - 1, self._image.height - 1)
        samples = 2 if size[1] < self._averaged_below else 1
        grid = (size[0] * samples, size[1] * samples)
        sampled = self._image.transform(
            grid, Image.Transform.EXTENT, box, Image.Resampling.BILINEAR
        ).reduce(samples)
        return to_surface(Image.frombytes("RGBA", size, sampled.tobytes()))

    def effort(self, size: Size) -> int:
        return 0  # the Wii's picture is never rough

    roughly_scaled = scaled


class Drawing:
    """A large image, averaged down to each size."""

    def __init__(self, image: Image.Image) -> None:
        self.size = image.size
        self._surface = to_surface(image)

    def scaled(self, size: Size) -> pygame.Surface:
        surface = pygame.transform.smoothscale(self._surface, size)
        if size[0] < self.size[0] or size[1] < self.size[1]:
            # Shrinking loses up to three levels of 255, which would let cards show through.
            lost = surface.copy()
            lost.fill((3, 3, 3, 3), special_flags=pygame.BLEND_RGBA_MULT)
            surface.blit(lost, (0, 0), special_flags=pygame.BLEND_RGBA_ADD)
        return surface

    def effort(self, size: Size) -> int:
        return self.size[0] * self.size[1] + size[0] * size[1] + CALL_EFFORT

    def roughly_scaled(self, size: Size) -> pygame.Surface:
        return pygame.transform.scale(self._surface, size)


class PackPictures:
    """Tells pictures apart by content, so that caches outlive a change of deck."""

    def __init__(self) -> None:
        self._media = Media()
        self._generation = -1
        self._checksums: dict[int, int] = {}  # by the texture's identity

    def follow(self, media: Media) -> bool:
        """True if the sprites are not those of the last call."""
        if media is self._media and media.generation == self._generation:
            return False
        self._media, self._generation = media, media.generation
        self._checksums.clear()
        return True

    def find(self, sprite: int) -> tuple[Picture, Likeness]:
        picture = find_sprite(self._media, sprite)
        texture = id(picture.texture)
        if texture not in self._checksums:
            self._checksums[texture] = zlib.crc32(picture.texture.data)
        return picture, (self._checksums[texture], picture.x, picture.y)


class WiiArt:
    """The pack's own textures."""

    def __init__(self) -> None:
        self._pictures = PackPictures()
        self._sources: dict[int, Texels] = {}

    def changes(self, media: Media) -> set[int] | None:
        if self._pictures.follow(media):
            self._sources.clear()
            return None
        return set()

    def source(self, sprite: int, size: Size) -> Source:
        if sprite not in self._sources:
            self._sources[sprite] = Texels(self._pictures.find(sprite)[0])
        return self._sources[sprite]
