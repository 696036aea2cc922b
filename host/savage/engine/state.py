"""A round in progress, and the questions about it that every rule asks."""

from dataclasses import dataclass, field, replace

from savage.engine.cards import FACE_BITS, FACE_MASK, NONE, WILD, Deck, Face, color_of
from savage.engine.rng import Rng
from savage.engine.rules import Rules


@dataclass(slots=True)
class State:
    deck: Deck = field(default_factory=Deck)
    rules: Rules = field(default_factory=Rules)
    rng: Rng = field(default_factory=Rng)
    seats: int = 0
    hands: list[list[int]] = field(default_factory=list)  # by seat, each one sorted
    pile: list[int] = field(default_factory=list)  # drawn from its end
    discards: list[int] = field(default_factory=list)  # under the top card, oldest first
    top: int = NONE
    color: int = NONE  # the active colour
    turn: int = 0
    direction: int = 1  # clockwise, or -1
    eliminated: list[bool] = field(default_factory=list)  # by seat
    players_in: int = 0  # how many are not eliminated

    pending: int = 0  # the penalty that `turn` owes
    answerable: bool = False  # it is of a kind that may be answered
    challengeable: int = NONE  # the thrower of a wild +4 whom `turn` may challenge
    bluffed: bool = False  # that thrower held the active colour: a secret
    drawn: int = NONE  # the card that `turn` has just drawn, and may or must play
    roulette: bool = False  # `turn` must name a colour
    cuttable: bool = False  # a card identical to the top one may cut in
    exposed: int = NONE  # who has not called UNO and can be caught

    stalls: int = 0  # players in a row who could neither play nor draw
    reshuffles: int = 0
    winner: int = NONE
    points: int = 0  # what the winner scores


def copy_state(state: State) -> State:
    """A state that shares only the deck. In C this is an assignment."""
    return replace(
        state,
        rules=replace(state.rules),
        rng=replace(state.rng),
        hands=[hand.copy() for hand in state.hands],
        pile=state.pile.copy(),
        discards=state.discards.copy(),
        eliminated=state.eliminated.copy(),
    )


def card_face(state: State, card: int) -> Face:
    return state.deck.faces[card & FACE_MASK]


def next_seat(state: State, seat: int) -> int:
    """The "next player": the first after `seat`, in the direction of play, who is still in."""
    while True:
        seat = (seat + state.direction) % state.seats
        if not state.eliminated[seat]:
            return seat


def card_fits(state: State, card: int) -> bool:
    """A card fits if it is wild, has the active colour, or has the top card's face."""
    color = card >> FACE_BITS  # color_of and face_of, spelled out: nothing is asked more often
    return color == state.color or color == WILD or card & FACE_MASK == state.top & FACE_MASK


def holds_fit(state: State, seat: int) -> bool:
    return any(card_fits(state, card) for card in state.hands[seat])


def holds_color(state: State, seat: int, color: int) -> bool:
    return any(color_of(card) == color for card in state.hands[seat])


def nothing_to_draw(state: State) -> bool:
    return not state.pile and not state.discards
