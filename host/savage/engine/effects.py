"""What each face does. In a combo every card's effect applies, so each takes a count."""

from savage.engine.cards import NONE, Face, Kind
from savage.engine.drawing import eliminate, take_cards
from savage.engine.events import Event, EventKind
from savage.engine.moves import Move
from savage.engine.state import State, card_face, next_seat


def moves_hands(state: State, face: Face) -> bool:
    return state.rules.seven_zero and face.kind == Kind.NUMBER and face.amount in (0, 7)


def _swap_hands(state: State, seat: int, other: int) -> None:
    state.hands[seat], state.hands[other] = state.hands[other], state.hands[seat]


def _pass_hands(state: State, seat: int, events: list[Event]) -> None:
    """Every hand still in moves to the next player."""
    other = next_seat(state, seat)
    while other != seat:
        _swap_hands(state, seat, other)
        other = next_seat(state, other)
    events.append(Event(EventKind.HANDS_PASSED, amount=state.direction))


def _seven_or_zero(state: State, move: Move, face: Face, events: list[Event]) -> None:
    """Each zero passes the hands on. Ruling: sevens swap once, however many they are."""
    if face.amount == 7:
        _swap_hands(state, move.seat, move.target)
        events.append(Event(EventKind.SWAPPED, move.seat, move.target))
    else:
        for _ in move.cards:
            _pass_hands(state, move.seat, events)


def _reverse(state: State, count: int, events: list[Event]) -> None:
    for _ in range(count):
        state.direction = -state.direction
        events.append(Event(EventKind.REVERSED, amount=state.direction))


def _everyone_draws(state: State, seat: int, share: int, events: list[Event]) -> None:
    """Everyone else, in play order, draws their whole share before the next one does."""
    events.append(Event(EventKind.ALL_DRAW, seat, amount=share))
    other = next_seat(state, seat)
    while other != seat:
        take_cards(state, other, share, events)
        other = next_seat(state, other)


def find_defence(state: State, seat: int, duel: Face) -> int:
    """The card with which `seat` would stop a duel, or NONE. Ruling: only a plain +N does."""
    for card in state.hands[seat]:
        face = card_face(state, card)
        if face.kind == Kind.DRAW and face.amount in duel.defences:
            return card
    return NONE


def _duel(state: State, seat: int, face: Face, events: list[Event]) -> None:
    """A defence, shown and kept, eliminates the thrower; without one the next player is out."""
    rival = next_seat(state, seat)
    defence = find_defence(state, rival, face)
    events.append(Event(EventKind.DUEL, seat, rival, defence, face.amount))
    eliminate(state, rival if defence == NONE else seat, events)


def _skip_players(state: State, seat: int, skips: int, events: list[Event]) -> None:
    """Give the turn to the player after those skipped.

    Ruling: skips count round the table, the thrower included. Only the first lap is announced.
    """
    for skip in range(skips):
        seat = next_seat(state, seat)
        if skip < state.players_in:
            events.append(Event(EventKind.SKIPPED, seat))
    state.turn = next_seat(state, seat)


def apply_effects(state: State, move: Move, face: Face, events: list[Event]) -> None:
    """Carry out the cards just laid, and move the turn on from their thrower.

    A skip, a skip of everyone or a reverse that is played under a penalty, as an answer or (a
    ruling) as a cut, only passes it on: nobody loses a turn.
    """
    seat, count = move.seat, len(move.cards)
    passes_on = state.pending > 0
    two_left = state.players_in == 2  # then each reverse also counts as a skip
    skips = 0
    match face.kind:
        case Kind.NUMBER:
            if moves_hands(state, face):
                _seven_or_zero(state, move, face, events)
        case Kind.SKIP if not passes_on:
            skips = count
        case Kind.SKIP_ALL if not passes_on:
            events.append(Event(EventKind.SKIPPED_ALL, seat))
            state.turn = seat
            return
        case Kind.REVERSE:
            _reverse(state, count, events)
            skips = count if two_left and not passes_on else 0
        case Kind.DRAW:
            state.pending += count * face.amount
        case Kind.REVERSE_DRAW:
            _reverse(state, count, events)
            skips = count if two_left else 0
            state.pending += count * face.amount
        case Kind.ALL_DRAW:
            _everyone_draws(state, seat, count * face.amount, events)
        case Kind.ROULETTE:
            state.roulette = True
            events.append(Event(EventKind.ROULETTE, next_seat(state, seat), seat))
        case Kind.DUEL:
            _duel(state, seat, face, events)
    _skip_players(state, seat, skips, events)
