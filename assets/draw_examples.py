"""Draws the example decks' pictures into ejemplos/arte. Run it with the project's Python."""

import random
from pathlib import Path

from PIL import Image

from savage.bake import Studio, icons, logo
from savage.bake.canvas import BLACK, INK, WHITE, Canvas, Pen, Rgb, mix, rgb_of
from savage.bake.faces import CARD_UNITS, Design, card_layout
from savage.bake.shapes import (
    Shape,
    arc,
    bend,
    box,
    curve,
    disc,
    join,
    place,
    polar,
    polygon,
    stroke,
)
from savage.decks import read_collection
from savage.decks.model import BACK
from savage.decks.sheets import cell_name, grid_file, grid_text, template_grid
from savage.engine.cards import Kind
from savage.resources import ROOT

ART = Path(__file__).parent / "ejemplos" / "arte"
SIZE = (192, 288)
SPACE = (10, 8, 34)
#: How many eyes each row of a monster's face has.
EYE_ROWS = ([], [1], [2], [1, 2], [2, 2], [2, 3], [3, 3], [2, 3, 2], [3, 2, 3], [3, 3, 3])


def _outlined(canvas: Canvas, shape: Shape, fill: Rgb | Image.Image, line: float = 1.2) -> None:
    canvas.paint(shape, INK, Pen(line))
    canvas.paint(shape, fill)


def _eye(canvas: Canvas, x: float, y: float, radius: float, glance: float) -> None:
    _outlined(canvas, disc(x, y, radius), WHITE, 0.8)
    x, y = polar(radius * 0.32, glance, x, y)
    canvas.paint(disc(x, y, radius * 0.48), INK)
    canvas.paint(disc(x - radius * 0.15, y - radius * 0.18, radius * 0.15), WHITE)


def monster(color: Rgb, eyes: int) -> Image.Image:
    """On a clear ground, so that the deck's style shows behind it."""
    canvas, chance = Canvas(SIZE, CARD_UNITS), random.Random(f"{color} {eyes}")
    top = chance.uniform(25, 30)
    for side in (-1, 1):
        root = (35 + side * 11, top + 6)
        horn = polygon(
            *curve(root, (35 + side * 22, top), (35 + side * 15, top - 14)),
            (35 + side * 4, top + 4),
        )
        feeler = stroke(2, root, (35 + side * 9, top - 9)) + disc(35 + side * 9, top - 10, 3)
        _outlined(canvas, feeler if eyes % 2 else horn, (255, 240, 200))
    body = box(13, top, 57, 88, chance.uniform(14, 21))
    body += join(disc(19 + 10.7 * n, 86, 5.5) for n in range(4))
    body += stroke(6, (15, 68), (8, 58)) + stroke(6, (54, 68), (58, chance.choice((58, 76))))
    _outlined(
        canvas,
        body,
        canvas.downwards(top, 92, mix(color, WHITE, 0.6), mix(color, WHITE, 0.15)),
        1.5,
    )
    rows = EYE_ROWS[eyes]
    radius = (0, 10, 7.5, 6.5, 6.3, 5.3, 5.3, 4.5, 4.5, 4.5)[eyes]
    for row, count in enumerate(rows):
        for n in range(count):
            x, y = (2.3 * radius * (a - (b - 1) / 2) for a, b in ((n, count), (row, len(rows))))
            _eye(canvas, 35 + x, 49 + y, radius, chance.uniform(0, 360))
    if not eyes:
        canvas.paint(join(stroke(1.6, *arc(x, 48, 5, 100, 260)) for x in (27, 43)), INK)
    grin = chance.uniform(9, 13)
    canvas.paint(polygon(*arc(35, 69, grin, 90, 270), rounding=1), INK)
    canvas.paint(box(30, 65 + grin, 40, 69 + grin, 2), logo.PINK)
    teeth = (35 + grin * along for along in chance.choice(((-0.5, 0.5), (-0.6, 0, 0.6))))
    canvas.paint(join(polygon((x - 2.6, 69), (x + 2.6, 69), (x, 74.5)) for x in teeth), WHITE)
    return canvas.image()


