"""The languages that the game speaks."""

from enum import IntEnum


class Language(IntEnum):
    SPANISH = 0
    ENGLISH = 1
