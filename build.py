#!/usr/bin/env python3
"""The one entry point: sets up .venv on first use, then runs `savage`.

python3 build.py              savage build
python3 build.py test [ARGS]  pytest
python3 build.py lint         the format, type and warning checks
python3 build.py ARGS         savage ARGS
"""

from __future__ import annotations

import contextlib
import hashlib
import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
SOURCES = ROOT / "host"
LOCK = ROOT / "requirements.lock"
LINT_LOCK = ROOT / "requirements-lint.lock"
#: Exists while pip is at work, so that the next run knows not to trust what it left.
UNFINISHED = VENV / "savage-unfinished"
PIP_INSTALL = ("-m", "pip", "install", "--disable-pip-version-check", "--no-compile", "--no-deps")


class SetUpError(Exception):
    """Why .venv could not be made ready."""


def tell(message: str) -> None:
    print(f"build.py: {message}", file=sys.stderr, flush=True)


def step(command: list[str | Path], failure: str) -> None:
    """Run one step of the set-up. Its output goes to stderr: stdout belongs to `savage`."""
    if subprocess.run(command, stdin=subprocess.DEVNULL, stdout=sys.stderr, cwd=ROOT).returncode:
        raise SetUpError(failure)


def stamp(lock: Path) -> Path:
    """A file that exists once this lock is installed for this checkout, in this place."""
    inputs = lock.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    return VENV / f"savage-{lock.stem}-{hashlib.sha256(inputs).hexdigest()[:16]}"


def is_ready(lock: Path) -> bool:
    return stamp(lock).exists() and PYTHON.exists() and not UNFINISHED.exists()


def venv_works() -> bool:
    if UNFINISHED.exists() or not PYTHON.exists():
        return False
    return subprocess.run([PYTHON, "-m", "pip", "--version"], capture_output=True).returncode == 0


@contextlib.contextmanager
def only_set_up() -> Iterator[None]:
    """Wait for any other build.py that is setting up. The lock ends with its process."""
    (ROOT / "build").mkdir(exist_ok=True)
    with (ROOT / "build" / "set-up.lock").open("ab") as file:
        waiting = False
        while True:
            try:
                if sys.platform == "win32":
                    import msvcrt

                    msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
                else:
                    import fcntl

                    fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                break
            except (BlockingIOError, PermissionError):
                if not waiting:
                    tell("waiting for another build.py to finish setting up")
                waiting = True
                time.sleep(0.5)
        yield


def create_venv() -> None:
    tell("creating .venv")
    if VENV.exists():
        shutil.rmtree(VENV)
    # If .venv was active, sys.executable has just been removed with it.
    python = getattr(sys, "_base_executable", sys.executable)
    step(
        [python, "-m", "venv", VENV],
        "Python could not create .venv. On Debian and Ubuntu, install python3-venv.",
    )


def make_link_relative() -> None:
    """Rewrite the editable install's .pth in plain ASCII, whatever the checkout's path.

    It is written in UTF-8 but read, by Python 3.11 and 3.12, in the locale's code page.
    """
    packages = "Lib/site-packages" if os.name == "nt" else "lib/*/site-packages"
    for link in VENV.glob(f"{packages}/*uno_savage.pth"):
        relative = os.path.relpath(SOURCES, link.parent).encode()
        if link.read_bytes() != relative:
            link.write_bytes(relative)


def install(lock: Path) -> None:
    tell(f"installing {lock.name} into .venv (only this once)")
    UNFINISHED.touch()
    for old in VENV.glob(f"savage-{lock.stem}-{'?' * 16}"):
        old.unlink()
    step(
        [PYTHON, *PIP_INSTALL, "--require-hashes", "-r", lock],
        "pip could not install the dependencies; its reason is above. "
        "The first run needs a network connection and 1 GB of disk.",
    )
    if lock == LOCK:
        step(
            [PYTHON, *PIP_INSTALL, "--no-build-isolation", "--editable", ROOT],
            "pip could not install the project itself; its reason is above.",
        )
        make_link_relative()
    stamp(lock).touch()
    UNFINISHED.unlink()


def set_up(locks: list[Path]) -> None:
    """Make .venv hold these locks, starting afresh after a set-up that did not finish."""
    make_link_relative()
    if all(is_ready(lock) for lock in locks):
        return
    with only_set_up():
        if UNFINISHED.exists():
            tell("the last set-up did not finish; starting it again")
        if not venv_works():
            create_venv()
        for lock in locks:
            if not is_ready(lock):
                install(lock)


def hand_over(arguments: list[str]) -> int:
    """Become .venv's Python; on Windows, which cannot, wait for it."""
    # Python skips a .pth that is marked hidden, as macOS marks those in some synced folders.
    paths = [str(SOURCES), os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    command = [str(PYTHON), "-P", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is for the child to answer
    return subprocess.run(command).returncode


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        tell(f"needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
        return 1
    verb, *rest = arguments or ["build"]
    try:
        set_up([LOCK, LINT_LOCK] if verb == "lint" else [LOCK])
    except (SetUpError, OSError) as error:
        tell(f"set-up failed: {error}\nRun the same command again to retry.")
        return 1
    except KeyboardInterrupt:
        tell("set-up was interrupted. Run the same command again to finish it.")
        return 1
    if verb == "test":
        os.chdir(ROOT)
        in_parallel = ["--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile"]
        return hand_over(["-m", "pytest", *(rest or in_parallel)])
    if verb == "lint":
        return hand_over([str(ROOT / ".ci" / "lint.py"), *rest])
    return hand_over(["-m", "savage", verb, *rest])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
