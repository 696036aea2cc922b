"""What the benchmarks bake: the largest collection allowed, and a designer's edits."""

import random
from pathlib import Path

from PIL import Image, ImageDraw

from savage.decks import read_collection
from savage.decks.model import MAX_DECKS, MAX_PICTURE_SIDE
from savage.decks.picture_names import picture_name
from savage.engine.cards import MAX_COLORS, MAX_FACES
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

    The built-in decks come first; the rest start from Clásica, Avanzada and Savage in turn. Odd
    decks have PNG pictures and even ones JPEG.
    """
    stock = read_collection(ROOT / "barajas.xml")
    text, added = stock.source.decode().rpartition("</barajas>")[0], ""
    for n in range(max(count, len(stock.entries))):
        deck = stock.entries[n if n < len(stock.entries) else n % 3].deck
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


def write_decks_at_every_limit(folder: Path, count: int = MAX_DECKS) -> Path:
    """Each has the most colours and faces, and a font and a sheet of its own.

    The last one's back is a WebP of the largest size.
    """
    draws = range(1, MAX_FACES - 10 + 1)
    colors = (f'<color nombre="c{n}" valor="#{n * 0x131517:06x}"/>' for n in range(MAX_COLORS))
    cards = (f'<carta cara="+{n}"/><comodin cara="+{n}" copias="11"/>' for n in draws)
    inside = f'{"".join(colors)}<carta cara="0-9"/>{"".join(cards)}'
    folder.mkdir(parents=True)
    back = Image.linear_gradient("L").resize((MAX_PICTURE_SIDE, MAX_PICTURE_SIDE))
    back.save(folder / "dorso.webp", lossless=True, method=0, quality=0)
    decks = ""
    for n in range(count):
        sheet = Image.frombytes(
            "RGB",
            (MAX_FACES, MAX_COLORS + 1),
            random.Random(n).randbytes(3 * MAX_FACES * (MAX_COLORS + 1)),
        )
        sheet.resize((sheet.width * 128, sheet.height * 192)).save(folder / f"{n}.jpg")
        look = f'hoja="{n}.jpg" fuente-peso="{700 + 4 * n}"' + ' dorso="dorso.webp"' * (
            n == count - 1
        )
        decks += f'<baraja nombre="{n}" {look}>{inside}</baraja>\n'
    (folder / "barajas.xml").write_text(f"<barajas>\n{decks}</barajas>\n", encoding="utf-8")
    return folder / "barajas.xml"


def edit_color(path: Path, turn: int = 0) -> None:
    """The dearest edit of the text: it redraws a colour's cards and every wild."""
    old, new = (f"#d7260{n}".encode() for n in (turn, turn + 1))
    path.write_bytes(path.read_bytes().replace(old, new))


def edit_picture(path: Path, turn: int = 0) -> None:
    draw_picture(path.parent / "arte" / "01" / "rojo_7.png", (512, 768), f"edit {turn}")
