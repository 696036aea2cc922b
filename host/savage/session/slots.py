"""The save file: equal slots, each with its own checksum, so that one bad write spoils one slot."""

import struct
from dataclasses import dataclass, field
from enum import IntEnum

from savage.base.bytes import BUFFER_BYTES, Buffer, clear_buffer
from savage.base.checksum import checksum
from savage.ports.platform import SECTOR_BYTES, FileId, Files, FileStatus

SAVE_VERSION = 1
SAVE_SLOTS = 8
SLOT_BYTES = 32 * 1024
SLOT_HEADER_BYTES = 20
_MAGIC = b"USAV"
_CHECKED_FROM = 8  # the checksum covers what follows it


class Slot(IntEnum):
    """What a slot of the save file holds."""

    EMPTY = 0
    SOUND = 1
    DAMAGED = 2
    NEWER = 3
    UNREADABLE = 4


@dataclass(slots=True)
class SaveFile:
    files: Files | None = None
    size: int = 0
    sequence: int = 0  # of the slot that was read last; the highest is the newest
    record: Buffer = field(default_factory=Buffer)  # what was read, or is to be written


def _files(file: SaveFile) -> Files:
    assert file.files is not None, "start_app gives the save its files"
    return file.files


def open_save_file(file: SaveFile) -> FileStatus:
    status, size = _files(file).file_size(FileId.SAVE)
    file.size = size if status == FileStatus.OK else 0
    return status


def read_slot(file: SaveFile, slot: int) -> Slot:
    """If it is sound, this fills `sequence` and `record`."""
    start = slot * SLOT_BYTES
    if start >= file.size:
        return Slot.EMPTY
    if start + SLOT_HEADER_BYTES > file.size:
        return Slot.DAMAGED
    status, header = _files(file).read_file(FileId.SAVE, start, SLOT_HEADER_BYTES)
    if status != FileStatus.OK:
        return Slot.UNREADABLE
    if not any(header):
        return Slot.EMPTY
    magic, crc, version, sequence, length = struct.unpack(">4sIIII", header)
    if magic != _MAGIC or length > BUFFER_BYTES or start + SLOT_HEADER_BYTES + length > file.size:
        return Slot.DAMAGED
    status, record = _files(file).read_file(FileId.SAVE, start + SLOT_HEADER_BYTES, length)
    if status != FileStatus.OK:
        return Slot.UNREADABLE
    if checksum(header[_CHECKED_FROM:] + record) != crc or sequence >= 1 << 30:
        return Slot.DAMAGED
    if version != SAVE_VERSION:
        return Slot.NEWER
    file.sequence = sequence
    clear_buffer(file.record)
    file.record.data += record
    return Slot.SOUND


def write_slot(file: SaveFile, slot: int, sequence: int) -> FileStatus:
    record = bytes(file.record.data)
    checked = struct.pack(">III", SAVE_VERSION, sequence, len(record)) + record
    data = _MAGIC + struct.pack(">I", checksum(checked)) + checked
    data += bytes(-len(data) % SECTOR_BYTES)
    status = _files(file).write_save(slot * SLOT_BYTES, data)
    if status == FileStatus.OK:
        file.size = max(file.size, slot * SLOT_BYTES + len(data))
    return status


def erase_slot(file: SaveFile, slot: int) -> FileStatus:
    return _files(file).write_save(slot * SLOT_BYTES, bytes(SECTOR_BYTES))
