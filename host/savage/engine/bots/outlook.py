"""How the table will probably stand once a plan has taken effect and its penalty is drawn.

What a play does is the engine's word, `play_outcome`. Here it is laid over hands that are guesses.
"""

from dataclasses import dataclass, field

from savage.engine.bots.counting import Guess, Reckoning, guess_blindly, tally_card
from savage.engine.bots.habits import color_suit
from savage.engine.bots.memory import WHOLE
from savage.engine.bots.plans import Plan, split_hand
from savage.engine.cards import NONE, WILD, card_matches, card_names_color, color_of, face_of
from savage.engine.faces import is_challengeable, is_plain_number
from savage.engine.moves import Verb
from savage.engine.outcome import PlayOutcome, play_outcome
from savage.engine.steps import Step
from savage.engine.view import SeatView, seats_in

MAX_RUN = 6  # the longest hand that is searched for a way out


@dataclass(slots=True)
class Outlook:
    """The lists are by seat."""

    rest: list[int] = field(default_factory=list)  # the seat's cards that the plan leaves
    mine: Guess = field(default_factory=Guess)  # the same, counted
    hands: list[Guess] = field(default_factory=list)  # after any swap or flip, before any draw
    draws: list[int] = field(default_factory=list)
    out: list[bool] = field(default_factory=list)
    steps: int = 0  # those that the plan carries out
    wins: bool = False  # it plays the last card
    top: int = NONE
    color: int = WILD  # the suit of the active colour, which is WILD too if it cannot be foreseen
    direction: int = 1
    pending: int = 0
    victim: int = NONE  # who faces the penalty, the search, the roulette or the duel
    turn: int = 0  # who has the next free move


def foresee(outlook: Outlook, view: SeatView, reckoning: Reckoning, plan: Plan) -> None:
    _start(outlook, view, reckoning, plan)
    if plan.verb == Verb.PLAY:
        _foresee_play(outlook, view, reckoning, plan)
    elif view.roulette or view.searching:
        outlook.pending = _search_length(reckoning, outlook.color)
    elif view.turn == view.seat and not view.pending:
        outlook.draws[view.seat] = int(plan.verb == Verb.DRAW)
        if plan.verb != Verb.COLOR or view.flipped:
            outlook.turn = seat_ahead(outlook, view, view.seat, 1)
    if outlook.pending:
        outlook.victim = outlook.turn
        outlook.draws[outlook.victim] += outlook.pending
    _mark_eliminated(outlook, view)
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


def is_bluff(outlook: Outlook, view: SeatView, plan: Plan) -> bool:
    """Whether the plan would lose a challenge."""
    if not view.rules.challenge or plan.count != 1 or view.pending or color_of(plan.last) != WILD:
        return False
    holds_color = any(color_of(card) == view.color for card in outlook.rest)
    return holds_color and is_challengeable(view.deck.faces[face_of(plan.last)])


def runs_out(outlook: Outlook, view: SeatView, reckoning: Reckoning) -> bool:
    """Whether the seat, on turn, can play all its cards without anyone else moving."""
    cards = outlook.rest
    if len(cards) > MAX_RUN:
        return False
    habits = [reckoning.habits[face_of(card)] for card in cards]
    discards = [habit.steps >> Step.DISCARD & 1 for habit in habits]
    if sum(not habit.keeps_turn for habit in habits) > 1 and not any(discards):
        return False
    # For each card, a bit for those that leave the hand with it, and for those that may follow it.
    takes, follows = [], []
    for place, card in enumerate(cards):
        alike = sum((color_of(other) == color_of(card)) << at for at, other in enumerate(cards))
        takes.append(alike if discards[place] else 1 << place)
        free = card_names_color(view.deck, card)
        follows.append(-1 if free else _followers(view, cards, color_of(card), card))
    # For each set of cards already played, the cards that can come next.
    everything = (1 << len(cards)) - 1
    next_cards = [0] * (everything + 1)
    next_cards[0] = _followers(view, cards, outlook.color, outlook.top)
    for played in range(everything):
        for place, card in enumerate(cards):
            if not (next_cards[played] & ~played) >> place & 1:
                continue
            if played | takes[place] == everything:
                if may_finish(view, card):
                    return True
            elif habits[place].keeps_turn:
                next_cards[played | takes[place]] |= follows[place]
    return False


def may_finish(view: SeatView, card: int) -> bool:
    return not view.rules.number_finish or is_plain_number(view.deck.faces[face_of(card)])


