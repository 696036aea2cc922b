"""Sprites that have been scaled and tinted, kept for the frames that follow."""

import pygame
from pygame import Surface

from savage.desktop.sprites import Size, Source

WHITE = 0xFFFFFF
OPAQUE = 255
CACHE_PIXELS = 12_000_000  # 4 bytes each
FRAME_EFFORT = 250_000  # pixels of smooth scaling: about a millisecond

Tint = tuple[int, int, int, int]


def premultiplied(rgb: int, alpha: int) -> Tint:
    red, green, blue = ((channel * alpha + 127) // 255 for channel in rgb.to_bytes(3))
    return red, green, blue, alpha


class SurfaceCache:
    """When it is full, what has gone longest unused makes room."""

    def __init__(self, hurried: bool) -> None:
        self._surfaces: dict[tuple[Source, Size, int, int], Surface] = {}  # in the order of use
        self._pixels = 0
        self._hurried = hurried
        self._effort = 0

    @property
    def spent(self) -> bool:
        """Whether this frame has done all the smooth scaling that it has time for."""
        return self._hurried and self._effort >= FRAME_EFFORT

    def begin_frame(self) -> None:
        self._effort = 0

    def get(self, source: Source, size: Size, rgb: int, alpha: int) -> tuple[Surface, bool]:
        """Also tells whether it is smooth. One that is not is only for this frame."""
        key = (source, size, rgb, alpha)
        if surface := self._surfaces.pop(key, None):
            self._surfaces[key] = surface
            return surface, True
        if rgb != WHITE or alpha != OPAQUE:
            surface, smooth = self.get(source, size, WHITE, OPAQUE)
            surface = surface.copy() if smooth else surface
            surface.fill(premultiplied(rgb, alpha), special_flags=pygame.BLEND_RGBA_MULT)
        elif self.spent:
            surface, smooth = source.roughly_scaled(size), False
        else:
            surface, smooth = source.scaled(size), True
            self._effort += source.effort(size)
        if smooth:
            self._surfaces[key] = surface
            self._pixels += size[0] * size[1]
        while self._pixels > CACHE_PIXELS:
            oldest = self._surfaces.pop(next(iter(self._surfaces)))
            self._pixels -= oldest.width * oldest.height
        return surface, smooth
