"""Rounds on the C engine. A request is big-endian words; a reply is in this computer's order."""

import functools
import struct
import subprocess
from collections.abc import Sequence
from pathlib import Path

from savage.arena.rounds import Contest, Outcome
from savage.engine.bots.network import Net
from savage.errors import UserError
from savage.oracle.native import HEADLESS, compile_program, engine_sources, find_compiler
from savage.oracle.wire import deck_bytes, words


def can_compile() -> bool:
    """False in the frozen executable, which carries neither the C sources nor a compiler."""
    try:
        return (HEADLESS / "arena.c").exists() and bool(find_compiler())
    except UserError:
        return False


@functools.cache
def program(main: str, *, sanitize: bool = False) -> Path:
    own = [HEADLESS / name for name in (main, "arena_rounds.c", "wire.c")]
    flags = () if sanitize else ("-O3",)
    return compile_program([*engine_sources(), *own], sanitize=sanitize, flags=flags)


def play_rounds(
    contest: Contest, first: int, count: int, *, sanitize: bool = False
) -> tuple[list[Outcome], float]:
    """Up to MAX_BATCH rounds, and the seconds of CPU that they took.

    The request is the contest, `first` and `count`; the reply, microseconds and the outcomes.
    """
    request = _contest_bytes(contest) + words([first, count])
    reply = _run(program("arena.c", sanitize=sanitize), request)
    rounds = struct.iter_unpack(f"={4 + len(contest.levels)}i", reply[4:])
    outcomes = [Outcome(each[0], each[1], each[2], each[3], each[4:]) for each in rounds]
    return outcomes, struct.unpack_from("=i", reply)[0] / 1e6


def record_play(net: Net, lessons: Sequence[tuple[Contest, int]]) -> bytes:
    """Play each contest until `hard`, trying out `net`, has made about so many choices.

    The reply is lines of 16-bit numbers: a plan's features, a Mark and a seat.
    """
    weights = words([*net.direct, *(each for row in net.hidden for each in row), *net.output])
    orders = (_contest_bytes(contest) + words([choices]) for contest, choices in lessons)
    return _run(program("arena_tutor.c"), weights + b"".join(orders))


def _contest_bytes(contest: Contest) -> bytes:
    levels = words([len(contest.levels), *contest.levels])
    return deck_bytes(contest.deck) + levels + contest.deal.to_bytes(4, "big")


def _run(executable: Path, request: bytes) -> bytes:
    result = subprocess.run([executable], input=request, capture_output=True, check=False)
    if result.returncode:
        cause = result.stderr.decode(errors="replace").strip() or f"status {result.returncode}"
        raise UserError(f"The C engine stopped: {cause}")
    return result.stdout
