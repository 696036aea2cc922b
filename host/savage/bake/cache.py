"""What has been baked before, kept in the user's cache and found by all that went into it."""

import contextlib
import functools
import hashlib
import sqlite3
import sys
import time
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np
import PIL

from savage import __version__
from savage.user_folders import cache_folder

MAX_BYTES = 512 * 2**20
_CLOCK_STEP = 3  # seconds: FAT's clock is so coarse that two saves can share a time


class Source(NamedTuple):
    """A file, and a stamp that changes when it does."""

    path: Path
    stamp: str


def source_of(path: Path) -> Source:
    stat = path.stat()
    stamp = f"{stat.st_size} {stat.st_mtime_ns} {stat.st_ctime_ns} {stat.st_ino}"
    if stat.st_mtime_ns % 10**7 == 0 and abs(time.time() - stat.st_mtime) < _CLOCK_STEP:
        stamp += f" {zlib.crc32(path.read_bytes())}"
    return Source(path, stamp)


@functools.cache
def _recipe() -> bytes:
    """Changes with the code that bakes. A frozen program has no sources, but has a date."""
    digest = hashlib.sha256(f"{__version__} {PIL.__version__} {np.__version__}".encode())
    package = Path(__file__).parents[1]
    folders = ("bake", "base", "decks", "formats")
    for file in sorted(file for name in folders for file in package.glob(f"{name}/*.py")):
        digest.update(file.read_bytes())
    if getattr(sys, "frozen", False):
        digest.update(source_of(Path(sys.executable)).stamp.encode())
    return digest.digest()


def key_of(*ingredients: object) -> bytes:
    """The ingredients must show all that matters about them in their repr."""
    return hashlib.sha256(_recipe() + ascii(ingredients).encode()).digest()


class Cache:
    """Only ever a short cut: if it is full, busy, read-only or damaged, things are baked again."""

    def __init__(self) -> None:
        self._path = cache_folder() / "bake.sqlite"
        self._fresh: dict[bytes, bytes] = {}
        self._database: sqlite3.Connection | None = None
        with contextlib.suppress(OSError, sqlite3.Error):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._database = sqlite3.connect(self._path, timeout=2)

    def find(self, key: bytes) -> bytes | None:
        if key in self._fresh or not self._database:
            return self._fresh.get(key)
        with contextlib.suppress(sqlite3.Error):
            query = "SELECT checksum, data FROM baked WHERE key = ?"
            for checksum, data in self._database.execute(query, (key,)).fetchall():
                if isinstance(data, bytes) and zlib.crc32(data) == checksum:
                    return data
        return None

    def keep(self, key: bytes, data: bytes) -> bytes:
        self._fresh[key] = data
        return data

    def get(self, key: bytes, bake: Callable[[], bytes]) -> bytes:
        return self.find(key) or self.keep(key, bake())

    def flush(self) -> None:
        """Write what is new, in one transaction."""
        if not self._database or not self._fresh:
            return
        try:
            with self._database:
                self._write(self._database)
            self._fresh.clear()
        except sqlite3.DatabaseError as error:
            self._database.close()
            self._database = None
            if not isinstance(error, sqlite3.OperationalError):  # those are busy, full, read-only
                with contextlib.suppress(OSError):
                    self._path.unlink()  # damaged: the next bake starts a new one

    def close(self) -> None:
        self.flush()
        if self._database:
            self._database.close()

    def _write(self, database: sqlite3.Connection) -> None:
        database.execute("PRAGMA synchronous = OFF")
        database.execute("CREATE TABLE IF NOT EXISTS baked (key PRIMARY KEY, checksum, data)")
        pages, free, page_size = (
            database.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("page_count", "freelist_count", "page_size")
        )
        if (pages - free) * page_size > MAX_BYTES:
            oldest_half = (
                "SELECT rowid FROM baked ORDER BY 1 LIMIT (SELECT count(*) / 2 FROM baked)"
            )
            database.execute(f"DELETE FROM baked WHERE rowid IN ({oldest_half})")
        rows = ((key, zlib.crc32(data), data) for key, data in self._fresh.items())
        database.executemany("INSERT OR REPLACE INTO baked VALUES (?, ?, ?)", rows)
