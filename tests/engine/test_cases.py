"""Positions whose answers were worked out from the rules, not taken from an engine."""

import pytest

from engine.games import CASES, named_deck, read_json
from savage.formats.replay import read_replay
from savage.oracle.outcome import follow_replay, outcome_json
from savage.oracle.python_twin import run_in_python


@pytest.mark.parametrize("engine", ["python", "c"])
@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_case(path, engine, twin):
    case = read_json(path)
    replay = read_replay(case, named_deck)
    reports = (twin.run if engine == "c" else run_in_python)(replay.script)
    found = outcome_json(replay, follow_replay(replay, reports))
    found["sizes"] = [len(hand) for hand in found["hands"]]
    found["refusal"] = reports[-1].refusal().name.lower().replace("_", " ")

    expected = case["expect"]
    why = expected.pop("why", case["name"])
    for result in (found, expected):
        if "hands" in result:
            result["hands"] = [sorted(hand) for hand in result["hands"]]
    assert {key: found[key] for key in expected} == expected, why
