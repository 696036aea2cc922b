"""A play from start to finish: on turn or cutting in, one card or a combo, the last card too."""

from savage.engine.cards import NONE, WILD, color_of, down_side, up_side
from savage.engine.drawing import take_card, take_penalty, take_until_color
from savage.engine.effects import apply_effects, discard_color, moves_hands
from savage.engine.events import Event, EventKind, card_event
from savage.engine.faces import CHALLENGED_DRAW as CHALLENGED_DRAW
from savage.engine.faces import Face, is_challengeable, steps_of
from savage.engine.legal import check_answer
from savage.engine.moves import Move
from savage.engine.outcome import PENALTY_COMBO as PENALTY_COMBO
from savage.engine.scoring import win_round
from savage.engine.state import State, card_face, holds_color
from savage.engine.steps import UNCUT_STEPS, Step

ANSWERABLE_COMBO = 4  # a combo this big may be answered, whatever its face


def _is_cut(state: State, move: Move) -> bool:
    """Whether only the right to cut in makes this play legal."""
    if move.seat != state.turn:
        return True
    return state.pending > 0 and bool(check_answer(state, move.cards[0]))


def _offer_challenge(state: State, move: Move, face: Face) -> None:
    """A single such wild, under no penalty, is a bluff if its thrower holds the active colour."""
    single_wild = color_of(move.cards[0]) == WILD and len(move.cards) == 1
    if single_wild and is_challengeable(face) and not state.pending:
        state.challengeable = move.seat
        state.bluffed = holds_color(state, move.seat, state.color)


def _card_meant(state: State, move: Move, place: int, drawn: int) -> int:
    """One side means the card just drawn, or else any that the move does not ask for whole."""
    card, hand = move.cards[place], state.hands[move.seat]
    if down_side(card) != NONE or down_side(state.top) == NONE:
        return card
    if drawn != NONE:
        return drawn
    later = move.cards[place + 1 :]
    return next(c for c in hand if up_side(c) == card and hand.count(c) > later.count(c))


def _lay_cards(state: State, move: Move, events: list[Event]) -> None:
    """The last card laid is the new top. A roulette leaves the colour as it was."""
    drawn, state.drawn = state.drawn, NONE
    for place in range(len(move.cards)):
        card = _card_meant(state, move, place, drawn)
        state.hands[move.seat].remove(card)
        state.discards.append(state.top)
        state.top = card
        if color_of(card) != WILD:
            state.color = color_of(card)
        events.append(card_event(EventKind.PLAYED, move.seat, card, place))
    if move.color != NONE:
        state.color = move.color
        events.append(Event(EventKind.COLOR_NAMED, move.seat, amount=move.color))


def _go_out(state: State, move: Move, face: Face, events: list[Event]) -> None:
    """The last card wins at once, but what it makes others draw is drawn, unanswered, and scores.

    Rulings: only its WINNING_STEPS are carried out, and a winner never draws.
    """
    apply_effects(state, move, face, events)
    if state.searching:
        take_until_color(state, state.turn, events)
    if state.pending and state.turn != move.seat:
        events.append(Event(EventKind.PENALTY, state.turn, amount=state.pending))
        take_penalty(state, state.turn, events)
    win_round(state, move.seat, events)


def _call_or_expose(state: State, move: Move, events: list[Event]) -> None:
    """A play that leaves one card needs the call, unless there is no fine."""
    if move.uno:
        events.append(Event(EventKind.CALLED_UNO, move.seat))
    elif state.rules.fine:
        state.exposed = move.seat


def make_play(state: State, move: Move, events: list[Event]) -> None:
    """The move `play`, once it is known to be legal."""
    seat, count = move.seat, len(move.cards)
    face = card_face(state, move.cards[0])
    steps = steps_of(face)
    under_penalty = state.pending > 0
    state.stalls = 0
    if _is_cut(state, move):
        events.append(Event(EventKind.CUT_IN, seat))
    if state.rules.challenge:
        _offer_challenge(state, move, face)
    _lay_cards(state, move, events)
    if steps >> Step.DISCARD & 1:
        discard_color(state, seat, events)

    if not state.hands[seat]:
        if count == 1:
            _go_out(state, move, face, events)
            return
        take_card(state, seat, events)  # nobody wins with a combo
    # Ruling: a swap, a pass or a mix of hands exposes nobody.
    if len(state.hands[seat]) == 1 and not moves_hands(state, face):
        _call_or_expose(state, move, events)
    apply_effects(state, move, face, events)
    if state.eliminated[seat]:
        state.exposed = NONE  # by their own duel

    if state.pending:
        punishes = steps >> Step.PENALTY & 1 == 1
        state.answerable = punishes or count >= ANSWERABLE_COMBO or under_penalty
        events.append(Event(EventKind.PENALTY, state.turn, amount=state.pending))
    state.cuttable = state.rules.cut_in and not steps & UNCUT_STEPS
