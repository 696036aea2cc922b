"""Counting cards: what each hand probably holds. Amounts are in fixed point, WHOLE to a card."""

from dataclasses import dataclass, field
from enum import IntEnum

from savage.engine.bots.memory import FIRST_FACE, SUITS, WHOLE, Recall
from savage.engine.cards import CARD_IDS, WILD, Kind, color_of, face_of, make_card
from savage.engine.view import SeatView


class Trait(IntEnum):
    """What can be counted in a hand besides colours and faces."""

    WILDS = 0
    SKIPS = 1
    REVERSES = 2
    SKIP_ALLS = 3
    DRAWS = 4
    WILD_DRAWS = 5
    PUNCH = 6  # the cards that it can make someone draw, in eights
    ALL_DRAWS = 7
    ROULETTES = 8
    DUELS = 9
    SEVENS = 10  # these two only under seven and zero
    ZEROS = 11
    FIRST_DEFENCES = 12  # against the deck's first duel
    OTHER_DEFENCES = 13


TRAITS = len(Trait)
_KIND_TRAITS = {
    Kind.SKIP: Trait.SKIPS,
    Kind.REVERSE: Trait.REVERSES,
    Kind.SKIP_ALL: Trait.SKIP_ALLS,
    Kind.DRAW: Trait.DRAWS,
    Kind.REVERSE_DRAW: Trait.DRAWS,
    Kind.ALL_DRAW: Trait.ALL_DRAWS,
    Kind.ROULETTE: Trait.ROULETTES,
    Kind.DUEL: Trait.DUELS,
}
_NO_LACKS = [0] * SUITS


@dataclass(slots=True)
class Guess:
    """One hand. The seat's own is exact."""

    size: int = 0  # in cards
    suits: list[int] = field(default_factory=lambda: [0] * SUITS)
    traits: list[int] = field(default_factory=lambda: [0] * TRAITS)
    unknown: int = 0  # how much of it has not been seen
    lacks: list[int] = field(default_factory=list)
    known: list[int] = field(default_factory=list)
    named: int = 0
    sure: set[int] = field(default_factory=set)  # the suits of the known cards


@dataclass(slots=True)
class Reckoning:
    """Every hand, and the cards that could be anywhere."""

    guesses: list[Guess] = field(default_factory=list)
    unseen: list[int] = field(default_factory=list)  # copies, by card
    unseen_total: int = 1
    unseen_suits: list[int] = field(default_factory=list)
    shares: list[int] = field(default_factory=list)  # the chance that an unseen card is of a suit
    unseen_traits: list[list[int]] = field(default_factory=list)  # of coloured cards, of wilds
    defends: list[int] = field(default_factory=list)  # by face: 1 the first duel, 2 any other


def reckon(reckoning: Reckoning, view: SeatView, recall: Recall) -> None:
    _find_defences(reckoning, view)
    _count_unseen(reckoning, view, recall)
    reckoning.guesses = [Guess(view.sizes[seat], lacks=_NO_LACKS) for seat in range(view.seats)]
    for seat, guess in enumerate(reckoning.guesses):
        if seat == view.seat:
            guess.known = view.hand
        elif recall.played is not None:
            guess.known = recall.known[seat]
            guess.lacks = recall.lacks[seat]
            guess.named = recall.named[seat]
        if not view.eliminated[seat]:
            _guess_hand(reckoning, view, guess)


def tally_card(reckoning: Reckoning, view: SeatView, guess: Guess, card: int, weight: int) -> None:
    """Add a card that is certainly in a hand, or take it away with a negative weight."""
    guess.suits[color_of(card)] += weight
    guess.suits[FIRST_FACE + face_of(card)] += weight
    _add_traits(reckoning, view, guess.traits, card, weight)


def expect_card(reckoning: Reckoning, guess: Guess, card: int) -> int:
    """How many copies of one card a hand probably has."""
    maybe = min(_maybe(guess, color_of(card)), _maybe(guess, FIRST_FACE + face_of(card)))
    unseen = maybe * reckoning.unseen[card] // reckoning.unseen_total
    return unseen + WHOLE * guess.known.count(card)


