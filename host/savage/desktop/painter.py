"""Paints draw lists on a surface, touching only what changed since the last one."""

import functools
from collections.abc import Callable

import pygame
from pygame import Rect, Surface

from savage.desktop.damage import changed_quads, cover
from savage.desktop.sprites import Art, Size
from savage.desktop.strokes import Stroke, paint_area
from savage.desktop.surfaces import OPAQUE, SurfaceCache, Wanted, premultiplied
from savage.ports.frame import SUBPIXELS, Frame, Quad
from savage.ports.media import (
    BACK_SPRITE,
    BACKDROP_SPRITE,
    FIRST_CARD_SPRITE,
    FIRST_GLYPH_SPRITE,
    WHITE_SPRITE,
    Media,
    find_sprite,
)
from savage.ports.platform import NARROW_WIDTH, SCREEN_HEIGHT

WII_SIZE = (NARROW_WIDTH, SCREEN_HEIGHT)
LONGEST_SIDE = 8192  # of a quad
MOST_CHANGES = 500  # with more quads changed, it is another screen
QUIET_PIXELS = 700_000  # a frame that paints fewer has time to spare


def new_canvas(size: Size) -> pygame.Surface:
    return pygame.Surface(size, 0, 32, (0xFF0000, 0xFF00, 0xFF, 0))


def _nearest_pixel(pixels: int, length: int) -> Callable[[int], int]:
    """Rounds a quad's edge, along a side that is `length` in the draw list's space."""
    units = length * SUBPIXELS
    return functools.cache(lambda edge: (edge * pixels + units // 2) // units)


class Painter:
    """Stretches a frame over the whole of `canvas`, on which nothing else may paint.

    If `hurried`, a frame with many new sprites scales some roughly, and the next ones mend them.
    `dimmed` is the tint of a card that cannot be played.
    """

    def __init__(
        self, art: Art, canvas: Surface, hurried: bool = False, dimmed: int = 0xFFFFFF
    ) -> None:
        self._dimmed = dimmed
        self._art = art
        self._cache = SurfaceCache(hurried)
        self.use(canvas)

    def use(self, canvas: Surface) -> None:
        """Start afresh on another surface."""
        self.canvas = canvas
        self.rough: dict[Quad, Wanted] = {}  # painted, but not yet as they should be
        self._width = 0
        # When a turn comes a whole hand is dimmed at once, so quiet frames tint it beforehand.
        self._to_dim: set[Wanted] = set()
        self._quads: list[Quad] = []
        self._strokes: dict[Quad, Stroke] = {}

    def paint(self, frame: Frame, media: Media) -> list[Rect]:
        """Returns the parts of the canvas that it painted."""
        redrawn = self._art.changes(media)
        afresh = redrawn is None or frame.width != self._width
        if not (afresh or redrawn or self.rough) and frame.quads == self._quads:
            return []
        self._cache.begin_frame()
        if afresh:
            self.use(self.canvas)
            self._width = frame.width
            self._card_width = find_sprite(media, BACK_SPRITE).width * SUBPIXELS
            self._columns = _nearest_pixel(self.canvas.width, frame.width)
            self._rows = _nearest_pixel(self.canvas.height, SCREEN_HEIGHT)
        mended = self._mend(redrawn or set())
        before = self._strokes
        strokes = [before.get(quad) or self._stroke(quad) for quad in frame.quads]
        self._strokes = dict(zip(frame.quads, strokes, strict=True))
        damage = [whole := self.canvas.get_rect()]
        if not afresh and len(changed := changed_quads(self._quads, frame.quads)) < MOST_CHANGES:
            changed |= mended
            damage = cover([(before.get(q) or self._strokes[q]).box for q in changed], whole)
        self._quads = list(frame.quads)

        boxes = [stroke.box for stroke in strokes]
        for area in damage:
            paint_area(self.canvas, [strokes[n] for n in area.collidelistall(boxes)], area)
        self.rough = {quad: wanted for quad, wanted in self.rough.items() if quad in self._strokes}
        if self.rough:
            self._cache.polish(self.rough.values())
        if self._to_dim and sum(area.width * area.height for area in damage) < QUIET_PIXELS:
            self._cache.foresee(self._to_dim.pop())
        return damage

    def _mend(self, redrawn: set[int]) -> set[Quad]:
        """Replace the strokes for which something better is ready."""
        for quad in self._strokes if redrawn else ():
            if quad.sprite in redrawn and (size := self._strokes[quad].box.size) > (0, 0):
                self.rough[quad] = (self._art.source(quad.sprite, size), size, quad.rgb, quad.alpha)
        mended = {quad for quad, wanted in self.rough.items() if self._cache.has_smooth(wanted)}
        for quad in mended:
            del self.rough[quad]
            self._strokes[quad] = self._stroke(quad)
        return mended

    def _stroke(self, quad: Quad) -> Stroke:
        sprite, x, y, width, height, rgb, alpha = quad
        columns, rows = self._columns, self._rows
        left, top = columns(x), rows(y)
        size = (columns(x + width) - left, rows(y + height) - top)
        box = Rect((left, top), size)
        if not (0 < size[0] <= LONGEST_SIDE and 0 < size[1] <= LONGEST_SIDE and alpha > 0):
            return Stroke(Rect(0, 0, 0, 0))
        if sprite == WHITE_SPRITE:
            return Stroke(box, None, premultiplied(rgb, alpha))
        wanted = (self._art.source(sprite, size), size, rgb, alpha)
        surface, smooth = self._cache.get(wanted)
        if not smooth:
            self.rough[quad] = wanted
        if FIRST_CARD_SPRITE <= sprite < FIRST_GLYPH_SPRITE and width == self._card_width:
            self._to_dim.add((wanted[0], size, self._dimmed, OPAQUE))
        elif sprite == BACKDROP_SPRITE and alpha == OPAQUE:
            return Stroke(box, self._without_alpha(surface), blend=pygame.BLENDMODE_NONE)
        return Stroke(box, surface)

    def _without_alpha(self, surface: Surface) -> Surface:
        """In the canvas's own format, which is copied twice as fast as it would be blended."""
        solid = Surface(surface.size, 0, self.canvas)
        solid.blit(surface, (0, 0), None, pygame.BLEND_PREMULTIPLIED)
        return solid
