"""How well a computer plays."""

from enum import IntEnum

# How often `easy` slips, in percent.
EASY_FORGETS_UNO = 25
EASY_MISSES_CHANCE = 65  # to catch, to cut in or to make a late call
EASY_PLAYS_CARELESSLY = 50


class Level(IntEnum):
    RANDOM = 0
    EASY = 1
    NORMAL = 2
    HARD = 3