def chance_of_none(guess: Guess, expected: int) -> int:
    """The chance that a hand has none of the cards of which it is expected to have so many."""
    if not guess.unknown:
        return 0 if expected else WHOLE
    draws = min(guess.unknown // WHOLE, 8)
    miss = max(0, WHOLE - expected // draws)
    chance = WHOLE
    for _ in range(draws):
        chance = chance * miss // WHOLE
    return chance


def chance_of_defence(view: SeatView, guess: Guess, duel: int) -> int:
    """The chance that a hand stops the duel with this face."""
    expected = 0
    for place, face in enumerate(view.deck.faces):
        if face.kind == Kind.DRAW and face.amount in view.deck.faces[duel].defences:
            if FIRST_FACE + place in guess.sure:
                return WHOLE
            expected += guess.suits[FIRST_FACE + place]
    return WHOLE - chance_of_none(guess, expected)


def _find_defences(reckoning: Reckoning, view: SeatView) -> None:
    faces = view.deck.faces
    reckoning.defends = [0] * len(faces)
    bit = 1
    for duel in faces:
        if duel.kind == Kind.DUEL:
            for place, face in enumerate(faces):
                if face.kind == Kind.DRAW and face.amount in duel.defences:
                    reckoning.defends[place] |= bit
            bit = 2


def _count_unseen(reckoning: Reckoning, view: SeatView, recall: Recall) -> None:
    unseen = reckoning.unseen = [0] * CARD_IDS if recall.played is None else recall.played[:]
    for seat in range(view.seats):
        if seat == view.seat or recall.played is not None:
            for card in view.hand if seat == view.seat else recall.known[seat]:
                unseen[card] += 1
    # So far it holds the copies that have been seen.
    suits = reckoning.unseen_suits = [0] * SUITS
    colored_traits, wild_traits = reckoning.unseen_traits = [[0] * TRAITS, [0] * TRAITS]
    for place, face in enumerate(view.deck.faces):
        colored = 0
        for color in range(len(view.deck.colors)):
            card = make_card(color, place)
            unseen[card] = max(0, face.copies - unseen[card])
            suits[color] += unseen[card]
            colored += unseen[card]
        wild = make_card(WILD, place)
        unseen[wild] = max(0, face.wild_copies - unseen[wild])
        suits[WILD] += unseen[wild]
        suits[FIRST_FACE + place] = colored + unseen[wild]
        _add_traits(reckoning, view, colored_traits, make_card(0, place), colored * WHOLE)
        _add_traits(reckoning, view, wild_traits, wild, unseen[wild] * WHOLE)
    total = reckoning.unseen_total = max(1, sum(suits[:FIRST_FACE]))
    reckoning.shares = [count * WHOLE // total for count in suits]
    for trait in range(TRAITS):
        colored_traits[trait] //= max(1, total - suits[WILD])
        wild_traits[trait] //= max(1, suits[WILD])


def _add_traits(
    reckoning: Reckoning, view: SeatView, traits: list[int], card: int, weight: int
) -> None:
    face = view.deck.faces[face_of(card)]
    wild = color_of(card) == WILD
    if wild:
        traits[Trait.WILDS] += weight
    if face.kind in _KIND_TRAITS:
        traits[_KIND_TRAITS[face.kind]] += weight
    if face.kind in (Kind.DRAW, Kind.REVERSE_DRAW):
        traits[Trait.PUNCH] += weight // 8 * face.amount
        traits[Trait.WILD_DRAWS] += weight * wild
        traits[Trait.FIRST_DEFENCES] += weight * (reckoning.defends[face_of(card)] & 1)
        traits[Trait.OTHER_DEFENCES] += weight * (reckoning.defends[face_of(card)] >> 1)
    elif face.kind == Kind.NUMBER and view.rules.seven_zero:
        traits[Trait.SEVENS] += weight * (face.amount == 7)
        traits[Trait.ZEROS] += weight * (face.amount == 0)


def _maybe(guess: Guess, suit: int) -> int:
    """How much of a hand could be of a suit, leaving aside the cards known to be there."""
    return min(guess.unknown, guess.size * WHOLE - guess.lacks[suit])


def _guess_hand(reckoning: Reckoning, view: SeatView, guess: Guess) -> None:
    guess.unknown = (guess.size - len(guess.known)) * WHOLE
    if guess.unknown:
        suits = guess.suits
        for suit in range(FIRST_FACE + len(view.deck.faces)):
            if reckoning.unseen_suits[suit]:
                suits[suit] = _maybe(guess, suit) * reckoning.unseen_suits[suit]
                suits[suit] //= reckoning.unseen_total
        # A card that is not of one colour is likelier to be of the others.
        scale = guess.unknown * WHOLE // max(1, sum(suits[:FIRST_FACE]))
        for color in range(FIRST_FACE):
            suits[color] = suits[color] * scale // WHOLE
        colored_traits, wild_traits = reckoning.unseen_traits
        for trait in range(TRAITS):
            from_colored = (guess.unknown - suits[WILD]) * colored_traits[trait]
            guess.traits[trait] = (from_colored + suits[WILD] * wild_traits[trait]) // WHOLE
    for card in guess.known:
        tally_card(reckoning, view, guess, card, WHOLE)
        guess.sure.update((color_of(card), FIRST_FACE + face_of(card)))
