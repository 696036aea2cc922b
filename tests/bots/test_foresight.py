"""What a bot expects of a play is what the engine then does, on any deck."""

from collections import Counter
from dataclasses import replace

import pytest

from bot_tables import EVERY_DECK, dealt, variant
from savage.engine.bots import Level, Thought, think_over
from savage.engine.bots.outlook import Outlook, foresee, is_bluff, size_after
from savage.engine.bots.plans import is_foe, spell_out
from savage.engine.cards import NONE, face_of
from savage.engine.choices import choice_move, list_choices
from savage.engine.faces import has_step
from savage.engine.moves import Move, Verb
from savage.engine.referee import apply_move
from savage.engine.state import copy_state, next_seat
from savage.engine.steps import Step, step_set
from savage.engine.view import SeatView, look_around

BY_CHANCE = step_set(Step.ROULETTE, Step.SEARCH, Step.DUEL)


def carried_out(state, move):
    """The state after a move and whatever drawing it forces, and whether the move was a bluff."""
    after = copy_state(state)
    assert not apply_move(after, move, []), move
    bluffed = after.bluffed
    if after.pending or after.searching:
        assert not apply_move(after, Move(after.turn, Verb.DRAW), [])
    elif after.roulette or after.naming:
        assert not apply_move(after, Move(after.turn, Verb.COLOR, color=after.colors[0]), [])
    return after, bluffed


def test_every_plan_is_legal_and_leaves_the_table_as_foreseen():
    steps = Counter()
    for seed in range(80):
        table = dealt(*variant(seed), seed)
        state, thought, outlook, move = table.state, Thought(), Outlook(), Move()
        for _ in zip(range(15), table.moves([Level.RANDOM] * state.seats), strict=False):
            think_over(thought, table.minds, state, state.turn, Level.HARD)
            for plan in thought.plans:
                spell_out(thought.view, plan, move)
                after, bluffed = carried_out(state, move)
                if not plan.count or after.winner != NONE or not after.pile:
                    continue
                foresee(outlook, thought.view, thought.reckoning, plan)
                assert is_bluff(outlook, thought.view, plan) == bluffed
                if outlook.steps & BY_CHANCE:
                    continue
                steps.update(step for step in Step if outlook.steps >> step & 1)
                assert (outlook.turn, outlook.direction) == (after.turn, after.direction)
                assert outlook.out == after.eliminated
                for seat, hand in enumerate(after.hands):
                    assert outlook.out[seat] or size_after(outlook, seat) == len(hand)
    assert step_set(*steps) | BY_CHANCE == step_set(*Step)


def stops(state, move):
    """Whether the next player, who is on one card, is honestly kept from playing it."""
    threat = next_seat(state, move.seat)
    after, bluffed = carried_out(state, move)
    if after.winner != NONE:
        return True
    return not bluffed and (after.turn != threat or len(after.hands[threat]) > 1)


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD], ids=lambda level: level.name)
@pytest.mark.parametrize("deck", EVERY_DECK, ids=lambda deck: deck.name)
def test_a_player_on_one_card_is_stopped_whenever_a_card_would_do_it(deck, level):
    deck = replace(deck, rules=replace(deck.rules, hand=3))
    chances, choices, view, other = 0, [], SeatView(), Move()
    for seed in range(200):
        table = dealt(deck, 2 + seed % 3, seed)
        state = table.state
        for move in table.moves([level] * state.seats):
            look_around(view, state, move.seat)
            threat = next_seat(state, move.seat)
            if move.seat != state.turn or view.sizes[threat] != 1 or not is_foe(view, threat):
                continue
            faces = [deck.faces[face_of(card)] for card in view.hand]
            if any(has_step(face, Step.DUEL) for face in faces):
                continue  # a gamble, which the hidden cards decide
            list_choices(state, move.seat, choices)
            for choice in choices:
                choice_move(other, move.seat, choice)
                if choice.verb == Verb.PLAY and stops(state, other):
                    chances += 1
                    assert stops(state, move), (seed, move)
                    break
        if chances >= 8:
            return
    pytest.fail("too few chances came up")
