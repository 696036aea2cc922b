"""Random decks, options and moves, leaning towards the corners of the rules."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from savage.engine.cards import (
    CARD_IDS,
    MAX_CARDS,
    MAX_COLORS,
    MAX_FACES,
    NONE,
    Color,
    Deck,
    Face,
    Kind,
    deck_size,
    face_of,
)
from savage.engine.choices import Choice, choice_move
from savage.engine.deal import can_deal
from savage.engine.legal import needs_color
from savage.engine.moves import Move, Verb
from savage.engine.notation import AMOUNTS, COLORED_KINDS, WILD_KINDS
from savage.engine.rules import (
    MAX_SEATS,
    MIN_LIMIT,
    MIN_SEATS,
    OPTIONS,
    Option,
    Rules,
    set_option_value,
)
from savage.engine.state import State

COLOR_NAMES = (
    *("rojo", "amarillo", "verde", "azul", "naranja", "turquesa", "morado", "rosa"),
    *("marrón", "gris", "lima", "azul marino"),
)
_USUAL_AMOUNTS = {Kind.NUMBER: (0, 7, 0, 7, 1, 5, 9), Kind.DUEL: (126, 1000)}
_USUAL_DRAWS = (1, 2, 2, 4, 4, 4, 6)


def random_deck(random: Random) -> Deck:
    """Mostly a small deck, which soon runs dry; now and then one as large as the limits allow."""
    huge = random.random() < 0.004
    colors = random.choice((2, 2, 3, 4, 4, 6, random.randint(2, MAX_COLORS)))
    deck = Deck("Random", [Color(name) for name in random.sample(COLOR_NAMES, colors)])
    faces: dict[tuple[Kind, int], Face] = {}
    for place in range(200 if huge else random.choice((1, 2, 3, 5, 8, 12, 16, 24, 32))):
        kind = Kind.NUMBER if place == 0 or random.random() < 0.35 else Kind(random.randrange(10))
        face = _random_face(random, kind, huge)
        deck.faces = list((faces | {(face.kind, face.amount): face}).values())
        if len(deck.faces) <= MAX_FACES and deck_size(deck) <= MAX_CARDS:
            faces[face.kind, face.amount] = face
    deck.faces = [faces[key] for key in sorted(faces)]
    return deck


def _random_face(random: Random, kind: Kind, huge: bool) -> Face:
    face = Face(kind)
    if kind in AMOUNTS:
        unusual = huge or random.random() < (0.6 if kind == Kind.NUMBER else 0.05)
        usual = _USUAL_AMOUNTS.get(kind, _USUAL_DRAWS)
        face.amount = random.choice(AMOUNTS[kind] if unusual else usual)
    most = random.choice((2, 20)) if huge else random.choice((1, 2, 2, 4))
    if kind in WILD_KINDS and (kind != Kind.DRAW or random.random() < 0.6):
        face.wild_copies = random.randint(1, 2 * most)
    if kind in COLORED_KINDS and (not face.wild_copies or random.random() < 0.5):
        face.copies = random.randint(1, most)
    if kind == Kind.DUEL:
        face.wild_copies = min(face.wild_copies, 2)  # more would end most rounds at once
        face.defences = sorted(set(random.sample(_USUAL_DRAWS, random.randint(0, 4))))
    return face


def random_rules(random: Random) -> Rules:
    rules = Rules()
    for row in OPTIONS:
        if row.words:
            value = row.most - int(random.random() * len(row.words))
        elif row.number == Option.HAND:
            value = random.choice((1, 2, 3, 4, 5, 7, 7, 10, random.randint(1, 20)))
        elif row.number == Option.LIMIT:
            lowest = max(MIN_LIMIT, rules.hand + 1)
            value = lowest + random.choice((0, 1, 3, 8, 20)) if random.random() < 0.5 else 0
        elif row.number == Option.POINTS:
            value = random.choice((0, 0, 0, 30, 100, 500))
        else:
            value = random.choice((row.default, row.least, random.randint(row.least, row.most)))
        set_option_value(rules, row.number, value if row.number < 12 else row.default)
    return rules


def random_variant(random: Random, known: Sequence[Deck] = ()) -> tuple[Deck, int]:
    """A deck with its rules, and a number of seats to which it can be dealt."""
    while True:
        deck = random.choice(known) if known and random.random() < 0.2 else random_deck(random)
        if deck.name == "Random" or random.random() < 0.5:
            deck = replace(deck, rules=random_rules(random))
        seats = random.choice((2, 3, 4, random.randint(MIN_SEATS, MAX_SEATS)))
        if can_deal(deck, deck.rules, seats):
            return deck, seats


def random_move(random: Random, state: State, choices: list[list[Choice]]) -> Move:
    """A legal move by anyone, given each seat's choices. Plays are preferred, so rounds end."""
    seat = state.turn
    if random.random() < 0.5:
        seat = random.choice([other for other, listed in enumerate(choices) if listed])
    plays = [choice for choice in choices[seat] if choice.verb == Verb.PLAY]
    choice = random.choice(plays if plays and random.random() < 0.75 else choices[seat])
    move = Move()
    choice_move(move, seat, choice)
    if choice.followers and random.random() < 0.8:
        _extend_combo(random, state, move, choice.followers)
    move.uno = choice.verb == Verb.PLAY and random.random() < 0.4
    return move


def _extend_combo(random: Random, state: State, move: Move, followers: int) -> None:
    rest = [card for card in state.hands[move.seat] if face_of(card) == face_of(move.cards[0])]
    rest.remove(move.cards[0])
    move.cards += random.sample(rest, random.choice((followers, random.randint(1, followers))))
    if not needs_color(state, move):
        move.color = NONE
    elif move.color == NONE:
        move.color = random.randrange(len(state.deck.colors))


def spoil_move(random: Random, state: State, move: Move) -> Move:
    """A legal move with one or two things changed, which most often makes it illegal."""
    move = replace(move, cards=move.cards.copy())
    for _ in range(random.choice((1, 1, 2))):
        hand = state.hands[move.seat % state.seats] or [state.top]
        odd = random.choice((-2, state.seats, len(state.deck.colors), MAX_COLORS, CARD_IDS, 9999))
        match random.randrange(10):
            case 0:
                move.seat = random.choice((odd, *range(state.seats)))
            case 1:
                move.verb = random.choice(list(Verb))
            case 2 | 3:
                move = Move(move.seat, random.choice(list(Verb)))
            case 4 | 5:
                move = Move(move.seat, Verb.PLAY, [random.choice(hand)])
            case 6:
                extra = random.choice((odd, state.top, *random.choices(hand, k=4), *move.cards))
                move.cards.insert(random.randint(0, len(move.cards)), extra)
            case 7:
                move.color = random.choice((NONE, odd, 0, 1))
            case 8:
                move.target = random.choice((NONE, odd, *range(state.seats)))
            case _:
                move.uno = not move.uno
    return move
