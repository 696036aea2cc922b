"""How the table will probably stand once a plan has taken effect and its penalty is drawn."""

from dataclasses import dataclass, field

from savage.engine.bots.counting import Guess, Reckoning, tally_card
from savage.engine.bots.memory import WHOLE
from savage.engine.bots.plans import Plan, split_hand
from savage.engine.cards import NONE, WILD, Face, Kind, color_of, face_of
from savage.engine.moves import Verb
from savage.engine.view import SeatView, seats_in

MAX_RUN = 6  # the longest hand that is searched for a way out


@dataclass(slots=True)
class Outlook:
    """The lists are by seat."""

    rest: list[int] = field(default_factory=list)  # the seat's cards that the plan leaves
    mine: Guess = field(default_factory=Guess)  # the same, counted
    hands: list[Guess] = field(default_factory=list)  # after any swap, before any draw
    draws: list[int] = field(default_factory=list)
    out: list[bool] = field(default_factory=list)
    top: int = NONE
    color: int = NONE
    direction: int = 1
    pending: int = 0
    victim: int = NONE  # who faces the penalty, the roulette or the duel
    turn: int = 0  # who has the next free move


def foresee(outlook: Outlook, view: SeatView, reckoning: Reckoning, plan: Plan) -> None:
    _start(outlook, view, reckoning, plan)
    if plan.verb == Verb.PLAY:
        _foresee_play(outlook, view, plan)
    elif plan.verb == Verb.COLOR:
        share = max(reckoning.shares[plan.color], WHOLE // 32)
        outlook.pending = WHOLE // share
    elif view.turn == view.seat and not view.pending:
        outlook.draws[view.seat] = int(plan.verb == Verb.DRAW)
        outlook.turn = seat_ahead(outlook, view, view.seat, 1)
    if outlook.pending:
        outlook.victim = outlook.turn
        outlook.draws[outlook.victim] += outlook.pending
    for seat in range(view.seats):
        if view.rules.limit and size_after(outlook, seat) >= view.rules.limit:
            outlook.out[seat] = True
    if outlook.pending or outlook.out[outlook.turn]:
        outlook.turn = seat_ahead(outlook, view, outlook.turn, 1)


def size_after(outlook: Outlook, seat: int) -> int:
    return outlook.hands[seat].size + outlook.draws[seat]


def seat_ahead(outlook: Outlook, view: SeatView, seat: int, steps: int) -> int:
    """The seat so many turns on, or one back for -1. It stays put if no other is left."""
    way = outlook.direction if steps > 0 else -outlook.direction
    for _ in range(abs(steps)):
        for _ in range(view.seats):
            seat = (seat + way) % view.seats
            if not outlook.out[seat]:
                break
    return seat


def would_fit(card: int, color: int, top: int) -> bool:
    return color_of(card) in (WILD, color) or face_of(card) == face_of(top)


def keeps_turn(face: Face, heads_up: bool) -> bool:
    """Whether the player of this card moves again, if it is not answered."""
    stops = face.kind in (Kind.SKIP, Kind.REVERSE, Kind.DRAW)
    return face.kind == Kind.SKIP_ALL or (heads_up and stops)


def runs_out(outlook: Outlook, view: SeatView) -> bool:
    """Whether the seat, on turn, can play all its cards without anyone else moving."""
    cards = outlook.rest
    if len(cards) > MAX_RUN:
        return False
    heads_up = seats_in(view) == 2
    keeps = [keeps_turn(view.deck.faces[face_of(card)], heads_up) for card in cards]
    if keeps.count(False) > 1:
        return False
    follows = [_followers(cards, color_of(card), card) for card in cards]
    # For each set of cards already played, the cards that can come next.
    everything = (1 << len(cards)) - 1
    next_cards = [0] * (everything + 1)
    next_cards[0] = _followers(cards, outlook.color, outlook.top)
    for played in range(everything):
        for place in range(len(cards)):
            if (next_cards[played] & ~played) >> place & 1:
                if played | 1 << place == everything:
                    return True
                if keeps[place]:
                    next_cards[played | 1 << place] |= follows[place]
    return False


def _followers(cards: list[int], color: int, top: int) -> int:
    """A bit for each card that fits. After a wild they all do: its player names the colour."""
    fitting = (color == WILD or would_fit(card, color, top) for card in cards)
    return sum(fits << place for place, fits in enumerate(fitting))


def _start(outlook: Outlook, view: SeatView, reckoning: Reckoning, plan: Plan) -> None:
    laid: list[int] = []
    split_hand(view, plan, laid, outlook.rest)
    before = reckoning.guesses[view.seat]
    suits, traits = before.suits[:], before.traits[:]
    outlook.mine = Guess(len(outlook.rest), suits, traits, 0, before.lacks, outlook.rest)
    for card in laid:
        tally_card(reckoning, view, outlook.mine, card, -WHOLE)
    outlook.hands = reckoning.guesses[:]
    outlook.hands[view.seat] = outlook.mine
    outlook.draws = [0] * view.seats
    outlook.out = view.eliminated[:]
    outlook.top = plan.last if plan.count else view.top
    outlook.color = view.color if plan.color == NONE else plan.color
    if plan.count and color_of(plan.last) != WILD:
        outlook.color = color_of(plan.last)
    outlook.direction = view.direction
    outlook.pending = view.pending
    outlook.victim = NONE
    outlook.turn = view.turn


def _foresee_play(outlook: Outlook, view: SeatView, plan: Plan) -> None:
    face = view.deck.faces[face_of(plan.last)]
    heads_up = seats_in(view) == 2
    steps = 1
    if plan.count > 1 and not outlook.rest:
        outlook.draws[view.seat] = 1
    if plan.count >= 3:
        outlook.pending += plan.count
    if face.kind in (Kind.DRAW, Kind.REVERSE_DRAW):
        outlook.pending += plan.count * face.amount
    if face.kind in (Kind.REVERSE, Kind.REVERSE_DRAW) and plan.count % 2:
        outlook.direction = -view.direction
    if face.kind == Kind.REVERSE_DRAW and heads_up:
        steps += plan.count
    elif not view.pending:
        if face.kind == Kind.SKIP or (face.kind == Kind.REVERSE and heads_up):
            steps += plan.count
        elif face.kind == Kind.SKIP_ALL:
            steps = 0
    outlook.turn = seat_ahead(outlook, view, view.seat, steps)

    if face.kind == Kind.ALL_DRAW:
        for seat in range(view.seats):
            if seat != view.seat and not outlook.out[seat]:
                outlook.draws[seat] = plan.count * face.amount
    elif face.kind == Kind.ROULETTE:
        outlook.pending = len(view.deck.colors)
    elif face.kind == Kind.DUEL:
        outlook.victim = outlook.turn
    elif plan.target != NONE:
        outlook.hands[view.seat] = outlook.hands[plan.target]
        outlook.hands[plan.target] = outlook.mine
    elif face.kind == Kind.NUMBER and face.amount == 0 and view.rules.seven_zero:
        _pass_hands(outlook, view, plan.count)


def _pass_hands(outlook: Outlook, view: SeatView, times: int) -> None:
    before = outlook.hands[:]
    for seat in range(view.seats):
        if not outlook.out[seat]:
            outlook.hands[seat_ahead(outlook, view, seat, times)] = before[seat]
