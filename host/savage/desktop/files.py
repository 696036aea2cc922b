"""The desktop's side of `ports.platform.Files`: a save file, and nothing else."""

import errno
import os
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import BinaryIO

import filelock

from savage.errors import UserError
from savage.ports.platform import SAVE_BYTES, FileId, FileStatus
from savage.user_folders import data_folder, lock_file
from savage.workshop.app_folder import SAVE_FILE
from savage.workshop.atomic import replace_files

_FAULTS: dict[int | None, FileStatus] = {
    errno.ENOENT: FileStatus.MISSING,
    errno.EACCES: FileStatus.READ_ONLY,
    errno.EPERM: FileStatus.READ_ONLY,
    errno.EROFS: FileStatus.READ_ONLY,
    errno.ENOSPC: FileStatus.FULL,
    errno.EDQUOT: FileStatus.FULL,
    errno.EFBIG: FileStatus.FULL,
}


def find_save(option: Path | None) -> Path:
    """The save that `--save` names, by its file or its folder, or else the user's own."""
    if option is None:
        return data_folder() / SAVE_FILE
    path = option / SAVE_FILE if option.is_dir() else option
    if not path.parent.is_dir():
        raise UserError.saying(
            es=f"{path.parent}: la carpeta no existe.", en=f"{path.parent}: no such folder."
        )
    if path.exists() and path.stat().st_size not in (0, SAVE_BYTES):
        raise UserError.saying(
            es=f"{path}: no es una partida guardada, que mide {SAVE_BYTES} bytes. No se toca.",
            en=f"{path}: not a save, which is {SAVE_BYTES} bytes long. It is left as it is.",
        )
    return path


class SaveFile:
    """The save. The first window to open it may write; any other only reads, until it closes.

    A write returns at once and reaches the disk in the background. The next one waits for it,
    so a power cut can tear only one of them, and reports its fault, if it had one.
    """

    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self.in_use = False
        self._syncer = ThreadPoolExecutor(1, "save")
        self._syncing: Future[FileStatus] | None = None
        self._lock = filelock.FileLock(lock_file(path), timeout=0)
        try:
            self._lock.acquire()
        except filelock.Timeout:
            self.in_use = True
        except (OSError, NotImplementedError):
            pass  # a machine that cannot lock may still be able to save

    def file_size(self, file: FileId) -> tuple[FileStatus, int]:
        if file != FileId.SAVE:
            return FileStatus.MISSING, 0
        try:
            size = self.path.stat().st_size
        except OSError as error:
            return _read_fault(error), 0
        return (FileStatus.OK if size else FileStatus.MISSING), size

    def read_file(self, file: FileId, offset: int, size: int) -> tuple[FileStatus, bytes]:
        if file != FileId.SAVE:
            return FileStatus.MISSING, b""
        try:
            with self.path.open("rb") as stream:
                stream.seek(offset)
                data = stream.read(size)
        except OSError as error:
            return _read_fault(error), b""
        return (FileStatus.OK, data) if len(data) == size else (FileStatus.FAILED, b"")

    def write_save(self, offset: int, data: bytes) -> FileStatus:
        if self.in_use:
            return FileStatus.READ_ONLY
        if (earlier := self.finish_write()) != FileStatus.OK:
            return earlier
        try:
            if self.file_size(FileId.SAVE)[0] == FileStatus.MISSING:
                replace_files({self.path: bytes(SAVE_BYTES)})
            stream = self.path.open("r+b")
            try:
                stream.seek(offset)
                stream.write(data)
                stream.flush()
            except OSError:
                stream.close()
                raise
        except OSError as error:
            return _write_fault(error)
        except UserError as error:
            return _write_fault(error.__cause__)
        self._syncing = self._syncer.submit(_sync_and_close, stream)
        return FileStatus.OK

    def finish_write(self) -> FileStatus:
        """Wait until the last write is on the disk."""
        syncing, self._syncing = self._syncing, None
        return syncing.result() if syncing else FileStatus.OK

    def close(self) -> None:
        self._syncer.shutdown()
        self._lock.release()


def _read_fault(error: OSError) -> FileStatus:
    return FileStatus.MISSING if isinstance(error, FileNotFoundError) else FileStatus.FAILED


def _write_fault(error: BaseException | None) -> FileStatus:
    return _FAULTS.get(getattr(error, "errno", None), FileStatus.FAILED)


def _sync_and_close(stream: BinaryIO) -> FileStatus:
    try:
        with stream:
            os.fsync(stream.fileno())
    except OSError as error:
        return _write_fault(error)
    return FileStatus.OK
