"""Replacing files so that a failure, or a card pulled out, leaves each one old or new."""

import contextlib
import errno
import os
from collections.abc import Container, Mapping
from pathlib import Path

from savage.errors import UserError
from savage.language import say

Content = bytes | Path  # a file's bytes, or the file to take them from when they are needed


def content_bytes(content: Content) -> bytes:
    return content if isinstance(content, bytes) else content.read_bytes()


def replace_files(files: Mapping[Path, Content], remade: Container[Path] = ()) -> None:
    """Write every file in full beside its place, and only then rename them all, in order.

    Those in `remade` are not waited for: if the power fails, the next build makes them again.
    """
    staged: dict[Path, Path] = {}
    made: list[Path] = []
    try:
        for path, content in files.items():
            data = content_bytes(content)
            if not _holds(path, data):
                staged[path] = path.with_name(f".{path.name}.{os.getpid()}.tmp")
                made += [folder for folder in reversed(path.parents) if not folder.exists()]
                # Thousands of new pictures need not each wait for the disk: they are copies.
                durable = path not in remade and (isinstance(content, bytes) or path.exists())
                _stage(path, staged[path], data, durable)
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


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data


def _stage(path: Path, temporary: Path, data: bytes, durable: bool) -> None:
    try:
        if path.is_dir():
            raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
        path.parent.mkdir(parents=True, exist_ok=True)
        with temporary.open("wb") as file:
            file.write(data)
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
