"""What the caches of compiled objects share: finding an object's inputs, and tidying up."""

import re
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

_INCLUDE = re.compile(rb'^\s*#\s*include\s*["<]([^">]+)', re.MULTILINE)
_KEPT_SECONDS = 14 * 24 * 3600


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


def forget_old(folder: Path) -> None:
    """Remove what no build has touched for a fortnight."""
    for path in folder.iterdir():
        with suppress(OSError):  # another build may be at the same files
            if path.stat().st_mtime < time.time() - _KEPT_SECONDS:
                path.unlink()
