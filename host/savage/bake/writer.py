"""Lays baked blocks out as a pack. docs/pack.md has the layout."""

from dataclasses import astuple
from typing import NamedTuple

from savage.bake.encoding import Writer
from savage.base.checksum import checksum
from savage.engine.cards import Deck
from savage.formats.pack import PACK_ALIGNMENT, PACK_HEADER_BYTES, PACK_MAGIC, PACK_VERSION, Block


class BakedDeck(NamedTuple):
    deck: Deck
    font: bytes  # empty if it has the pack's
    pictures: list[bytes]  # the back, then the cards in rising order


class Contents(NamedTuple):
    source_size: int
    source_checksum: int
    screens: bytes
    font: bytes
    decks: list[BakedDeck]


class _Shelf:
    """Gives each block its place. Equal blocks share one."""

    def __init__(self) -> None:
        self.size = PACK_HEADER_BYTES
        self.chunks: list[bytes] = []
        self._blocks = {b"": Block()}

    def add(self, data: bytes) -> Block:
        if data not in self._blocks:
            self._blocks[data] = Block(self.size, len(data), checksum(data))
            padding = bytes(-len(data) % PACK_ALIGNMENT)
            self.chunks += (data, padding)
            self.size += len(data) + len(padding)
        return self._blocks[data]


def _definition(baked: BakedDeck, shelf: _Shelf) -> bytes:
    deck, writer = baked.deck, Writer()
    writer.numbers(*astuple(deck.rules), len(deck.colors))
    for color in deck.colors:
        writer.name(color.name)
        writer.numbers(color.rgb, color.symbol)
    writer.numbers(len(deck.faces))
    for face in deck.faces:
        writer.numbers(face.kind, face.amount, face.copies, face.wild_copies, len(face.defences))
        writer.extend(face.defences)
    for data in (baked.font, *baked.pictures):
        writer.numbers(*shelf.add(data))
    return bytes(writer)


def write_pack(contents: Contents) -> bytes:
    shelf, directory, header = _Shelf(), Writer(), Writer(PACK_MAGIC)
    directory.numbers(contents.source_size, contents.source_checksum)
    directory.numbers(*shelf.add(contents.screens), *shelf.add(contents.font), len(contents.decks))
    for baked in contents.decks:
        directory.name(baked.deck.name)
        directory.numbers(*shelf.add(_definition(baked, shelf)))
    block = shelf.add(bytes(directory))
    header.numbers(PACK_VERSION, shelf.size, *block)
    header.numbers(checksum(header))
    return b"".join([header, *shelf.chunks])
