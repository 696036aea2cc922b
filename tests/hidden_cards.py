"""Dealing anew what a seat cannot see, for tests that nothing shown or decided depends on it."""

from dataclasses import replace

from savage.engine.cards import NONE
from savage.engine.events import EventKind
from savage.engine.state import card_fits, copy_state


def redealt(state, seat, random, spared=()):
    """A copy of a state with all that is hidden from `seat` (NONE: an onlooker) changed.

    The hands of the seats in `spared` stay too. So do all hands once the round is over, since their
    points are then shown, and a card just drawn is still one that fits.
    """
    fake = copy_state(state)
    shown = range(state.seats) if state.winner != NONE else (seat, *spared)
    others = [other for other in range(state.seats) if other not in shown]
    hidden = fake.pile + [card for other in others for card in fake.hands[other]]
    random.shuffle(hidden)
    if state.drawn != NONE and state.turn in others:
        fake.drawn = next(card for card in hidden if card_fits(state, card))
        hidden.remove(fake.drawn)
    for other in others:
        drawn = [fake.drawn] if other == state.turn and state.drawn != NONE else []
        fake.hands[other] = sorted(drawn + [hidden.pop() for _ in fake.hands[other][len(drawn) :]])
    fake.pile = hidden
    if state.challengeable not in (NONE, seat):
        fake.bluffed = not state.bluffed
    fake.rng.state = random.getrandbits(32)
    return fake


def redrawn(events, fake, seat, random):
    """The events of the move that led to a redealt state: the others draw from their new hands."""
    return [
        replace(event, card=random.choice([fake.top, *fake.hands[event.seat]]))
        if event.kind == EventKind.DREW and event.seat != seat
        else event
        for event in events
    ]
