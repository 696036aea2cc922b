"""How a row of features becomes a score: a weighted sum, and for `hard` a small network too."""

import struct
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cache
from operator import mul

from savage.engine.bots.inputs import INPUT_NAMES
from savage.engine.bots.memory import WHOLE
from savage.engine.bots.weight_files import read_hard_weights, read_normal_weights
from savage.engine.cards import Deck, is_two_sided, side_colors
from savage.engine.rules import Rules

NEURONS = 32
MAX_WEIGHT = 16 * WHOLE - 1  # with these two bounds, no sum passes 31 bits
MAX_SIGNAL = 16 * WHOLE - 1

_MIDDLE = 1 << 31  # added to each lane, so that a negative sum borrows nothing from the next
_MIDDLES = sum(_MIDDLE << 32 * neuron for neuron in range(NEURONS))
_LANES = struct.Struct(f"<{NEURONS}I")


class Family(IntEnum):
    """The families of variants. `hard` has a network for each."""

    PLAIN = 0
    ANSWERS = 1
    SURVIVAL = 2
    CROWD = 3
    TEAMS = 4
    WILDS = 5
    SIDES = 6


@dataclass(slots=True)
class Net:
    direct: list[int]  # by input
    hidden: list[list[int]]  # by input, then neuron
    output: list[int]  # by neuron
    # By input: its weight for every neuron in one long integer, 32 bits to each, so that a single
    # multiplication does the work of a loop over the neurons.
    lanes: list[int] = field(init=False)

    def __post_init__(self) -> None:
        self.lanes = [
            sum(weight << 32 * neuron for neuron, weight in enumerate(weights))
            for weights in self.hidden
        ]


def family_of(deck: Deck, rules: Rules, seats: int) -> Family:
    if not side_colors(deck, 0):
        return Family.WILDS
    if rules.limit or rules.draw_until_fit or rules.seven_zero:
        return Family.SURVIVAL
    if rules.chains or rules.boomerang or rules.deflect or rules.combos or rules.cut_in:
        return Family.ANSWERS
    if is_two_sided(deck):
        return Family.SIDES
    return Family.TEAMS if rules.teams else Family.CROWD if seats > 2 else Family.PLAIN


@cache
def normal_net() -> Net:
    weights = read_normal_weights(INPUT_NAMES)
    return Net(weights, [], [])


@cache
def hard_net(family: Family) -> Net:
    rows, output = read_hard_weights(family.name.lower(), INPUT_NAMES)
    return Net([row[0] for row in rows], [row[1:] for row in rows], output)


def score_row(net: Net, row: list[int]) -> int:
    score: int = sum(map(mul, net.direct, row))
    if net.output:
        sums = sum(map(mul, net.lanes, row), _MIDDLES).to_bytes(_LANES.size, "little")
        for lane, weight in zip(_LANES.unpack(sums), net.output, strict=True):
            if lane > _MIDDLE:
                score += min((lane - _MIDDLE) // WHOLE, MAX_SIGNAL) * weight
    return score
