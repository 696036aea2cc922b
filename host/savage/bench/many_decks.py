"""The largest collection allowed: 49 decks, with a picture of its own for every card."""

import random
from pathlib import Path

from PIL import Image, ImageDraw

from savage.decks import read_collection
from savage.decks.model import MAX_DECKS
from savage.decks.picture_names import picture_name
from savage.formats.pack_deck import deck_cards
from savage.resources import ROOT


def draw_picture(path: Path, size: tuple[int, int], seed: str) -> None:
    """Coloured blots on a gradient, different for every seed."""
    chance = random.Random(seed)
    picture = Image.frombytes("RGB", (3, 4), chance.randbytes(36))
    picture = picture.resize(size, Image.Resampling.BILINEAR)
    draw = ImageDraw.Draw(picture)
    for _ in range(12):
        middle = (chance.uniform(0, size[0]), chance.uniform(0, size[1]))
        draw.circle(middle, chance.uniform(0.04, 0.2) * size[0], tuple(chance.randbytes(3)))
    picture.save(path, quality=90, compress_level=1)


def write_many_decks(
    folder: Path, count: int = MAX_DECKS, size: tuple[int, int] = (512, 768)
) -> Path:
    """Write a barajas.xml and its pictures, and return its path. Small pictures are quicker.

    The built-in decks come first; the rest start from each of those in turn. Odd decks have PNG
    pictures and even ones JPEG.
    """
    stock = read_collection(ROOT / "barajas.xml")
    text, added = stock.source.decode().rpartition("</barajas>")[0], ""
    for n in range(max(count, len(stock.entries))):
        deck = stock.entries[n % len(stock.entries)].deck
        art, suffix = f"arte/{n + 1:02}", ".jpg" if n % 2 else ".png"
        (folder / art).mkdir(parents=True, exist_ok=True)
        for name in ("dorso", *(picture_name(deck, card) for card in deck_cards(deck))):
            draw_picture(folder / art / f"{name}{suffix}", size, f"{n} {name}")
        own = f'imagenes="{art}" dorso="{art}/dorso{suffix}"'
        if n < len(stock.entries):
            text = text.replace(f'nombre="{deck.name}"', f'nombre="{deck.name}" {own}')
        else:
            added += f'  <baraja nombre="{deck.name} {n + 1}" base="{deck.name}" {own}/>\n'
    font = folder / stock.font.relative_to(ROOT)
    font.parent.mkdir(exist_ok=True)
    font.write_bytes(stock.font.read_bytes())
    path = folder / "barajas.xml"
    path.write_text(f"{text}{added}</barajas>\n", encoding="utf-8", newline="\n")
    return path
