"""Why a face or a deck is impossible. Whatever reads a deck asks this before the rules see it."""

from enum import IntEnum
from itertools import pairwise

from savage.engine.cards import (
    CALL_BYTES,
    MAX_CARDS,
    MAX_COLORS,
    MAX_FACES,
    MIN_COLORS,
    NONE,
    Deck,
    has_plain_number,
    is_two_sided,
    side_colors,
    side_size,
)
from savage.engine.faces import (
    BUILT_IN,
    HELP_BYTES,
    LABEL_LETTERS,
    MAX_CARD_POINTS,
    MAX_DEFENCES,
    Face,
    Kind,
    face_order,
    has_step,
    may_be_challengeable,
    may_be_colored,
    may_be_wild,
)
from savage.engine.steps import (
    COUNTED_STEPS,
    EXCLUSIVE_STEPS,
    LONE_STEPS,
    MAX_STEP_AMOUNT,
    MAX_STEPS,
    WRITTEN_STEPS,
    Step,
)


class Flaw(IntEnum):
    NONE = 0
    MALFORMED = 1  # a number or a text beyond its limit, or colours or faces out of order
    BAD_LABEL = 2  # not 1 to 12 letters and digits
    NEEDS_EFFECT = 3  # a label has no steps, not even `nada`
    BUILT_IN_EFFECT = 4  # a built-in face has steps written for it
    TOO_MANY_STEPS = 5
    NOT_ALONE = 6  # `busca`, `gira` or `nada` with another step
    EXCLUSIVE_STEPS = 7  # two of `trueca`, `rota`, `mezcla` and `apunta`
    AGAIN_WITH_VICTIM = 8  # `repite` with `salta` or `castiga`
    ONLY_WILD = 9  # yet it has coloured copies
    ONLY_COLORED = 10  # yet it has wild copies
    NOT_CHALLENGEABLE = 11  # `retable` on anything but a wild with only `castiga` or `busca`
    TOO_MANY_COLORS = 12
    TOO_MANY_FACES = 13
    TOO_MANY_CARDS = 14
    NO_CARDS = 15
    TOO_FEW_COLORS = 16  # on a side that has coloured cards
    FOREIGN_COLOR = 17  # a face is limited to a colour that its side lacks
    SHARED_COLOR = 18  # both sides have a colour of one name
    UNEVEN_SIDES = 19
    FLIP_NEEDS_BACK = 20  # `gira` in a deck with one side
    NEEDS_COLORS = 21  # `ruleta` or `busca` among wilds alone
    FINISH_NEEDS_NUMBER = 22  # `final=numero` with no plain number


def _in_range(face: Face) -> bool:
    counts = ((COUNTED_STEPS >> step & 1, face.effect >> step & 1) for step in Step)
    most = [written * (MAX_STEP_AMOUNT if counted else 1) for counted, written in counts]
    return (
        face.amount in (BUILT_IN[face.kind].amounts or (0,))
        and 0 <= face.copies <= MAX_CARDS
        and 0 <= face.wild_copies <= MAX_CARDS
        and len(face.defences) <= MAX_DEFENCES * has_step(face, Step.DUEL)
        and all(1 <= amount <= MAX_STEP_AMOUNT for amount in face.defences)
        and not face.effect & ~WRITTEN_STEPS
        and all(min(top, 1) <= n <= top for n, top in zip(face.amounts, most, strict=True))
        and NONE <= face.points <= MAX_CARD_POINTS
        and NONE <= face.wild_points <= MAX_CARD_POINTS
        and NONE <= face.challenge <= 1
        and len(face.help.encode()) < HELP_BYTES
        and face.side in (0, 1)
    )


def _sound_label(face: Face) -> bool:
    """Which letters there are beyond ASCII is for `notation.is_label` to say."""
    if face.kind != Kind.LABEL:
        return not face.label
    letters = all(letter.isalnum() or not letter.isascii() for letter in face.label)
    return letters and 0 < len(face.label) <= LABEL_LETTERS


