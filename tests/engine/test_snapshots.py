"""A snapshot comes from a save file, so neither engine may trust it."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from engine.games import dealt, named_deck, play_out
from savage.engine.cards import MAX_CARDS, NONE, WILD, make_card, pair_card, turned_over, up_side
from savage.engine.moves import Refusal
from savage.engine.rules import MAX_SEATS, OPTIONS, V1_OPTIONS
from savage.engine.snapshot import STATE_BYTES, read_state, state_hash, write_state
from savage.engine.soundness import sound_state
from savage.engine.state import State, card_fits
from savage.formats.replay import Round, Script
from savage.formats.replay_values import read_deck
from savage.oracle.chance import random_variant
from savage.oracle.differences import find_difference

HEAD_WORDS = 31


def refusals_in_c(twin, state, snapshots):
    rounds = [Round(), *(Round(position=data) for data in snapshots)]
    return [report.refusal() for report in twin.run(Script(state.deck, state.seats, rounds))[2:]]


def set_fields(**values):
    def change(state):
        for name, value in values.items():
            setattr(state, name, value)

    return change


def hold_drawn_card_that_does_not_fit(state):
    state.drawn = next(card for card in state.hands[state.turn] if not card_fits(state, card))


FORGERIES = {
    "a turn past the last seat": set_fields(turn=3),
    "a turn on an eliminated seat": set_fields(eliminated=[True, False, False]),
    "one player in a running round": set_fields(eliminated=[False, True, True]),
    "no direction": set_fields(direction=0),
    "a colour that the deck lacks": set_fields(color=8),
    "a top card that the deck lacks": set_fields(top=make_card(WILD, 0)),
    "a negative penalty": set_fields(pending=-1),
    "a penalty that would overflow": set_fields(pending=2**31 - 1),
    "an answer to nothing": set_fields(answerable=True),
    "a challenge with no penalty": set_fields(challengeable=1),
    "a challenge of nobody": set_fields(challengeable=3, pending=4),
    "a roulette on a number": set_fields(roulette=True),
    "a search on a number": set_fields(searching=True),
    "a colour asked for a number": set_fields(naming=True, color=NONE),
    "no colour": set_fields(color=NONE),
    "a last draw card with no penalty": set_fields(last_draw=0),
    "a second side in a deck of one": lambda state: setattr(state, "top", pair_card(state.top, 0)),
    "teams that do not fit the seats": lambda state: setattr(state.rules, "teams", 2),
    "a cut without the option": set_fields(cuttable=True),
    "an exposed hand of seven": set_fields(exposed=1),
    "an exposed stranger": set_fields(exposed=99),
    "a drawn card that is not held": set_fields(drawn=make_card(11, 0)),
    "a drawn card that does not fit": hold_drawn_card_that_does_not_fit,
    "a stall with cards to draw": set_fields(stalls=1),
    "a round past its last reshuffle": set_fields(reshuffles=50),
    "a winner with the wrong points": set_fields(winner=0, points=1),
    "a winner who is nobody": set_fields(winner=-2),
    "points before the end": set_fields(points=5),
    "a copy too many": lambda state: state.pile.append(state.top),
    "an empty hand": lambda state: state.hands[1].clear(),
    "an unsorted hand": lambda state: state.hands[1].reverse(),
    "a limit under the deal": lambda state: setattr(state.rules, "limit", 6),
    "a hand at the limit": lambda state: setattr(
        state, "rules", replace(state.rules, hand=5, limit=7)
    ),
}


@pytest.mark.parametrize("name", FORGERIES)
def test_a_forged_state_is_refused(name, twin):
    state = dealt(named_deck("Savage"), 3, 0)
    genuine = write_state(state)
    FORGERIES[name](state)
    forged = write_state(state)

    loaded = State()
    assert read_state(loaded, state.deck, genuine)
    assert not read_state(loaded, state.deck, forged)
    assert write_state(loaded) == genuine
    assert refusals_in_c(twin, state, [genuine, forged]) == [Refusal.OK, Refusal.MALFORMED]


def test_two_sided_cards_must_be_whole_and_lie_the_same_way_up(twin):
    state = dealt(named_deck("Dos caras"), 3, 0)
    card, snapshots = state.pile[0], []
    for forged in (card, turned_over(card), pair_card(up_side(card), up_side(card))):
        state.pile[0] = forged
        snapshots.append(write_state(state))
    assert [read_state(State(), state.deck, data) for data in snapshots] == [True, False, False]
    assert refusals_in_c(twin, state, snapshots) == [Refusal.OK, *[Refusal.MALFORMED] * 2]


def test_only_the_whole_snapshot_is_taken(twin):
    state = dealt(named_deck("Clásica"), 4, 1)
    data = write_state(state)
    wrong = [data[:size] for size in range(len(data))]
    wrong += [data + bytes(extra) for extra in (1, 2, STATE_BYTES)]
    assert not any(read_state(State(), state.deck, each) for each in wrong)
    assert set(refusals_in_c(twin, state, wrong)) == {Refusal.MALFORMED}


def test_the_largest_state_fits(twin):
    side = {"colors": ["a", "b"], "cards": {"1": MAX_CARDS // 2}}
    deck = read_deck(side | {"back": side | {"colors": ["c", "d"]}})
    state = dealt(deck, MAX_SEATS, 0)
    assert len(write_state(state)) == STATE_BYTES - 4 - 8 * (len(OPTIONS[V1_OPTIONS:]) + 4)
    assert refusals_in_c(twin, state, [write_state(state)]) == [Refusal.OK]


def test_the_format_stays_as_released():
    assert state_hash(dealt(named_deck("Clásica"), 4, 2024)) == 2862188660


def damage(random, data):
    data = bytearray(data)
    for _ in range(random.choice((1, 1, 2, 3))):
        if random.random() < 0.8:
            value = random.choice((NONE, 0, 0, 1, 1, 1, 2, 4, 49, random.randint(-3, 800)))
            start = 4 * random.randrange(HEAD_WORDS)
            data[start : start + 4] = value.to_bytes(4, "big", signed=True)
        else:
            data[random.randrange(len(data))] ^= 1 << random.randrange(8)
    return bytes(data)


def test_both_engines_refuse_a_damaged_snapshot_or_play_on_soundly_from_it(twin):
    random, altered = Random(1), 0
    for _ in range(120):
        deck, seats = random_variant(random)
        state = dealt(deck, seats, random.getrandbits(32))
        snapshots = [write_state(state) for _ in islice(play_out(random, state), 60)]
        script = Script(deck, seats, [Round()])
        for data in random.choices(snapshots, k=25):
            round_ = Round(position=damage(random, data))
            if read_state(state, deck, round_.position):
                if state.seats != seats:
                    continue  # sound, but a script has one number of seats
                altered += round_.position != data
                for move, refusal, *_ in islice(play_out(random, state), 6):
                    assert not refusal and sound_state(state)
                    round_.moves.append(move)
            script.rounds.append(round_)
        assert find_difference(script, twin) is None
    assert altered > 200
