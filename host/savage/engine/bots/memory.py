"""What an attentive player remembers of a round.

It learns from an onlooker's view and events, except `HandNotes.known`, which is kept apart for each
seat.
"""

from dataclasses import dataclass, field

from savage.engine.cards import CARD_IDS, MAX_FACES, NONE, WILD, Kind, color_of, face_of
from savage.engine.events import Event, EventKind
from savage.engine.moves import Move, Verb
from savage.engine.rules import MAX_SEATS
from savage.engine.view import SeatView

WHOLE = 256  # one card, or certainty, in the bots' fixed point
MAX_KNOWN = 32  # cards remembered of one hand
FIRST_FACE = WILD + 1  # a suit is a colour, WILD, or FIRST_FACE plus a face
SUITS = FIRST_FACE + MAX_FACES


@dataclass(slots=True)
class HandNotes:
    """What is known of one hand. The notes follow the hand when it changes owner."""

    size: int = 0
    lacks: list[int] = field(default_factory=lambda: [0] * SUITS)  # cards that are not of a suit
    named: int = 0  # a bit for the colour that its owner last chose
    known: list[list[int]] = field(default_factory=list)  # by seat: cards it knows are there


@dataclass(slots=True)
class Memory:
    played: list[int] = field(default_factory=lambda: [0] * CARD_IDS)  # since the last reshuffle
    hands: list[HandNotes] = field(default_factory=list)
    held: list[int] = field(default_factory=list)  # by seat: its place in `hands`
    givers: list[int] = field(default_factory=list)  # by seat: who had its hand before the move
    sharp: list[bool] = field(default_factory=list)  # by seat: has cut, challenged or made a combo
    color: int = NONE  # the active colour
    color_before: int = NONE  # the one that the top card was played on
    thrower: int = NONE  # who played the top card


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


def recollect(recall: Recall, memory: Memory, seat: int, seats: int) -> None:
    hands = [memory.hands[memory.held[other]] for other in range(seats)]
    recall.played = memory.played
    recall.lacks = [notes.lacks for notes in hands]
    recall.known = [notes.known[seat] for notes in hands]
    recall.named = [notes.named for notes in hands]
    recall.sharp = memory.sharp
    recall.color_before = memory.color_before
    recall.thrower = memory.thrower


def start_memory(memory: Memory, view: SeatView) -> None:
    memory.played = [0] * CARD_IDS
    memory.played[view.top] = 1
    memory.hands = [
        HandNotes(size=view.sizes[seat], known=[[] for _ in range(view.seats)])
        for seat in range(view.seats)
    ]
    memory.held = list(range(MAX_SEATS))
    memory.sharp = [False] * MAX_SEATS
    memory.color = view.color
    memory.color_before = memory.thrower = NONE


def remember_move(memory: Memory, view: SeatView, move: Move, events: list[Event]) -> None:
    """Take note of a move. `view` is the one after it."""
    held_before = memory.held[:]
    penalised = False
    if move.verb == Verb.PLAY:
        _note_play(memory, move)
    for event in events:
        if event.kind == EventKind.DREW:
            _notes(memory, event.seat).size += 1
        elif event.kind == EventKind.RESHUFFLED:
            memory.played = [0] * CARD_IDS
            memory.played[view.top] = 1
        elif event.kind == EventKind.PENALTY_TAKEN:
            penalised = True
            _note_no_answer(_notes(memory, event.seat), view)
        elif event.kind == EventKind.SWAPPED:
            held = memory.held
            held[event.seat], held[event.other] = held[event.other], held[event.seat]
        elif event.kind == EventKind.HANDS_PASSED:
            _pass_notes(memory, view, event.amount)
        elif event.kind == EventKind.DUEL:
            _note_duel(memory, view, event)
        elif event.kind in (EventKind.CUT_IN, EventKind.CHALLENGED):
            memory.sharp[event.seat] = True
    if move.verb == Verb.DRAW and not penalised:
        _note_no_fit(_notes(memory, move.seat), view)
    memory.givers = [held_before.index(hand) for hand in memory.held]
    memory.color = view.color


def remember_gift(memory: Memory, view: SeatView) -> None:
    """The seat whose view this is has just been given its hand, so the giver knows those cards."""
    notes = _notes(memory, view.seat)
    notes.known[memory.givers[view.seat]] = view.hand[:MAX_KNOWN]
    notes.named = 0


def _notes(memory: Memory, seat: int) -> HandNotes:
    return memory.hands[memory.held[seat]]


def _note_play(memory: Memory, move: Move) -> None:
    notes = _notes(memory, move.seat)
    memory.color_before = memory.color
    memory.thrower = move.seat
    if len(move.cards) > 1:
        memory.sharp[move.seat] = True
    if color_of(move.cards[0]) != memory.color:
        # Whoever leaves a colour is likelier to be short of it.
        notes.lacks[memory.color] += (notes.size * WHOLE - notes.lacks[memory.color]) // 3
    for card in move.cards:
        memory.played[card] += 1
        _note_card_gone(notes, card)
    if move.color != NONE:
        notes.named = 1 << move.color
    elif notes.named >> color_of(move.cards[-1]) & 1:
        notes.named = 0


def _note_card_gone(notes: HandNotes, card: int) -> None:
    """A card left the hand: it was one of those that could be both its colour and its face."""
    lacks = notes.lacks
    size = notes.size * WHOLE
    for suit in (color_of(card), FIRST_FACE + face_of(card)):
        if lacks[suit] == size:  # it had been held back
            lacks[suit] = 0
    pool = max(WHOLE, size - max(lacks[color_of(card)], lacks[FIRST_FACE + face_of(card)]))
    for suit, lack in enumerate(lacks):
        if lack:
            could_be = WHOLE * min(size - lack, pool) // pool
            lacks[suit] = max(0, min(lack - WHOLE + could_be, size - WHOLE))
    notes.size -= 1
    for known in notes.known:
        if card in known:
            known.remove(card)


def _note_no_fit(notes: HandNotes, view: SeatView) -> None:
    """The player drew, so nothing fitted, unless it is the card that has just come."""
    size = (notes.size - view.drew) * WHOLE
    for suit in (view.color, WILD, FIRST_FACE + face_of(view.top)):
        notes.lacks[suit] = size


def _note_no_answer(notes: HandNotes, view: SeatView) -> None:
    """The player took a penalty that a draw card could have answered."""
    if view.rules.chains and view.deck.faces[face_of(view.top)].kind == Kind.DRAW:
        for place, face in enumerate(view.deck.faces):
            if face.kind == Kind.DRAW and (place == face_of(view.top) or not face.copies):
                notes.lacks[FIRST_FACE + place] = notes.size * WHOLE


def _note_duel(memory: Memory, view: SeatView, event: Event) -> None:
    if event.card == NONE:
        return
    for known in _notes(memory, event.other).known[: view.seats]:
        if event.card not in known and len(known) < MAX_KNOWN:
            known.append(event.card)


def _pass_notes(memory: Memory, view: SeatView, direction: int) -> None:
    seats = [seat for seat in range(view.seats) if not view.eliminated[seat]]
    held = [memory.held[seat] for seat in seats]
    for place, hand in enumerate(held):
        memory.held[seats[(place + direction) % len(seats)]] = hand
