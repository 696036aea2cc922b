"""How a row of features becomes a score: a weighted sum, and for `hard` a small network too."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from operator import mul

from savage.engine.bot_features import INPUT_NAMES
from savage.engine.bot_memory import WHOLE
from savage.engine.rules import Rules
from savage.weights import read_hard_weights, read_normal_weights

NEURONS = 32
MAX_WEIGHT = 16 * WHOLE - 1  # with these two bounds, no sum passes 31 bits
MAX_SIGNAL = 16 * WHOLE - 1


class Family(IntEnum):
    """The families of variants. `hard` has a network for each."""

    PLAIN = 0
    ANSWERS = 1
    SURVIVAL = 2


@dataclass(slots=True)
class Net:
    direct: list[int]  # by input
    hidden: list[list[int]]  # by neuron, then input
    output: list[int]  # by neuron


def family_of(rules: Rules) -> Family:
    if rules.limit or rules.draw_until_fit or rules.seven_zero:
        return Family.SURVIVAL
    answers = rules.chains or rules.boomerang or rules.deflect
    return Family.ANSWERS if answers or rules.combos or rules.cut_in else Family.PLAIN


@cache
def normal_net() -> Net:
    weights = read_normal_weights(INPUT_NAMES)
    return Net(weights, [], [])


@cache
def hard_net(family: Family) -> Net:
    rows, output = read_hard_weights(family.name.lower(), INPUT_NAMES)
    direct, *hidden = (list(column) for column in zip(*rows, strict=True))
    return Net(direct, hidden, output)


def score_row(net: Net, row: list[int]) -> int:
    score: int = sum(map(mul, net.direct, row))
    for weights, weight in zip(net.hidden, net.output, strict=True):
        signal = sum(map(mul, weights, row))
        if signal > 0:
            score += min(signal // WHOLE, MAX_SIGNAL) * weight
    return score
