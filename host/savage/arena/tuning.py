"""Tuning `hard` by self-play: what it practises on, and for how long."""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from savage.arena.learning import Learner, read_choices
from savage.arena.native import record_play
from savage.arena.rounds import MAX_ROUNDS, Contest, first_deal
from savage.engine.bots import Level
from savage.engine.bots.features import NET_INPUTS
from savage.engine.bots.network import NEURONS, Family, Net, family_of
from savage.engine.cards import Deck
from savage.engine.deal import can_deal
from savage.engine.rules import OPTIONS

_CHOICES = 400  # of each lesson; a step has ten lessons
_RATE = 6e-3
_CURIOSITY = 0.01
_WARM_UP = 30  # steps in which only the critic learns
_SWITCHES = [row.field for row in OPTIONS if row.flag]
_USUAL_SEATS = {Family.PLAIN: 2, Family.ANSWERS: 2, Family.SURVIVAL: 4}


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
    blank = Net(start.direct, [[0] * NET_INPUTS] * NEURONS, [0] * NEURONS)
    sample = read_choices(record_play(blank, _lessons(family, decks, rng)))
    learner = Learner(start, sample, np.random.default_rng(rng.getrandbits(32)))
    for step in range(steps):
        choices = read_choices(record_play(learner.player.net(), _lessons(family, decks, rng)))
        left = 1 - step / steps
        learner.learn(
            choices, _RATE * left * (step >= min(_WARM_UP, steps // 2)), _CURIOSITY * left
        )
        progress(1)
    return learner.player.net()


def _lessons(
    family: Family, decks: Sequence[Deck], rng: random.Random
) -> list[tuple[Contest, int]]:
    """Against `random`, against itself, at a mixed table, and twice under other house rules."""
    own = rng.choice([deck for deck in decks if family_of(deck.rules) == family])
    usual = _USUAL_SEATS[family]
    tables = [
        (own, [Level.RANDOM] * (usual - 1), 3),
        (own, [Level.HARD] * rng.choice((1, 3)), 3),
        (own, rng.choices(list(Level), k=rng.choice((1, 1, 2, 3, 3, 5))), 2),
    ]
    for _ in range(2):
        rivals = rng.choices(list(Level), k=rng.choice((1, 1, 2, 3, 3, 4, 6, 9)))
        tables.append((_variant(family, rng.choice((own, rng.choice(decks))), rng), rivals, 1))
    return [
        (
            Contest(
                deck, (Level.HARD, *rivals), first_deal(rng.randrange(MAX_ROUNDS), tuning=True)
            ),
            share * _CHOICES,
        )
        for deck, rivals, share in tables
        if can_deal(deck, deck.rules, 1 + len(rivals))
    ]


def _variant(family: Family, deck: Deck, rng: random.Random) -> Deck:
    """The deck under other house rules of the family."""
    while True:
        rules = replace(deck.rules)
        rules.hand, rules.limit = rng.randint(4, 10), rng.choice((0, 0, 15, 20, 30))
        for switch in _SWITCHES:
            if rng.random() < 0.3:
                setattr(rules, switch, not getattr(rules, switch))
        if family_of(rules) == family:
            return replace(deck, rules=rules)
