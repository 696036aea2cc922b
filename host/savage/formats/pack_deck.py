"""A pack's list of decks, and one deck's definition."""

from dataclasses import dataclass, field

from savage.engine.cards import (
    MAX_CARDS,
    MAX_COLORS,
    MAX_DEFENCES,
    MAX_FACES,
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
from savage.engine.rules import MAX_HAND, MAX_LIMIT, MAX_POINTS, MIN_SEATS, Rules, sound_rules
from savage.formats.pack import (
    COLOR_SYMBOLS,
    PACK_CARD_BYTES,
    PACK_DECKS,
    Block,
    PackReader,
    pack_block,
    pack_bytes,
    pack_name,
    pack_number,
    pack_require,
    pack_word,
)


@dataclass(slots=True)
class PackDirectory:
    size: int = 0  # of the whole pack
    source_size: int = 0  # of the barajas.xml that it was baked from
    source_checksum: int = 0
    screens: Block = field(default_factory=Block)
    font: Block = field(default_factory=Block)
    names: list[str] = field(default_factory=list)
    decks: list[Block] = field(default_factory=list)


@dataclass(slots=True)
class DeckArt:
    """Where a deck's font is, and its pictures: the back, then its cards in rising order."""

    font: Block
    pictures: list[Block]


def read_directory(reader: PackReader, directory: PackDirectory) -> None:
    directory.source_size = pack_word(reader)
    directory.source_checksum = pack_word(reader)
    directory.screens = pack_block(reader)
    directory.font = pack_block(reader)
    for _ in range(pack_number(reader, 1, PACK_DECKS)):
        directory.names.append(pack_name(reader))
        directory.decks.append(pack_block(reader))


def _read_flag(reader: PackReader) -> bool:
    return pack_number(reader, 0, 1) == 1


def _read_rules(reader: PackReader) -> Rules:
    rules = Rules(
        hand=pack_number(reader, 1, MAX_HAND),
        draw_until_fit=_read_flag(reader),
        free_draw=_read_flag(reader),
        limit=pack_number(reader, 0, MAX_LIMIT),
        seven_zero=_read_flag(reader),
        combos=_read_flag(reader),
        chains=_read_flag(reader),
        boomerang=_read_flag(reader),
        deflect=_read_flag(reader),
        cut_in=_read_flag(reader),
        challenge=_read_flag(reader),
        points=pack_number(reader, 0, MAX_POINTS),
    )
    pack_require(sound_rules(rules))
    return rules


def _read_color(reader: PackReader) -> Color:
    name, rgb = pack_name(reader), pack_number(reader, 0, 0xFFFFFF)
    return Color(name, rgb, pack_number(reader, 0, COLOR_SYMBOLS - 1))


def _read_face(reader: PackReader) -> Face:
    kind = Kind(pack_number(reader, 0, len(Kind) - 1))
    amounts = AMOUNTS.get(kind, range(1))
    face = Face(kind, pack_number(reader, amounts[0], amounts[-1]))
    face.copies = pack_number(reader, 0, MAX_CARDS if kind in COLORED_KINDS else 0)
    face.wild_copies = pack_number(reader, 0, MAX_CARDS if kind in WILD_KINDS else 0)
    count = pack_number(reader, 0, MAX_DEFENCES if kind == Kind.DUEL else 0)
    face.defences = list(pack_bytes(reader, count))
    pack_require(all(1 <= amount <= MAX_DRAW for amount in face.defences))
    return face


def deck_cards(deck: Deck) -> list[int]:
    """One of each card, in the order of their pictures."""
    colors, faces = (*range(len(deck.colors)), WILD), range(len(deck.faces))
    cards = (make_card(color, face) for color in colors for face in faces)
    return [card for card in cards if copies_of(deck, card)]


def read_deck(reader: PackReader, deck: Deck) -> DeckArt:
    """Fill all of `deck` but its name. It is safe for the engine, and two players can be dealt."""
    deck.rules = _read_rules(reader)
    deck.colors = [_read_color(reader) for _ in range(pack_number(reader, 2, MAX_COLORS))]
    deck.faces = [_read_face(reader) for _ in range(pack_number(reader, 1, MAX_FACES))]
    order = [(face.kind, face.amount) for face in deck.faces]
    pack_require(order == sorted(set(order)))
    pack_require(any(face.kind == Kind.NUMBER and face.copies for face in deck.faces))
    pack_require(MIN_SEATS * deck.rules.hand < deck_size(deck) <= MAX_CARDS)
    art = DeckArt(
        pack_block(reader), [pack_block(reader) for _ in range(1 + len(deck_cards(deck)))]
    )
    pack_require(all(picture.size == PACK_CARD_BYTES for picture in art.pictures))
    return art
