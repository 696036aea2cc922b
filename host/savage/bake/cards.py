"""Puts a card together at any size, from its style or from the user's picture."""

import functools
from typing import NamedTuple

from PIL import Image

from savage.bake.canvas import INK, WHITE, Canvas, Pen, Rgb, Size
from savage.bake.faces import CARD_UNITS, Design, Layout, card_layout, card_shape
from savage.bake.marks import Mark
from savage.bake.pictures import Clipping, load_clipping
from savage.bake.shapes import box, cut
from savage.bake.sides import Side
from savage.bake.styles import PAINTERS, Style, contrasting
from savage.bake.suits import LINE

_PICTURE_EDGE = 1.5


class Recipe(NamedTuple):
    """All that decides a card's pixels."""

    design: Design
    clipping: Clipping | None = None


@functools.cache
def _painter(style: str, side: int | None) -> Style:
    return PAINTERS[style] if side is None else Side(PAINTERS[style], dark=side == 1)


@functools.lru_cache(maxsize=32)
def _ground(style: Style, colors: tuple[Rgb, ...], size: Size, mounted: bool) -> Image.Image:
    """With no colours, the back."""
    canvas = Canvas(size, CARD_UNITS)
    if mounted:
        style.mount(canvas, colors, style.paper)
    elif colors:
        style.ground(canvas, colors)
    else:
        style.back(canvas)
    return canvas.color


@functools.lru_cache(maxsize=8)
def _outline(size: Size) -> Image.Image:
    canvas = Canvas(size, CARD_UNITS)
    canvas.paint(card_shape(), WHITE)
    return canvas.alpha


def _paint_patches(canvas: Canvas, mark: Mark) -> None:
    for shape, color in mark.patches:
        canvas.paint(shape, color)


def _paint_marks(canvas: Canvas, design: Design, layout: Layout) -> None:
    style = _painter(design.style, design.side)
    for layer in layout.painting:
        if layer.outlined:
            canvas.paint(layer.shape, LINE, Pen(0.5))
        canvas.paint(layer.shape, layer.color)
    if layout.ribbon:
        cloth, letters = (WHITE, INK) if design.side == 0 else (INK, WHITE)
        canvas.paint(layout.ribbon, letters, Pen(0.7))
        canvas.paint(layout.ribbon, cloth)
        canvas.paint(layout.note.shape, letters)
    small = (layout.foot, Mark() if layout.ribbon else layout.note, layout.sign, layout.corner)
    for marks, large in (((layout.middle, layout.emblem), True), (small, False)):
        for mark in marks:
            style.ink(canvas, mark.shape, design.colors, large=large)
            _paint_patches(canvas, mark)


def _paint_badge(canvas: Canvas, design: Design, layout: Layout, *, with_index: bool) -> None:
    """Keeps a picture playable. What is drawn over the template has its index already."""
    color = INK if design.symbol is None else design.colors[0]
    if not with_index:
        if design.symbol is not None:
            canvas.paint(layout.sign.shape, INK, Pen(2.1))
            canvas.paint(layout.sign.shape, color, Pen(1.4))
            canvas.paint(layout.sign.shape, contrasting(color))
        return
    tab = box(-6, -6, 21.5, 34 if layout.sign.shape else 21, 5)
    canvas.paint(tab, WHITE, Pen(0.9))
    canvas.paint(tab, color)
    for mark in (layout.corner.at(-0.4, 0, 0.82), layout.sign.at(-0.2, -0.4, 0.82)):
        canvas.paint(mark.shape, contrasting(color))
        _paint_patches(canvas, mark)


def compose_card(recipe: Recipe, size: Size, picture: Image.Image | None) -> Image.Image:
    """RGBA. `picture` is the recipe's clipping, already loaded at this size."""
    design = recipe.design
    style = _painter(design.style, design.side)
    layout = None if design.kind is None else card_layout(design)
    canvas = Canvas(size, CARD_UNITS)
    canvas.color.paste(_ground(style, design.colors, size, bool(layout and layout.painting)))
    if picture and recipe.clipping:
        if design.kind is None:
            canvas.color.paste(INK, (0, 0, *size))
        canvas.color.paste(picture, mask=picture)
        if layout and recipe.clipping.finish.corner == "si":
            _paint_badge(canvas, design, layout, with_index=not recipe.clipping.template)
    elif layout:
        _paint_marks(canvas, design, layout)
    edge = card_shape(_PICTURE_EDGE if picture else style.edge_width)
    canvas.paint(box(-1, -1, 65, 97) + cut(edge), style.edge)
    canvas.color.putalpha(_outline(size))
    return canvas.color


def draw_card(recipe: Recipe, size: Size) -> Image.Image:
    return compose_card(recipe, size, recipe.clipping and load_clipping(recipe.clipping, size))
