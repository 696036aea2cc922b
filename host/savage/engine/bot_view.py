"""The table as one seat sees it. A bot decides from this alone and is never handed the state."""

from dataclasses import dataclass, field

from savage.engine.bot_memory import Memory
from savage.engine.cards import MAX_CARDS, NONE, Deck
from savage.engine.legal import check_held_card, check_verb, may_combo
from savage.engine.moves import Refusal, Verb
from savage.engine.rules import Rules
from savage.engine.state import State


@dataclass(slots=True)
class Playable:
    """One of the seat's cards that it may play now."""

    card: int
    combines: bool  # it may start a combo


@dataclass(slots=True)
class SeatView:
    deck: Deck = field(default_factory=Deck)
    rules: Rules = field(default_factory=Rules)
    seat: int = 0
    seats: int = 0
    hand: list[int] = field(default_factory=list)
    sizes: list[int] = field(default_factory=list)
    eliminated: list[bool] = field(default_factory=list)
    top: int = NONE
    color: int = NONE
    turn: int = 0
    direction: int = 1
    pending: int = 0
    roulette: bool = False
    playable: list[Playable] = field(default_factory=list)
    may_draw: bool = False
    may_pass: bool = False
    may_challenge: bool = False


@dataclass(slots=True)
class Recall:
    """One seat's share of the memory. The lists are by seat. Empty, it remembers nothing."""

    played: list[int] | None = None
    lacks: list[list[int]] = field(default_factory=list)
    known: list[list[int]] = field(default_factory=list)
    named: list[int] = field(default_factory=list)
    sharp: list[bool] = field(default_factory=list)
    color_before: int = NONE
    thrower: int = NONE


def look_around(view: SeatView, state: State, seat: int) -> None:
    view.deck = state.deck
    view.rules = state.rules
    view.seat = seat
    view.seats = state.seats
    view.hand = state.hands[seat]
    view.sizes = [len(hand) for hand in state.hands]
    view.eliminated = state.eliminated
    view.top = state.top
    view.color = state.color
    view.turn = state.turn
    view.direction = state.direction
    view.pending = min(state.pending, MAX_CARDS)  # nobody can draw more
    view.roulette = state.roulette
    view.playable = [
        Playable(card, may_combo(state, seat, card))
        for card in dict.fromkeys(view.hand)
        if check_held_card(state, seat, card) == Refusal.OK
    ]
    view.may_draw = check_verb(state, seat, Verb.DRAW) == Refusal.OK
    view.may_pass = check_verb(state, seat, Verb.PASS) == Refusal.OK
    view.may_challenge = check_verb(state, seat, Verb.CHALLENGE) == Refusal.OK


def recollect(recall: Recall, memory: Memory, seat: int, seats: int) -> None:
    hands = [memory.hands[memory.held[other]] for other in range(seats)]
    recall.played = memory.played
    recall.lacks = [notes.lacks for notes in hands]
    recall.known = [notes.known[seat] for notes in hands]
    recall.named = [notes.named for notes in hands]
    recall.sharp = memory.sharp
    recall.color_before = memory.color_before
    recall.thrower = memory.thrower


def is_rival(view: SeatView, seat: int) -> bool:
    return seat != view.seat and not view.eliminated[seat]


def seats_in(view: SeatView) -> int:
    return sum(not view.eliminated[seat] for seat in range(view.seats))
