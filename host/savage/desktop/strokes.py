"""Quads that are ready to paint, and painting them."""

from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from savage.desktop.surfaces import OPAQUE, Tint

WORTH_SKIPPING = 60_000  # pixels that a solid colour hides


class Stroke(NamedTuple):
    """A surface to blend or to copy, a plain colour, or nothing."""

    box: Rect
    surface: Surface | None = None
    color: Tint | None = None
    blend: int = pygame.BLEND_PREMULTIPLIED


def paint_area(canvas: Surface, strokes: list[Stroke], area: Rect) -> None:
    """`strokes` are those that touch `area`, from back to front."""
    if area.width * area.height > WORTH_SKIPPING:
        for place in range(len(strokes) - 1, 0, -1):
            box, _, color, _ = strokes[place]
            if color is not None and color[3] == OPAQUE:
                hidden = box.clip(area)
                if hidden.width * hidden.height > WORTH_SKIPPING:
                    for part in _around(hidden, area):
                        _apply(canvas, [one for one in strokes if part.colliderect(one.box)], part)
                    strokes, area = strokes[place:], hidden
                    break
    _apply(canvas, strokes, area)


def _around(hole: Rect, area: Rect) -> list[Rect]:
    parts = [
        Rect(area.left, area.top, area.width, hole.top - area.top),
        Rect(area.left, hole.bottom, area.width, area.bottom - hole.bottom),
        Rect(area.left, hole.top, hole.left - area.left, hole.height),
        Rect(hole.right, hole.top, area.right - hole.right, hole.height),
    ]
    return [part for part in parts if part]


def _apply(canvas: Surface, strokes: list[Stroke], area: Rect) -> None:
    canvas.set_clip(area)
    blit, fill = canvas.blit, canvas.fill
    for box, surface, color, blend in strokes:
        if surface is not None:
            blit(surface, box, None, blend)
        elif color is not None and color[3] == OPAQUE:
            fill(color, box.clip(area))
        elif color is not None:
            fill((OPAQUE - color[3],) * 3, box.clip(area), pygame.BLEND_RGB_MULT)
            fill(color, box.clip(area), pygame.BLEND_RGB_ADD)
    canvas.set_clip(None)
