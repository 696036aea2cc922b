"""What the tests of the engine and of the oracle share."""

import functools
import json

from savage.decks import find_deck, read_collection
from savage.engine.cards import NONE
from savage.engine.choices import list_choices
from savage.engine.deal import deal_round
from savage.engine.referee import apply_move
from savage.engine.state import State, copy_state
from savage.formats.replay import read_replay
from savage.oracle.chance import random_move, spoil_move
from savage.resources import ROOT

CASES = sorted((ROOT / "tests" / "cases").glob("*.json"))
RECORDED = sorted((ROOT / "tests" / "engine" / "recorded").glob("*.json"))


@functools.cache
def collection(folder=ROOT):
    return read_collection(folder / "barajas.xml")


def named_deck(name):
    """One that ships, or the one that only the cases have."""
    decks = collection(ROOT / "tests" / "cases") if name == "Taller" else collection()
    return decks.entries[find_deck(decks, name)].deck


def default_decks():
    return [named_deck(name) for name in ("Clásica", "Avanzada", "Savage")]


def shipped_decks():
    return [entry.deck for entry in collection().entries]


def read_json(path):
    return json.loads(path.read_bytes())


def script_of(path):
    return read_replay(read_json(path), named_deck).script


def play_out(random, state, spoiled=0.0):
    """Play at random to the end. Gives each move, its refusal and events, and the old state."""
    choices = [[] for _ in range(state.seats)]
    while state.winner == NONE:
        for seat, listed in enumerate(choices):
            list_choices(state, seat, listed)
        move = random_move(random, state, choices)
        if random.random() < spoiled:
            move = spoil_move(random, state, move)
        before, events = copy_state(state), []
        yield move, apply_move(state, move, events), events, before


def dealt(deck, seats, seed):
    state = State()
    deal_round(state, deck, deck.rules, seats, seed % seats, seed)
    return state