def _followers(view: SeatView, cards: list[int], color: int, top: int) -> int:
    """A bit for each card that fits."""
    return sum(card_matches(view.deck, card, top, color) << at for at, card in enumerate(cards))


def _search_length(reckoning: Reckoning, color: int) -> int:
    """How many cards are drawn, as a rule, until a colour comes."""
    return WHOLE // max(reckoning.unseen.shares[color], WHOLE // 32)


def _mark_eliminated(outlook: Outlook, view: SeatView) -> None:
    for seat in range(view.seats if view.rules.limit else 0):
        if size_after(outlook, seat) >= view.rules.limit:
            outlook.out[seat] = True


def _start(outlook: Outlook, view: SeatView, reckoning: Reckoning, plan: Plan) -> None:
    gone: list[int] = []
    split_hand(view, plan, gone, outlook.rest)
    before = reckoning.guesses[view.seat]
    suits, traits = before.suits[:], before.traits[:]
    outlook.mine = Guess(len(outlook.rest), suits, traits, 0, before.lacks, outlook.rest)
    for card in gone:
        tally_card(reckoning.habits, outlook.mine, card, -WHOLE)
    outlook.hands = reckoning.guesses[:]
    outlook.hands[view.seat] = outlook.mine
    outlook.draws = [0] * view.seats
    outlook.out = view.eliminated[:]
    outlook.steps = 0
    outlook.wins = plan.count == 1 and not outlook.rest
    outlook.top = plan.last if plan.count else view.top
    outlook.color = color_suit(view.color)
    if plan.color != NONE:
        outlook.color = plan.color
    elif plan.count and color_of(plan.last) != WILD:
        outlook.color = color_of(plan.last)
    outlook.direction = view.direction
    outlook.pending = view.pending
    outlook.victim = NONE
    outlook.turn = view.turn


def _foresee_play(outlook: Outlook, view: SeatView, reckoning: Reckoning, plan: Plan) -> None:
    face, two_left = view.deck.faces[face_of(plan.last)], seats_in(view) == 2
    outcome = play_outcome(view.rules, face, plan.count, view.pending > 0, two_left, outlook.wins)
    outlook.steps = outcome.steps
    outlook.pending += outcome.penalty
    if plan.count > 1 and not outlook.rest:
        outlook.draws[view.seat] = 1
    if outcome.reverses % 2:
        outlook.direction = -view.direction
    if outcome.steps:
        _move_hands(outlook, view, reckoning, plan)
        _deal_out(outlook, view, plan, outcome)
    outlook.turn = seat_ahead(outlook, view, view.seat, 0 if outcome.again else 1 + outcome.skips)
    # The rest is left to chance, or to cards that the seat cannot see.
    if outcome.steps >> Step.ROULETTE & 1:
        outlook.pending = len(view.colors)
    elif outcome.steps >> Step.SEARCH & 1:
        outlook.pending = _search_length(reckoning, outlook.color)
    elif outcome.steps >> Step.DUEL & 1:
        outlook.victim = outlook.turn


def _move_hands(outlook: Outlook, view: SeatView, reckoning: Reckoning, plan: Plan) -> None:
    before = outlook.hands[:]
    if outlook.steps >> Step.SWAP & 1:
        outlook.hands[view.seat], outlook.hands[plan.target] = before[plan.target], outlook.mine
    elif outlook.steps >> Step.ROTATE & 1:
        for seat in range(view.seats):
            if not outlook.out[seat]:
                outlook.hands[seat_ahead(outlook, view, seat, plan.count)] = before[seat]
    elif outlook.steps >> Step.MIX & 1:
        players, seat = seats_in(view), view.seat
        cards = sum(hand.size for hand, out in zip(before, outlook.out, strict=True) if not out)
        shares = [guess_blindly(reckoning, view, cards // players + extra) for extra in (0, 1)]
        for place in range(players):
            seat = seat_ahead(outlook, view, seat, 1)
            outlook.hands[seat] = shares[place < cards % players]
    elif outlook.steps >> Step.FLIP & 1:
        outlook.hands = reckoning.turned[:]
        outlook.color = WILD


def _deal_out(outlook: Outlook, view: SeatView, plan: Plan, outcome: PlayOutcome) -> None:
    """The cards that are drawn at once."""
    if not outcome.all_draw and not outcome.aimed:
        return
    for seat in range(view.seats):
        if seat != view.seat and not outlook.out[seat]:
            outlook.draws[seat] = outcome.all_draw + outcome.aimed * (seat == plan.target)
    _mark_eliminated(outlook, view)
