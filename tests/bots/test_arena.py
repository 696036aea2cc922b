"""The two engines' bots agree, reach their win rates, and can be simulated, tuned and measured."""

import json
import re
from dataclasses import replace
from random import Random

import numpy as np
import pytest
from PIL import Image

from bot_tables import ADVANCED, CLASSIC, DECKS, EVERY_DECK, SAVAGE, variant
from deck_files import heir, run_savage, write_decks
from savage.arena import native
from savage.arena.learning import Model, read_choices
from savage.arena.rounds import MAX_ROUNDS, Contest, first_deal, play_round
from savage.arena.tally import interval
from savage.arena.tuning import tune
from savage.bench import engines, opponents
from savage.bench.figure import Figure
from savage.engine.bots import Level, weight_files
from savage.engine.bots.inputs import INPUT_NAMES, MAX_FEATURE, NET_INPUTS
from savage.engine.bots.memory import WHOLE
from savage.engine.bots.network import (
    MAX_SIGNAL,
    MAX_WEIGHT,
    NEURONS,
    Family,
    hard_net,
    normal_net,
    score_row,
)
from savage.oracle.chance import random_variant
from savage.oracle.native import can_sanitize


def assert_engines_agree(contest, rounds):
    in_c, _ = native.play_rounds(contest, 0, rounds, sanitize=can_sanitize())
    assert in_c == [play_round(contest, number) for number in range(rounds)]


@pytest.mark.parametrize("seed", range(50))
def test_both_engines_play_the_same_rounds_of_any_variant(seed):
    deck, seats = variant(seed)
    levels = (Level.HARD, *Random(seed).choices(list(Level), k=seats - 1))
    assert_engines_agree(Contest(deck, levels, first_deal(seed)), 2)


def test_both_engines_play_hands_of_a_hundred_alike():
    rules = replace(ADVANCED.rules, hand=99, limit=130, seven_zero=True, challenge=True)
    assert_engines_agree(Contest(replace(SAVAGE, rules=rules), (Level.HARD, Level.NORMAL), 1), 2)


def test_bots_finish_rounds_of_many_variants_with_legal_moves_only():
    random = Random(1)
    for seed in range(150):
        deck, seats = random_variant(random, EVERY_DECK)
        contest = Contest(deck, tuple(random.choices(list(Level), k=seats)), first_deal(seed))
        outcomes, _ = native.play_rounds(contest, 0, 4, sanitize=can_sanitize())
        assert [0 <= outcome.winner < seats for outcome in outcomes] == [True] * 4


def test_the_levels_come_near_their_win_rates():
    """In a run this short, luck is worth about three points."""
    figures = [figure for figure in opponents.measure(quick=True) if figure.at_least]
    assert len(figures) == 33
    assert [figure.line() for figure in figures if figure.value < figure.at_least - 3] == []


def test_no_sum_of_weights_can_overflow_in_c():
    assert NET_INPUTS * MAX_FEATURE * MAX_WEIGHT + NEURONS * MAX_SIGNAL * MAX_WEIGHT < 2**31
    for net in (normal_net(), *map(hard_net, Family)):
        assert (
            max(abs(w) for row in (net.direct, net.output, *net.hidden) for w in row) <= MAX_WEIGHT
        )


def test_tuning_and_measuring_never_share_a_deal():
    for seed in (0, 1, -5, 2**40, 987654321):
        assert first_deal(seed) + MAX_ROUNDS <= 2**31 <= first_deal(seed, tuning=True)


def test_the_tuner_scores_plans_as_the_bots_do():
    net = hard_net(Family.SURVIVAL)
    rows = read_choices(native.record_play(net, [(Contest(SAVAGE, (Level.HARD,) * 2, 1), 20)])).rows
    model = Model(rows, NEURONS, np.random.default_rng(0))
    model.load(net)
    assert model.net() == net
    exact = [score_row(net, [int(value * WHOLE) for value in row]) / WHOLE**2 for row in rows]
    assert model.score(rows)[0] == pytest.approx(exact, abs=0.1)


def test_tuning_makes_a_stronger_player():
    def win_rate(net):
        contest = Contest(ADVANCED, (Level.HARD, Level.RANDOM), first_deal(0))
        choices = read_choices(native.record_play(net, [(contest, 20_000)]))
        return choices.won[choices.following < 0].mean()

    briefly, longer = (tune(Family.ANSWERS, DECKS, normal_net(), steps, 1) for steps in (1, 80))
    assert win_rate(longer) > win_rate(briefly) + 0.04


@pytest.mark.parametrize("family", Family, ids=lambda family: family.name)
def test_the_decks_that_ship_give_every_family_its_lessons(family):
    start = hard_net(family)
    assert tune(family, EVERY_DECK, start, 2, 1) != start


def test_the_tuner_credits_a_partner_with_the_win():
    pairs = replace(CLASSIC, rules=replace(CLASSIC.rules, teams=2))
    contest = Contest(pairs, (Level.HARD,) * 4, 1)
    choices = read_choices(native.record_play(hard_net(Family.TEAMS), [(contest, 500)]))
    assert choices.won[choices.following < 0].mean() == pytest.approx(0.5, abs=0.05)


