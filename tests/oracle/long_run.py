"""The lockstep with branch coverage measured in both engines. Needs gcc, gcov and `coverage`.

python tests/oracle/long_run.py [ROUNDS [SEED]]
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import coverage

from savage.resources import ROOT

RULES = ("deal", "state", "legal", "choices", "referee", "playing", "effects", "drawing")
RULES += ("scoring", "match", "rng", "outcome")
TRACED_ROUNDS = 20_000  # tracing more than doubles Python's time, so it stops after these


def c_branches(folder):
    """For each C file and header, how many branches were taken, and how many there are."""
    taken = {}
    for counts in folder.glob("*.gcda"):
        command = ["gcov", "--branch-probabilities", "--json-format", "--stdout", counts]
        report = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
        for file in report["files"]:
            path = Path(file["file"])
            for line in file["lines"] if "engine" in path.parts[-3:] else ():
                for place, branch in enumerate(line["branches"]):
                    key = (path, line["line_number"], place)
                    taken[key] = taken.get(key, False) or branch["count"] > 0
    return taken


def python_branches(measurement, folder):
    measurement.json_report(outfile=str(folder / "python.json"))
    taken = {}
    for name, file in json.loads((folder / "python.json").read_text())["files"].items():
        for key, hit in (("executed_branches", True), ("missing_branches", False)):
            taken |= {(Path(name), start, end): hit for start, end in file[key]}
    return taken


def show(engine, taken):
    groups = {"rules": {}, "bots": {}, "the rest": {}}
    rules, bots, rest = groups.values()
    for key, hit in taken.items():
        path = key[0]
        (bots if path.parent.name == "bots" else rules if path.stem in RULES else rest)[key] = hit
    for name, group in groups.items():
        hits = sum(group.values())
        print(f"{engine}, {name}: {hits} of {len(group)} branches, {hits / len(group):.1%}")
    missed = sorted({key[:2] for key, hit in rules.items() if not hit})
    print("  rules' lines with a branch not taken:", *(f"{f.name}:{n}" for f, n in missed))


def main(rounds=100_000, seed=0):
    os.environ["CC"] = "gcc"
    files = [str(ROOT / "host" / "savage" / "engine" / "*")]
    measurement = coverage.Coverage(data_file=None, branch=True, include=files)
    measurement.start()  # before the engine is imported
    from savage.decks import read_collection
    from savage.oracle.c_twin import TWIN_SOURCES, CTwin
    from savage.oracle.lockstep import run_lockstep, save_difference
    from savage.oracle.native import compile_program, engine_sources

    played = 0

    def progress(more):
        nonlocal played
        if played < TRACED_ROUNDS <= played + more:
            measurement.stop()
        played += more

    decks = [entry.deck for entry in read_collection(ROOT / "barajas.xml").entries]
    with tempfile.TemporaryDirectory() as name:
        folder, sources = Path(name), [*engine_sources(), *TWIN_SOURCES]
        with CTwin(compile_program(sources, flags=("-O0", "--coverage"), folder=folder)) as twin:
            tally = run_lockstep(twin, rounds, seed, decks, progress)
        measurement.stop()
        if tally.replay:
            sys.exit(f"{tally.detail}\nSaved as {save_difference(tally.replay, None)}")
        print(tally.summary())
        show("Python", python_branches(measurement, folder))
        show("C", c_branches(folder))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
