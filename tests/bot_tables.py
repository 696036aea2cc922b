"""Tables for the tests of the computer players."""

from dataclasses import replace
from random import Random

from savage.arena.rounds import next_move
from savage.decks import read_collection
from savage.engine.bots import Minds, choose_move, observe_move, start_minds
from savage.engine.cards import NONE
from savage.engine.deal import clear_table, deal_round, open_on
from savage.engine.moves import Move
from savage.engine.notation import move_text, parse_card, parse_move
from savage.engine.referee import apply_move
from savage.engine.state import State
from savage.oracle.chance import random_variant
from savage.resources import ROOT

EVERY_DECK = [entry.deck for entry in read_collection(ROOT / "barajas.xml").entries]
DECKS = EVERY_DECK[:3]
CLASSIC, ADVANCED, SAVAGE, NO_MERCY, OFFICIAL, TWO_SIDED, ALL_WILD, PUMBA = EVERY_DECK


class Table:
    """A round and the minds that watch it."""

    def __init__(self, state, seed=0):
        self.state, self.minds, self.events = state, Minds(), []
        start_minds(self.minds, state, seed)

    def make(self, move):
        assert not apply_move(self.state, move, self.events), move
        observe_move(self.minds, self.state, move, self.events)

    def play(self, *lines):
        for line in lines:
            self.make(parse_move(self.state.deck, line, self.state.side))
        return self

    def wish(self, seat, level):
        """What a bot would do now, as a line of a replay file, or None."""
        move = Move()
        if choose_move(self.minds, self.state, seat, level, move):
            return move_text(self.state.deck, move)
        return None

    def moves(self, levels):
        """Let bots play the round out. Each move is yielded just before it is made."""
        while self.state.winner == NONE:
            move = Move()
            next_move(self.minds, self.state, levels, move)
            yield move
            self.make(move)


def variant(seed):
    """A deck and its seats: each of those that ship in turn, twice, and then random ones."""
    if seed < 2 * len(EVERY_DECK):
        return EVERY_DECK[seed // 2], 2 + seed % 2 + seed % 3
    return random_variant(Random(seed), EVERY_DECK)


def dealt(deck, seats, seed):
    state = State()
    deal_round(state, deck, deck.rules, seats, 0, seed)
    return Table(state, seed)


def position(deck, top, *hands, pile="amarillo:9 " * 2, under="", seed=0, **rules):
    """Seat 0 is on turn. Cards are names with spaces between; the pile's first is drawn first."""

    def cards(text):
        return [parse_card(deck, name) for name in text.split()]

    state = State()
    clear_table(state, deck, replace(deck.rules, **rules), len(hands), 0, seed)
    state.hands = [sorted(cards(hand)) for hand in hands]
    state.pile = cards(pile)[::-1]
    state.discards = cards(under)
    open_on(state, parse_card(deck, top))
    return Table(state, seed)
