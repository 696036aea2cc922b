"""What an attentive player remembers of a round.

It learns from an onlooker's view and events, except `HandNotes.known`, which is kept apart for each
seat.
"""

from dataclasses import dataclass, field

from savage.engine.bots.habits import always_answers, color_suit, suit_of
from savage.engine.cards import CARD_IDS, MAX_FACES, NONE, WILD, face_of
from savage.engine.events import Event, EventKind
from savage.engine.faces import is_draw_card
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
    sifted: int = 0  # cards that have come to it since it had no wild: players keep those
    known: list[list[int]] = field(default_factory=list)  # by seat: cards it knows are there


@dataclass(slots=True)
class Glance:
    """The table before the next move."""

    color: int = WILD  # the suit of the active colour
    last_draw: int = NONE
    owing: bool = False  # the seat on turn has to draw for a penalty or a search
    drew: bool = False
    eliminated: list[bool] = field(default_factory=list)  # by seat
    backs: list[list[int]] = field(default_factory=list)  # by seat


@dataclass(slots=True)
class Memory:
    played: list[int] = field(default_factory=lambda: [0] * CARD_IDS)  # since the last reshuffle
    hands: list[HandNotes] = field(default_factory=list)
    held: list[int] = field(default_factory=list)  # by seat: its place in `hands`
    givers: list[int] = field(default_factory=list)  # by seat: who had its hand before the move
    sharp: list[bool] = field(default_factory=list)  # by seat: has cut, challenged or made a combo
    before: Glance = field(default_factory=Glance)
    color_before: int = NONE  # the suit that the top card was played on
    thrower: int = NONE  # who played the top card


@dataclass(slots=True)
class Recall:
    """One seat's share of the memory. The lists are by seat. Empty, it remembers nothing."""

    played: list[int] | None = None
    lacks: list[list[int]] = field(default_factory=list)
    known: list[list[int]] = field(default_factory=list)
    named: list[int] = field(default_factory=list)
    sifted: list[int] = field(default_factory=list)
    sharp: list[bool] = field(default_factory=list)
    color_before: int = NONE
    thrower: int = NONE


def recollect(recall: Recall, memory: Memory, seat: int, seats: int) -> None:
    hands = [memory.hands[memory.held[other]] for other in range(seats)]
    recall.played = memory.played
    recall.lacks = [notes.lacks for notes in hands]
    recall.known = [notes.known[seat] for notes in hands]
    recall.named = [notes.named for notes in hands]
    recall.sifted = [notes.sifted for notes in hands]
    recall.sharp = memory.sharp
    recall.color_before = memory.color_before
    recall.thrower = memory.thrower


def start_memory(memory: Memory, view: SeatView) -> None:
    _forget_played(memory, view)
    memory.hands = [_fresh_notes(view, seat) for seat in range(view.seats)]
    memory.held = list(range(MAX_SEATS))
    memory.sharp = [False] * MAX_SEATS
    memory.color_before = memory.thrower = NONE
    _glance(memory.before, view)


def remember_move(memory: Memory, view: SeatView, move: Move, events: list[Event]) -> None:
    """Take note of a move. `view` is the one after it."""
    held_before = memory.held[:]
    strangers = 0  # a bit for each seat whose hand is now quite another
    if move.verb == Verb.PLAY:
        _note_play(memory, view, move)
    for event in events:
        match event.kind:
            case EventKind.PLAYED | EventKind.DISCARDED:
                _note_card_gone(memory, view, event)
            case EventKind.DREW:
                _notes(memory, event.seat).size += 1
                _notes(memory, event.seat).sifted += 1
            case EventKind.RESHUFFLED:
                _forget_played(memory, view)
            case EventKind.PENALTY_TAKEN if move.verb == Verb.DRAW:
                _note_no_answer(memory, view, event.seat)
            case EventKind.SWAPPED:
                held = memory.held
                held[event.seat], held[event.other] = held[event.other], held[event.seat]
            case EventKind.HANDS_PASSED:
                _pass_notes(memory, view, event.amount)
            case EventKind.MIXED:
                strangers = (1 << view.seats) - 1
            case EventKind.HAND_RETURNED:
                strangers |= 1 << event.seat
            case EventKind.FLIPPED:
                _note_flip(memory, view)
            case EventKind.DUEL:
                _note_duel(memory, view, event)
            case EventKind.CUT_IN | EventKind.CHALLENGED:
                memory.sharp[event.seat] = True
    if move.verb == Verb.DRAW and not memory.before.owing and view.colors:
        _note_no_fit(_notes(memory, move.seat), view)
    for seat in range(view.seats):
        if strangers >> seat & 1:
            memory.hands[memory.held[seat]] = _fresh_notes(view, seat)
    memory.givers = [held_before.index(hand) for hand in memory.held]
    _glance(memory.before, view)


