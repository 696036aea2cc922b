"""Counting cards: what each hand probably holds. Amounts are in fixed point, WHOLE to a card."""

from dataclasses import dataclass, field

from savage.engine.bots.habits import TRAITS, Habit, Trait, learn_habits
from savage.engine.bots.memory import FIRST_FACE, SUITS, WHOLE, Recall
from savage.engine.cards import (
    CARD_IDS,
    WILD,
    color_of,
    comes_in,
    face_of,
    make_card,
    side_colors,
)
from savage.engine.faces import defends
from savage.engine.steps import Step
from savage.engine.view import SeatView

_NO_LACKS = [0] * SUITS
_CHOOSES = 1 << Step.CHOOSE
_FLIPS = 1 << Step.FLIP


@dataclass(slots=True)
class Guess:
    """One hand. The seat's own is exact."""

    size: int = 0  # in cards
    suits: list[int] = field(default_factory=lambda: [0] * SUITS)
    traits: list[int] = field(default_factory=lambda: [0] * TRAITS)
    unknown: int = 0  # how much of it has not been seen
    lacks: list[int] = field(default_factory=lambda: _NO_LACKS)
    known: list[int] = field(default_factory=list)
    named: int = 0
    sifted: int = 0
    sure: set[int] = field(default_factory=set)  # the suits of the known cards


@dataclass(slots=True)
class Unseen:
    """The cards of one side that could be anywhere."""

    cards: list[int] = field(default_factory=list)  # copies, by card
    total: int = 1
    suits: list[int] = field(default_factory=list)
    shares: list[int] = field(default_factory=list)  # the chance that one of them is of a suit
    traits: list[list[int]] = field(default_factory=list)  # of coloured cards, of wilds


@dataclass(slots=True)
class Reckoning:
    habits: list[Habit] = field(default_factory=list)  # by face
    unseen: Unseen = field(default_factory=Unseen)
    guesses: list[Guess] = field(default_factory=list)  # by seat
    turned: list[Guess] = field(default_factory=list)  # after a flip, if the seat may play one


def reckon(reckoning: Reckoning, view: SeatView, recall: Recall) -> None:
    habits = reckoning.habits = learn_habits(view)
    reckoning.guesses = [Guess(view.sizes[seat]) for seat in range(view.seats)]
    for seat, guess in enumerate(reckoning.guesses):
        if seat == view.seat:
            guess.known = view.hand
        elif recall.played is not None:
            guess.known = recall.known[seat]
            guess.lacks = recall.lacks[seat]
            guess.named = recall.named[seat]
            guess.sifted = recall.sifted[seat]
    _guess_side(habits, reckoning.unseen, reckoning.guesses, view, view.side, recall.played)
    if any(habits[face_of(playable.card)].steps & _FLIPS for playable in view.playable):
        reckoning.turned = [
            Guess(view.sizes[seat] - (seat == view.seat), known=view.backs[seat])
            for seat in range(view.seats)
        ]
        _guess_side(habits, Unseen(), reckoning.turned, view, 1 - view.side, recall.played)


def guess_blindly(reckoning: Reckoning, view: SeatView, size: int) -> Guess:
    """A hand of which nothing is known but its size."""
    guess = Guess(size)
    _guess_hand(reckoning.habits, reckoning.unseen, view, guess)
    return guess


def tally_card(habits: list[Habit], guess: Guess, card: int, weight: int) -> int:
    """Add a card that is sure to be in a hand, or take it away. Gives its colour's suit."""
    habit = habits[face_of(card)]
    suit = WILD if habit.steps & _CHOOSES else color_of(card)
    guess.suits[suit] += weight
    guess.suits[FIRST_FACE + face_of(card)] += weight
    _add_traits(guess.traits, habit, suit == WILD, weight)
    return suit


