"""Running a C compiler, and keeping what it makes under a hash of all that went into it."""

import hashlib
import os
import re
import shutil
import subprocess
import time
import uuid
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from savage.console.headers import write_headers
from savage.console.sources import BACK_END, WII
from savage.errors import UserError
from savage.language import say

_INCLUDE = re.compile(rb'^\s*#\s*include\s*["<]([^">]+)', re.MULTILINE)
_KEPT_SECONDS = 14 * 24 * 3600
_LEAST_FREE_BYTES = 8 << 20  # a compiler that ran out of room may have removed what it wrote


class Compiler:
    """Finds includes under wii/, and among the headers that it generates in `work`.

    `process` goes to `subprocess.run`. What no build has touched for a fortnight leaves `cache`.
    """

    def __init__(self, command: Sequence[str | Path], cache: Path, work: Path, **process: Any):
        self._command, self._cache, self._work, self._process = command, cache, work, process
        self._files: dict[Path, tuple[bytes, list[Path]]] = {}  # most headers are reached often
        write_headers(work)
        cache.mkdir(parents=True, exist_ok=True)
        for path in cache.iterdir():
            with suppress(OSError):  # another build may be at the same files
                if path.stat().st_mtime < time.time() - _KEPT_SECONDS:
                    path.unlink()

    def run(self, *arguments: str | Path) -> None:
        result = subprocess.run([*self._command, *arguments], capture_output=True, **self._process)
        if result.returncode:
            heading = say(es="El compilador ha fallado:", en="The compiler failed:")
            stderr = result.stderr.decode(errors="replace")
            raise compiler_failure(heading, result.returncode, stderr, self._cache, self._work)

    def make(self, name: Path, inputs: object, *arguments: str | Path) -> Path:
        """The file appears whole or not at all, so builds may run side by side."""
        key = hashlib.sha256(repr(inputs).encode()).hexdigest()[:24]
        target = self._cache / f"{name.stem}-{key}{name.suffix}"
        with suppress(OSError):
            os.utime(target)  # it is still in use
        if not target.exists():
            partial = target.with_stem(uuid.uuid4().hex)
            self.run(*arguments, "-o", partial)
            partial.replace(target)
        return target

    def compile(self, source: Path, inputs: object, *flags: str) -> Path:
        """`inputs` is whatever else the object depends on, besides the flags and the text."""
        arguments = (*flags, f"-I{WII}", f"-I{self._work}", "-c", str(source))
        return self.make(source.with_suffix(".o"), (inputs, flags, self.text(source)), *arguments)

    def text(self, source: Path) -> bytes:
        """Of the source, and of every header of ours that it reaches."""
        paths = [source]
        for path in paths:  # grows as includes are found
            paths += [header for header in self._read(path)[1] if header not in paths]
        return b"\0".join(self._read(path)[0] for path in paths)

    def _read(self, path: Path) -> tuple[bytes, list[Path]]:
        if path not in self._files:
            text = path.read_bytes()
            folders = (path.parent, WII, self._work, BACK_END / "include")
            names = _INCLUDE.findall(text)
            named = (folder / name.decode() for name in names for folder in folders)
            self._files[path] = text, [each.resolve() for each in named if each.is_file()]
        return self._files[path]


def compiler_failure(heading: str, status: int, stderr: str, *folders: Path) -> UserError:
    """Why a compiler that writes to `folders` failed. zig says nothing when a disk is full."""
    silence = say(es=f"Ha terminado con el código {status}.", en=f"It ended with status {status}.")
    full = (
        say(es=f"No queda sitio en el disco de {folder}.", en=f"The disk of {folder} is full.")
        for folder in folders
        if shutil.disk_usage(folder).free < _LEAST_FREE_BYTES
    )
    return UserError("\n".join([heading, stderr.strip() or silence, *full]))
