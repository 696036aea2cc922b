"""Cards and decks.

A card is a small integer, its colour above its face, so sorting cards groups them by colour.
"""

from dataclasses import dataclass, field
from enum import IntEnum

from savage.base.numbers import NONE as NONE
from savage.engine.rules import Rules

MAX_COLORS = 12
MAX_FACES = 48
MAX_CARDS = 1000
MAX_DEFENCES = 99
NAME_BYTES = 64  # a deck's or a colour's name in UTF-8, with its terminator

WILD = MAX_COLORS  # the colour of a wild card
FACE_BITS = 6
FACE_MASK = (1 << FACE_BITS) - 1
CARD_IDS = (WILD + 1) << FACE_BITS


class Kind(IntEnum):
    """What a face does. Each comment is its spelling in barajas.xml."""

    NUMBER = 0  # 0-9
    SKIP = 1  # salto
    SKIP_ALL = 2  # salto-todos
    REVERSE = 3  # reversa
    DRAW = 4  # +N
    COLOR = 5  # color
    REVERSE_DRAW = 6  # reversa+N
    ALL_DRAW = 7  # todos+N
    ROULETTE = 8  # ruleta
    DUEL = 9  # desafio+N


@dataclass(slots=True)
class Face:
    """One face of a deck. A `+N` may be there both in colour and wild."""

    kind: Kind = Kind.NUMBER
    amount: int = 0  # the number shown, or N
    copies: int = 0  # in each colour
    wild_copies: int = 0
    defences: list[int] = field(default_factory=list)  # a duel is stopped by +N for these N


@dataclass(slots=True)
class Color:
    """One colour of a deck. Only its place in the deck matters to the rules."""

    name: str = ""
    rgb: int = 0  # 0xRRGGBB
    symbol: int = 0  # which of the twelve shapes stands for it


@dataclass(slots=True)
class Deck:
    """The cards and the house rules of a variant. Faces are sorted by kind, then amount."""

    name: str = ""
    colors: list[Color] = field(default_factory=list)
    faces: list[Face] = field(default_factory=list)
    rules: Rules = field(default_factory=Rules)


def make_card(color: int, face: int) -> int:
    """The card of a colour (or WILD) and a face, both given as places in the deck."""
    return color << FACE_BITS | face


def color_of(card: int) -> int:
    return card >> FACE_BITS


def face_of(card: int) -> int:
    return card & FACE_MASK


def copies_of(deck: Deck, card: int) -> int:
    """How many of a card the deck has: 0 for any number that is not one of its cards."""
    if card < 0 or face_of(card) >= len(deck.faces):
        return 0
    face = deck.faces[face_of(card)]
    if color_of(card) == WILD:
        return face.wild_copies
    return face.copies if color_of(card) < len(deck.colors) else 0


def deck_size(deck: Deck) -> int:
    return sum(face.copies * len(deck.colors) + face.wild_copies for face in deck.faces)
