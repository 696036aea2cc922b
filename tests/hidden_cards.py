"""Dealing anew what a seat cannot see, for tests that nothing shown or decided depends on it."""

from dataclasses import replace

from savage.engine.cards import NONE, down_side, pair_card, up_side
from savage.engine.events import EventKind
from savage.engine.state import card_fits, copy_state


def redealt(state, seat, random, spared=()):
    """A copy of a state with all that is hidden from `seat` (NONE: an onlooker) changed.

    The hands of the seats in `spared` stay too. So do all hands once the round is over, since their
    points are then shown, and a card just drawn is still one that fits. Of two-sided cards,
    the backs that show stay where they are, and the seat's own change.
    """
    fake = copy_state(state)
    shown = range(state.seats) if state.winner != NONE else (seat, *spared)
    others = [other for other in range(state.seats) if other not in shown]
    fronts = [up_side(card) for card in fake.pile + [c for s in others for c in fake.hands[s]]]
    own = [] if seat == NONE or state.winner != NONE else fake.hands[seat]
    backs = [down_side(card) for card in fake.pile[:-1] + own]
    random.shuffle(fronts)
    random.shuffle(backs)
    drew = state.drawn != NONE and (state.turn in others or state.turn == seat)
    if drew:
        fake.hands[state.turn].remove(state.drawn)
        if state.turn == seat:
            fake.drawn = pair_card(up_side(state.drawn), backs.pop())
        else:
            front = next(card for card in fronts if card_fits(state, card))
            fronts.remove(front)
            fake.drawn = pair_card(front, down_side(state.drawn))
    own[:] = [pair_card(up_side(card), backs.pop()) for card in own]
    for other in others:
        fake.hands[other] = [pair_card(fronts.pop(), down_side(card)) for card in fake.hands[other]]
    if drew:
        fake.hands[state.turn].append(fake.drawn)
    for hand in fake.hands:
        hand.sort()
    fake.pile = list(map(pair_card, fronts, backs + [down_side(card) for card in fake.pile[-1:]]))
    if state.challengeable not in (NONE, seat):
        fake.bluffed = not state.bluffed
    fake.rng.state = random.getrandbits(32)
    return fake


def redrawn(events, fake, seat, random):
    """The events of the move that led to a redealt state: the others draw from their new hands."""
    return [
        replace(event, card=up_side(random.choice([fake.top, *fake.hands[event.seat]])))
        if event.kind == EventKind.DREW and event.seat != seat
        else event
        for event in events
    ]
