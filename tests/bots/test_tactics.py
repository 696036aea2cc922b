"""Positions with one plainly right move, the slips of `easy`, and the habits of `random`."""

from collections import Counter
from dataclasses import replace

import pytest

from bot_tables import ADVANCED, CLASSIC, SAVAGE, dealt, position
from savage.engine.bots import Level
from savage.engine.cards import NONE
from savage.engine.events import EventKind
from savage.engine.moves import Verb
from savage.engine.state import holds_fit

good = pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD], ids=lambda level: level.name)
GREENS = "verde:2 verde:3 verde:4 verde:6 verde:8"


def plain_cards(count):
    colors = ("naranja", "turquesa", "morado", "rosa")
    return " ".join([f"{c}:{n}" for n in (2, 3, 4, 5, 6, 8, 9, 2) for c in colors][:count])


@good
@pytest.mark.parametrize("deck", [CLASSIC, ADVANCED, SAVAGE], ids=lambda deck: deck.name)
def test_it_goes_out_when_it_can(level, deck):
    assert position(deck, "rojo:1", "rojo:5", GREENS).wish(0, level) == "0 play rojo:5"


@good
def test_it_finds_the_order_that_goes_out_without_losing_the_turn(level):
    table = position(CLASSIC, "rojo:1", "rojo:salto rojo:reversa azul:salto azul:3", "verde:2")
    assert [move.seat for move in table.moves([level] * 2) if move.verb == Verb.PLAY] == [0] * 4
    assert table.state.winner == 0


@good
def test_it_calls_uno_and_catches(level):
    table = position(CLASSIC, "rojo:1", "rojo:5 rojo:6", GREENS, "azul:2 azul:3")
    assert table.wish(0, level).endswith(" uno")
    table.play("0 play rojo:5")
    assert [table.wish(seat, level) for seat in range(3)] == ["0 uno", "1 catch", "2 catch"]


@good
def test_it_ends_a_combo_in_the_colour_of_its_last_card(level):
    table = position(ADVANCED, "rojo:1", "rojo:5 azul:5 verde:5 azul:8", GREENS)
    assert table.wish(0, level) == "0 play rojo:5 verde:5 azul:5 uno"


@good
@pytest.mark.parametrize("answer", ["azul:+2", "rojo:reversa", "rojo:salto"])
def test_it_answers_a_heavy_penalty(level, answer):
    table = position(
        ADVANCED, "rojo:1", f"rojo:+2 verde:+2 rojo:+2 {GREENS}", f"{answer} azul:3 azul:4"
    )
    table.play("0 play rojo:+2 verde:+2 rojo:+2")
    assert table.wish(1, level) == f"1 play {answer}"


@good
def test_it_cuts_in(level):
    table = position(ADVANCED, "rojo:1", f"rojo:5 {GREENS}", "azul:1 azul:2", "rojo:5 rojo:8")
    assert table.wish(2, level) is None
    assert table.play("0 play rojo:5").wish(2, level) == "2 play rojo:5 uno"


@good
def test_it_swaps_a_huge_hand_for_a_small_one(level):
    hands = (f"rojo:7 rojo:3 {plain_cards(25)}", plain_cards(24), GREENS, plain_cards(22))
    assert position(SAVAGE, "rojo:1", *hands).wish(0, level) == "0 play rojo:7 target=2"


@good
def test_it_pushes_a_player_over_the_limit(level):
    table = position(SAVAGE, "rojo:1", f"*:+6 rojo:3 {GREENS}", plain_cards(25))
    assert table.wish(0, level).startswith("0 play *:+6")


@good
def test_it_duels_a_tiny_hand_but_not_a_large_one(level):
    mine = f"*:desafio+126 rojo:3 {GREENS}"
    assert "desafio" in position(SAVAGE, "rojo:1", mine, "azul:2").wish(0, level)
    assert "desafio" not in position(SAVAGE, "rojo:1", mine, plain_cards(20)).wish(0, level)


@good
def test_it_keeps_its_only_defence(level):
    table = position(SAVAGE, "rojo:1", f"rojo:+2 rojo:3 {GREENS}", *[plain_cards(9)] * 3)
    assert table.wish(0, level) == "0 play rojo:3"


def test_hard_duels_a_large_hand_that_it_knows_to_be_defenceless():
    hands = (f"rojo:7 rojo:2 {plain_cards(14)}", f"*:desafio+126 rojo:3 {GREENS}")
    table = position(SAVAGE, "rojo:1", *hands).play("0 play rojo:7 target=1", "1 play rojo:2")
    assert "desafio" in table.wish(0, Level.HARD)
    assert "desafio" not in table.wish(0, Level.NORMAL)


@good
def test_it_challenges_a_likely_bluff(level):
    table = position(CLASSIC, "rojo:1", f"*:+4 {GREENS} {GREENS}", "azul:1 azul:2 azul:3")
    assert table.play("0 play *:+4 color=verde").wish(1, level) == "1 challenge"


def test_hard_does_not_challenge_a_player_who_could_not_follow():
    table = position(CLASSIC, "rojo:1", GREENS, "azul:1 azul:2 azul:3", pile="*:+4 azul:9")
    assert table.play("0 draw", "0 play *:+4 color=verde").wish(1, Level.HARD) == "1 draw"


def test_easy_sometimes_forgets_uno_and_sometimes_fails_to_catch():
    calls, catches = Counter(), Counter()
    for seed in range(400):
        table = position(CLASSIC, "rojo:1", "rojo:5 azul:6", GREENS, seed=seed)
        calls[table.wish(0, Level.EASY)] += 1
        catches[table.play("0 play rojo:5").wish(1, Level.EASY)] += 1
    assert 70 < calls["0 play rojo:5"] < 130
    assert calls["0 play rojo:5"] + calls["0 play rojo:5 uno"] == 400
    assert 105 < catches["1 catch"] < 175


def test_random_picks_evenly_among_cards_then_colours_and_targets():
    hands = ("rojo:7 rojo:3 rojo:3 *:+6 azul:9", GREENS, "azul:2")
    tries = 3200
    seen = Counter(
        position(SAVAGE, "rojo:1", *hands, seed=n).wish(0, Level.RANDOM) for n in range(tries)
    )
    shares = {"0 play rojo:3": 1 / 2} | {f"0 play rojo:7 target={n}": 1 / 8 for n in (1, 2)}
    shares |= {f"0 play *:+6 color={color.name}": 1 / 32 for color in SAVAGE.colors}
    assert seen.keys() == shares.keys()
    for move, share in shares.items():
        assert abs(seen[move] - tries * share) < 4 * (tries * share) ** 0.5


@pytest.mark.parametrize("chains", [True, False])
def test_random_keeps_to_its_habits(chains):
    deck = replace(ADVANCED, rules=replace(ADVANCED.rules, challenge=True, chains=chains))
    for seed in range(15):
        table = dealt(deck, 3, seed)
        state = table.state
        for move in table.moves([Level.RANDOM] * 3):
            assert state.exposed == NONE
            assert EventKind.CUT_IN not in [event.kind for event in table.events]
            if move.verb == Verb.DRAW:
                assert state.pending or not holds_fit(state, move.seat)
            else:
                assert (move.verb, len(move.cards)) == (Verb.PLAY, 1)
