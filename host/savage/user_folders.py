"""Where the program keeps things for the user. What is under its former name is still found."""

import hashlib
import os
from collections.abc import Callable
from pathlib import Path

import platformdirs


def _folder(kind: Callable[..., Path], part: str) -> Path:
    new, old = (kind(name, appauthor=False) / part for name in ("unosavage", "uno-savage"))
    return old if part and old.exists() and not new.exists() else new


def data_folder(part: str = "") -> Path:
    """For the save, the window's settings, the replays and Dolphin's files."""
    return _folder(platformdirs.user_data_path, part)


def cache_folder(part: str = "") -> Path:
    return _folder(platformdirs.user_cache_path, part)


def private_name(path: Path) -> str:
    """A file name that stands for `path`, for what is kept about it in these folders."""
    return hashlib.sha256(os.fsencode(os.path.normcase(path.resolve()))).hexdigest()[:16]


def lock_file(path: Path) -> Path:
    """The lock is not beside what it guards, which may be on a Wii's card."""
    return _folder(platformdirs.user_state_path, "") / f"{private_name(path)}.lock"
