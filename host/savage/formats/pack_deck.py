"""A pack's list of decks, and one deck's definition."""

from dataclasses import dataclass

from savage.base.bytes import MAX_NUMBER, Reader, get_rest, require
from savage.engine.cards import (
    MAX_CARDS,
    MAX_COLORS,
    MAX_DEFENCES,
    MAX_FACES,
    NAME_BYTES,
    WILD,
    Color,
    Deck,
    Face,
    Kind,
    copies_of,
    deck_size,
    make_card,
)
from savage.engine.notation import AMOUNTS, COLORED_KINDS, MAX_DRAW, WILD_KINDS
from savage.engine.rules import MIN_SEATS
from savage.formats.pack import (
    COLOR_SYMBOLS,
    PACK_CARD_BYTES,
    PACK_DECKS,
    PACK_SYMBOL_BYTES,
    Block,
    PackDirectory,
    PackTag,
    find_block,
    get_block,
)
from savage.formats.pack_v1 import read_deck_v1, read_directory_v1
from savage.formats.sections import find_field, find_rules, find_section, find_sections, find_text


@dataclass(slots=True)
class DeckArt:
    """Where a deck's font is, and its pictures: the back, then its cards in rising order."""

    font: Block
    pictures: list[Block]
    symbols: list[Block]  # by colour; absent for one of the usual twelve


def read_directory(reader: Reader, directory: PackDirectory) -> None:
    """What `read_header` left to fill."""
    if directory.version == 1:
        read_directory_v1(reader, directory)
    else:
        directory.source = find_block(reader, PackTag.SOURCE)
        directory.screens = find_block(reader, PackTag.SCREENS)
        directory.font = find_block(reader, PackTag.FONT)
        for part in find_sections(reader, PackTag.DECK, 1, PACK_DECKS):
            directory.names.append(find_text(part, PackTag.NAME, NAME_BYTES))
            directory.decks.append(find_block(part, PackTag.DEFINITION))
    require(reader, all(directory.names))


def _read_color(reader: Reader) -> Color:
    return Color(
        find_text(reader, PackTag.NAME, NAME_BYTES),
        find_field(reader, PackTag.RGB, 0, 0xFFFFFF),
        find_field(reader, PackTag.SYMBOL, 0, COLOR_SYMBOLS - 1),
    )


def _read_face(reader: Reader) -> Face:
    return Face(
        Kind(find_field(reader, PackTag.KIND, 0, len(Kind) - 1)),
        find_field(reader, PackTag.AMOUNT, 0, MAX_NUMBER),
        find_field(reader, PackTag.COPIES, 0, MAX_CARDS),
        find_field(reader, PackTag.WILD_COPIES, 0, MAX_CARDS),
        list(get_rest(find_section(reader, PackTag.DEFENCES))),
    )


def _sound_face(face: Face) -> bool:
    return (
        face.amount in AMOUNTS.get(face.kind, range(1))
        and (not face.copies or face.kind in COLORED_KINDS)
        and (not face.wild_copies or face.kind in WILD_KINDS)
        and len(face.defences) <= (MAX_DEFENCES if face.kind == Kind.DUEL else 0)
        and all(1 <= amount <= MAX_DRAW for amount in face.defences)
    )


def _sound_deck(deck: Deck) -> bool:
    order = [(face.kind, face.amount) for face in deck.faces]
    return (
        all(color.name for color in deck.colors)
        and all(map(_sound_face, deck.faces))
        and order == sorted(set(order))
        and any(face.kind == Kind.NUMBER and face.copies for face in deck.faces)
        and MIN_SEATS * deck.rules.hand < deck_size(deck) <= MAX_CARDS
    )


def deck_cards(deck: Deck) -> list[int]:
    """One of each card, in the order of their pictures."""
    colors, faces = (*range(len(deck.colors)), WILD), range(len(deck.faces))
    cards = (make_card(color, face) for color in colors for face in faces)
    return [card for card in cards if copies_of(deck, card)]


def read_deck(reader: Reader, version: int, deck: Deck) -> DeckArt:
    """Fill all of `deck` but its name. It is safe for the engine, and two players can be dealt."""
    if version == 1:
        read_deck_v1(reader, deck)
        font, blocks, symbols = get_block(reader), reader, []
    else:
        deck.rules = find_rules(reader, PackTag.RULES)
        colors = find_sections(reader, PackTag.COLOR, 2, MAX_COLORS)
        deck.colors = list(map(_read_color, colors))
        symbols = [find_block(color, PackTag.SYMBOL_PICTURE) for color in colors]
        deck.faces = list(map(_read_face, find_sections(reader, PackTag.FACE, 1, MAX_FACES)))
        font, blocks = find_block(reader, PackTag.FONT), find_section(reader, PackTag.PICTURES)
    pictures = [get_block(blocks) for _ in range(1 + len(deck_cards(deck)))]
    require(reader, _sound_deck(deck) and all(one.size == PACK_CARD_BYTES for one in pictures))
    require(reader, all(one.size in (0, PACK_SYMBOL_BYTES) for one in symbols))
    return DeckArt(font, pictures, symbols)
