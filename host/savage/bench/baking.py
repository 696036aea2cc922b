"""Baking: from nothing, after one edit, and as part of a rebuild."""

import multiprocessing
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import psutil

from savage.bake import bake_pack
from savage.bake.pack_builder import bake_into
from savage.bench.figure import Figure
from savage.bench.many_decks import (
    edit_color,
    edit_picture,
    write_decks_at_every_limit,
    write_many_decks,
)
from savage.decks import read_collection
from savage.decks.model import MAX_DECKS
from savage.errors import UserError
from savage.workshop.app_folder import PACK_FILE
from savage.workshop.atomic import replace_files
from savage.workshop.editable_files import starter_files


def _use_cache_in(folder: Path) -> None:
    """For platformdirs, in this process and its children."""
    folder.mkdir(exist_ok=True)
    os.environ["XDG_CACHE_HOME"] = os.environ["WIN_PD_OVERRIDE_LOCAL_APPDATA"] = str(folder)


def _seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def _build(path: Path) -> None:
    command = [sys.executable, "-m", "savage", "build", "--barajas", str(path)]
    command += ["--toolchain", "standalone", "--out", str(path.parent / "dist")]
    result = subprocess.run(command, capture_output=True, errors="replace", check=False)
    if result.returncode:
        raise UserError(result.stderr.strip())


def _peak_memory(label: str) -> Figure:
    """Of this process. Linux's `getrusage` would count in that of the one that started it."""
    if sys.platform == "win32":
        peak = psutil.Process().memory_info().peak_wset
    elif sys.platform == "linux":
        peak = 1024 * int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])
    else:
        import resource

        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return Figure(f"{label}: peak memory of that", peak / 1e6, "MB", under=500)


def _bake_to_file(label: str, path: Path) -> list[Figure]:
    """As `savage pack` does."""
    with (path.parent / PACK_FILE).open("wb") as file:
        seconds = _seconds(lambda: bake_into(file, read_collection(path)))
    note = f"a pack of {(path.parent / PACK_FILE).stat().st_size / 1e6:.0f} MB"
    figure = Figure(f"{label}: read and bake from nothing", seconds, "s", note=note)
    return [figure, _peak_memory(label)]


def _session(
    label: str, path: Path, edit: Callable[[Path, int], None], quick: bool
) -> list[Figure]:
    """What a deck designer does, in a new process with an empty cache."""

    def bake() -> bytes:
        return bake_pack(read_collection(path))

    figures = [Figure(f"{label}: read and bake from nothing", _seconds(bake), "s", under=30)]
    figures.append(_peak_memory(label))
    edit(path, 0)
    figures.append(Figure(f"{label}: read and bake after one edit", _seconds(bake), "s", under=1))
    if not quick:
        _build(path)
        edit(path, 1)
        seconds = _seconds(lambda: _build(path))
        figures.append(Figure(f"{label}: savage build after one edit", seconds, "s", under=5))
    return figures


def _in_new_process(
    session: Callable[..., list[Figure]], label: str, path: Path, *more: object
) -> list[Figure]:
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, context, _use_cache_in, (path.parent / "cache",)) as pool:
        return pool.submit(session, label, path, *more).result()


def measure(quick: bool) -> Iterator[Figure]:
    """Baking: the edit is a colour in the default decks, and a picture in the large collection."""
    with tempfile.TemporaryDirectory() as scratch:
        stock, many = Path(scratch, "stock"), Path(scratch, "many")
        replace_files({stock / name: content for name, content in starter_files().items()})
        yield from _in_new_process(
            _session, "default decks", stock / "barajas.xml", edit_color, quick
        )
        count, size = (4, (64, 96)) if quick else (MAX_DECKS, (512, 768))
        label = f"{count} decks of {size[0]}x{size[1]} pictures"
        yield from _in_new_process(
            _session, label, write_many_decks(many, count, size), edit_picture, quick
        )
        if not quick:
            largest = write_decks_at_every_limit(Path(scratch, "largest"))
            yield from _in_new_process(_bake_to_file, f"{MAX_DECKS} decks at every limit", largest)
