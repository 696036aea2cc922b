"""What one seat, or an onlooker, may know. Screens and bots get this, never the state."""

from dataclasses import dataclass, field, replace

from savage.engine.cards import NONE, Deck
from savage.engine.events import Event, EventKind
from savage.engine.legal import check_held_card, check_verb, may_combo
from savage.engine.moves import Verb
from savage.engine.rules import Rules
from savage.engine.scoring import hand_points
from savage.engine.state import State


@dataclass(slots=True)
class Playable:
    """One of the seat's cards that it may play now."""

    card: int
    combines: bool  # it may start a combo


@dataclass(slots=True)
class SeatView:
    """It shares lists with the state: read it only, and take it again after each move."""

    deck: Deck = field(default_factory=Deck)
    rules: Rules = field(default_factory=Rules)
    seat: int = NONE  # whose view it is; NONE for an onlooker's
    seats: int = 0
    hand: list[int] = field(default_factory=list)  # the seat's own, sorted
    sizes: list[int] = field(default_factory=list)  # of every hand, by seat
    eliminated: list[bool] = field(default_factory=list)  # by seat
    pile: int = 0  # how many cards it has
    top: int = NONE
    color: int = NONE  # the active colour
    turn: int = 0
    direction: int = 1  # clockwise, or -1
    pending: int = 0  # the penalty that `turn` owes
    roulette: bool = False  # `turn` must name a colour
    drew: bool = False  # `turn` has drawn a card that fits
    exposed: int = NONE  # who has not called UNO and can be caught
    winner: int = NONE
    points: int = 0  # what the winner scores
    worth: list[int] = field(default_factory=list)  # each hand's points; 0 until the round is over

    # What the seat may do: nothing, if it is an onlooker or eliminated, or the round is over.
    playable: list[Playable] = field(default_factory=list)  # in the hand's order, no card twice
    may_draw: bool = False
    may_pass: bool = False
    may_challenge: bool = False


def look_around(view: SeatView, state: State, seat: int) -> None:
    """Fill `view` for a seat or, with NONE, for an onlooker, who has no cards."""
    over = state.winner != NONE
    view.deck = state.deck
    view.rules = state.rules
    view.seat = seat
    view.seats = state.seats
    view.hand = [] if seat == NONE else state.hands[seat]
    view.sizes = [len(hand) for hand in state.hands]
    view.eliminated = state.eliminated
    view.pile = len(state.pile)
    view.top = state.top
    view.color = state.color
    view.turn = state.turn
    view.direction = state.direction
    view.pending = state.pending
    view.roulette = state.roulette
    view.drew = state.drawn != NONE
    view.exposed = state.exposed
    view.winner = state.winner
    view.points = state.points
    view.worth = [hand_points(state, other) if over else 0 for other in range(state.seats)]

    playing = seat != NONE and not over and not state.eliminated[seat]
    on_turn = playing and seat == state.turn
    view.playable = [
        Playable(card, may_combo(state, seat, card))
        for card in dict.fromkeys(view.hand if playing else ())
        if not check_held_card(state, seat, card)
    ]
    view.may_draw = on_turn and not check_verb(state, seat, Verb.DRAW)
    view.may_pass = on_turn and not check_verb(state, seat, Verb.PASS)
    view.may_challenge = on_turn and not check_verb(state, seat, Verb.CHALLENGE)


def event_for(event: Event, seat: int) -> Event:
    """An event as a seat, or an onlooker, may know it: a card that another draws is NONE."""
    hidden = event.kind == EventKind.DREW and event.seat != seat
    return replace(event, card=NONE) if hidden else event


def seat_after(view: SeatView, seat: int) -> int:
    """The "next player": the first after `seat`, in the direction of play, who is still in."""
    while True:
        seat = (seat + view.direction) % view.seats
        if not view.eliminated[seat]:
            return seat


def is_rival(view: SeatView, seat: int) -> bool:
    return seat != view.seat and not view.eliminated[seat]


def seats_in(view: SeatView) -> int:
    return sum(not view.eliminated[seat] for seat in range(view.seats))
