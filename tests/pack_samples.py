"""Small packs, and a card to put them on, for the tests of the pack's readers."""

import functools
from unittest import mock

import numpy as np

from savage.bake.cache import source_of
from savage.bake.encoding import Writer
from savage.bake.glyphs import bake_font
from savage.bake.lettering import Lettering
from savage.bake.writer import BakedDeck, Contents
from savage.base.media import NOTE, TextureFormat, Tune
from savage.console.sources import WII, layer_sources
from savage.decks import read_collection
from savage.decks.model import FALLBACK_FONT
from savage.engine.cards import Color, Deck, Face, Kind
from savage.engine.notation import preset
from savage.formats.ids import Cue, Instrument, Music
from savage.formats.pack import PACK_CARD_BYTES, PackTag
from savage.formats.pack_deck import deck_cards
from savage.formats.pack_screens import SCREEN_SPRITES
from savage.formats.sections import put_field
from savage.ports.platform import FileId, FileStatus
from savage.resources import ROOT
from savage.session.library import Library, open_library


class Card:
    """Files in memory. `fault` is what every call gives, once it is set."""

    def __init__(self, pack=None, decks=None):
        self.files = {FileId.PACK: pack, FileId.DECKS: decks}
        self.fault = FileStatus.OK
        self.bytes_read = 0

    def file_size(self, file):
        data = self.files.get(file)
        return self.fault or (FileStatus.MISSING if data is None else FileStatus.OK), len(
            data or b""
        )

    def read_file(self, file, offset, size):
        data = self.files[file][offset : offset + size]
        self.bytes_read += size
        return self.fault or (FileStatus.OK if len(data) == size else FileStatus.FAILED), data


def fixture(version, name):
    return (ROOT / "tests" / "fixtures" / f"v{version}" / name).read_bytes()


def invented_decks():
    """Between them they have every field that version 2 added."""
    collection = read_collection(ROOT / "tests" / "fixtures" / "v2" / "barajas.xml")
    return [entry.deck for entry in collection.entries]


def with_unknown_sections(module):
    """While it lasts, that module puts a section of a later release on each side of each field."""

    def put_more(buffer, tag, *numbers):
        buffer += b"\xf0\0\0\3new"
        put_field(buffer, tag, *numbers)
        buffer += b"\xf1\0\0\0"

    return mock.patch(f"{module}.put_field", put_more)


def opened(builtin, card=None):
    library = Library()
    open_library(library, builtin, card or Card())
    return library


def tiny_screens():
    writer = Writer()
    for sprite in range(SCREEN_SPRITES):
        format = list(TextureFormat)[sprite % 3]
        writer.sprite(format, np.full((3, 3) if format == 1 else (3, 3, 4), sprite, np.uint8), 1, 1)
    for cue in Cue:
        writer.sound(PackTag.SOUND, 16000, [bytes([cue] * 32)] * (1 + cue % 2))
    for instrument in Instrument:
        writer.sound(PackTag.INSTRUMENT, 8000, [bytes([instrument] * 32)])
    for music in Music:
        writer.tune(Tune(music, 100, 2, NOTE.pack(1, 0, music, 4096, 50, 16)))
    return bytes(writer)


@functools.cache
def tiny_font(letters):
    return bake_font(Lettering((source_of(FALLBACK_FONT),)), letters)


def tiny_deck(name="Mínima", rules="clasicas"):
    """It has every kind of face of version 1."""
    faces = [
        Face(Kind.NUMBER, 0, 4),
        Face(Kind.NUMBER, 7, 4),
        *(Face(kind, 0, 1) for kind in (Kind.SKIP, Kind.SKIP_ALL, Kind.REVERSE)),
        Face(Kind.DRAW, 2, 1, 1),
        Face(Kind.COLOR, 0, 0, 1),
        Face(Kind.REVERSE_DRAW, 4, 0, 1),
        Face(Kind.ALL_DRAW, 2, 0, 1),
        Face(Kind.ROULETTE, 0, 0, 1),
        Face(Kind.DUEL, 126, 0, 1, [2, 6]),
    ]
    return Deck(
        name, [Color("rojo", 0xD72600, 0), Color("añil", 0x3020A0, 11)], faces, preset(rules)
    )


def baked(deck, font=b"", shades=1):
    """Its cards are blank, in so many different shades."""
    count = 1 + len(deck_cards(deck))
    return BakedDeck(
        deck, font, [(n % shades).to_bytes(2) * (PACK_CARD_BYTES // 2) for n in range(count)]
    )


def tiny_contents(*decks, screens=True):
    return Contents(0, 0, tiny_screens() if screens else b"", tiny_font(" ?"), list(decks))


def library_sources(checksum=True):
    """The C that opens a pack."""
    sources = [*layer_sources("base", "engine", "formats"), WII / "session" / "library.c"]
    return [path for path in sources if checksum or path.name != "checksum.c"]