def expect_card(unseen: Unseen, guess: Guess, card: int) -> int:
    """How many copies of one card a hand probably has."""
    maybe = min(_maybe(guess, color_of(card)), _maybe(guess, FIRST_FACE + face_of(card)))
    return maybe * unseen.cards[card] // unseen.total + WHOLE * guess.known.count(card)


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
        if defends(face, view.deck.faces[duel]):
            if FIRST_FACE + place in guess.sure:
                return WHOLE
            expected += guess.suits[FIRST_FACE + place]
    return WHOLE - chance_of_none(guess, expected)


def _guess_side(
    habits: list[Habit],
    unseen: Unseen,
    guesses: list[Guess],
    view: SeatView,
    side: int,
    played: list[int] | None,
) -> None:
    seen = [0] * CARD_IDS if played is None else played[:]
    for guess in guesses:
        for card in guess.known:
            seen[card] += 1
    _count_unseen(habits, unseen, view, side, seen)
    for seat, guess in enumerate(guesses):
        if not view.eliminated[seat]:
            _guess_hand(habits, unseen, view, guess)


def _count_unseen(
    habits: list[Habit], unseen: Unseen, view: SeatView, side: int, seen: list[int]
) -> None:
    cards = unseen.cards = [0] * CARD_IDS
    suits = unseen.suits = [0] * SUITS
    colored_traits, wild_traits = unseen.traits = [[0] * TRAITS, [0] * TRAITS]
    colors = side_colors(view.deck, side)
    for place, face in enumerate(view.deck.faces):
        if face.side != side:
            continue
        habit, colored = habits[place], 0
        wild = make_card(WILD, place)
        wilds = cards[wild] = max(0, face.wild_copies - seen[wild])
        for color in colors if face.copies else ():
            card = make_card(color, place)
            if face.copies > seen[card] and (not face.colors or comes_in(view.deck, face, color)):
                left = cards[card] = face.copies - seen[card]
                if habit.steps & _CHOOSES:
                    wilds += left
                else:
                    suits[color] += left
                    colored += left
        suits[WILD] += wilds
        suits[FIRST_FACE + place] = colored + wilds
        _add_traits(colored_traits, habit, False, colored * WHOLE)
        _add_traits(wild_traits, habit, True, wilds * WHOLE)
    total = unseen.total = max(1, sum(suits[:FIRST_FACE]))
    unseen.shares = [count * WHOLE // total for count in suits]
    for trait in range(TRAITS):
        colored_traits[trait] //= max(1, total - suits[WILD])
        wild_traits[trait] //= max(1, suits[WILD])


def _add_traits(traits: list[int], habit: Habit, wild: bool, weight: int) -> None:
    for trait in habit.traits:
        traits[trait] += weight
    if wild:
        traits[Trait.WILDS] += weight
    if habit.punch:
        traits[Trait.PUNCH] += weight // 8 * habit.punch
        traits[Trait.WILD_DRAWS] += weight * wild


def _maybe(guess: Guess, suit: int) -> int:
    """How much of a hand could be of a suit, leaving aside the cards known to be there."""
    return min(guess.unknown, guess.size * WHOLE - guess.lacks[suit])


def _guess_hand(habits: list[Habit], unseen: Unseen, view: SeatView, guess: Guess) -> None:
    guess.unknown = (guess.size - len(guess.known)) * WHOLE
    if guess.unknown:
        suits = guess.suits
        for suit in range(FIRST_FACE + len(view.deck.faces)):
            if unseen.suits[suit]:
                suits[suit] = _maybe(guess, suit) * unseen.suits[suit] // unseen.total
        # A card that is not of one colour is likelier to be of the others.
        scale = guess.unknown * WHOLE // max(1, sum(suits[:FIRST_FACE]))
        for color in range(FIRST_FACE):
            suits[color] = suits[color] * scale // WHOLE
        colored, wilds = guess.unknown - suits[WILD], suits[WILD]
        guess.traits = [
            (colored * of_colored + wilds * of_wilds) // WHOLE
            for of_colored, of_wilds in zip(*unseen.traits, strict=True)
        ]
    for card in guess.known:
        guess.sure.add(tally_card(habits, guess, card, WHOLE))
        guess.sure.add(FIRST_FACE + face_of(card))
