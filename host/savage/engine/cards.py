"""Cards and decks.

A card is a small integer, its colour above its face, so sorting cards groups them by colour. In a
two-sided deck that is one side of a card, and a state holds pairs: the side that is down, plus one,
above the side that is up. Its colour and its face are those of the side that is up.
"""

from dataclasses import dataclass, field

from savage.base.numbers import NONE as NONE
from savage.engine.faces import MAX_DEFENCES as MAX_DEFENCES
from savage.engine.faces import Face as Face
from savage.engine.faces import Kind as Kind
from savage.engine.faces import has_step, is_plain_number
from savage.engine.rules import Rules
from savage.engine.steps import Step

MIN_COLORS = 2  # of a side that has coloured cards
MAX_COLORS = 12  # of both sides together
MAX_FACES = 48  # likewise
MAX_CARDS = 1000
NAME_BYTES = 64  # a deck's or a colour's name in UTF-8, with its terminator
CALL_BYTES = 49

WILD = MAX_COLORS  # the colour of a wild card
FACE_BITS = 6
FACE_MASK = (1 << FACE_BITS) - 1
CARD_IDS = (WILD + 1) << FACE_BITS
SIDE_BITS = 10
SIDE_MASK = (1 << SIDE_BITS) - 1


@dataclass(slots=True)
class Color:
    """One colour of a deck. Only its place in the deck and its side matter to the rules."""

    name: str = ""
    rgb: int = 0  # 0xRRGGBB
    symbol: int = 0  # which shape stands for it
    side: int = 0


@dataclass(slots=True)
class Deck:
    """The cards and the house rules of a variant. Colours are sorted by side, faces by order."""

    name: str = ""
    colors: list[Color] = field(default_factory=list)
    faces: list[Face] = field(default_factory=list)
    rules: Rules = field(default_factory=Rules)
    call: str = ""  # what is called in place of UNO, if anything


def make_card(color: int, face: int) -> int:
    """The card of a colour (or WILD) and a face, both given as places in the deck."""
    return color << FACE_BITS | face


def color_of(card: int) -> int:
    return (card & SIDE_MASK) >> FACE_BITS


def face_of(card: int) -> int:
    return card & FACE_MASK


def pair_card(up: int, down: int) -> int:
    """A card with both its sides. With NONE for the second, it is the first."""
    return (down + 1) << SIDE_BITS | up


def up_side(card: int) -> int:
    return card & SIDE_MASK


def down_side(card: int) -> int:
    return (card >> SIDE_BITS) - 1


def turned_over(card: int) -> int:
    return pair_card(down_side(card), up_side(card))


def count_alike(cards: list[int], card: int) -> int:
    """How many of these a card in a move may mean: one side stands for any pair with it up."""
    return cards.count(card) if card > SIDE_MASK else [c & SIDE_MASK for c in cards].count(card)


def is_two_sided(deck: Deck) -> bool:
    return bool(deck.faces) and deck.faces[-1].side == 1


def comes_in(deck: Deck, face: Face, color: int) -> bool:
    """Whether a face's coloured copies come in one of the deck's colours."""
    return deck.colors[color].side == face.side and (
        not face.colors or face.colors >> color & 1 > 0
    )


def copies_of(deck: Deck, card: int) -> int:
    """How many of a card, or of one side, the deck has: 0 for any other number."""
    if not 0 <= card < CARD_IDS or face_of(card) >= len(deck.faces):
        return 0
    face, color = deck.faces[face_of(card)], color_of(card)
    if color == WILD:
        return face.wild_copies
    return face.copies if color < len(deck.colors) and comes_in(deck, face, color) else 0


def is_card_of(deck: Deck, card: int) -> bool:
    """Whether a number is one of the deck's cards, one side of one, or two sides paired."""
    up, down = up_side(card), down_side(card)
    if card < 0 or not copies_of(deck, up):
        return False
    return down == NONE or (
        copies_of(deck, down) > 0 and deck.faces[face_of(up)].side != deck.faces[face_of(down)].side
    )


def side_size(deck: Deck, side: int) -> int:
    colors = range(len(deck.colors))
    return sum(
        face.copies * sum(comes_in(deck, face, color) for color in colors) + face.wild_copies
        for face in deck.faces
        if face.side == side
    )


def deck_size(deck: Deck) -> int:
    return side_size(deck, 0)


def side_colors(deck: Deck, side: int) -> range:
    """The colours that can be named while a side is up: none, if it has only wilds."""
    if not any(face.copies for face in deck.faces if face.side == side):
        return range(0)
    front = sum(color.side == 0 for color in deck.colors)
    return range(front, len(deck.colors)) if side else range(front)


def has_plain_number(deck: Deck) -> bool:
    """On the side that is dealt up."""
    return any(is_plain_number(face) and face.copies and not face.side for face in deck.faces)


def card_matches(deck: Deck, card: int, top: int, color: int) -> bool:
    """A card fits if it is wild, has the active colour or the top card's face, or has `elige`."""
    return (
        color_of(card) in (color, WILD)
        or face_of(card) == face_of(top)
        or has_step(deck.faces[face_of(card)], Step.CHOOSE)
    )


def card_names_color(deck: Deck, card: int) -> bool:
    """Its thrower does for `elige`, and for every wild but the roulette if there are colours."""
    face = deck.faces[face_of(card)]
    if color_of(card) != WILD:
        return has_step(face, Step.CHOOSE)
    return not has_step(face, Step.ROULETTE) and len(side_colors(deck, face.side)) > 0
