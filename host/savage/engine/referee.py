"""Applying a move: the one way in which a round changes."""

from savage.engine.cards import NONE
from savage.engine.drawing import (
    end_turn,
    make_draw,
    spin_roulette,
    take_cards,
    take_penalty,
    take_until_color,
)
from savage.engine.events import Event, EventKind
from savage.engine.legal import check_move
from savage.engine.moves import Move, Refusal, Verb
from savage.engine.playing import make_play
from savage.engine.rules import OPTIONS, Option
from savage.engine.scoring import settle_round
from savage.engine.state import State, next_seat

CATCH_CARDS = OPTIONS[Option.FINE].default
WRONG_CHALLENGE_CARDS = 2  # on top of what the card demands


def _call_uno(state: State, events: list[Event]) -> None:
    events.append(Event(EventKind.CALLED_UNO, state.exposed))
    state.exposed = NONE


def _catch_exposed(state: State, seat: int, events: list[Event]) -> None:
    """The exposed player draws the fine, and the turn does not change."""
    events.append(Event(EventKind.CAUGHT, seat, state.exposed))
    take_cards(state, state.exposed, state.rules.fine, events)
    state.exposed = NONE


def _challenge(state: State, events: list[Event]) -> None:
    """A bluffer draws what the card demands. A wrong challenger does, and more, and is skipped."""
    seat, thrower, bluffed = state.turn, state.challengeable, state.bluffed
    _close_windows(state)
    events.append(Event(EventKind.CHALLENGED, seat, thrower, amount=int(bluffed)))
    loser = thrower if bluffed else seat
    if state.searching:
        if bluffed:
            events.append(Event(EventKind.SEARCH, thrower, thrower, amount=state.color))
        take_until_color(state, loser, events)
    if not bluffed and not state.eliminated[seat]:
        state.pending += WRONG_CHALLENGE_CARDS
    if state.pending:
        events.append(Event(EventKind.PENALTY, loser, amount=state.pending))
        take_penalty(state, loser, events)
    if not bluffed:
        state.turn = next_seat(state, seat)


def _name_color(state: State, color: int, events: list[Event]) -> None:
    """After a flip the next player moves; after the first card, the one who names it."""
    if state.roulette:
        spin_roulette(state, color, events)
        return
    state.color = color
    events.append(Event(EventKind.COLOR_NAMED, state.turn, amount=color))
    if not state.opening:
        state.turn = next_seat(state, state.turn)
    state.naming = state.opening = False


def _close_windows(state: State) -> None:
    """Any move but `uno` and `catch` ends the time to call, to catch, to cut and to challenge."""
    state.exposed = state.challengeable = NONE
    state.cuttable = state.bluffed = False


def apply_move(state: State, move: Move, events: list[Event]) -> Refusal:
    """Make a move and put in `events` what came of it. An illegal move changes nothing."""
    events.clear()
    refusal = check_move(state, move)
    if refusal:
        return refusal
    match move.verb:
        case Verb.PLAY:
            _close_windows(state)
            make_play(state, move, events)
        case Verb.DRAW:
            _close_windows(state)
            make_draw(state, events)
        case Verb.PASS:
            _close_windows(state)
            state.drawn = NONE
            end_turn(state, events)
        case Verb.COLOR:
            _close_windows(state)
            _name_color(state, move.color, events)
        case Verb.CHALLENGE:
            _challenge(state, events)
        case Verb.UNO:
            _call_uno(state, events)
        case _:
            _catch_exposed(state, move.seat, events)
    settle_round(state, events)
    return refusal
