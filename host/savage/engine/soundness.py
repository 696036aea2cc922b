"""What the rules take for granted about a state, to be checked in one that comes from a file."""

from collections import Counter

from savage.engine.cards import (
    NONE,
    WILD,
    color_of,
    copies_of,
    down_side,
    is_card_of,
    is_two_sided,
    up_side,
)
from savage.engine.faces import has_step, is_challengeable, is_draw_card, step_amount, steps_of
from savage.engine.rules import sound_rules, teams_fit
from savage.engine.scoring import MAX_RESHUFFLES, last_standing, winnings
from savage.engine.state import State, card_face, card_fits, is_barred, nothing_to_draw
from savage.engine.steps import UNCUT_STEPS, Step

MAX_PENDING = 10_000_000  # more than every card adding 100 after every reshuffle


def sound_state(state: State) -> bool:
    """Whether everything holds that the rules take for granted. Play never breaks it."""
    if not (sound_rules(state.rules) and teams_fit(state.rules, state.seats)):
        return False
    if not (_sound_hands(state) and _sound_cards(state) and _sound_table(state)):
        return False
    return _sound_play(state) if state.winner == NONE else _sound_ending(state)


def _is_in(state: State, seat: int) -> bool:
    return 0 <= seat < state.seats and not state.eliminated[seat]


def _sound_hands(state: State) -> bool:
    """They are sorted and under the limit. Only a winner's, or one that `premio` took, is empty."""
    for seat, hand in enumerate(state.hands):
        if state.rules.bounty and state.eliminated[seat]:
            if hand:
                return False
        elif hand != sorted(hand) or (not hand and seat != state.winner):
            return False
        if _is_in(state, seat) and 0 < state.rules.limit <= len(hand):
            return False
    return True


def _sound_cards(state: State) -> bool:
    """All cards are the deck's, have all their sides, and lie the same way up."""
    deck = state.deck
    held = (card for hand in state.hands for card in hand)
    seen: Counter[int] = Counter()
    for card, count in Counter([state.top, *state.pile, *state.discards, *held]).items():
        if not is_card_of(deck, card) or card_face(state, card).side != state.side:
            return False
        if (down_side(card) != NONE) != is_two_sided(deck):
            return False
        seen[up_side(card)] += count
        seen[down_side(card)] += count
    return all(side == NONE or count <= copies_of(deck, side) for side, count in seen.items())


def _sound_color(state: State) -> bool:
    wild = color_of(state.top) == WILD
    if state.opening and not state.naming:
        return False
    if state.naming or not state.colors:
        return wild and state.color == NONE and state.naming == bool(state.colors)
    chosen = wild or has_step(card_face(state, state.top), Step.CHOOSE)
    return state.color in state.colors if chosen else state.color == color_of(state.top)


def _sound_last_draw(state: State) -> bool:
    faces = state.deck.faces
    return state.last_draw == NONE or (
        state.rules.stacking > 0
        and state.pending > 0
        and 0 <= state.last_draw < len(faces)
        and is_draw_card(faces[state.last_draw])
    )


def _sound_table(state: State) -> bool:
    return (
        _is_in(state, state.turn)
        and state.direction in (1, -1)
        and _sound_color(state)
        and _sound_last_draw(state)
        and 0 <= state.pending <= MAX_PENDING
        and (state.pending > 0 or not state.answerable)
        and (state.challengeable != NONE or not state.bluffed)
        and 0 <= state.reshuffles <= MAX_RESHUFFLES
        and 0 <= state.stalls <= state.players_in
    )


def _waits(state: State) -> int:
    """How many of the things that the player on turn may have to deal with are waiting."""
    asked = state.roulette + state.naming + state.searching
    return asked + (state.pending > 0) + (state.drawn != NONE) + (state.stalls > 0)


def _sound_play(state: State) -> bool:
    if last_standing(state) != NONE or state.points or _waits(state) > 1:
        return False
    if state.stalls == state.players_in or state.reshuffles == MAX_RESHUFFLES:
        return False
    if state.stalls and not nothing_to_draw(state):
        return False
    if state.drawn != NONE and not (
        state.drawn in state.hands[state.turn]
        and card_fits(state, state.drawn)
        and not is_barred(state, state.turn, state.drawn)
    ):
        return False
    top = card_face(state, state.top)
    if state.roulette and not has_step(top, Step.ROULETTE):
        return False
    if state.searching and not has_step(top, Step.SEARCH):
        return False
    return _sound_windows(state)


def _sound_windows(state: State) -> bool:
    """The chances to cut, to catch and to challenge, which only a play opens."""
    if (state.cuttable or state.exposed != NONE) and (state.drawn != NONE or state.stalls):
        return False
    top = card_face(state, state.top)
    if state.cuttable:
        barred = steps_of(top) & UNCUT_STEPS or (has_step(top, Step.DUEL) and state.pending)
        if not state.rules.cut_in or barred or state.naming:
            return False
    if state.exposed != NONE and not (
        state.rules.fine and _is_in(state, state.exposed) and len(state.hands[state.exposed]) == 1
    ):
        return False
    return state.challengeable == NONE or (
        _is_in(state, state.challengeable)
        and state.challengeable != state.turn
        and is_challengeable(top)
        and state.pending == step_amount(top, Step.PENALTY)
        and state.searching == has_step(top, Step.SEARCH)
    )


def _sound_ending(state: State) -> bool:
    return (
        state.winner == state.turn
        and state.points == winnings(state, state.winner)
        and not (
            state.pending or state.roulette or state.cuttable or state.searching or state.naming
        )
        and state.drawn == state.exposed == state.challengeable == NONE
    )
