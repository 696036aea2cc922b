"""Sprites that have been scaled and tinted, kept for the frames that follow."""

import functools
from collections import OrderedDict
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor

import pygame
from pygame import Surface

from savage.desktop.sprites import Size, Source

WHITE = 0xFFFFFF
OPAQUE = 255
CACHE_PIXELS = 12_000_000  # 4 bytes each
FRAME_EFFORT = 60_000  # the smooth scaling that any frame has time for
POLISHED_PIXELS = 150_000

Tint = tuple[int, int, int, int]
Wanted = tuple[Source, Size, int, int]  # and its rgb and alpha


@functools.lru_cache(1024)
def premultiplied(rgb: int, alpha: int) -> Tint:
    red, green, blue = ((channel * alpha + 127) // 255 for channel in rgb.to_bytes(3))
    return red, green, blue, alpha


class SurfaceCache:
    """When it is full, what has gone longest unused makes room."""

    def __init__(self, hurried: bool) -> None:
        self._surfaces: OrderedDict[Wanted, Surface] = OrderedDict()  # in the order of use
        self._pixels = 0
        self._hurried = hurried
        self._effort = 0
        self._polisher = ThreadPoolExecutor(1, "polish")  # smoothscale lets other threads run
        self._polishing: Future[dict[Wanted, Surface]] | None = None

    def begin_frame(self) -> None:
        self._effort = 0
        if self._polishing and self._polishing.done():
            for wanted, surface in self._polishing.result().items():
                self._keep(wanted, surface)
            self._polishing = None

    def get(self, wanted: Wanted) -> tuple[Surface, bool]:
        """Also tells whether it is smooth. One that is not is not kept."""
        if surface := self._surfaces.get(wanted):
            self._surfaces.move_to_end(wanted)
            return surface, True
        source, size, rgb, alpha = wanted
        if self._hurried and not self.has_smooth(wanted):
            effort = source.effort(size)
            if self._effort + effort > FRAME_EFFORT:
                return _tinted(source.roughly_scaled(size), rgb, alpha), False
            self._effort += effort
        return self._smooth(wanted), True

    def polish(self, wishes: Iterable[Wanted]) -> None:
        """Have these scaled smoothly in the background, unless others still are."""
        if self._polishing is None:
            plain = dict.fromkeys((source, size) for source, size, _, _ in wishes)
            self._polishing = self._polisher.submit(_scale_some, list(plain))

    def foresee(self, wanted: Wanted) -> None:
        """Tint now what may soon be wanted, if it needs no scaling."""
        if self._hurried and self.has_smooth(wanted):
            self._smooth(wanted)

    def has_smooth(self, wanted: Wanted) -> bool:
        return wanted in self._surfaces or (*wanted[:2], WHITE, OPAQUE) in self._surfaces

    def _smooth(self, wanted: Wanted) -> Surface:
        source, size, rgb, alpha = wanted
        if surface := self._surfaces.get(wanted):
            return surface
        if rgb == WHITE and alpha == OPAQUE:
            return self._keep(wanted, source.scaled(size))
        plain = self._smooth((source, size, WHITE, OPAQUE))
        return self._keep(wanted, _tinted(plain.copy(), rgb, alpha))

    def _keep(self, wanted: Wanted, surface: Surface) -> Surface:
        if wanted not in self._surfaces:
            self._pixels += surface.width * surface.height
        self._surfaces[wanted] = surface
        while self._pixels > CACHE_PIXELS and len(self._surfaces) > 1:
            oldest = self._surfaces.popitem(last=False)[1]
            self._pixels -= oldest.width * oldest.height
        return surface


def _scale_some(wishes: list[tuple[Source, Size]]) -> dict[Wanted, Surface]:
    """No more than one frame can then paint."""
    done, pixels = {}, 0
    for source, size in wishes:
        if pixels < POLISHED_PIXELS:
            done[source, size, WHITE, OPAQUE] = source.scaled(size)
            pixels += size[0] * size[1]
    return done


def _tinted(surface: Surface, rgb: int, alpha: int) -> Surface:
    if rgb != WHITE or alpha != OPAQUE:
        surface.fill(premultiplied(rgb, alpha), special_flags=pygame.BLEND_RGBA_MULT)
    return surface
