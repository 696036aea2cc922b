"""Finding where the engines part, and shrinking the replay that shows it."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import dataclass, fields, replace
from functools import reduce
from operator import getitem
from typing import Any

from savage.engine.cards import NONE, Deck, has_plain_number
from savage.engine.faces import is_plain_number
from savage.engine.snapshot import read_state
from savage.engine.state import State, card_face
from savage.errors import UserError
from savage.formats.replay import Script, position_json, read_replay, script_json
from savage.formats.replay_values import Json
from savage.oracle.c_twin import CTwin, TwinDiedError
from savage.oracle.outcome import tell_event
from savage.oracle.python_twin import PythonTwin, run_in_python
from savage.oracle.reports import Report
from savage.oracle.wire import numbers_in

Where = tuple[str | int, ...]  # a path into a replay's JSON
_MAX_TRIES = 2000


@dataclass(slots=True)
class Difference:
    step: int | None  # the place of the first unequal report; None if the C engine died
    detail: str


def find_difference(
    script: Script, twin: CTwin, expected: list[Report] | None = None
) -> Difference | None:
    """Play a script on both engines. `expected` saves playing it again in Python."""
    expected = expected or run_in_python(script)
    try:
        reports = twin.run(script)
    except TwinDiedError as error:
        return Difference(None, str(error))
    for step, (python, c) in enumerate(zip(expected, reports, strict=True)):
        if python != c:
            return Difference(step, _describe(script.deck, python, c))
    return None


def _describe(deck: Deck, python: Report, c: Report) -> str:
    part = next(name for name, a, b in zip(Report._fields, python, c, strict=True) if a != b)
    ours, theirs = _show(deck, python, c, part), _show(deck, c, python, part)
    return f"The engines differ in their {part}:\n  Python: {ours}\n  C:      {theirs}"


def _show(deck: Deck, report: Report, rival: Report, part: str) -> str:
    """One part of a report in words, where it has any; of a state, only what the rival lacks."""
    data: bytes = getattr(report, part)
    if part == "verdict":
        return report.refusal().name
    if part == "events":
        return "; ".join(tell_event(deck, event) for event in report.read_events())
    if part == "notation":
        return data.decode(errors="replace")
    if part != "state":
        return " ".join(map(str, numbers_in(data)))
    state, other = State(), State()
    if not (read_state(state, deck, data) and read_state(other, deck, rival.state)):
        return data.hex(" ", -4)
    values = ((member.name, getattr(state, member.name)) for member in fields(State))
    return ", ".join(f"{name}={value}" for name, value in values if value != getattr(other, name))


def no_named_decks(name: str) -> Deck:
    raise UserError(f"a replay of a difference holds its own deck, so cannot name {name!r}")


def shrink(script: Script, twin: CTwin) -> Json:
    """A small replay on which the engines still differ, made from a script on which they do."""
    tries = 0

    def differs(data: Json) -> bool:
        nonlocal tries
        tries += 1
        try:
            candidate = read_replay(data, no_named_decks).script
        except UserError:
            return False
        return tries < _MAX_TRIES and find_difference(candidate, twin) is not None

    script = _cut_short(script, twin)
    data = next((data for data in _later_starts(script) if differs(data)), script_json(script))
    while True:
        before = data
        for where in list(_collections(data)):
            data = _thin_out(data, where, differs)
        if data == before:
            return data


def _cut_short(script: Script, twin: CTwin) -> Script:
    """Drop whatever comes after the first difference."""
    difference = find_difference(script, twin)
    if difference is None or not difference.step:
        return script
    rounds, left = [], difference.step
    for round_ in script.rounds:
        if left > 0:
            rounds.append(replace(round_, moves=round_.moves[: left - 1]))
        left -= 1 + len(round_.moves)
    return replace(script, rounds=rounds)


def _later_starts(script: Script) -> Iterator[Json]:
    """The last round alone: first from each position that a file can set out, latest first."""
    starter = (script.starter + len(script.rounds) - 1) % script.seats
    last = script.rounds[-1]
    alone = replace(script, rounds=[last], starter=starter)
    whole = script_json(alone)
    twin = PythonTwin(replace(alone, levels=[]))
    twin.start_round(last)
    starts, any_top = [], not has_plain_number(script.deck)
    for place, move in enumerate(last.moves):
        state = twin.state
        quiet = not state.pending and state.drawn == state.winner == NONE
        all_in = state.players_in == state.seats
        if quiet and all_in and (any_top or is_plain_number(card_face(state, state.top))):
            starts.append((place, position_json(state)))
        twin.move(move)
    common = {key: value for key, value in whole.items() if key not in ("players", "moves")}
    for place, position in reversed(starts[-20:]):
        yield common | position | {"moves": whole["moves"][place:]}
    yield whole


def _collections(data: Json) -> Iterator[Where]:
    """Every list and object of a replay from which things may be taken."""
    yield from ((key,) for key in ("moves", "pile", "discards", "hands", "rules") if key in data)
    yield from (("hands", seat) for seat in range(len(data.get("hands", ()))))
    yield from (("deck", key) for key in ("defences", "faces", "cards", "wilds", "colors"))
    yield ()


def _thin_out(data: Json, where: Where, differs: Callable[[Json], bool]) -> Json:
    """Take ever shorter runs of items out of one collection, as long as the difference stays."""
    try:
        run = len(_part(data, where))
    except LookupError:
        return data  # it went with something taken out earlier
    while run:
        start = 0
        while start < len(_part(data, where)):
            candidate = deepcopy(data)
            part = _part(candidate, where)
            if isinstance(part, dict):
                for key in list(part)[start : start + run]:
                    del part[key]
            else:
                del part[start : start + run]
            if differs(candidate):
                data = candidate
            else:
                start += run
        run //= 2
    return data


def _part(data: Json, where: Where) -> Any:
    return reduce(getitem, where, data)  # type: ignore[arg-type]
