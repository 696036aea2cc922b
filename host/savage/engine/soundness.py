"""What the rules take for granted about a state, to be checked in one that comes from a file."""

from collections import Counter

from savage.engine.cards import NONE, WILD, Kind, color_of, copies_of
from savage.engine.playing import CHALLENGED_DRAW
from savage.engine.rules import MIN_SEATS, sound_rules
from savage.engine.scoring import MAX_RESHUFFLES, winnings
from savage.engine.state import State, card_face, card_fits, nothing_to_draw

MAX_PENDING = 10_000_000  # more than every card adding 100 after every reshuffle


def sound_state(state: State) -> bool:
    """Whether everything holds that the rules take for granted. Play never breaks it."""
    if not (sound_rules(state.rules) and _sound_cards(state) and _sound_table(state)):
        return False
    return _sound_play(state) if state.winner == NONE else _sound_ending(state)


def _is_in(state: State, seat: int) -> bool:
    return 0 <= seat < state.seats and not state.eliminated[seat]


def _sound_cards(state: State) -> bool:
    """All cards are the deck's, and hands are sorted, under the limit and, but one, not empty."""
    seen = Counter([state.top, *state.pile, *state.discards])
    for seat, hand in enumerate(state.hands):
        seen.update(hand)
        if hand != sorted(hand) or (not hand and seat != state.winner):
            return False
        if _is_in(state, seat) and 0 < state.rules.limit <= len(hand):
            return False
    return all(count <= copies_of(state.deck, card) for card, count in seen.items())


def _sound_table(state: State) -> bool:
    return (
        _is_in(state, state.turn)
        and state.direction in (1, -1)
        and 0 <= state.color < len(state.deck.colors)
        and color_of(state.top) in (WILD, state.color)
        and 0 <= state.pending <= MAX_PENDING
        and (state.pending > 0 or not state.answerable)
        and (state.challengeable != NONE or not state.bluffed)
        and 0 <= state.reshuffles <= MAX_RESHUFFLES
        and 0 <= state.stalls <= state.players_in
    )


def _waits(state: State) -> int:
    """How many of the things that the player on turn may have to deal with are waiting."""
    return (state.pending > 0) + state.roulette + (state.drawn != NONE) + (state.stalls > 0)


def _sound_play(state: State) -> bool:
    if state.players_in < MIN_SEATS or state.points or _waits(state) > 1:
        return False
    if state.stalls == state.players_in or state.reshuffles == MAX_RESHUFFLES:
        return False
    if state.stalls and not nothing_to_draw(state):
        return False
    if state.drawn != NONE and not (
        state.drawn in state.hands[state.turn] and card_fits(state, state.drawn)
    ):
        return False
    if state.roulette and card_face(state, state.top).kind != Kind.ROULETTE:
        return False
    return _sound_windows(state)


def _sound_windows(state: State) -> bool:
    """The chances to cut, to catch and to challenge, which only a play opens."""
    if (state.cuttable or state.exposed != NONE) and (state.drawn != NONE or state.stalls):
        return False
    if state.cuttable:
        kind = card_face(state, state.top).kind
        if not state.rules.cut_in or kind == Kind.ROULETTE or (kind == Kind.DUEL and state.pending):
            return False
    if state.exposed != NONE and not (
        _is_in(state, state.exposed) and len(state.hands[state.exposed]) == 1
    ):
        return False
    return state.challengeable == NONE or (
        _is_in(state, state.challengeable)
        and state.challengeable != state.turn
        and state.pending == CHALLENGED_DRAW
    )


def _sound_ending(state: State) -> bool:
    return (
        state.winner == state.turn
        and state.points == winnings(state, state.winner)
        and not (state.pending or state.roulette or state.cuttable)
        and state.drawn == state.exposed == state.challengeable == NONE
    )