def test_tune_writes_weights_that_the_bots_can_read(tmp_path, monkeypatch):
    result = run_savage("tune", "plain", "--steps", 2, "--resume", "--out", tmp_path)
    assert result.exit_code == 0
    before = weight_files.read_hard_weights("plain", INPUT_NAMES)
    monkeypatch.setattr(weight_files, "FOLDER", tmp_path)
    after = weight_files.read_hard_weights("plain", INPUT_NAMES)
    assert 0 < np.abs(np.array(after[0]) - before[0]).mean() < 5
    assert [path.name for path in tmp_path.iterdir()] == ["hard-plain.json"]


def simulate(*arguments):
    result = run_savage("simulate", *arguments, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_simulate_reports_the_same_on_both_engines():
    words = ("--deck", "savage", "--players", "hard, Easy,random", "--games", 12, "--seed", 3)
    python, c = (simulate(*words, "--engine", engine) for engine in ("python", "c"))
    assert python.pop("seconds") > 0 <= c.pop("seconds")
    assert python == c
    assert c["games"] == sum(c["wins"]) == sum(c["seat_wins"]) == sum(c["endings"].values()) == 12
    assert sum(c["eliminations"].values()) >= 2 * c["endings"]["last_left"] > 0
    assert c["moves"] != simulate(*words[:-1], 4)["moves"]


def test_wins_follow_the_players_while_the_seats_rotate():
    report = simulate("--deck", "Avanzada", "--players", "random,hard", "--games", 400)
    assert report["wins"][1] > 300
    assert 160 < report["seat_wins"][1] < 240


def test_teams_win_together():
    words = ("--players", "hard,random,hard,random", "--teams", 2, "--games", 300)
    report = simulate(*words)
    first, second, third, fourth = report["wins"]
    assert report["team_wins"] == [first + third, second + fourth]
    assert report["team_intervals"][0][0] > 0.6
    assert re.search(r"Won by team\n  1\+3 .*\n  2\+4 ", run_savage("simulate", *words).stdout)
    assert simulate(*words[:2], "--games", 5)["team_wins"] == []


def test_the_report_names_the_card_that_eliminates(tmp_path):
    deck = heir('<comodin cara="desafio+500" copias="20"/>')
    report = simulate("--barajas", write_decks(tmp_path, deck), "--deck", "mia", "--games", 50)
    assert list(report["eliminations"]) == ["desafio+500"]


@pytest.mark.parametrize(("language", "words"), [("en", "What eliminates"), ("es", "Qué elimina")])
def test_the_report_as_text_and_as_a_plot(tmp_path, monkeypatch, language, words):
    monkeypatch.setenv("SAVAGE_LANG", language)
    result = run_savage("simulate", "--deck", "Savage", "--games", 40, "--plot", tmp_path / "a.png")
    assert words in result.stdout
    assert "ruleta" in result.stdout
    with Image.open(tmp_path / "a.png") as plot:
        assert plot.convert("L").getextrema()[0] < 64


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (("--players", "hard"), 2, "2 to 10 players"),
        (("--players", "hard,genius"), 2, "'genius' is not one of"),
        (("--games", 0), 2, "--games"),
        (("--plot", "chart.txt"), 2, ".png or .pdf"),
        (("--plot", "nowhere/chart.png"), 2, "no folder"),
        (("--teams", 1), 2, "--teams"),
        (("--teams", 3), 1, "4 players do not make 3 equal teams"),
        (("--deck", "Bsae"), 1, "Base"),
        (("--players", "easy," * 9 + "easy"), 1, "too few to deal 7 to 10"),
    ],
)
def test_simulate_explains_a_mistake(tmp_path, arguments, status, cause):
    result = run_savage("simulate", "--barajas", write_decks(tmp_path), *arguments)
    assert (result.exit_code, cause in result.stderr) == (status, True), result.output


def test_the_interval_is_wilsons():
    assert interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def test_bench_measures_the_engines_and_says_when_rlcard_is_missing(monkeypatch):
    monkeypatch.setattr(engines, "_rlcard_name", lambda: None)
    result = run_savage("bench", "engines", "thinking", "--quick", "--json")
    figures = [json.loads(line) for line in result.stdout.splitlines()]
    assert [figure["unit"] for figure in figures] == ["moves/s"] * 2 + ["ms"] * 4
    assert (result.exit_code, "pip install rlcard" in result.stderr) == (1, True)


@pytest.mark.parametrize(("value", "status", "verdict"), [(3.9, 0, "ok"), (4, 1, "MISSED")])
def test_bench_fails_when_a_target_is_missed(monkeypatch, value, status, verdict):
    def measure(quick):
        """A made-up section."""
        yield Figure("frame", value, "ms", under=4)

    monkeypatch.setattr(engines, "measure", measure)
    result = run_savage("bench", "engines")
    assert (result.exit_code, f"[under 4: {verdict}]" in result.stdout) == (status, True)
