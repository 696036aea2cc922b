"""The console's own build of the engine, big-endian and 32-bit, against Python's state hashes."""

from random import Random

from engine.games import CASES, RECORDED, default_decks, script_of
from savage.console.harness import Dolphin
from savage.console.toolchain import compile_dol
from savage.engine.snapshot import state_hash
from savage.oracle.lockstep import Tally, play_match
from savage.oracle.native import HEADLESS, WII
from savage.oracle.python_twin import run_in_python
from savage.oracle.wire import script_bytes

MAIN = (WII / "tools" / "recorded.c", HEADLESS / "wire.c", HEADLESS / "script.c")


def test_recorded_games_give_the_same_hashes(toolchain):
    scripts = [script_of(path) for path in RECORDED]
    assert {script.deck.name for script in scripts} == {deck.name for deck in default_decks()}
    scripts += map(script_of, CASES)
    random = Random(0)
    scripts += [play_match(random, (), 2, Tally()).script for _ in range(30)]
    expected = [
        f"step {report.refusal():02x} {state_hash(report.read_state(script.deck)):08x}"
        for script in scripts
        for report in run_in_python(script)[1:]
    ]

    dol = compile_dol(toolchain, b"".join(map(script_bytes, scripts)), MAIN)
    with Dolphin(dol) as dolphin:
        dolphin.wait_for("end of scripts")
    assert [line for line in dolphin.lines if line.startswith("step ")] == expected
