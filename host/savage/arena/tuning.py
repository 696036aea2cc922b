"""Tuning `hard` by self-play: what it practises on, and for how long."""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from savage.arena.learning import Learner, read_choices
from savage.arena.native import record_play
from savage.arena.rounds import MAX_ROUNDS, Contest, first_deal
from savage.engine.bots import Level
from savage.engine.bots.inputs import NET_INPUTS
from savage.engine.bots.network import NEURONS, Family, Net, family_of
from savage.engine.cards import Deck
from savage.engine.deal import can_deal
from savage.engine.rules import OPTIONS, Rules, SevenZero, Stacking

_CHOICES = 400  # a tenth of a step
_RATE = 8e-3
_RESUMED_RATE = 3e-3
_CURIOSITY = 0.01
_WARM_UP = 0.2  # the part of a run over which the player starts to trust the critic
_SWITCHES = [row.field for row in OPTIONS if row.flag]
_SEATS = (2, 2, 3, 4, 4, 4, 5, 6, 7, 10)

# The tenths of a step: against `random`, `normal`, itself and mixed levels, and under other rules.
_USUAL_DIET = (2, 3, 2, 1, 2)
_DIETS = {Family.CROWD: (0, 8, 0, 1, 1), Family.TEAMS: (0, 5, 2, 2, 1)}


def tune(
    family: Family,
    decks: Sequence[Deck],
    start: Net,
    steps: int,
    seed: int,
    progress: Callable[[int], object] = lambda _: None,
) -> Net:
    """A network for one family of variants, of which `decks` must hold at least one."""
    rng = random.Random(seed)
    blank = Net(start.direct, [[0] * NEURONS] * NET_INPUTS, [0] * NEURONS)
    sample = read_choices(record_play(blank, _lessons(family, decks, rng)))
    learner = Learner(start, sample, np.random.default_rng(rng.getrandbits(32)))
    rate = _RESUMED_RATE if start.output else _RATE
    for step in range(steps):
        choices = read_choices(record_play(learner.player.net(), _lessons(family, decks, rng)))
        done = step / steps
        trust = min(1, done / _WARM_UP) ** 2
        learner.learn(choices, rate * trust * (1 - done), _CURIOSITY * (1 - done))
        progress(1)
    return learner.player.net()


def _lessons(
    family: Family, decks: Sequence[Deck], rng: random.Random
) -> list[tuple[Contest, int]]:
    """A contest for each part of the family's diet, and how many choices to make in it."""
    rivals = [[Level.RANDOM], [Level.NORMAL], [Level.HARD], list(Level), list(Level)]
    lessons = []
    for part, tenths in enumerate(_DIETS.get(family, _USUAL_DIET)):
        while tenths:
            deck = rng.choice(decks)
            seats = rng.choice(_SEATS if len(rivals[part]) > 1 else (2, 4))
            rules = _house_rules(deck, rng) if part == len(rivals) - 1 else replace(deck.rules)
            if family == Family.TEAMS:
                rules.teams = rules.teams or 2
            if rules.lowest_tally:
                rules.points = rng.choice((0, 100))
            if family_of(deck, rules, seats) == family and can_deal(deck, rules, seats):
                levels = [Level.HARD, *rng.choices(rivals[part], k=seats - 1)]
                if rules.teams and len(rivals[part]) == 1:
                    levels[:: rules.teams] = [Level.HARD] * (seats // rules.teams)
                deal = first_deal(rng.randrange(MAX_ROUNDS), tuning=True)
                contest = Contest(replace(deck, rules=rules), tuple(levels), deal)
                lessons.append((contest, tenths * _CHOICES))
                break
    return lessons


def _house_rules(deck: Deck, rng: random.Random) -> Rules:
    rules = replace(deck.rules)
    rules.hand, rules.limit = rng.randint(4, 10), rng.choice((0, 0, 0, 15, 20, 30))
    rules.teams = rng.choice((0, 0, 2, 2, 2, 3))
    rules.stacking = rng.choice(list(Stacking))
    if rng.random() < 0.2:
        rules.seven_zero = rng.choice(list(SevenZero))
    for switch in _SWITCHES:
        if rng.random() < 0.2:
            setattr(rules, switch, not getattr(rules, switch))
    return rules
