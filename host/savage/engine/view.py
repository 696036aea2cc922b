"""What one seat, or an onlooker, may know. Screens and bots get this, never the state."""

from dataclasses import dataclass, field, replace

from savage.engine.cards import NONE, Deck, down_side, up_side
from savage.engine.events import Event, EventKind
from savage.engine.legal import check_held_card, check_verb, may_combo, names_color, names_target
from savage.engine.moves import Verb
from savage.engine.outcome import would_win
from savage.engine.rules import Rules, team_of
from savage.engine.scoring import round_gain, seat_worth
from savage.engine.state import State, seen_hand


@dataclass(slots=True)
class Playable:
    """One of the seat's cards that it may play now."""

    card: int
    combines: bool  # it may start a combo
    names_color: bool = False
    names_target: bool = False
    wins: bool = False  # played alone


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
    color: int = NONE  # the active colour; NONE while `naming`, and among wilds alone
    turn: int = 0
    direction: int = 1  # clockwise, or -1
    pending: int = 0  # the penalty that `turn` owes
    roulette: bool = False  # `turn` must name a colour, and draw until it comes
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

    naming: bool = False  # `turn` must name the colour of a wild that nobody threw
    flipped: bool = False  # a flip uncovered that wild, so the next player moves after it
    searching: bool = False  # `turn` must draw until the active colour comes
    last_draw: int = NONE  # under `apilar`, the face of the penalty's last draw card
    gains: list[int] = field(default_factory=list)  # what the round adds to each score, once over
    side: int = 0  # the one that is up
    colors: range = range(0)  # those that can be named
    backs: list[list[int]] = field(default_factory=list)  # of the others' cards, by seat, sorted
    pile_back: int = NONE  # of the pile's top card


def _playable(state: State, seat: int, card: int) -> Playable:
    asks = names_color(state, card), names_target(state, seat, card)
    wins = would_win(state.deck, state.hands[seat], card)
    return Playable(card, may_combo(state, seat, card), *asks, wins)


def look_around(view: SeatView, state: State, seat: int) -> None:
    """Fill `view` for a seat or, with NONE, for an onlooker, who has no cards."""
    over = state.winner != NONE
    view.deck = state.deck
    view.rules = state.rules
    view.seat = seat
    view.seats = state.seats
    view.hand = [] if seat == NONE else seen_hand(state, seat)
    view.sizes = [len(hand) for hand in state.hands]
    view.eliminated = state.eliminated
    view.pile = len(state.pile)
    view.top = up_side(state.top)
    view.color = state.color
    view.turn = state.turn
    view.direction = state.direction
    view.pending = state.pending
    view.roulette = state.roulette
    view.drew = state.drawn != NONE
    view.exposed = state.exposed
    view.winner = state.winner
    view.points = state.points
    view.worth = [seat_worth(state, other) if over else 0 for other in range(state.seats)]
    view.gains = [round_gain(state, other) if over else 0 for other in range(state.seats)]
    view.naming = state.naming
    view.flipped = state.naming and not state.opening
    view.searching = state.searching
    view.last_draw = state.last_draw
    view.side = state.side
    view.colors = state.colors
    two_sided = down_side(state.top) != NONE
    view.backs = [
        list(map(down_side, hand)) if two_sided and other != seat else []
        for other, hand in enumerate(state.hands)
    ]
    view.pile_back = down_side(state.pile[-1]) if state.pile else NONE

    playing = seat != NONE and not over and not state.eliminated[seat]
    on_turn = playing and seat == state.turn
    view.playable = [
        _playable(state, seat, card)
        for card in dict.fromkeys(view.hand if playing else ())
        if not check_held_card(state, seat, card)
    ]
    view.may_draw = on_turn and not check_verb(state, seat, Verb.DRAW)
    view.may_pass = on_turn and not check_verb(state, seat, Verb.PASS)
    view.may_challenge = on_turn and not check_verb(state, seat, Verb.CHALLENGE)


def event_for(event: Event, seat: int) -> Event:
    """An event as a seat, or an onlooker, may know it.

    A card that another draws is NONE, and so is the back of the seat's own cards and of a new top.
    """
    if event.kind == EventKind.FLIPPED or (event.seat == seat and event.back != NONE):
        return replace(event, back=NONE)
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


def is_partner(view: SeatView, seat: int) -> bool:
    """Another seat of the viewer's team, in or out."""
    same = team_of(view.rules, seat) == team_of(view.rules, view.seat)
    return same and view.seat not in (NONE, seat)


def seats_in(view: SeatView) -> int:
    return sum(not view.eliminated[seat] for seat in range(view.seats))
