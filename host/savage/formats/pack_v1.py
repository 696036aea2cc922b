"""Reads what differs in a version 1 pack. Its layout, in docs/pack.md, is frozen."""

from savage.base.bytes import (
    MAX_NUMBER,
    Reader,
    get_bytes,
    get_number,
    get_part,
    get_text,
    get_word,
    require,
)
from savage.engine.cards import Color, Deck, Face, Kind
from savage.engine.rules import OPTIONS, V1_OPTIONS, Rules, set_option_value, sound_rules
from savage.formats.pack import Block, PackDirectory, get_block

_NAME_BYTES = 64


def _get_name(reader: Reader) -> str:
    part = get_part(reader, _NAME_BYTES)
    part.end = part.at + len(bytes(part.data[part.at : part.end]).partition(b"\0")[0])
    return get_text(part, _NAME_BYTES)


def get_rules_v1(reader: Reader) -> Rules:
    """A version 1 save holds them in the same way."""
    rules = Rules()
    for row in OPTIONS[:V1_OPTIONS]:
        set_option_value(rules, row.number, get_number(reader, 4, row.least, row.most))
    require(reader, sound_rules(rules))
    return rules


def read_directory_v1(reader: Reader, directory: PackDirectory) -> None:
    directory.source = Block(0, get_word(reader), get_word(reader))
    directory.screens = get_block(reader)
    directory.font = get_block(reader)
    for _ in range(get_number(reader, 4, 1, 49)):
        directory.names.append(_get_name(reader))
        directory.decks.append(get_block(reader))


def _get_color(reader: Reader) -> Color:
    name, rgb = _get_name(reader), get_number(reader, 4, 0, 0xFFFFFF)
    return Color(name, rgb, get_number(reader, 4, 0, 11))


def _get_face(reader: Reader) -> Face:
    face = Face(Kind(get_number(reader, 4, 0, 9)), get_number(reader, 4, 0, MAX_NUMBER))
    face.copies = get_number(reader, 4, 0, 1000)
    face.wild_copies = get_number(reader, 4, 0, 1000)
    face.defences = list(get_bytes(reader, get_number(reader, 4, 0, 99)))
    return face


def read_deck_v1(reader: Reader, deck: Deck) -> None:
    """As far as the blocks of its font and its pictures."""
    deck.rules = get_rules_v1(reader)
    deck.colors = [_get_color(reader) for _ in range(get_number(reader, 4, 2, 12))]
    deck.faces = [_get_face(reader) for _ in range(get_number(reader, 4, 1, 48))]
