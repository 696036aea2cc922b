"""Small deck files for the tests of the reader and the workshop."""

import pytest
from click.testing import CliRunner
from PIL import Image

from savage.cli import savage
from savage.decks import DeckFileError, read_collection

SHIPPED = [
    *("Clásica", "Avanzada", "Savage"),
    *("Sin piedad", "Oficial", "Dos caras", "Todo comodín", "Pumba"),
]
#: Lines 1 to 7, so that what a test adds starts on line 8. The deck has 48 cards.
HEAD = """<barajas>
  <baraja nombre="Base">
    <color nombre="rojo" valor="#d72600"/><color nombre="azul" valor="#0956bf"/>
    <carta cara="0-9" copias="2"/>
    <carta cara="+2" copias="2"/>
    <comodin cara="+4" copias="4"/>
  </baraja>
"""


def write_decks(folder, decks=""):
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / "barajas.xml"
    path.write_bytes(f"{HEAD}{decks}\n</barajas>\n".encode())
    return path


def heir(inside="", attributes=""):
    return f'<baraja nombre="Mía" base="Base" {attributes}>{inside}</baraja>'


def read_decks(folder, decks=""):
    return read_collection(write_decks(folder, decks))


def mistakes_in(path):
    with pytest.raises(DeckFileError) as caught:
        read_collection(path)
    return [(note.line, note.text) for note in caught.value.mistakes]


def draw_picture(path, color="red", size=(20, 30)):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", size, color).save(path)
    return path


def run_savage(*arguments):
    return CliRunner().invoke(savage, [str(word) for word in arguments], catch_exceptions=False)


def snapshot(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


# A round of each deck that came with cards as data, and one in teams: the deck, and how many teams.
NEWER_ROUNDS = [
    *((name, 0) for name in ("Sin piedad", "Oficial", "Dos caras", "Todo comodín", "Pumba")),
    ("Clásica", 2),
]
