"""How a round ends, and what it is worth."""

from savage.engine.cards import NONE, WILD, Deck, Kind, color_of, face_of
from savage.engine.events import Event, EventKind
from savage.engine.state import State

ACTION_POINTS = 20
WILD_POINTS = 50
MAX_RESHUFFLES = 50


def card_points(deck: Deck, card: int) -> int:
    """Numbers at face value, coloured action cards 20, wilds 50."""
    if color_of(card) == WILD:
        return WILD_POINTS
    face = deck.faces[face_of(card)]
    return face.amount if face.kind == Kind.NUMBER else ACTION_POINTS


def hand_points(state: State, seat: int) -> int:
    return sum(card_points(state.deck, card) for card in state.hands[seat])


def winnings(state: State, winner: int) -> int:
    """The winner scores all other hands, the eliminated ones too."""
    return sum(hand_points(state, seat) for seat in range(state.seats) if seat != winner)


def win_round(state: State, seat: int, events: list[Event]) -> None:
    """End the round. Whatever was waiting for a move lapses."""
    state.winner = state.turn = seat
    state.points = winnings(state, seat)
    state.pending = 0
    state.challengeable = state.drawn = state.exposed = NONE
    state.answerable = state.bluffed = state.roulette = state.cuttable = False
    events.append(Event(EventKind.WON, seat, amount=state.points))


def _cheapest_hand(state: State) -> int:
    """The player still in whose hand is worth the fewest points; on a tie, the lowest seat."""
    still_in = (seat for seat in range(state.seats) if not state.eliminated[seat])
    return min(still_in, key=lambda seat: hand_points(state, seat))


def settle_round(state: State, events: list[Event]) -> None:
    """After each move, end the round if one player is left or, a ruling, if it is blocked.

    It is blocked when every player in a row could neither play nor draw, or by its 50th reshuffle.
    """
    if state.winner != NONE:
        return
    if state.players_in == 1:
        win_round(state, state.turn, events)
    elif state.stalls == state.players_in or state.reshuffles == MAX_RESHUFFLES:
        events.append(Event(EventKind.BLOCKED, amount=int(state.reshuffles == MAX_RESHUFFLES)))
        win_round(state, _cheapest_hand(state), events)
