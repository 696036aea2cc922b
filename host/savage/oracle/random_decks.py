"""Random decks: built-in faces and invented ones, on one side or two."""

from random import Random

from savage.engine.cards import MAX_CARDS, MAX_COLORS, MAX_FACES, Color, Deck, side_size
from savage.engine.faces import (
    BUILT_IN,
    MAX_CARD_POINTS,
    Face,
    Kind,
    add_step,
    face_order,
    has_step,
    may_be_challengeable,
    may_be_colored,
    may_be_wild,
)
from savage.engine.flaws import deck_flaw, face_flaw
from savage.engine.steps import COUNTED_STEPS, MAX_STEP_AMOUNT, STEP_SPELLINGS, Step

COLOR_NAMES = (
    *("rojo", "amarillo", "verde", "azul", "naranja", "turquesa", "morado", "rosa"),
    *("marrón", "gris", "lima", "azul marino"),
)
_LABELS = ("sota", "caballo", "rey", "Bomba", "rayo", "ñandú", "x2", "docecaracter")
_USUAL_AMOUNTS = {Kind.NUMBER: (0, 7, 0, 7, 1, 5, 9), Kind.DUEL: (126, 1000)}
_USUAL_DRAWS = (1, 2, 2, 4, 4, 4, 6)
_KINDS = (*Kind, Kind.DRAW, Kind.DRAW, *[Kind.LABEL] * 6, *[Kind.NUMBER] * 12)
_STEPS = (*STEP_SPELLINGS, Step.PENALTY, Step.PENALTY, Step.REVERSE)


def random_deck(random: Random) -> Deck:
    """Mostly a small deck, which soon runs dry; now and then one as large as the limits allow."""
    huge = random.random() < 0.004
    sides = random.choice((1, 1, 1, 2))
    while True:
        deck, names = Deck("Random"), random.sample(COLOR_NAMES, MAX_COLORS)
        for side in range(sides):
            colors = random.choice((2, 2, 3, 4, 4, 6, random.randint(2, MAX_COLORS // sides)))
            if random.random() > 0.06:
                deck.colors += (Color(names.pop(), side=side) for _ in range(colors))
            _fill_side(random, deck, side, sides, huge)
        if sides == 2:
            _even_out(deck)
        deck.faces.sort(key=face_order)
        if not deck_flaw(deck):
            return deck


def _fill_side(random: Random, deck: Deck, side: int, sides: int, huge: bool) -> None:
    colors = [place for place, color in enumerate(deck.colors) if color.side == side]
    first = [Kind.NUMBER] * (random.random() < 0.93) + [Kind.FLIP] * (sides - 1)
    more = random.choices(_KINDS, k=200 if huge else random.choice((1, 2, 4, 7, 11, 15, 23, 31)))
    taken: set[object] = set()
    size = 0
    for kind in first + more:
        face = _random_face(random, kind, side, colors, huge)
        needs_colors = has_step(face, Step.SEARCH) or has_step(face, Step.ROULETTE)
        misplaced = (needs_colors and not colors) or (has_step(face, Step.FLIP) and sides == 1)
        added = side_size(Deck("", deck.colors, [face]), side)
        room = len(taken) < MAX_FACES // sides - (sides - 1) and 0 < added <= MAX_CARDS - size
        if room and not (misplaced or face_order(face) in taken or face_flaw(face)):
            deck.faces.append(face)
            taken.add(face_order(face))
            size += added


def _even_out(deck: Deck) -> None:
    """Give the smaller side the wilds that it lacks."""
    lacking = side_size(deck, 0) - side_size(deck, 1)
    if lacking:
        filler = Face(Kind.LABEL, label="relleno", wild_copies=abs(lacking), side=int(lacking > 0))
        add_step(filler, Step.NOTHING)
        deck.faces.append(filler)


def _random_face(random: Random, kind: Kind, side: int, colors: list[int], huge: bool) -> Face:
    """It may well be impossible."""
    face = Face(kind, side=side, label=random.choice(_LABELS) if kind == Kind.LABEL else "")
    if BUILT_IN[kind].amounts:
        unusual = huge or random.random() < (0.6 if kind == Kind.NUMBER else 0.05)
        usual = _USUAL_AMOUNTS.get(kind, _USUAL_DRAWS)
        face.amount = random.choice(BUILT_IN[kind].amounts if unusual else usual)
    if kind == Kind.LABEL or (kind == Kind.NUMBER and random.random() < 0.12):
        for step in random.sample(_STEPS, random.choice((1, 1, 2, 2, 3, 4))):
            amount = random.choice((1, 1, 1, 2, 2, 3, 4, random.randint(1, MAX_STEP_AMOUNT)))
            add_step(face, step, amount if COUNTED_STEPS >> step & 1 else 1)
    most = random.choice((2, 20)) if huge else random.choice((1, 2, 2, 4))
    colored = bool(colors) and may_be_colored(face)
    if may_be_wild(face) and (not colored or random.random() < 0.5):
        face.wild_copies = random.randint(1, 2 * most)
    if colored and (not face.wild_copies or random.random() < 0.5):
        face.copies = random.randint(1, most)
        if random.random() < 0.1:
            face.colors = sum(1 << color for color in colors if random.random() < 0.5)
    if random.random() < 0.1:
        face.points, face.wild_points = random.choices((0, 10, 40, MAX_CARD_POINTS), k=2)
    if face.wild_copies and may_be_challengeable(face) and random.random() < 0.6:
        face.challenge = int(random.random() < 0.85)
    if kind == Kind.DUEL:
        face.wild_copies = min(face.wild_copies, 2)  # more would end most rounds at once
        face.defences = sorted(set(random.sample(_USUAL_DRAWS, random.randint(0, 4))))
    return face
