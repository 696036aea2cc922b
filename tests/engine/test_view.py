"""A view tells the truth about what is public. tests/bots/test_fair_play.py guards the rest."""

from itertools import islice
from random import Random

import pytest

from engine.games import dealt, named_deck, play_out, shipped_decks
from hidden_cards import redealt, redrawn
from savage.engine.cards import CARD_IDS, NONE, down_side, up_side
from savage.engine.choices import list_choices
from savage.engine.events import Event, EventKind
from savage.engine.moves import Verb
from savage.engine.state import next_seat
from savage.engine.view import SeatView, event_for, is_partner, look_around, seat_after
from savage.oracle.chance import random_variant


@pytest.mark.parametrize("seed", range(40))
def test_a_view_offers_what_is_legal_and_shows_points_only_at_the_end(seed):
    random, view, choices = Random(seed), SeatView(), []
    state = dealt(*random_variant(random, shipped_decks()), seed)
    for _ in play_out(random, state):
        for seat in range(NONE, state.seats):
            look_around(view, state, seat)
            choices.clear()
            if seat != NONE:
                list_choices(state, seat, choices)
            verbs = {choice.verb for choice in choices}
            assert view.hand == ([] if seat == NONE else sorted(map(up_side, state.hands[seat])))
            assert [each.card for each in view.playable] == sorted(
                {choice.card for choice in choices} - {NONE}
            )
            offered = view.may_draw, view.may_pass, view.may_challenge
            assert offered == (Verb.DRAW in verbs, Verb.PASS in verbs, Verb.CHALLENGE in verbs)
        assert seat_after(view, view.turn) == next_seat(state, state.turn)
        assert view.winner != NONE or not any(view.worth)
    look_around(view, state, state.winner)
    opponents = [s for s in range(view.seats) if s != view.seat and not is_partner(view, s)]
    assert view.points == state.points == sum(view.worth[seat] for seat in opponents)


@pytest.mark.parametrize("seed", range(40))
def test_a_view_and_its_events_do_not_depend_on_what_is_hidden(seed):
    random, real, other = Random(seed), SeatView(), SeatView()
    variant = (named_deck("Dos caras"), 3) if seed < 5 else random_variant(random)
    state = dealt(*variant, seed)
    for _, _, events, _ in islice(play_out(random, state), 60):
        seat = random.randrange(NONE, state.seats)
        fake = redealt(state, seat, random)
        look_around(real, state, seat)
        look_around(other, fake, seat)
        assert real == other
        assert all(card < CARD_IDS for card in (real.top, *real.hand))
        told = [event_for(event, seat) for event in redrawn(events, fake, seat, random)]
        assert told == [event_for(event, seat) for event in events]


def test_a_seat_sees_every_back_but_its_own():
    state, view = dealt(named_deck("Dos caras"), 3, 1), SeatView()
    look_around(view, state, 1)
    backs = [sorted(map(down_side, hand)) for hand in state.hands]
    assert view.backs == [backs[0], [], backs[2]] and len(backs[0]) == 7
    assert view.pile_back == down_side(state.pile[-1]) != NONE
    assert redealt(state, 1, Random(0)).hands[1] != state.hands[1]
    drew = Event(EventKind.DREW, 1, card=5, back=9)
    assert [event_for(drew, seat).back for seat in (NONE, 0, 1)] == [9, 9, NONE]


def test_a_drawn_card_is_known_only_to_whoever_draws_it():
    drew, duel = Event(EventKind.DREW, 1, card=5), Event(EventKind.DUEL, 1, 2, card=5)
    assert [event_for(drew, seat).card for seat in (NONE, 0, 1)] == [NONE, NONE, 5]
    assert event_for(duel, NONE) == duel and drew.card == 5
