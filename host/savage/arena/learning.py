"""Improving a network from a record of play: a policy gradient, with a critic as its baseline.

Floating point is used only here. What the bots get is rounded to the engine's integers.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from savage.arena.rounds import Mark
from savage.engine.bots.inputs import NET_INPUTS, Feature
from savage.engine.bots.memory import WHOLE
from savage.engine.bots.network import MAX_WEIGHT, NEURONS, Net
from savage.engine.rules import MAX_SEATS

Floats = NDArray[np.floating[Any]]
Places = NDArray[np.intp]

_CRITIC_NEURONS = 64
_CRITIC_RATE = 2e-3
_HINDSIGHT = 0.55  # how much of a later surprise is put down to the choice before it
_STALLING = 0.015  # what drawing or passing by choice costs between two, in wins: for brisk rounds


@dataclass(slots=True)
class Choices:
    """A record of play. The plans of one choice are in a row, the one that was played first."""

    rows: Floats  # by plan
    starts: Places  # by choice: its first plan
    following: Places  # by choice: that seat's next one in the round, or -1
    won: Floats  # by choice: how well the round ended for that seat, 1 for a win


def read_choices(record: bytes) -> Choices:
    lines = np.frombuffer(record, np.int16).reshape(-1, NET_INPUTS + 2)
    marks, seats = lines[:, -2], lines[:, -1]
    ends, chosen = marks == Mark.WON, marks == Mark.CHOSEN
    rounds = np.cumsum(ends)[chosen]
    players = rounds * MAX_SEATS + seats[chosen]
    order = np.argsort(players, kind="stable")
    following = np.full(len(players), -1)
    same = players[order[:-1]] == players[order[1:]]
    following[order[:-1][same]] = order[1:][same]
    rows = np.multiply(lines[~ends, :NET_INPUTS], np.float32(1 / WHOLE), dtype=np.float32)
    won = (lines[ends][rounds, seats[chosen]] / WHOLE).astype(np.float32)
    return Choices(rows, np.flatnonzero(chosen[~ends]), following, won)


class Model:
    """A network shaped like `Net`, trained by Adam as if its inputs were standardised."""

    def __init__(self, sample: Floats, neurons: int, rng: np.random.Generator) -> None:
        self.mean = sample.mean(axis=0)
        self.mean[Feature.ALWAYS] = 0
        self.scale = (1 / np.maximum(sample.std(axis=0), 0.3))[:, None]
        # Column 0 is the direct weights.
        noise = rng.normal(0, 0.5 / np.sqrt(NET_INPUTS), (NET_INPUTS, 1 + neurons))
        self.inputs = self._unstandardise(noise.astype(np.float32))
        self.inputs[:, 0] = 0
        self.output = rng.normal(0, 0.05, neurons).astype(np.float32)
        self.momentum = np.zeros(self.inputs.size + neurons, np.float32)
        self.energy = np.zeros_like(self.momentum)
        self.steps = 0

    def load(self, net: Net) -> None:
        self.inputs[:, 0] = np.array(net.direct) / WHOLE
        if net.output:
            self.inputs[:, 1:] = np.array(net.hidden) / WHOLE
            self.output[:] = np.array(net.output) / WHOLE

    def net(self) -> Net:
        inputs, output = (np.rint(each * WHOLE).astype(int) for each in (self.inputs, self.output))
        return Net(inputs[:, 0].tolist(), inputs[:, 1:].tolist(), output.tolist())

    def score(self, rows: Floats) -> tuple[Floats, Floats]:
        """The scores, and the signals that `climb` needs."""
        signals = rows @ self.inputs
        direct = signals[:, 0].copy()
        np.maximum(signals, 0, out=signals)
        return direct + signals[:, 1:] @ self.output, signals

    def climb(self, rows: Floats, signals: Floats, pulls: Floats, rate: float) -> None:
        """Move each row's score in the direction of its pull."""
        back = np.multiply(signals > 0, pulls[:, None], dtype=np.float32)
        back[:, 0] = pulls
        slope = rows.T @ back
        slope[:, 1:] *= self.output
        slope = (slope - np.outer(self.mean, slope[Feature.ALWAYS])) * self.scale
        gradient = np.concatenate([slope.ravel(), (pulls @ signals)[1:]])
        self.steps += 1
        self.momentum += 0.1 * (gradient - self.momentum)
        self.energy += max(0.005, 1 / self.steps) * (gradient * gradient - self.energy)
        step = rate * self.momentum / (np.sqrt(self.energy) + 1e-8)
        self.inputs += self._unstandardise(step[: slope.size].reshape(slope.shape))
        self.output += step[slope.size :]
        for weights in (self.inputs, self.output):
            np.clip(weights, -MAX_WEIGHT / WHOLE, MAX_WEIGHT / WHOLE, out=weights)

    def _unstandardise(self, weights: Floats) -> Floats:
        plain: Floats = weights * self.scale
        plain[Feature.ALWAYS] -= self.mean @ plain
        return plain


