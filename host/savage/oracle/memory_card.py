"""Files in memory, with the faults of a real card. headless/memory_card.c is its twin."""

from dataclasses import dataclass, field

from savage.ports.platform import SAVE_BYTES, FileId, FileStatus


@dataclass
class MemoryCard:
    files: dict[FileId, bytes] = field(default_factory=dict)
    read_fault: FileStatus = FileStatus.OK
    write_fault: FileStatus = FileStatus.OK

    def file_size(self, file: FileId) -> tuple[FileStatus, int]:
        if self.read_fault or file not in self.files:
            return self.read_fault or FileStatus.MISSING, 0
        return FileStatus.OK, len(self.files[file])

    def read_file(self, file: FileId, offset: int, size: int) -> tuple[FileStatus, bytes]:
        status, length = self.file_size(file)
        if status or offset + size > length:
            return status or FileStatus.FAILED, b""
        return FileStatus.OK, self.files[file][offset : offset + size]

    def write_save(self, offset: int, data: bytes) -> FileStatus:
        if not self.write_fault:
            save = self.files.get(FileId.SAVE, b"").ljust(SAVE_BYTES, b"\0")
            self.files[FileId.SAVE] = save[:offset] + data + save[offset + len(data) :]
        return self.write_fault
