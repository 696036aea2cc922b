"""What the C twin is told, as big-endian 32-bit words. wii/platform/headless/wire.c reads it."""

import struct
from collections.abc import Sequence
from dataclasses import astuple, dataclass, field
from enum import IntEnum

from savage.engine.cards import Deck
from savage.engine.moves import Move

NOTATION_BYTES = 200  # longer moves are compared this far, which also tries C's cutting short


class WireOrder(IntEnum):
    MATCH = 0  # a deck, seats, the first starter, the scores and the levels of the bots
    DEAL = 1  # a seed
    LOAD = 2  # a seed and a snapshot
    MOVE = 3  # a move


@dataclass(slots=True)
class Round:
    seed: int = 0
    moves: list[Move] = field(default_factory=list)
    position: bytes | None = None  # a snapshot to start from, in place of a deal


@dataclass(slots=True)
class Script:
    """A match for an engine to play through. The deck's own rules are those in force."""

    deck: Deck
    seats: int
    rounds: list[Round] = field(default_factory=list)
    starter: int = 0  # of the first round
    scores: list[int] = field(default_factory=list)  # before it; empty for none
    levels: list[int] = field(default_factory=list)  # of the bots to ask, by seat; empty for none


def words(numbers: Sequence[int]) -> bytes:
    return struct.pack(f">{len(numbers)}i", *numbers)


def numbers_in(data: bytes) -> tuple[int, ...]:
    return struct.unpack(f">{len(data) // 4}i", data)


def sized(data: bytes) -> bytes:
    return len(data).to_bytes(4, "big") + data


def deck_bytes(deck: Deck) -> bytes:
    """A deck and its rules, without what only the screens need."""
    faces = [len(deck.faces)]
    for face in deck.faces:
        faces += (face.kind, face.amount, face.copies, face.wild_copies)
        faces += (len(face.defences), *face.defences)
    colors = b"".join(sized(color.name.encode()) for color in deck.colors)
    return words([*astuple(deck.rules), *faces, len(deck.colors)]) + colors


def move_numbers(move: Move) -> list[int]:
    return [move.seat, move.verb, move.color, move.target, move.uno, len(move.cards), *move.cards]


def script_bytes(script: Script) -> bytes:
    numbers = [script.seats, script.starter, len(script.scores), *script.scores]
    numbers += (len(script.levels), *script.levels)
    orders = [words([WireOrder.MATCH]), deck_bytes(script.deck), words(numbers)]
    for round_ in script.rounds:
        if round_.position is None:
            orders.append(struct.pack(">iI", WireOrder.DEAL, round_.seed))
        else:
            orders.append(struct.pack(">iI", WireOrder.LOAD, round_.seed) + sized(round_.position))
        orders += (words([WireOrder.MOVE, *move_numbers(move)]) for move in round_.moves)
    return b"".join(orders)