class Learner:
    """The network that plays, and the critic that guesses how the round will go."""

    def __init__(self, start: Net, sample: Choices, rng: np.random.Generator) -> None:
        self.player = Model(sample.rows, NEURONS, rng)
        self.player.load(start)
        self.critic = Model(sample.rows, _CRITIC_NEURONS, rng)

    def learn(self, choices: Choices, rate: float, curiosity: float) -> None:
        """Make the plans that turned out better than expected likelier."""
        rows, starts = choices.rows, choices.starts
        choice_of = np.repeat(np.arange(len(starts)), np.diff(starts, append=len(rows)))
        scores, signals = self.player.score(rows)
        scores -= np.maximum.reduceat(scores, starts)[choice_of]
        odds = np.exp(np.maximum(scores, -30))
        chances = odds / np.add.reduceat(odds, starts)[choice_of]

        gains = self._judge(choices, _average_rows(rows, starts, choice_of, chances))
        pulls = -chances * gains[choice_of]
        pulls[starts] += gains
        # A little pull towards even chances keeps it trying things.
        average = np.add.reduceat(chances * scores, starts)[choice_of]
        pulls -= curiosity * chances * (scores - average)
        self.player.climb(rows, signals, pulls, rate)

    def _judge(self, choices: Choices, positions: Floats) -> Floats:
        """By how much each choice beat the critic's guess. The critic learns from that too."""
        scores, signals = self.critic.score(positions)
        hopes = 1 / (1 + np.exp(-scores))
        played = choices.rows[choices.starts]
        stalls = played[:, Feature.DRAWS] + played[:, Feature.PASSES]
        last = choices.following < 0
        gains: Floats = np.where(last, choices.won, hopes[choices.following]) - hopes
        half_seats = 1 + 2 * played[:, Feature.CROWD]
        gains -= _STALLING * stalls / half_seats**2
        # Add the later surprises, doubling the reach each time.
        ahead, weight = choices.following, _HINDSIGHT
        while (ahead >= 0).any():
            gains = gains + weight * np.where(ahead < 0, 0, gains[ahead])
            ahead, weight = np.where(ahead < 0, -1, ahead[ahead]), weight * weight
        self.critic.climb(positions, signals, gains, _CRITIC_RATE)
        return gains


def _average_rows(rows: Floats, starts: Places, choice_of: Places, chances: Floats) -> Floats:
    """Each choice as the critic sees it, which must not depend on the plan that was played."""
    places = np.arange(len(rows)) - starts[choice_of]
    positions: Floats = rows[starts] * chances[starts, None]
    likely = chances > 0.01
    for place in range(1, int(np.max(places)) + 1):
        plans = np.flatnonzero((places == place) & likely)
        positions[choice_of[plans]] += rows[plans] * chances[plans, None]
    return positions
