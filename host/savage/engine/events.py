"""What a move brought about, in order, for the screens to animate and the bots to remember."""

from dataclasses import dataclass
from enum import IntEnum

from savage.engine.cards import MAX_CARDS, NONE, down_side, up_side

MAX_EVENTS = 4 * MAX_CARDS + 100  # each card may be laid, reverse, pass the hands and be drawn


class EventKind(IntEnum):
    """Each comment says what an event's fields mean; the rest keep their defaults."""

    PLAYED = 0  # seat laid card, one event a card; amount is its place in a combo, from 0
    CUT_IN = 1  # seat cuts in; comes before its PLAYED
    COLOR_NAMED = 2  # seat named the colour amount
    DREW = 3  # seat drew card, one event a card
    RESHUFFLED = 4  # the discards became a pile of amount cards
    PASSED = 5  # seat ended its turn without playing, after a draw or with nothing to draw
    SKIPPED = 6  # seat lost its turn to a skip, or to a reverse between two
    SKIPPED_ALL = 7  # seat plays again
    REVERSED = 8  # the direction is now amount
    PENALTY = 9  # seat now owes amount cards
    PENALTY_TAKEN = 10  # seat is about to draw the amount it owes, and then owes nothing
    ALL_DRAW = 11  # everyone but seat is about to draw amount
    SWAPPED = 12  # seat and other swapped hands
    HANDS_PASSED = 13  # every hand still in moved one seat in the direction amount
    ROULETTE = 14  # seat must name a colour, by the card of other
    DUEL = 15  # seat duelled other for amount; card is the defence shown, or NONE
    CHALLENGED = 16  # seat challenged other; amount is 1 if other had bluffed, else 0
    CALLED_UNO = 17  # seat
    CAUGHT = 18  # seat caught other, who is about to draw
    ELIMINATED = 19  # seat
    BLOCKED = 20  # the round ends with no one out: amount is 1 for too many reshuffles, else 0
    WON = 21  # seat won amount points; any penalty still owed lapses
    DISCARDED = 22  # seat put card under the top one, one event a card
    MIXED = 23  # by the card of seat, the hands still in were shuffled together and dealt again
    AIMED = 24  # seat is about to make other draw amount
    SEARCH = 25  # seat must draw until the colour amount comes, by the card of other
    FLIPPED = 26  # seat turned every card over: the side amount is up, and card is on top
    HAND_RETURNED = 27  # the amount cards of seat, who is eliminated, went under the discards


@dataclass(slots=True)
class Event:
    kind: EventKind = EventKind.PLAYED
    seat: int = NONE
    other: int = NONE
    card: int = NONE
    amount: int = 0
    back: int = NONE  # the other side of card, if it has one


def card_event(kind: EventKind, seat: int, card: int, amount: int = 0) -> Event:
    """An event about a card as a state holds it, with both its sides."""
    return Event(kind, seat, NONE, up_side(card), amount, down_side(card))
