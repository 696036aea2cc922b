"""The C engine playing a script, in a process of its own so that a crash is only a finding."""

import struct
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
from savage.oracle.wire import script_bytes, sized

TWIN_SOURCES = (HEADLESS / "wire.c", HEADLESS / "script.c", HEADLESS / "twin.c")
PATIENCE_SECONDS = 120
_SIZES = struct.Struct(f">{len(Report._fields)}I")


class TwinDiedError(UserError):
    """The C engine crashed, tripped a sanitizer or hung."""


def build_twin(*, sanitize: bool = False, engine: Sequence[Path] | None = None) -> Path:
    """Compile the twin, with the C engine or with other sources in its place."""
    return compile_program([*(engine or engine_sources()), *TWIN_SOURCES], sanitize=sanitize)


class CTwin:
    """A running twin. It starts on first use, and again after it has died."""

    def __init__(self, program: Path, patience: float = PATIENCE_SECONDS) -> None:
        self._program = program
        self._patience = patience
        self._process: subprocess.Popen[bytes] | None = None
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115 - closed on exit

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()
        self._errors.close()

    def run(self, script: Script) -> list[Report]:
        """The same reports as `run_in_python` gives, if the engines agree."""
        if self._process is None:
            pipe = subprocess.PIPE
            self._process = subprocess.Popen(
                [self._program], stdin=pipe, stdout=pipe, stderr=self._errors
            )
        steps = 1 + sum(1 + len(round_.moves) for round_ in script.rounds)
        deadline = time.monotonic() + self._patience
        watchdog = threading.Timer(self._patience, self._process.kill)
        watchdog.start()
        try:
            assert self._process.stdin
            self._process.stdin.write(sized(script_bytes(script)))
            self._process.stdin.flush()
            return [Report(*map(self._read, self._read_sizes())) for _ in range(steps)]
        except (EOFError, OSError):
            fate = "hung" if time.monotonic() >= deadline else "died"
            raise TwinDiedError(f"The C engine {fate}. {self._stop()}") from None
        finally:
            watchdog.cancel()

    def _read_sizes(self) -> tuple[int, ...]:
        return _SIZES.unpack(self._read(_SIZES.size))

    def _read(self, size: int) -> bytes:
        assert self._process and self._process.stdout
        data = self._process.stdout.read(size)
        if len(data) < size:
            raise EOFError
        return data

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
