"""The Wii builds, timed in Dolphin. `python -m savage.bench.wii` is the long unattended run."""

import statistics
from collections import defaultdict
from collections.abc import Iterator

import click
from tqdm import tqdm

from savage.bake import bake_pack
from savage.bench.figure import Figure
from savage.console import devkitppc
from savage.console.dolphin import Video, Wii, require_dolphin
from savage.console.harness import Dolphin
from savage.console.standalone import WII
from savage.console.toolchain import Toolchain, compile_dol, default_toolchain
from savage.decks import read_collection
from savage.resources import ROOT

Reports = dict[str, list[int]]

_FRAME_BUDGETS = {Toolchain.STANDALONE: 16, Toolchain.DEVKITPPC: 4}
_NAMES = {Toolchain.STANDALONE: "standalone", Toolchain.DEVKITPPC: "ogc"}
_TVS = {"NTSC 4:3": Wii(), "PAL50 16:9": Wii(Video.PAL50, wide=True)}
_TIME_BASE_ZERO = 946_684_800  # with this clock, the time base counts from the program's entry


def _default_pack() -> bytes:
    return bake_pack(read_collection(ROOT / "barajas.xml"))


def _run(toolchain: Toolchain, tool: str, define: str, wii: Wii) -> Iterator[tuple[str, int]]:
    """Run a program of wii/tools to its end, yielding each word and number that it logs."""
    sources = [WII / "tools" / f"{name}.c" for name in (tool, "autoplay")]
    dol = compile_dol(toolchain, _default_pack(), sources, [define])
    with Dolphin(dol, wii, clock=_TIME_BASE_ZERO) as dolphin:
        while (line := dolphin.wait_for(r"(\w+) (\d+)$"))[1] != "done":
            yield line[1], int(line[2])


def time_frames(toolchain: Toolchain, wii: Wii, frames: int) -> Reports:
    reports: Reports = defaultdict(list)
    for word, number in _run(toolchain, "frames", f"BENCH_FRAMES={frames}", wii):
        reports[word].append(number)
    return reports


def _figures(toolchain: Toolchain, quick: bool) -> Iterator[Figure]:
    name = _NAMES[toolchain]
    runs = []
    for tv, wii in list(_TVS.items())[: 1 if quick else None]:
        runs.append(time_frames(toolchain, wii, 60 if quick else 3600))
        times = [time / 1000 for time in runs[-1]["table"]]
        budget = _FRAME_BUDGETS[toolchain]
        late = sum(time >= budget for time in times)
        note = f"median {statistics.median(times):.2f}; {late} of {len(times):,} over {budget}"
        yield Figure(f"{name}: worst frame, ten players, {tv}", max(times), "ms", budget, note=note)
    worst = {word: max(max(run[word]) for run in runs) for word in ("think", "menu", "memory")}
    yield Figure(f"{name}: longest move of hard", worst["think"] / 1000, "ms", under=500)
    yield Figure(f"{name}: from the entry point to the menu", worst["menu"] / 1e6, "s", under=1)
    size = len(compile_dol(toolchain, _default_pack()))
    yield Figure(f"{name}: boot.dol", size / 1e6, "MB", under=4)
    yield Figure(f"{name}: peak memory", worst["memory"] / 1e6, "MB", under=20)


def measure(quick: bool) -> Iterator[Figure]:
    """The Wii builds by Dolphin's time base, which does not model the console's caches."""
    require_dolphin(gui=False)
    yield from _figures(Toolchain.STANDALONE, quick)
    if devkitppc.available():
        yield from _figures(Toolchain.DEVKITPPC, quick)


def soak(toolchain: Toolchain, matches: int) -> Reports:
    """Memory, stack, rounds and moves after each match. A hang or a fault raises."""
    reports: Reports = defaultdict(list)
    with tqdm(total=matches, unit="match", disable=None) as progress:
        for word, number in _run(toolchain, "soak", f"SOAK_MATCHES={matches}", Wii()):
            reports[word].append(number)
            progress.update(word == "moves")
    return reports


@click.command()
@click.option("--matches", type=click.IntRange(2), default=200, show_default=True)
def _command(matches: int) -> None:
    """Play 500-point matches unattended. Fails if memory or stack grows in the second half."""
    toolchain = default_toolchain()
    reports = soak(toolchain, matches)
    click.echo(
        f"{_NAMES[toolchain]}: {matches} matches, {sum(reports['rounds']):,} rounds, "
        f"{reports['moves'][-1]:,} moves; no hang and no fault"
    )
    grown = False
    for word in ("memory", "stack"):
        sizes = reports[word]
        click.echo(f"{word}: {sizes[-1]:,} bytes since match {sizes.index(sizes[-1]) + 1}")
        grown |= sizes[-1] > sizes[matches // 2 - 1]
    raise SystemExit(grown)


if __name__ == "__main__":
    _command()
