"""Replacing files so that a failure, or a card pulled out, leaves each one old or new."""

import contextlib
import errno
import io
import os
import re
import shutil
from collections.abc import Container, Iterator, Mapping
from pathlib import Path
from typing import BinaryIO

import filelock

from savage.errors import UserError
from savage.language import say
from savage.user_folders import lock_file

Content = bytes | Path  # a file's bytes, or the file to take them from when they are needed
_TEMPORARY = re.compile(r"\..+\.\d+\.savage-tmp")


def content_bytes(content: Content) -> bytes:
    return content if isinstance(content, bytes) else content.read_bytes()


def replace_files(files: Mapping[Path, Content], remade: Container[Path] = ()) -> None:
    """Write every file in full beside its place, and only then rename them all, in order.

    Those in `remade` are not waited for: if the power fails, the next run makes them again.
    """
    staged: dict[Path, Path] = {}
    made: list[Path] = []
    try:
        for path, content in files.items():
            if not _holds(path, content):
                staged[path] = path.with_name(f".{path.name}.{os.getpid()}.savage-tmp")
                made += [folder for folder in reversed(path.parents) if not folder.exists()]
                with open_content(content) as source:
                    _stage(path, staged[path], source, durable=path not in remade)
        for path, temporary in staged.items():
            temporary.replace(path)
        made.clear()
    finally:
        for temporary in staged.values():
            with contextlib.suppress(OSError):
                temporary.unlink()
        for folder in reversed(made):
            with contextlib.suppress(OSError):
                folder.rmdir()


@contextlib.contextmanager
def only_writer(folder: Path, *, deep: bool = True) -> Iterator[None]:
    """Wait for any other run that is writing there, and clear what an interrupted one left."""
    with contextlib.ExitStack() as stack:
        with contextlib.suppress(OSError, NotImplementedError):  # it can still write, unlocked
            stack.enter_context(filelock.FileLock(lock_file(folder)))
        for parent, _, names in os.walk(folder):
            for name in filter(_TEMPORARY.fullmatch, names):
                Path(parent, name).unlink(missing_ok=True)
            if not deep:
                break
        yield


def open_content(content: Content) -> BinaryIO:
    return io.BytesIO(content) if isinstance(content, bytes) else content.open("rb")


def content_size(content: Content) -> int:
    return len(content) if isinstance(content, bytes) else content.stat().st_size


def _holds(path: Path, content: Content) -> bool:
    if not path.is_file() or path.stat().st_size != content_size(content):
        return False
    with path.open("rb") as old, open_content(content) as new:
        return all(piece == new.read(len(piece)) for piece in iter(lambda: old.read(1 << 20), b""))


def _stage(path: Path, temporary: Path, source: BinaryIO, durable: bool) -> None:
    try:
        if path.is_dir():
            raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
        path.parent.mkdir(parents=True, exist_ok=True)
        with temporary.open("wb") as file:
            shutil.copyfileobj(source, file)
            if durable:
                file.flush()
                os.fsync(file.fileno())
    except OSError as error:
        raise UserError(
            say(
                es=f"No se puede escribir {path}: {error.strerror}. Lo que había sigue intacto.",
                en=f"Cannot write {path}: {error.strerror}. What was there is untouched.",
            )
        ) from error
