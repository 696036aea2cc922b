"""`python3 build.py lint`: ruff, strict mypy, clang-format and the C compiler's warnings."""

import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

from savage.console.headers import write_headers
from savage.console.standalone import FLAGS as POWERPC

ROOT = Path(__file__).resolve().parent.parent
WII = ROOT / "wii"
WARNINGS = ("-std=c11", "-O1", "-Wall", "-Wextra", "-Werror")


def passes(*command: str | Path) -> bool:
    return subprocess.run(command, cwd=ROOT).returncode == 0


def tool(name: str) -> Path:
    return Path(sysconfig.get_path("scripts")) / name


def c_files() -> list[Path]:
    found = [path for folder in (WII, ROOT / "tests") for path in folder.rglob("*.[ch]")]
    return sorted(path for path in found if WII / "build" not in path.parents)


def is_hosted(source: Path) -> bool:
    """Whether it needs a C library, which the freestanding Wii build does not have."""
    return source.parent.name == "headless" or b"<stdio.h>" in source.read_bytes()


def compiles_cleanly() -> bool:
    """Compile the game for the Wii and the headless back end for this machine.

    The `ogc` back end needs libogc's headers; wii/Makefile holds it to the same warnings.
    """
    clean = True
    with tempfile.TemporaryDirectory() as scratch:
        headers = Path(scratch)
        write_headers(headers)
        compiler = [sys.executable, "-m", "ziglang", "cc", *WARNINGS, f"-I{WII}", f"-I{headers}"]
        for source in c_files():
            if source.suffix != ".c" or WII not in source.parents or source.parent.name == "ogc":
                continue
            target = () if is_hosted(source) else POWERPC
            clean &= passes(*compiler, *target, "-c", source, "-o", headers / "unused.o")
    return clean


def main() -> int:
    results = {
        "ruff check": passes(tool("ruff"), "check", ".", ".ci"),
        "ruff format": passes(tool("ruff"), "format", "--check", ".", ".ci"),
        "mypy": passes(tool("mypy")),
        "clang-format": passes(tool("clang-format"), "--dry-run", "--Werror", *c_files()),
        "C warnings": compiles_cleanly(),
    }
    for name, passed in results.items():
        print(f"{'ok    ' if passed else 'FAILED'} {name}")
    return 0 if all(results.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