def remember_gift(memory: Memory, view: SeatView, events: list[Event]) -> None:
    """The seat whose view and events these are has just been given its hand.

    So the giver knows those cards, but for any that the seat has drawn since.
    """
    notes = _notes(memory, view.seat)
    given = view.hand[:MAX_KNOWN]
    for event in reversed(events):
        if event.kind in (EventKind.SWAPPED, EventKind.HANDS_PASSED):
            break
        if event.kind == EventKind.DREW and event.seat == view.seat:
            _forget_card(given, event.card)
    notes.known[memory.givers[view.seat]] = given
    notes.named = 0


def _notes(memory: Memory, seat: int) -> HandNotes:
    return memory.hands[memory.held[seat]]


def _fresh_notes(view: SeatView, seat: int) -> HandNotes:
    size = view.sizes[seat]
    return HandNotes(size=size, sifted=size, known=[[] for _ in range(view.seats)])


def _glance(glance: Glance, view: SeatView) -> None:
    glance.color = color_suit(view.color)
    glance.last_draw = view.last_draw
    glance.owing = view.pending > 0 or view.searching
    glance.drew = view.drew
    glance.eliminated = view.eliminated[:]
    glance.backs = [backs[:MAX_KNOWN] for backs in view.backs]


def _forget_played(memory: Memory, view: SeatView) -> None:
    memory.played = [0] * CARD_IDS
    memory.played[view.top] = 1


def _forget_card(cards: list[int], card: int) -> None:
    if card in cards:
        cards.remove(card)


def _note_play(memory: Memory, view: SeatView, move: Move) -> None:
    notes, color = _notes(memory, move.seat), memory.before.color
    suit = suit_of(view.deck, move.cards[0])
    memory.color_before = color
    memory.thrower = move.seat
    if len(move.cards) > 1:
        memory.sharp[move.seat] = True
    if suit != color and not memory.before.owing:
        # Whoever leaves a colour is likelier to be short of it, and more so if it cost a wild.
        could_be = notes.size * WHOLE - notes.lacks[color]
        notes.lacks[color] += could_be * 3 // 4 if suit == WILD else could_be * 2 // 5
    if memory.before.drew:
        notes.sifted = max(0, notes.sifted - 1)
    elif suit == WILD:
        notes.sifted = notes.sifted * 2 // 3
    if move.color != NONE:
        notes.named = 1 << move.color
    elif notes.named >> suit_of(view.deck, move.cards[-1]) & 1:
        notes.named = 0


def _note_card_gone(memory: Memory, view: SeatView, event: Event) -> None:
    """A card left the hand: it was one of those that could be both its colour and its face."""
    notes, card = _notes(memory, event.seat), event.card
    lacks = notes.lacks
    size = notes.size * WHOLE
    color, face = suit_of(view.deck, card), FIRST_FACE + face_of(card)
    for suit in (color, face):
        if lacks[suit] == size:  # it had been held back
            lacks[suit] = 0
    pool = max(WHOLE, size - max(lacks[color], lacks[face]))
    for suit, lack in enumerate(lacks):
        if lack:
            could_be = WHOLE * min(size - lack, pool) // pool
            lacks[suit] = max(0, min(lack - WHOLE + could_be, size - WHOLE))
    notes.size -= 1
    memory.played[card] += 1
    for known in notes.known:
        _forget_card(known, card)
    _forget_card(memory.before.backs[event.seat], event.back)


def _note_no_fit(notes: HandNotes, view: SeatView) -> None:
    """The player drew, so nothing fitted, unless it is the card that has just come."""
    size = (notes.size - view.drew) * WHOLE
    for suit in (view.color, WILD, FIRST_FACE + face_of(view.top)):
        notes.lacks[suit] = size
    notes.sifted = int(view.drew)


def _note_no_answer(memory: Memory, view: SeatView, seat: int) -> None:
    """The player took the penalty of a draw card, so has none of the faces sure to answer it."""
    notes = _notes(memory, seat)
    if view.rules.chains and is_draw_card(view.deck.faces[face_of(view.top)]):
        for place in range(len(view.deck.faces)):
            if always_answers(view, place, view.top, view.color, memory.before.last_draw):
                notes.lacks[FIRST_FACE + place] = notes.size * WHOLE


def _note_flip(memory: Memory, view: SeatView) -> None:
    """The sides that everyone could see are now the ones that count."""
    for seat in range(view.seats):
        notes = memory.hands[memory.held[seat]] = _fresh_notes(view, seat)
        notes.known = [memory.before.backs[seat][:] for _ in range(view.seats)]
        notes.sifted = 0
    memory.played[view.top] = max(1, memory.played[view.top])


def _note_duel(memory: Memory, view: SeatView, event: Event) -> None:
    if event.card == NONE:
        return
    for known in _notes(memory, event.other).known:
        if event.card not in known and len(known) < MAX_KNOWN:
            known.append(event.card)


def _pass_notes(memory: Memory, view: SeatView, direction: int) -> None:
    seats = [seat for seat in range(view.seats) if not memory.before.eliminated[seat]]
    held = [memory.held[seat] for seat in seats]
    for place, hand in enumerate(held):
        memory.held[seats[(place + direction) % len(seats)]] = hand
