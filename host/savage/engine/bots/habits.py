"""What each face of the deck is good for at this table, as the engine says when it is asked."""

from dataclasses import dataclass, field
from enum import IntEnum

from savage.engine.cards import NONE, WILD, Deck, color_of, face_of, make_card
from savage.engine.faces import Face, defends, has_step, is_draw_card, steps_under
from savage.engine.outcome import card_answers, play_outcome
from savage.engine.steps import HAND_STEPS, Step
from savage.engine.view import SeatView, seats_in


class Trait(IntEnum):
    """What can be counted in a hand besides colours and faces."""

    WILDS = 0  # cards that fit on anything
    SKIPS = 1
    REVERSES = 2
    SKIP_ALLS = 3
    DRAWS = 4
    WILD_DRAWS = 5
    PUNCH = 6  # the cards that it can make someone draw, in eights
    ALL_DRAWS = 7
    ROULETTES = 8  # and searches
    DUELS = 9
    SWAPS = 10
    ROTATIONS = 11  # and mixes
    FIRST_DEFENCES = 12  # against the deck's first duel
    OTHER_DEFENCES = 13
    DISCARDS = 14
    AIMS = 15
    FLIPS = 16


TRAITS = len(Trait)
# By step: what it counts as.
STEP_TRAITS = tuple(
    {
        Step.DISCARD: Trait.DISCARDS,
        Step.REVERSE: Trait.REVERSES,
        Step.SWAP: Trait.SWAPS,
        Step.ROTATE: Trait.ROTATIONS,
        Step.MIX: Trait.ROTATIONS,
        Step.ALL_DRAW: Trait.ALL_DRAWS,
        Step.AIM: Trait.AIMS,
        Step.PENALTY: Trait.DRAWS,
        Step.SKIP: Trait.SKIPS,
        Step.AGAIN: Trait.SKIP_ALLS,
        Step.SEARCH: Trait.ROULETTES,
        Step.FLIP: Trait.FLIPS,
        Step.ROULETTE: Trait.ROULETTES,
        Step.DUEL: Trait.DUELS,
    }.get(step, NONE)
    for step in Step
)


@dataclass(slots=True)
class Habit:
    """One card of a face, played alone with no penalty pending."""

    steps: int = 0
    traits: list[int] = field(default_factory=list)  # but for the three that are amounts or wild
    punch: int = 0  # its penalty
    hits: int = 0  # the cards that it can make the next player draw
    keeps_turn: bool = False  # its thrower moves again with the same hand, if nobody answers


_NO_HABIT = Habit()


def learn_habits(view: SeatView) -> list[Habit]:
    """By face."""
    players = seats_in(view)
    duels = [face for face in view.deck.faces if has_step(face, Step.DUEL)]
    return [
        _learn_habit(view, face, players, duels) if steps_under(view.rules, face) else _NO_HABIT
        for face in view.deck.faces
    ]


def suit_of(deck: Deck, card: int) -> int:
    """A card's colour, or WILD for any that fits on anything."""
    return WILD if has_step(deck.faces[face_of(card)], Step.CHOOSE) else color_of(card)


def color_suit(color: int) -> int:
    """The suit that follows the active colour: with none, only wilds do."""
    return WILD if color == NONE else color


def always_answers(view: SeatView, place: int, top: int, color: int, last_draw: int) -> bool:
    """Whether a face answers a penalty whatever colour it comes in."""
    other = WILD
    if view.deck.faces[place].copies:
        other = view.colors.start + (color == view.colors.start)
    return card_answers(view.deck, view.rules, make_card(other, place), top, color, last_draw)


def last_draw_after(view: SeatView, card: int) -> int:
    """The face that an answer is measured against once a card has started or joined a penalty."""
    return face_of(card) if is_draw_card(view.deck.faces[face_of(card)]) else view.last_draw


def _learn_habit(view: SeatView, face: Face, players: int, duels: list[Face]) -> Habit:
    outcome = play_outcome(view.rules, face, 1, False, players == 2, False)
    habit = Habit(outcome.steps, [], outcome.penalty, outcome.all_draw + outcome.aimed)
    steps = outcome.steps & ~(1 << Step.REVERSE) if outcome.penalty else outcome.steps
    habit.traits = [
        trait for step, trait in enumerate(STEP_TRAITS) if steps >> step & 1 and trait != NONE
    ]
    if duels and defends(face, duels[0]):
        habit.traits.append(Trait.FIRST_DEFENCES)
    if any(defends(face, duel) for duel in duels[1:]):
        habit.traits.append(Trait.OTHER_DEFENCES)
    if outcome.skips % players == 0:
        habit.hits += outcome.penalty
    lost_turns = outcome.skips + (outcome.penalty > 0 or steps >> Step.SEARCH & 1)
    returns = outcome.again or lost_turns % players == players - 1
    habit.keeps_turn = returns and not steps & HAND_STEPS
    return habit
