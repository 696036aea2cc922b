"""Paints draw lists on a surface, touching only what changed since the last one."""

from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from savage.desktop.damage import changed_quads, merge_boxes
from savage.desktop.sprites import Art
from savage.desktop.surfaces import OPAQUE, WHITE, SurfaceCache, Tint, premultiplied
from savage.ui.frame import SUBPIXELS, Frame, Quad, Sprite
from savage.ui.pack import Library
from savage.ui.platform import SCREEN_HEIGHT

LONGEST_SIDE = 8192  # of a quad


class Stroke(NamedTuple):
    """A quad that is ready to paint: a surface, a tint to apply in place, or a plain colour."""

    box: Rect
    surface: Surface | None
    tint: Tint | None


class Painter:
    """Stretches a frame over the whole of `canvas`, on which nothing else may paint.

    If `hurried`, a frame with too many new sprites scales some roughly and the next ones mend them.
    """

    def __init__(self, art: Art, canvas: Surface, hurried: bool = False) -> None:
        self._art = art
        self._cache = SurfaceCache(hurried)
        self.use(canvas)

    def use(self, canvas: Surface) -> None:
        """Start afresh on another surface."""
        self.canvas = canvas
        self._width = 0
        self._quads: list[Quad] = []
        self._strokes: dict[Quad, Stroke] = {}
        self.rough: set[Quad] = set()

    def paint(self, frame: Frame, library: Library) -> list[Rect]:
        """Returns the parts of the canvas that it painted."""
        redrawn = self._art.changes(library)
        whole = self.canvas.get_rect()
        afresh = redrawn is None or frame.width != self._width
        if not afresh and not redrawn and not self.rough and frame.quads == self._quads:
            return []
        self._width = frame.width
        self._cache.begin_frame()
        before = {} if afresh else self._strokes
        outdated = {quad for quad in before if quad.sprite in redrawn} if redrawn else set()
        strokes = [before.get(quad) or self._stroke(quad) for quad in frame.quads]
        self._strokes = dict(zip(frame.quads, strokes, strict=True))
        self.rough = (self.rough | outdated) & self._strokes.keys()
        if mended := self._mend():
            strokes = [self._strokes[quad] for quad in frame.quads]
        if afresh:
            damage = [whole]
        else:
            changed = changed_quads(self._quads, frame.quads) | mended
            boxes = [(before.get(quad) or self._strokes[quad]).box.clip(whole) for quad in changed]
            damage = merge_boxes([box for box in boxes if box], whole.height // 16)
        self._quads = list(frame.quads)

        boxes = [stroke.box for stroke in strokes]
        for area in damage:
            self.canvas.set_clip(area)
            self._apply([strokes[index] for index in area.collidelistall(boxes)], area)
        self.canvas.set_clip(None)
        return damage

    def _mend(self) -> set[Quad]:
        """Replace rough and outdated strokes, while the frame has time."""
        mended = set()
        for quad in list(self.rough):
            if self._cache.spent:
                break
            self.rough.remove(quad)
            self._strokes[quad] = self._stroke(quad)
            mended.add(quad)
        return mended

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
        source, tint = self._art.source(sprite, size), None
        if sprite == Sprite.BACKDROP and alpha == OPAQUE:
            # Its colour drifts, and a tinted copy for each step would fill the cache.
            tint, rgb = premultiplied(rgb, alpha), WHITE
        surface, smooth = self._cache.get(source, size, rgb, alpha)
        if not smooth:
            self.rough.add(quad)
        return Stroke(box, surface, tint)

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
