"""The game's random generator: a 32-bit counter, scrambled by MurmurHash3's finaliser."""

from dataclasses import dataclass

_MASK = 0xFFFFFFFF
_STEP = 0x9E3779B9  # odd, so the counter visits every value


@dataclass(slots=True)
class Rng:
    state: int = 0


def scramble(word: int) -> int:
    """Mix a 32-bit word so that each of its bits affects every bit of the result."""
    word = (word ^ word >> 16) * 0x85EBCA6B & _MASK
    word = (word ^ word >> 13) * 0xC2B2AE35 & _MASK
    return word ^ word >> 16


def seed_rng(rng: Rng, seed: int) -> None:
    rng.state = scramble(seed & _MASK)


def rng_below(rng: Rng, n: int) -> int:
    """A number from 0 to n - 1, for n from 1 to 2**31 - 1."""
    rng.state = rng.state + _STEP & _MASK
    return scramble(rng.state) * n >> 32


def shuffle_cards(rng: Rng, cards: list[int]) -> None:
    for place in range(len(cards) - 1, 0, -1):
        other = rng_below(rng, place + 1)
        cards[place], cards[other] = cards[other], cards[place]
