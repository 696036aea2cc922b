"""The C engine playing a script, in a process of its own so that a crash is only a finding."""

import math
import subprocess
import tempfile
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

from savage.errors import UserError
from savage.formats.replay import Script
from savage.oracle.native import HEADLESS, compile_program, engine_sources
from savage.oracle.reports import Report
from savage.oracle.wire import numbers_in, script_bytes, sized

TWIN_SOURCES = (HEADLESS / "wire.c", HEADLESS / "script.c", HEADLESS / "twin.c")
PATIENCE_SECONDS = 120


class TwinDiedError(UserError):
    """The C engine crashed, tripped a sanitizer or hung."""


def build_twin(*, sanitize: bool = False, engine: Sequence[Path] | None = None) -> Path:
    """Compile the twin, with the C engine or with other sources in its place."""
    return compile_program([*(engine or engine_sources()), *TWIN_SOURCES], sanitize=sanitize)


class CTwin:
    """A running twin, of the engine or the screens. It starts on first use, and after a death."""

    def __init__(self, program: Path, patience: float = PATIENCE_SECONDS) -> None:
        self._program = program
        self._patience = patience
        self._process: subprocess.Popen[bytes] | None = None
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115 - closed on exit
        self._deadline = math.inf  # for the answer that is awaited
        self._finished = threading.Event()
        threading.Thread(target=self._watch_for_hang, daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._finished.set()
        self._stop()
        self._errors.close()

    def run(self, script: Script) -> list[Report]:
        """The same reports as `run_in_python` gives, if the engines agree."""
        self.send(script_bytes(script))
        steps = 1 + sum(1 + len(round_.moves) for round_ in script.rounds)
        sizes = (numbers_in(self.read(4 * len(Report._fields))) for _ in range(steps))
        return [Report(*map(self.read, each)) for each in sizes]

    def send(self, request: bytes) -> None:
        if self._process is None:
            self._process = subprocess.Popen(
                [self._program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self._errors
            )
        assert self._process.stdin
        self._deadline = time.monotonic() + self._patience
        with suppress(OSError):  # if it has died, the next read says why
            self._process.stdin.write(sized(request))
            self._process.stdin.flush()

    def read(self, size: int) -> bytes:
        assert self._process and self._process.stdout
        self._deadline = min(self._deadline, time.monotonic() + self._patience)
        data = self._process.stdout.read(size)
        hung, self._deadline = time.monotonic() >= self._deadline, math.inf
        if len(data) < size:
            raise TwinDiedError(f"The C engine {'hung' if hung else 'died'}. {self._stop()}")
        return data

    def _watch_for_hang(self) -> None:
        while not self._finished.wait(self._patience / 10):
            if (process := self._process) and time.monotonic() >= self._deadline:
                process.kill()

    def _stop(self) -> str:
        """Let the process end, and return its last words."""
        if self._process is None:
            return ""
        process, self._process = self._process, None
        with suppress(OSError, subprocess.TimeoutExpired):
            process.communicate(timeout=self._patience)
        process.kill()
        self._errors.seek(0)
        errors = self._errors.read().decode(errors="replace")
        self._errors.seek(0)
        self._errors.truncate()
        return f"Exit status {process.wait()}.\n{errors}".strip()
