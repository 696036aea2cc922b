"""Draw the pictures of the rules manuals with the game's own art: python docs/cards/draw.py"""

from pathlib import Path

from PIL import Image

from savage.bake import Studio
from savage.decks import find_deck, read_collection
from savage.engine.notation import parse_card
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
}


def main() -> None:
    collection = read_collection(ROOT / "barajas.xml")
    studio = Studio(collection)
    for name, (deck_name, row) in PICTURES.items():
        index, words = find_deck(collection, deck_name), row.split()
        picture, left = Image.new("RGBA", (len(words) * (WIDTH + GAP), HEIGHT)), 0
        for word in words:
            if word != "-":
                card = parse_card(collection.entries[index].deck, word)
                picture.paste(studio.card(index, card, WIDTH, HEIGHT), (left, 0))
            left += GAP * 4 if word == "-" else WIDTH + GAP
        path = Path(__file__).with_name(f"{name}.png")
        picture.crop((0, 0, left - GAP, HEIGHT)).save(path, optimize=True)


if __name__ == "__main__":
    main()
