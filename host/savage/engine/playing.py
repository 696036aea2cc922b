"""A play from start to finish: on turn or cutting in, one card or a combo, the last card too."""

from savage.engine.cards import NONE, WILD, Face, Kind, color_of
from savage.engine.drawing import take_card, take_penalty
from savage.engine.effects import apply_effects, moves_hands
from savage.engine.events import Event, EventKind
from savage.engine.legal import check_answer
from savage.engine.moves import Move
from savage.engine.scoring import win_round
from savage.engine.state import State, card_face, holds_color, next_seat

PENALTY_COMBO = 3  # a combo this big adds its size to the penalty
ANSWERABLE_COMBO = 4  # and one this big may be answered, whatever its face
CHALLENGED_DRAW = 4  # the N of the one wild +N that can be challenged


def _is_cut(state: State, move: Move) -> bool:
    """Whether only the right to cut in makes this play legal."""
    if move.seat != state.turn:
        return True
    return state.pending > 0 and bool(check_answer(state, move.cards[0]))


def _offer_challenge(state: State, move: Move, face: Face) -> None:
    """A single wild +4 that starts a penalty is a bluff if its thrower holds the active colour."""
    draw_four = face.amount == CHALLENGED_DRAW and face.kind == Kind.DRAW
    if draw_four and color_of(move.cards[0]) == WILD and len(move.cards) == 1 and not state.pending:
        state.challengeable = move.seat
        state.bluffed = holds_color(state, move.seat, state.color)


def _lay_cards(state: State, move: Move, events: list[Event]) -> None:
    """The last card laid is the new top. A roulette leaves the colour as it was."""
    for place, card in enumerate(move.cards):
        state.hands[move.seat].remove(card)
        state.discards.append(state.top)
        state.top = card
        if color_of(card) != WILD:
            state.color = color_of(card)
        events.append(Event(EventKind.PLAYED, move.seat, NONE, card, place))
    if move.color != NONE:
        state.color = move.color
        events.append(Event(EventKind.COLOR_NAMED, move.seat, amount=move.color))


def _go_out(state: State, move: Move, face: Face, events: list[Event]) -> None:
    """The last card wins at once, but what it makes others draw is drawn, unanswered, and scores.

    Rulings: a last 7, 0, roulette or duel has no effect, and a winner never draws.
    """
    if face.kind in (Kind.DRAW, Kind.REVERSE_DRAW, Kind.ALL_DRAW, Kind.REVERSE):
        apply_effects(state, move, face, events)
    else:
        state.turn = next_seat(state, move.seat)
    if state.pending and state.turn != move.seat:
        events.append(Event(EventKind.PENALTY, state.turn, amount=state.pending))
        take_penalty(state, state.turn, events)
    win_round(state, move.seat, events)


def _call_or_expose(state: State, move: Move, events: list[Event]) -> None:
    """A play that leaves one card needs the call."""
    if move.uno:
        events.append(Event(EventKind.CALLED_UNO, move.seat))
    else:
        state.exposed = move.seat


def make_play(state: State, move: Move, events: list[Event]) -> None:
    """The move `play`, once it is known to be legal."""
    seat, count = move.seat, len(move.cards)
    face = card_face(state, move.cards[0])
    under_penalty = state.pending > 0
    state.stalls = 0
    if _is_cut(state, move):
        events.append(Event(EventKind.CUT_IN, seat))
    if state.rules.challenge:
        _offer_challenge(state, move, face)
    _lay_cards(state, move, events)

    if not state.hands[seat]:
        if count == 1:
            _go_out(state, move, face, events)
            return
        take_card(state, seat, events)  # nobody wins with a combo
    # Ruling: a swap or a pass of hands exposes nobody.
    if len(state.hands[seat]) == 1 and not moves_hands(state, face):
        _call_or_expose(state, move, events)
    apply_effects(state, move, face, events)
    if state.eliminated[seat]:
        state.exposed = NONE  # by their own duel

    if count >= PENALTY_COMBO:
        state.pending += count
    if state.pending:
        from_draw_card = face.kind in (Kind.DRAW, Kind.REVERSE_DRAW)
        state.answerable = from_draw_card or count >= ANSWERABLE_COMBO or under_penalty
        events.append(Event(EventKind.PENALTY, state.turn, amount=state.pending))
    state.cuttable = state.rules.cut_in and not state.roulette  # ruling: no cutting a roulette