def _effect_flaw(face: Face) -> Flaw:
    steps = face.effect
    if not steps:
        return Flaw.NEEDS_EFFECT if face.kind == Kind.LABEL else Flaw.NONE
    if face.kind not in (Kind.NUMBER, Kind.LABEL):
        return Flaw.BUILT_IN_EFFECT
    if steps.bit_count() > MAX_STEPS:
        return Flaw.TOO_MANY_STEPS
    if steps & LONE_STEPS and steps.bit_count() > 1:
        return Flaw.NOT_ALONE
    if (steps & EXCLUSIVE_STEPS).bit_count() > 1:
        return Flaw.EXCLUSIVE_STEPS
    if has_step(face, Step.AGAIN) and (has_step(face, Step.SKIP) or has_step(face, Step.PENALTY)):
        return Flaw.AGAIN_WITH_VICTIM
    return Flaw.NONE


def face_flaw(face: Face) -> Flaw:
    if not _in_range(face):
        return Flaw.MALFORMED
    if not _sound_label(face):
        return Flaw.BAD_LABEL
    if flaw := _effect_flaw(face):
        return flaw
    if face.copies and not may_be_colored(face):
        return Flaw.ONLY_WILD
    if face.wild_copies and not may_be_wild(face):
        return Flaw.ONLY_COLORED
    if face.challenge == 1 and not (face.wild_copies and may_be_challengeable(face)):
        return Flaw.NOT_CHALLENGEABLE
    return Flaw.NONE


def place_flaw(deck: Deck, face: Face) -> Flaw:
    """Why a face that is possible in itself cannot be in this deck."""
    colors = side_colors(deck, face.side)
    if face.copies and len(colors) < MIN_COLORS:
        return Flaw.TOO_FEW_COLORS
    if face.colors & ~((1 << colors.stop) - (1 << colors.start)):
        return Flaw.FOREIGN_COLOR
    if has_step(face, Step.FLIP) and not is_two_sided(deck):
        return Flaw.FLIP_NEEDS_BACK
    if not colors and (has_step(face, Step.ROULETTE) or has_step(face, Step.SEARCH)):
        return Flaw.NEEDS_COLORS
    return Flaw.NONE


def _well_formed(deck: Deck) -> bool:
    return (
        all(color.name and 0 <= color.side <= is_two_sided(deck) for color in deck.colors)
        and all(one.side <= two.side for one, two in pairwise(deck.colors))
        and all(face_order(one) < face_order(two) for one, two in pairwise(deck.faces))
        and len(deck.call.encode()) < CALL_BYTES
    )


def _sides_flaw(deck: Deck) -> Flaw:
    size = side_size(deck, 0)
    if not 0 < size <= MAX_CARDS:
        return Flaw.TOO_MANY_CARDS if size else Flaw.NO_CARDS
    if is_two_sided(deck) and side_size(deck, 1) != size:
        return Flaw.UNEVEN_SIDES
    if any(a.name == b.name and a.side != b.side for a in deck.colors for b in deck.colors):
        return Flaw.SHARED_COLOR
    return Flaw.NONE


def deck_flaw(deck: Deck) -> Flaw:
    """The first flaw of a deck or of a face in it. Whether it has enough cards is not asked."""
    if len(deck.colors) > MAX_COLORS:
        return Flaw.TOO_MANY_COLORS
    if len(deck.faces) > MAX_FACES:
        return Flaw.TOO_MANY_FACES
    if not _well_formed(deck):
        return Flaw.MALFORMED
    for face in deck.faces:
        if flaw := face_flaw(face) or place_flaw(deck, face):
            return flaw
    if deck.rules.number_finish and not has_plain_number(deck):
        return Flaw.FINISH_NEEDS_NUMBER
    return _sides_flaw(deck)
