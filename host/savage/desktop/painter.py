"""Paints draw lists on a surface, touching only what changed since the last one."""

from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from savage.desktop.damage import changed_quads, merge_boxes
from savage.desktop.sprites import Art, Size, Source
from savage.ui.frame import SUBPIXELS, Frame, Quad, Sprite
from savage.ui.pack import Library
from savage.ui.platform import SCREEN_HEIGHT

WHITE = 0xFFFFFF
OPAQUE = 255
CACHE_PIXELS = 16_000_000  # in each half of the cache; 4 bytes each
LONGEST_SIDE = 8192  # of a quad

Tint = tuple[int, int, int, int]


class Stroke(NamedTuple):
    """A quad that is ready to paint: a surface, a tint to apply in place, or a plain colour."""

    box: Rect
    surface: Surface | None
    tint: Tint | None


class SurfaceCache:
    """Scaled and tinted sprites. When it is full, what was not used since it last filled goes."""

    def __init__(self) -> None:
        self._recent: dict[tuple[Source, Size, int, int], Surface] = {}
        self._older: dict[tuple[Source, Size, int, int], Surface] = {}
        self._pixels = 0

    def get(self, source: Source, size: Size, rgb: int = WHITE, alpha: int = OPAQUE) -> Surface:
        key = (source, size, rgb, alpha)
        if surface := self._recent.get(key):
            return surface
        if key in self._older:
            surface = self._older.pop(key)
        elif rgb == WHITE and alpha == OPAQUE:
            surface = source.scaled(size)
        else:
            surface = self.get(source, size).copy()
            surface.fill(premultiplied(rgb, alpha), special_flags=pygame.BLEND_RGBA_MULT)
        if self._pixels > CACHE_PIXELS:
            self._older, self._recent, self._pixels = self._recent, {}, 0
        self._recent[key] = surface
        self._pixels += size[0] * size[1]
        return surface


def premultiplied(rgb: int, alpha: int) -> Tint:
    red, green, blue = ((channel * alpha + 127) // 255 for channel in rgb.to_bytes(3))
    return red, green, blue, alpha


class Painter:
    """Stretches a frame over the whole of `canvas`, on which nothing else may paint."""

    def __init__(self, art: Art, canvas: Surface) -> None:
        self._art = art
        self._cache = SurfaceCache()
        self.use(canvas)

    def use(self, canvas: Surface) -> None:
        """Start afresh on another surface."""
        self.canvas = canvas
        self._width = 0
        self._quads: list[Quad] = []
        self._strokes: dict[Quad, Stroke] = {}

    def paint(self, frame: Frame, library: Library) -> list[Rect]:
        """Returns the parts of the canvas that it painted."""
        redrawn = self._art.changes(library)
        whole = self.canvas.get_rect()
        afresh = redrawn is None or frame.width != self._width
        if not afresh and not redrawn and frame.quads == self._quads:
            return []
        self._width = frame.width
        before = {} if afresh else self._strokes
        outdated = {quad for quad in before if quad.sprite in redrawn} if redrawn else set()
        for quad in outdated:
            before[quad] = self._stroke(quad)
        strokes = [before.get(quad) or self._stroke(quad) for quad in frame.quads]
        self._strokes = dict(zip(frame.quads, strokes, strict=True))
        if afresh:
            damage = [whole]
        else:
            changed = changed_quads(self._quads, frame.quads) | outdated
            boxes = [(before.get(quad) or self._strokes[quad]).box.clip(whole) for quad in changed]
            damage = merge_boxes([box for box in boxes if box], whole.height // 16)
        self._quads = list(frame.quads)

        boxes = [stroke.box for stroke in strokes]
        for area in damage:
            self.canvas.set_clip(area)
            self._apply([strokes[index] for index in area.collidelistall(boxes)], area)
        self.canvas.set_clip(None)
        return damage

    def _stroke(self, quad: Quad) -> Stroke:
        sprite, x, y, width, height, rgb, alpha = quad
        across, down = self.canvas.size
        wide, tall = self._width * SUBPIXELS, SCREEN_HEIGHT * SUBPIXELS
        left, top = (x * across + wide // 2) // wide, (y * down + tall // 2) // tall
        size = (
            ((x + width) * across + wide // 2) // wide - left,
            ((y + height) * down + tall // 2) // tall - top,
        )
        box = Rect((left, top), size)
        if sprite == Sprite.WHITE and min(size) > 0 and alpha > 0:
            return Stroke(box, None, premultiplied(rgb, alpha))
        if min(size) <= 0 or alpha <= 0 or max(size) > LONGEST_SIDE:
            return Stroke(Rect(0, 0, 0, 0), None, None)
        source = self._art.source(sprite, size)
        if sprite == Sprite.BACKDROP and alpha == OPAQUE:
            # Its colour drifts, and a tinted copy for each step would fill the cache.
            return Stroke(box, self._cache.get(source, size), premultiplied(rgb, alpha))
        return Stroke(box, self._cache.get(source, size, rgb, alpha), None)

    def _apply(self, strokes: list[Stroke], area: Rect) -> None:
        blit, fill = self.canvas.blit, self.canvas.fill
        for box, surface, tint in strokes:
            if surface is not None:
                blit(surface, box, None, pygame.BLEND_PREMULTIPLIED)
                if tint is not None:
                    fill(tint, box.clip(area), pygame.BLEND_RGB_MULT)
            elif tint is not None and tint[3] == OPAQUE:
                fill(tint, box.clip(area))
            elif tint is not None:
                fill((OPAQUE - tint[3],) * 3, box.clip(area), pygame.BLEND_RGB_MULT)
                fill(tint, box.clip(area), pygame.BLEND_RGB_ADD)
