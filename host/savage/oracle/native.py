"""Compiling C for this computer: the oracle's twins, benchmarks, fuzzers and tests."""

import functools
import hashlib
import importlib.util
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from savage.console.headers import write_headers
from savage.console.objects import SourceReader, compiler_failure, forget_old
from savage.console.sources import LAYERS, layer_sources
from savage.errors import UserError
from savage.resources import ROOT
from savage.user_folders import cache_folder

WII = ROOT / "wii"
HEADLESS = WII / "platform" / "headless"

_FLAGS = ("-std=c11", "-Wall", "-Wextra")
_FAST = ("-O2",)
_SANITIZED = ("-O1", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all")


def engine_sources() -> list[Path]:
    return layer_sources("engine")


def ui_sources() -> list[Path]:
    """All that the screens need but the engine."""
    return layer_sources(*(layer for layer in LAYERS if layer != "engine"))


@functools.cache
def find_compiler() -> tuple[str, ...]:
    """The command of a C compiler: $CC, else one on the PATH that works, else ziglang's."""
    if os.environ.get("CC"):
        return tuple(shlex.split(os.environ["CC"], posix=os.name != "nt"))
    for name in ("cc", "gcc", "clang"):
        if (path := shutil.which(name)) and _builds((path,)):
            return (path,)
    if not getattr(sys, "frozen", False) and importlib.util.find_spec("ziglang"):
        return (sys.executable, "-m", "ziglang", "cc")
    raise UserError("The C engine needs a C compiler: install gcc or clang, or name one in CC.")


@functools.cache
def can_sanitize() -> bool:
    """Whether the compiler has ASan and UBSan; ziglang's lacks the first."""
    return "ziglang" not in find_compiler() and _builds((*find_compiler(), *_SANITIZED))


def _builds(compiler: Sequence[str]) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "probe.c").write_text("#include <stdio.h>\nint main(void) { return 0; }\n")
        command = [*compiler, "probe.c", "-o", "probe.exe"]
        return subprocess.run(command, cwd=folder, capture_output=True, check=False).returncode == 0


def compile_program(
    sources: Sequence[Path],
    *,
    sanitize: bool = False,
    flags: Sequence[str] = (),
    folder: Path | None = None,
) -> Path:
    """Build an executable, compiling only what has changed, and return its path.

    Includes are found under wii/ and among the generated headers. `flags` go to both compiler and
    linker. The files are kept in `folder`, by default the user's cache.
    """
    if sanitize and not can_sanitize():
        raise UserError("The sanitizers need gcc or clang with their ASan and UBSan libraries.")
    folder = folder or cache_folder("native")
    folder.mkdir(parents=True, exist_ok=True)
    command = [*find_compiler(), *_FLAGS, *(_SANITIZED if sanitize else _FAST), *flags]
    with tempfile.TemporaryDirectory() as headers:
        write_headers(Path(headers))
        roots = (WII, Path(headers))
        reader = SourceReader(roots)
        objects = [
            folder / f"{source.stem}-{_fingerprint(source, reader, command)}.o"
            for source in sources
        ]
        name = hashlib.sha256(" ".join(path.name for path in objects).encode()).hexdigest()[:24]
        program = folder / (name + (".exe" if os.name == "nt" else ""))
        if not _is_kept(program):
            forget_old(folder)
            compiler = [*command, *(f"-I{root}" for root in roots), "-c"]
            with ThreadPoolExecutor(os.cpu_count()) as pool:
                list(pool.map(lambda c, o: _make(o, [*compiler, str(c)]), sources, objects))
            _make(program, [*command, *map(str, objects)])
    return program


def _fingerprint(source: Path, reader: SourceReader, command: Sequence[str]) -> str:
    """A hash of the command, the source, and every header of ours that it reaches."""
    digest = hashlib.sha256(repr((command, str(source))).encode())
    for text in reader.texts(source):
        digest.update(hashlib.sha256(text).digest())
    return digest.hexdigest()[:24]


def _is_kept(path: Path) -> bool:
    """Whether a file is already built; if so it is marked as still in use."""
    with suppress(OSError):
        os.utime(path)
    return path.exists()


def _make(target: Path, command: list[str]) -> None:
    """Run the compiler. The file appears whole or not at all, so builds may run side by side."""
    if _is_kept(target):
        return
    partial = target.with_name(f"{os.getpid()}-{target.name}")
    result = subprocess.run(
        [*command, "-o", str(partial)], capture_output=True, errors="replace", check=False
    )
    if result.returncode:
        heading = "The C compiler failed:"
        raise compiler_failure(heading, result.returncode, result.stderr, target.parent)
    partial.replace(target)
