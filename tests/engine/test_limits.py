"""The edges of what a deck, a deal and a move can be, on both engines."""

from collections import Counter
from dataclasses import replace

import pytest

from engine.games import named_deck
from savage.engine.cards import MAX_CARDS, MAX_COLORS, MAX_FACES
from savage.engine.events import MAX_EVENTS
from savage.engine.match import Match, round_starter, score_round, start_match
from savage.engine.moves import Move, Refusal, Verb
from savage.engine.rng import Rng, rng_below, seed_rng, shuffle_cards
from savage.engine.rules import MAX_SEATS
from savage.engine.state import State
from savage.formats.replay import Round, Script, read_replay
from savage.formats.replay_values import read_deck
from savage.oracle.python_twin import run_in_python
from savage.oracle.wire import numbers_in


def on_both(twin, script):
    reports = run_in_python(script)
    assert twin.run(script) == reports
    return reports


@pytest.mark.parametrize(
    ("seats", "changes", "dealable"),
    [
        (2, {"hand": 53}, True),
        (2, {"hand": 54}, False),  # no card is left to turn up
        (10, {"hand": 10}, True),
        (1, {}, False),
        (11, {}, False),
        (2, {"hand": 0}, False),
        (2, {"limit": 8}, True),
        (2, {"limit": 7}, False),
        (2, {"hand": 3, "limit": 5}, True),
        (2, {"hand": 3, "limit": 4}, False),
        (2, {"points": -1}, False),
        (2, {"limit": 8, "fine": 6}, True),
        (2, {"limit": 8, "fine": 7}, False),
        (4, {"teams": 2}, True),
        (10, {"teams": 5}, True),
        (4, {"teams": 1}, False),
        (5, {"teams": 2}, False),
        (3, {"teams": 3}, False),
    ],
)
def test_what_can_be_dealt(twin, seats, changes, dealable):
    deck = named_deck("Clásica")
    script = Script(replace(deck, rules=replace(deck.rules, **changes)), seats)
    assert (on_both(twin, script)[0].refusal() == Refusal.OK) == dealable


def test_a_deck_without_numbers_is_dealt_unless_a_number_must_end_it(twin):
    deck = read_deck({"colors": ["a", "b"], "cards": {"salto": 20}})
    assert on_both(twin, Script(deck, 2))[0].refusal() == Refusal.OK
    deck.rules.number_finish = True
    assert on_both(twin, Script(deck, 2))[0].refusal() == Refusal.MALFORMED


@pytest.mark.parametrize("face", ["reversa", "salto", "+99"])
def test_the_longest_combo(twin, face):
    copies = MAX_CARDS // 2 - 1
    cards = [f"a:{face}"] * copies + [f"b:{face}"] * copies
    data = {
        "deck": {"colors": ["a", "b"], "cards": {"1": 1, face: copies}},
        "rules": {"combos": "si"},
        "hands": [cards, ["b:1"]],
        "top": "a:1",
        "pile": [],
        "moves": [f"0 play {' '.join(cards)}", "1 draw"],
    }
    script = read_replay(data, named_deck).script
    *_, combo, draw = on_both(twin, script)
    assert len(cards) < len(combo.read_events()) <= MAX_EVENTS
    assert combo.read_state(script.deck).pending == len(cards) * (100 if face == "+99" else 1)
    assert [len(hand) for hand in draw.read_state(script.deck).hands] == [1, len(cards)]


def test_the_most_events(twin):
    """Each card is laid, reverses, passes the hands on, and is drawn."""
    cards = ["*:x"] * (MAX_CARDS - 2)
    faces = {"x": {"effect": "invierte, rota, todos 99"}}
    deck = {"colors": ["a", "b"], "cards": {"1": 1}, "wilds": {"x": len(cards)}, "faces": faces}
    data = {"deck": deck, "rules": {"combos": "si"}, "hands": [cards, ["b:1"]], "top": "a:1"}
    data |= {"pile": [], "moves": [f"0 play {' '.join(cards)} color=a"]}
    report = on_both(twin, read_replay(data, named_deck).script)[-1]
    assert 4 * len(cards) < len(report.read_events()) <= MAX_EVENTS


def test_every_card_with_every_colour_and_target(twin):
    names = [str(number) for number in range(MAX_FACES - 1)]
    faces = {name: {"effect": "elige, trueca"} for name in names}
    colors = list("abcdefghijkl")
    deck = {"colors": colors, "cards": dict.fromkeys([*names, "99"], 1), "faces": faces}
    hand = [f"{color}:{name}" for color in colors for name in names]
    hands = [hand, *([f"{color}:99"] for color in colors[1:MAX_SEATS])]
    data = {"deck": deck, "hands": hands, "top": "a:99", "pile": [], "moves": []}
    report = on_both(twin, read_replay(data, named_deck).script)[-1]
    assert numbers_in(report.choices)[0] == len(hand) * MAX_COLORS * (MAX_SEATS - 1)


def test_every_wild_with_every_colour(twin):
    wilds = {f"+{n}": 1 for n in range(1, MAX_FACES)}
    deck = {"colors": list("abcdefghijkl"), "cards": {"1": 1}, "wilds": wilds}
    hands = [[f"*:{face}" for face in wilds], ["b:1"]]
    data = {"deck": deck, "hands": hands, "top": "a:1", "pile": [], "moves": []}
    report = on_both(twin, read_replay(data, named_deck).script)[-1]
    assert numbers_in(report.choices)[0] == len(wilds) * MAX_COLORS


def test_a_move_of_more_cards_than_any_deck_is_malformed(twin):
    move = Move(0, Verb.PLAY, [0] * (MAX_CARDS + 1))
    script = Script(named_deck("Avanzada"), 2, [Round(moves=[move])])
    assert on_both(twin, script)[-1].refusal() == Refusal.MALFORMED


def test_the_deal_goes_round_the_table_until_the_target_is_reached():
    match, starters = Match(), []
    start_match(match, 3, 500)
    for winner in (0, 1, 0, 2, 0):
        assert match.winner < 0
        starters.append(round_starter(match))
        score_round(match, State(winner=winner, points=170))
    assert (starters, match.scores, match.winner) == ([0, 1, 2, 0, 1], [510, 170, 170], 0)


def test_neighbouring_seeds_shuffle_evenly():
    rng, orders = Rng(), Counter()
    for seed in range(12_000):
        seed_rng(rng, seed)
        cards = [0, 1, 2, 3]
        shuffle_cards(rng, cards)
        orders[tuple(cards)] += 1
    chi_squared = sum((count - 500) ** 2 / 500 for count in orders.values())
    assert len(orders) == 24 and chi_squared < 49.7  # the 99.9th percentile for 23 degrees


def test_the_generator_spans_its_whole_range():
    rng, top = Rng(), 2**31 - 1
    numbers = [rng_below(rng, top) for _ in range(1000)]
    assert 0 <= min(numbers) < top / 100 and top * 0.99 < max(numbers) < top
