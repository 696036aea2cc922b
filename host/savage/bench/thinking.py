"""How long `hard` takes over a move in Python, where the desktop game waits for it."""

import time
from collections.abc import Iterator
from dataclasses import replace

from savage.arena.rounds import next_move
from savage.bench.figure import Figure
from savage.decks import read_collection
from savage.engine.bots import Level, Minds, observe_move, start_minds
from savage.engine.cards import NONE, Deck
from savage.engine.deal import deal_round
from savage.engine.events import Event
from savage.engine.moves import Move
from savage.engine.referee import apply_move
from savage.engine.state import State
from savage.resources import ROOT


def measure(quick: bool) -> Iterator[Figure]:
    """The CPU time of a move by `hard` on the Python engine."""
    savage = read_collection(ROOT / "barajas.xml").entries[2].deck
    huge = replace(savage, rules=replace(savage.rules))
    rules = huge.rules
    rules.hand, rules.limit = 100, 0
    rules.combos = rules.chains = rules.boomerang = rules.deflect = rules.cut_in = True
    for name, deck, seats in (("Savage, 10 seats", savage, 10), ("hands of 100", huge, 3)):
        times = sorted(_time_moves(deck, seats, 50 if quick else 2000))
        yield Figure(f"{name}: mean", 1000 * sum(times) / len(times), "ms")
        yield Figure(f"{name}: 99 moves in 100", 1000 * times[len(times) * 99 // 100], "ms")


def _time_moves(deck: Deck, seats: int, moves: int) -> Iterator[float]:
    state, minds, move = State(), Minds(), Move()
    events: list[Event] = []
    for number in range(moves):
        if not number or state.winner != NONE:
            deal_round(state, deck, deck.rules, seats, 0, number)
            start_minds(minds, state, number)
        start = time.process_time()
        next_move(minds, state, [Level.HARD] * seats, move)
        yield time.process_time() - start
        apply_move(state, move, events)
        observe_move(minds, state, move, events)
