"""Draw the manuals' pictures of cards with the game's own art: python docs/cards/draw.py"""

import math
import tempfile
from pathlib import Path

from PIL import Image

from savage.bake import Studio
from savage.bake.canvas import Rgb
from savage.bake.cards import Recipe, draw_card
from savage.bake.faces import Design
from savage.bake.marks import monograms
from savage.decks import find_deck, read_collection
from savage.decks.model import STYLES, Collection
from savage.engine.faces import Face, Kind, steps_in_order
from savage.engine.notation import parse_card, parse_effect
from savage.resources import ROOT

WIDTH, HEIGHT, GAP = 96, 144, 8

# Each picture's deck and its cards, left to right. A dash leaves a space between two turns.
PICTURES = {
    "number": ("Clásica", "rojo:5"),
    "skip": ("Clásica", "azul:salto"),
    "reverse": ("Clásica", "verde:reversa"),
    "draw": ("Clásica", "amarillo:+2 *:+4"),
    "color": ("Clásica", "*:color"),
    "skip-all": ("Savage", "morado:salto-todos"),
    "big-draw": ("Savage", "rosa:+4 *:+12"),
    "reverse-draw": ("Savage", "*:reversa+4"),
    "all-draw": ("Savage", "*:todos+2 *:todos+4"),
    "roulette": ("Savage", "*:ruleta"),
    "duel": ("Savage", "*:desafio+126 *:desafio+1000"),
    "colors": ("Savage", "rojo:1 naranja:2 amarillo:3 verde:4 turquesa:5 azul:6 morado:8 rosa:9"),
    "fitting": ("Clásica", "rojo:5 - rojo:9 azul:5 *:color"),
    "seven-zero": ("Savage", "turquesa:7 naranja:0"),
    "combo": ("Avanzada", "rojo:+2 azul:+2 verde:+2"),
    "chain": ("Avanzada", "rojo:+2 - *:+4 - azul:salto - azul:reversa"),
    "art/discard": ("Sin piedad", "verde:descarte"),
    "art/swap": ("Oficial", "*:trueque"),
    "art/mix": ("Oficial", "*:mezcla"),
    "art/aim": ("Todo comodín", "*:apunta+2"),
    "art/skip-two": ("Todo comodín", "*:salto2"),
    "art/search": ("Dos caras", "*:busca"),
    "art/flip": ("Dos caras", "azul:giro"),
    "art/wilds": ("Todo comodín", "*:color *:reversa *:salto *:salto2 *:+2 *:+4 *:trueque"),
    "art/invented": ("Inventos", "*:bomba azul:bola verde:terremoto rojo:7 amarillo:13 azul:42"),
}
# These have a row for each style.
IN_EVERY_STYLE = {
    "art/suits": ("Pumba", "oros:1 copas:4 espadas:3 bastos:5 oros:sota espadas:caballo copas:rey"),
    "art/sides": ("Dos caras", "rojo:3 amarillo:+1 *:+2 - turquesa:8 rosa:+5 *:busca"),
}
STEPS = (
    *("elige", "descarta", "invierte", "trueca", "rota", "mezcla", "todos 2", "apunta 2"),
    *("castiga 2", "salta 1", "repite", "busca", "gira"),
)
INVENTED = """<baraja nombre="Inventos" base="Clásica">
  <comodin cara="bomba" efecto="invierte, todos 3, castiga 2"/> <carta cara="bola" efecto="rota"/>
  <carta cara="terremoto" efecto="mezcla, repite"/> <carta cara="7" efecto="trueca"/>
  <carta cara="13" efecto="invierte, castiga 3"/> <carta cara="42"/>
</baraja></barajas>"""


def all_decks() -> Collection:
    shipped = (ROOT / "barajas.xml").read_text(encoding="utf-8")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "barajas.xml")
        path.write_text(shipped.replace("</barajas>", INVENTED), encoding="utf-8")
        return read_collection(path)


def row_of(collection: Collection, deck_name: str, row: str, style: str) -> Image.Image:
    index, words = find_deck(collection, deck_name), row.split()
    collection.entries[index].look.style = style
    studio, deck = Studio(collection), collection.entries[index].deck
    picture, left = Image.new("RGBA", (len(words) * (WIDTH + GAP), HEIGHT)), 0
    for word in words:
        if word != "-":
            picture.paste(studio.card(index, parse_card(deck, word), WIDTH, HEIGHT), (left, 0))
        left += GAP * 4 if word == "-" else WIDTH + GAP
    return picture.crop((0, 0, left - GAP, HEIGHT))


def tiled(pictures: list[Image.Image], columns: int) -> Image.Image:
    width, height = (side + GAP for side in pictures[0].size)
    rows = math.ceil(len(pictures) / columns)
    whole = Image.new("RGBA", (columns * width - GAP, rows * height - GAP))
    for n, picture in enumerate(pictures):
        whole.paste(picture, (n % columns * width, n // columns * height))
    return whole


def step_card(plain: Design, effect: str, palette: tuple[Rgb, ...]) -> Image.Image:
    """A card whose label is its one step."""
    face, label = Face(Kind.LABEL), effect.split()[0]
    parse_effect(face, effect)
    design = plain._replace(
        kind=Kind.LABEL,
        steps=tuple(steps_in_order(face)),
        label=label,
        monogram=monograms([label])[label],
        palette=palette,
    )
    return draw_card(Recipe(design), (WIDTH, HEIGHT))


def main() -> None:
    collection = all_decks()
    classic, recipes = collection.entries[0].deck, Studio(collection).recipes(0)
    blue, wild = (recipes[parse_card(classic, name)].design for name in ("azul:1", "*:color"))
    pictures = {"art/steps": tiled([step_card(blue, step, wild.palette) for step in STEPS], 7)}
    pictures |= {name: row_of(collection, *row, STYLES[0]) for name, row in PICTURES.items()}
    for name, row in IN_EVERY_STYLE.items():
        pictures[name] = tiled([row_of(collection, *row, style) for style in STYLES], 1)
    for name, picture in pictures.items():
        picture.save(Path(__file__).parent / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
