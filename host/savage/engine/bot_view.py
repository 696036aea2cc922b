"""The table as one seat sees it. A bot decides from this alone and is never handed the state."""

from dataclasses import dataclass, field

from savage.engine.bot_memory import Memory
from savage.engine.cards import NONE
from savage.engine.view import SeatView as SeatView


@dataclass(slots=True)
class Recall:
    """One seat's share of the memory. The lists are by seat. Empty, it remembers nothing."""

    played: list[int] | None = None
    lacks: list[list[int]] = field(default_factory=list)
    known: list[list[int]] = field(default_factory=list)
    named: list[int] = field(default_factory=list)
    sharp: list[bool] = field(default_factory=list)
    color_before: int = NONE
    thrower: int = NONE


def recollect(recall: Recall, memory: Memory, seat: int, seats: int) -> None:
    hands = [memory.hands[memory.held[other]] for other in range(seats)]
    recall.played = memory.played
    recall.lacks = [notes.lacks for notes in hands]
    recall.known = [notes.known[seat] for notes in hands]
    recall.named = [notes.named for notes in hands]
    recall.sharp = memory.sharp
    recall.color_before = memory.color_before
    recall.thrower = memory.thrower


def is_rival(view: SeatView, seat: int) -> bool:
    return seat != view.seat and not view.eliminated[seat]


def seats_in(view: SeatView) -> int:
    return sum(not view.eliminated[seat] for seat in range(view.seats))
