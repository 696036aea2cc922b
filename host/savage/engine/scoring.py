"""How a round ends, and what it is worth."""

from savage.engine.cards import NONE, WILD, Deck, Kind, color_of, face_of
from savage.engine.events import Event, EventKind
from savage.engine.rules import team_of
from savage.engine.state import State

ACTION_POINTS = 20
WILD_POINTS = 50
MAX_RESHUFFLES = 50


def card_points(deck: Deck, card: int) -> int:
    """Unless its face says otherwise: numbers at face value, other coloured cards 20, wilds 50."""
    face = deck.faces[face_of(card)]
    if color_of(card) == WILD:
        return WILD_POINTS if face.wild_points == NONE else face.wild_points
    if face.points != NONE:
        return face.points
    return face.amount if face.kind == Kind.NUMBER else ACTION_POINTS


def hand_points(state: State, seat: int) -> int:
    return sum(card_points(state.deck, card) for card in state.hands[seat])


def seat_worth(state: State, seat: int) -> int:
    """Its cards, or `premio` in their place."""
    knocked_out = state.rules.bounty and state.eliminated[seat]
    return state.rules.bounty if knocked_out else hand_points(state, seat)


def _team_worth(state: State, seat: int, own: bool) -> int:
    """Of a seat's own team, or else of all the others."""
    team = team_of(state.rules, seat)
    counted = (
        other for other in range(state.seats) if (team_of(state.rules, other) == team) == own
    )
    return sum(seat_worth(state, other) for other in counted)


def winnings(state: State, winner: int) -> int:
    """The winner scores all opponents, the eliminated ones too."""
    return _team_worth(state, winner, own=False)


def round_gain(state: State, seat: int) -> int:
    """What a round that has been won adds to a seat's score."""
    if state.rules.lowest_tally:
        return _team_worth(state, seat, own=True)
    return state.points if team_of(state.rules, seat) == team_of(state.rules, state.winner) else 0


def _return_hands(state: State, events: list[Event]) -> None:
    """With `premio`, eliminated hands go under the discards."""
    for seat, hand in enumerate(state.hands if state.rules.bounty else ()):
        if state.eliminated[seat] and hand:
            events.append(Event(EventKind.HAND_RETURNED, seat, amount=len(hand)))
            state.discards[:0] = hand
            hand.clear()


def win_round(state: State, seat: int, events: list[Event]) -> None:
    """End the round. Whatever was waiting for a move lapses."""
    _return_hands(state, events)
    state.winner = state.turn = seat
    state.points = winnings(state, seat)
    state.pending = 0
    state.challengeable = state.drawn = state.exposed = state.last_draw = NONE
    state.answerable = state.bluffed = state.roulette = state.cuttable = state.searching = False
    events.append(Event(EventKind.WON, seat, amount=state.points))


def last_standing(state: State) -> int:
    """The lowest seat still in, if all those still in are of its team; else NONE."""
    first, *rest = (seat for seat in range(state.seats) if not state.eliminated[seat])
    alone = all(team_of(state.rules, seat) == team_of(state.rules, first) for seat in rest)
    return first if alone else NONE


def _cheapest_hand(state: State) -> int:
    """The player still in whose hand is worth the fewest points; on a tie, the lowest seat."""
    still_in = (seat for seat in range(state.seats) if not state.eliminated[seat])
    return min(still_in, key=lambda seat: hand_points(state, seat))


def settle_round(state: State, events: list[Event]) -> None:
    """After each move, end the round if one player or team is left or, a ruling, if it is blocked.

    It is blocked when every player in a row could neither play nor draw, or by its 50th reshuffle.
    """
    if state.winner != NONE:
        return
    if state.players_in < state.seats:
        _return_hands(state, events)
        if (last := last_standing(state)) != NONE:
            win_round(state, last, events)
            return
    if state.stalls == state.players_in or state.reshuffles == MAX_RESHUFFLES:
        events.append(Event(EventKind.BLOCKED, amount=int(state.reshuffles == MAX_RESHUFFLES)))
        win_round(state, _cheapest_hand(state), events)