def eyes_in_the_dark() -> Image.Image:
    canvas, chance = Canvas(SIZE, CARD_UNITS), random.Random(1)
    canvas.paint(box(-1, -1, 65, 97), canvas.outwards(32, 48, 60, (70, 36, 130), INK))
    for n, x in enumerate((20, 45, 18, 42, 21, 44)):
        radius, glance = chance.uniform(4, 6.5), chance.uniform(0, 360)
        for side in (-1, 1):
            _eye(canvas, x + side * radius * 1.1, 13 + 14 * n, radius, glance)
    return canvas.image()


def _sky(tint: Rgb, seed: int) -> Canvas:
    canvas, chance = Canvas(SIZE, CARD_UNITS), random.Random(seed)
    canvas.paint(
        box(-1, -1, 65, 97), canvas.outwards(0, 0, 110, tint, mix(tint, SPACE, 0.6), SPACE)
    )
    stars = (
        place(icons.STAR, chance.uniform(0, 64), chance.uniform(0, 96), chance.uniform(0.4, 1.3))
        for _ in range(36)
    )
    canvas.paint(join(stars), WHITE, Pen(opacity=0.8))
    return canvas


def _planet(canvas: Canvas, color: Rgb, x: float, y: float, radius: float) -> None:
    def ring(start: float) -> Shape:
        half = stroke(radius / 9, *arc(0, 0, radius * 1.42, start, start + 180))
        return place(bend(half, lambda u, v: (u, v * 0.28)), x, y, turn=-22)

    shades = (mix(color, WHITE, 0.6), color, mix(color, BLACK, 0.7))
    canvas.paint(disc(x, y, radius), color, Pen(1.5, blur=2.5))
    canvas.paint(ring(270), mix(color, WHITE, 0.55))
    canvas.paint(
        disc(x, y, radius), canvas.outwards(x - radius / 2, y - radius / 2, radius * 1.8, *shades)
    )
    canvas.paint(ring(90), mix(color, WHITE, 0.75))


def planet_card(design: Design, seed: int) -> Image.Image:
    """A number has that many moons."""
    color = design.colors[0] if design.symbol is not None else (70, 60, 110)
    canvas, layout = _sky(color, seed), card_layout(design)
    _planet(canvas, color, 34, 60, 18)
    if design.kind == Kind.NUMBER:
        for n in range(design.amount):
            moon = disc(*polar(25, 5 + 27 * n, 33, 60), 3)
            _outlined(canvas, moon, (240, 232, 214), 0.5)
    figure = [] if design.kind == Kind.NUMBER else [layout.corner.at(13, 39.5, 1.55)]
    for mark in (layout.corner, layout.sign, *figure):
        _outlined(canvas, mark.shape, WHITE)
        for shape, patch in mark.patches:
            canvas.paint(shape, patch)
    return canvas.image()


def solar_system() -> Image.Image:
    canvas = _sky(logo.PURPLE, 0)
    for color, x, y, radius in (
        (logo.BLUE, 46, 17, 7),
        (logo.ORANGE, 32, 48, 17),
        (logo.GREEN, 17, 79, 8),
    ):
        _planet(canvas, color, x, y, radius)
    return canvas.image()


def main() -> None:
    collection = read_collection(ROOT / "barajas.xml")
    deck, recipes = collection.entries[0].deck, Studio(collection).recipes(0)
    (ART / "monstruos").mkdir(parents=True, exist_ok=True)
    for color in deck.colors:
        for eyes in range(10):
            picture = monster(rgb_of(color.rgb), eyes)
            picture.save(ART / "monstruos" / f"{color.name}_{eyes}.png", optimize=True)
    eyes_in_the_dark().convert("RGB").save(ART / "monstruos-dorso.png", optimize=True)
    grid = template_grid(deck)
    sheet = Image.new("RGB", (grid.columns * SIZE[0], grid.rows * SIZE[1]), WHITE)
    for card, recipe in recipes.items():
        picture = solar_system() if card == BACK else planet_card(recipe.design, card)
        column, row = grid.cells[cell_name(deck, card)]
        sheet.paste(picture, (column * SIZE[0], row * SIZE[1]))
    sheet.save(ART / "planetas.jpg", quality=82, optimize=True)
    grid_file(ART / "planetas.jpg").write_text(grid_text(grid), encoding="utf-8")


if __name__ == "__main__":
    main()
