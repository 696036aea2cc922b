"""Cards as a print shop wants them: one picture each, at a standard size, with bleed."""

from PIL import Image

from savage.bake.artwork import Studio
from savage.bake.faces import CARD_UNITS
from savage.bake.stamps import stamped_png

#: Width and height in millimetres, once cut.
CARD_SIZES = {"uno": (56.0, 87.0), "poker": (63.5, 88.9), "bridge": (57.15, 88.9)}
_INCH = 25.4


def shop_png(
    studio: Studio, deck_index: int, card: int, size: str, bleed: float, dpi: int
) -> bytes:
    """The card keeps its shape. Its edge's colour makes up the size, and runs on into the bleed."""
    cut = [side * dpi / _INCH for side in CARD_SIZES[size]]
    scale = min(side / units for side, units in zip(cut, CARD_UNITS, strict=True))
    picture = studio.card(deck_index, card, *(round(units * scale) for units in CARD_UNITS))
    picture = picture.convert("RGB")  # its corners then have the edge's colour
    width, height = (round(side + 2 * bleed * dpi / _INCH) for side in cut)
    page = Image.new("RGB", (width, height), picture.getpixel((0, 0)))
    page.paste(picture, ((width - picture.width) // 2, (height - picture.height) // 2))
    return stamped_png(page, {}, dpi)
