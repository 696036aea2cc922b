"""A state as big-endian bytes, for saves and for comparing the two engines.

First come 32-bit numbers: version 1's options, the state's own numbers and a mask of the eliminated
seats, then the generator. Then the pile, the discards and each hand: a 16-bit count, and as many
16-bit cards. Last, in 32 bits, the number and value of each later option that is not at its
default. The deck is not included.
"""

import struct
from dataclasses import fields
from operator import attrgetter

from savage.engine.cards import MAX_CARDS, Deck
from savage.engine.rules import (
    MAX_SEATS,
    MIN_SEATS,
    OPTIONS,
    V1_OPTIONS,
    rule_numbers,
    set_option_value,
)
from savage.engine.soundness import sound_state
from savage.engine.state import State

_NUMBERS = (
    *("seats", "top", "color", "turn", "direction", "pending", "answerable", "challengeable"),
    *("bluffed", "drawn", "roulette", "cuttable", "exposed", "stalls", "reshuffles"),
    *("winner", "points"),
)
_HEAD = struct.Struct(f">{V1_OPTIONS + len(_NUMBERS)}iII")
_LATER_OPTION = struct.Struct(">ii")
_get_numbers = attrgetter(*_NUMBERS)

STATE_HEAD_BYTES = _HEAD.size
STATE_BYTES = (
    _HEAD.size + 2 * (2 + MAX_SEATS + MAX_CARDS) + _LATER_OPTION.size * len(OPTIONS[V1_OPTIONS:])
)


def write_state(state: State) -> bytes:
    eliminated = sum(out << seat for seat, out in enumerate(state.eliminated))
    rules = rule_numbers(state.rules)
    head = _HEAD.pack(*rules[:V1_OPTIONS], *_get_numbers(state), eliminated, state.rng.state)
    words: list[int] = []
    for cards in (state.pile, state.discards, *state.hands):
        words.append(len(cards))
        words += cards
    return head + struct.pack(
        f">{len(words)}h{len(rules) - V1_OPTIONS}i", *words, *rules[V1_OPTIONS:]
    )


def state_hash(state: State) -> int:
    """The 32-bit FNV-1a hash of the snapshot."""
    value = 0x811C9DC5
    for byte in write_state(state):
        value = (value ^ byte) * 0x01000193 & 0xFFFFFFFF
    return value


def read_state(state: State, deck: Deck, data: bytes) -> bool:
    """Load a snapshot. One that the engine could not go on from is refused, and changes nothing."""
    loaded = State(deck)
    if not (_read_head(loaded, data) and _read_rest(loaded, data) and sound_state(loaded)):
        return False
    # Whatever reading dropped, such as a flag of 2 or bytes at the end, shows as a difference.
    if write_state(loaded) != data:
        return False
    for member in fields(State):
        setattr(state, member.name, getattr(loaded, member.name))
    return True


def _read_head(state: State, data: bytes) -> bool:
    if not _HEAD.size <= len(data) <= STATE_BYTES:
        return False
    numbers = iter(_HEAD.unpack_from(data))
    for number in range(V1_OPTIONS):
        set_option_value(state.rules, number, next(numbers))
    for name in _NUMBERS:
        setattr(state, name, type(getattr(state, name))(next(numbers)))
    eliminated, state.rng.state = numbers
    if not MIN_SEATS <= state.seats <= MAX_SEATS:
        return False
    state.eliminated = [bool(eliminated >> seat & 1) for seat in range(state.seats)]
    state.players_in = state.eliminated.count(False)
    return True


def _read_rest(state: State, data: bytes) -> bool:
    words = list(struct.unpack_from(f">{(len(data) - _HEAD.size) // 2}h", data, _HEAD.size))
    lists = []
    for _ in range(2 + state.seats):
        if not words or not 0 <= words[0] < len(words):
            return False
        lists.append(words[1 : 1 + words[0]])
        del words[: 1 + words[0]]
    state.pile, state.discards, *state.hands = lists
    for start in range(len(data) - 2 * len(words), len(data) - 7, _LATER_OPTION.size):
        number, value = _LATER_OPTION.unpack_from(data, start)
        if not V1_OPTIONS <= number < len(OPTIONS):
            return False
        set_option_value(state.rules, number, value)
    return True
