"""What the caches of compiled objects share: finding inputs, tidying up, and a full disk."""

import re
import shutil
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from savage.errors import UserError
from savage.language import say

_INCLUDE = re.compile(rb'^\s*#\s*include\s*["<]([^">]+)', re.MULTILINE)
_KEPT_SECONDS = 14 * 24 * 3600
_LEAST_FREE_BYTES = 8 << 20  # a compiler that ran out of room may have removed what it wrote


class SourceReader:
    """Reads each file once, since most headers are reached from many sources."""

    def __init__(self, roots: Sequence[Path]) -> None:
        self._roots = roots
        self._files: dict[Path, tuple[bytes, list[Path]]] = {}

    def texts(self, source: Path) -> list[bytes]:
        """The source, and every header that it reaches beside itself or under the roots."""
        paths = [source]
        for path in paths:  # grows as includes are found
            paths += [header for header in self._read(path)[1] if header not in paths]
        return [self._read(path)[0] for path in paths]

    def _read(self, path: Path) -> tuple[bytes, list[Path]]:
        if path not in self._files:
            text = path.read_bytes()
            folders = (path.parent, *self._roots)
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


def forget_old(folder: Path) -> None:
    """Remove what no build has touched for a fortnight."""
    for path in folder.iterdir():
        with suppress(OSError):  # another build may be at the same files
            if path.stat().st_mtime < time.time() - _KEPT_SECONDS:
                path.unlink()
