"""A view tells the truth about what is public. tests/bots/test_fair_play.py guards the rest."""

from random import Random

import pytest

from engine.games import dealt, default_decks, play_out
from savage.engine.cards import NONE
from savage.engine.choices import list_choices
from savage.engine.events import Event, EventKind
from savage.engine.moves import Verb
from savage.engine.state import next_seat
from savage.engine.view import SeatView, event_for, look_around, seat_after
from savage.oracle.chance import random_variant


@pytest.mark.parametrize("seed", range(40))
def test_a_view_offers_what_is_legal_and_shows_points_only_at_the_end(seed):
    random, view, choices = Random(seed), SeatView(), []
    state = dealt(*random_variant(random, default_decks()), seed)
    for _ in play_out(random, state):
        for seat in range(NONE, state.seats):
            look_around(view, state, seat)
            choices.clear()
            if seat != NONE:
                list_choices(state, seat, choices)
            verbs = {choice.verb for choice in choices}
            assert view.hand == ([] if seat == NONE else state.hands[seat])
            assert [each.card for each in view.playable] == sorted(
                {choice.card for choice in choices} - {NONE}
            )
            offered = view.may_draw, view.may_pass, view.may_challenge
            assert offered == (Verb.DRAW in verbs, Verb.PASS in verbs, Verb.CHALLENGE in verbs)
        assert seat_after(view, view.turn) == next_seat(state, state.turn)
        assert view.winner != NONE or not any(view.worth)
    assert view.points == state.points == sum(view.worth) - view.worth[view.winner]


def test_a_drawn_card_is_known_only_to_whoever_draws_it():
    drew, duel = Event(EventKind.DREW, 1, card=5), Event(EventKind.DUEL, 1, 2, card=5)
    assert [event_for(drew, seat).card for seat in (NONE, 0, 1)] == [NONE, NONE, 5]
    assert event_for(duel, NONE) == duel and drew.card == 5
