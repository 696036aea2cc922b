"""Positions with one plainly right move: in teams, with two sides, and under the later options."""

import pytest

from bot_tables import ALL_WILD, CLASSIC, NO_MERCY, OFFICIAL, PUMBA, TWO_SIDED, dealt, position
from savage.engine.bots import Level

good = pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD], ids=lambda level: level.name)
GREENS = "verde:2 verde:3 verde:4 verde:6 verde:8"
WILDS = "*:color " * 5


@good
@pytest.mark.parametrize("third", ["azul:2", GREENS])
def test_it_stops_the_next_player_whoever_else_is_on_one_card(level, third):
    table = position(CLASSIC, "rojo:5", "rojo:+2 rojo:3", "verde:1", third)
    assert table.wish(0, level) == "0 play rojo:+2 uno"


def test_normal_does_not_bluff_to_stop_a_player():
    table = position(CLASSIC, "rojo:5", "*:+4 rojo:salto rojo:3", "verde:1", GREENS)
    assert table.wish(0, Level.NORMAL) == "0 play rojo:salto"


@pytest.mark.parametrize("level", [Level.EASY, Level.NORMAL, Level.HARD])
def test_nobody_catches_a_partner(level):
    wishes = set()
    for seed in range(20):
        table = position(CLASSIC, "rojo:1", "rojo:5 rojo:6", *[GREENS] * 3, teams=2, seed=seed)
        table.play("0 play rojo:5")
        wishes |= {table.wish(seat, level) for seat in (2, 3)}
    assert wishes - {None} == {"3 catch"}


@good
def test_it_hands_the_turn_to_a_partner_on_one_card(level):
    hands = (f"rojo:salto rojo:3 {GREENS}", GREENS, "azul:1", GREENS)
    assert position(CLASSIC, "rojo:1", *hands, teams=2).wish(0, level) == "0 play rojo:salto"
    assert position(CLASSIC, "rojo:1", *hands).wish(0, level) == "0 play rojo:3"


def test_hard_names_the_colour_that_its_partner_asked_for():
    hands = ("*:color amarillo:1", f"*:color {GREENS}", "*:color azul:1 rojo:4", GREENS)
    table = position(CLASSIC, "rojo:1", *hands, teams=2, free_draw=False)
    table.play("0 play *:color color=amarillo uno", "1 play *:color color=verde")
    assert table.wish(2, Level.HARD) == "2 play *:color color=amarillo"


@good
def test_it_aims_at_the_opponent_who_is_nearly_out_and_never_at_a_partner(level):
    hands = ("*:apunta+2 *:apunta+2 *:apunta+2", WILDS, "*:color", "*:color *:color")
    table = position(ALL_WILD, "*:color", *hands, pile=WILDS)
    assert table.wish(0, level).endswith("target=2")
    table = position(ALL_WILD, "*:color", *hands, pile=WILDS, teams=2)
    assert table.wish(0, level).endswith("target=3")


@good
def test_it_swaps_for_the_smallest_hand(level):
    hands = (f"*:trueque {GREENS} azul:2 azul:3", GREENS, "azul:4", GREENS)
    assert position(OFFICIAL, "rojo:1", *hands).wish(0, level).endswith("target=2")


@good
def test_it_goes_out_by_a_discard_and_calls_when_one_card_stays(level):
    reds = "rojo:descarte rojo:3 rojo:4 rojo:5"
    assert position(NO_MERCY, "rojo:1", reds, GREENS).wish(0, level) == "0 play rojo:descarte"
    table = position(NO_MERCY, "rojo:1", f"{reds} azul:2", GREENS)
    assert table.wish(0, level) == "0 play rojo:descarte uno"


@good
def test_it_keeps_a_number_for_last_when_it_must_end_on_one(level):
    table = position(CLASSIC, "rojo:1", "*:color rojo:3", GREENS, GREENS, number_finish=True)
    assert table.wish(0, level) == "0 play *:color color=rojo uno"


@good
def test_it_sheds_points_when_the_lowest_tally_wins_and_the_round_is_nearly_over(level):
    hands = ("oros:rey oros:3 copas:4 bastos:5", "copas:3 copas:5 copas:6", "espadas:4")
    table = position(PUMBA, "oros:6", *hands, pile="bastos:3", points=100)
    assert table.wish(0, level) == "0 play oros:rey"


def flip_position(their_backs, under="rojo:9/naranja:9"):
    mine = "rojo:giro/rosa:1 rojo:3/rosa:2 azul:4/rosa:3 verde:5/rosa:4"
    theirs = " ".join(f"verde:{n}/{back}" for n, back in enumerate(their_backs.split(), 1))
    return position(TWO_SIDED, "rojo:1/naranja:7", mine, theirs, pile="azul:9/rosa:9", under=under)


@good
def test_it_does_not_turn_up_the_strong_cards_that_it_sees(level):
    assert flip_position("*:busca *:busca *:color rosa:+5").wish(0, level) == "0 play rojo:3"


def test_normal_flips_when_the_backs_are_harmless():
    table = flip_position("morado:1 rosa:6 naranja:2 turquesa:3")
    assert table.wish(0, Level.NORMAL) == "0 play rojo:giro"


@good
def test_it_names_its_own_colour_for_a_wild_that_a_flip_uncovers(level):
    table = flip_position("morado:1 morado:2", under="rojo:9/*:color").play("0 play rojo:giro")
    assert table.wish(0, level) == "0 color rosa"


@pytest.mark.parametrize("level", Level)
def test_it_names_a_colour_for_an_opening_wild_and_then_moves(level):
    tables = (dealt(OFFICIAL, 3, seed) for seed in range(200))
    table = next(table for table in tables if table.state.naming)
    first, second, *_ = table.moves([level] * 3)
    assert (first.seat, first.color in range(4), second.seat) == (0, True, 0)


@good
def test_it_challenges_a_search_only_from_a_large_hand(level):
    def answer(others):
        hands = ("rojo:giro/rosa:1 azul:1/rosa:2 azul:2/rosa:3", "azul:3/*:busca " + others)
        table = position(TWO_SIDED, "rojo:1/naranja:7", *hands, pile="azul:9/rosa:9")
        return table.play("0 play rojo:giro", "1 play *:busca color=morado uno").wish(0, level)

    assert answer("verde:1/morado:1") == "0 draw"
    assert answer(" ".join(f"verde:{n}/naranja:{n}" for n in range(1, 10))) == "0 challenge"
