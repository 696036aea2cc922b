"""A round of any deck survives being written as a replay, and as a save's log of moves."""

import json
from random import Random

import pytest

from engine.games import dealt, play_out, shipped_decks
from savage.base.bytes import Buffer
from savage.engine.snapshot import write_state
from savage.formats.move_log import put_move
from savage.formats.replay import read_replay, replay_text, round_replay
from savage.oracle.chance import random_variant
from savage.oracle.differences import no_named_decks
from savage.oracle.python_twin import run_in_python


@pytest.mark.parametrize("seed", range(40))
def test_a_logged_round_replays_to_the_same_end(seed):
    random, log, decks = Random(seed), Buffer(), shipped_decks()
    deck, seats = (decks[seed], 4) if seed < len(decks) else random_variant(random)
    state = dealt(deck, seats, seed)
    moves = [move for move, *_ in play_out(random, state)]
    for move in moves:
        put_move(log, move)

    text = replay_text(round_replay(deck, deck.rules, seats, seed, seed % seats, log))
    script = read_replay(json.loads(text), no_named_decks).script
    state.rules.points = 0  # a replay of one round is no match
    assert script.rounds[0].moves == moves
    assert run_in_python(script)[-1].state == write_state(state)
