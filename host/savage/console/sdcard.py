"""FAT16 images for Dolphin's SD slot, made and read without any outside tool."""

import struct
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import BinaryIO

_SECTOR = 512
_CLUSTERS = 8192
_TABLE_SECTORS = 2 * _CLUSTERS // _SECTOR
_ROOT_ENTRIES = 512
_FIRST_CLUSTER = 2
_CHAIN_END = 0xFFFF
_FOLDER, _ARCHIVE, _LONG_NAME = 0x10, 0x20, 0x0F
_NEW_YEAR_2000 = 20 << 9 | 1 << 5 | 1
_BOOT = struct.Struct("<3s8sHBHBHHBHHHIIBxBI11s8s448xH")
_ENTRY = struct.Struct("<11sB12xHHI")
_PART = struct.Struct("<B10sBxB12s2x4s")  # 13 characters of a long name

_Tree = dict[str, "bytes | _Tree"]


def _entries(name: str, number: int, attributes: int, cluster: int, size: int) -> bytes:
    """A long name and, after it, the entry proper, whose short name is made from `number`."""
    short = f"F{number:05}~1   ".encode()
    checksum = 0
    for byte in short:
        checksum = (((checksum & 1) << 7 | checksum >> 1) + byte) & 0xFF
    text = name.encode("utf-16-le")
    parts = -(-len(text) // 26)
    text = (text + b"\0\0").ljust(26 * parts, b"\xff")
    listing = b""
    for part in range(parts, 0, -1):
        piece = text[26 * (part - 1) : 26 * part]
        order = part | (0x40 if part == parts else 0)
        listing += _PART.pack(order, piece[:10], _LONG_NAME, checksum, piece[10:22], piece[22:])
    return listing + _ENTRY.pack(short, attributes, _NEW_YEAR_2000, cluster, size)


class _Writer:
    def __init__(self, image: BinaryIO, cluster_bytes: int) -> None:
        self.image = image
        self.cluster_bytes = cluster_bytes
        self.table = [0xFFF8, _CHAIN_END]
        self.root = (1 + 2 * _TABLE_SECTORS) * _SECTOR
        self.data = self.root + _ROOT_ENTRIES * _ENTRY.size

    def reserve(self, size: int) -> int:
        if size == 0:
            return 0
        first, count = len(self.table), -(-size // self.cluster_bytes)
        self.table += [*range(first + 1, first + count), _CHAIN_END]
        return first

    def put(self, cluster: int, content: bytes) -> None:
        place = self.data + (cluster - _FIRST_CLUSTER) * self.cluster_bytes
        self.image.seek(place if cluster else self.root)
        self.image.write(content)

    def put_folder(self, tree: _Tree, cluster: int = 0, parent: int = 0) -> None:
        dots = ((b".", cluster), (b"..", parent)) if cluster else ()
        listing = [_ENTRY.pack(n.ljust(11), _FOLDER, _NEW_YEAR_2000, c, 0) for n, c in dots]
        for number, (name, content) in enumerate(tree.items()):
            if isinstance(content, bytes):
                first = self.reserve(len(content))
                self.put(first, content)
                listing.append(_entries(name, number, _ARCHIVE, first, len(content)))
            else:
                names = sum(len(_entries(inner, 0, 0, 0, 0)) for inner in content)
                first = self.reserve(3 * _ENTRY.size + names)
                self.put_folder(content, first, cluster)
                listing.append(_entries(name, number, _FOLDER, first, 0))
        self.put(cluster, b"".join(listing))


def write_card(path: Path, files: Mapping[str, bytes]) -> None:
    """A new image, at most half full, with these files at paths such as `apps/name/boot.dol`."""
    tree: _Tree = {}
    for name, content in files.items():
        *folders, leaf = name.split("/")
        branch = tree
        for folder in folders:
            inner = branch.setdefault(folder, {})
            assert isinstance(inner, dict)
            branch = inner
        branch[leaf] = content
    cluster_sectors = 8
    while cluster_sectors * _SECTOR * _CLUSTERS < 2 * sum(map(len, files.values())):
        cluster_sectors *= 2
    sectors = cluster_sectors * _CLUSTERS
    boot = _BOOT.pack(
        *(b"\xeb\x3c\x90", b"MSWIN4.1", _SECTOR, cluster_sectors, 1, 2, _ROOT_ENTRIES, 0, 0xF8),
        *(_TABLE_SECTORS, 32, 8, 0, sectors, 0x80, 0x29, 1, b"NO NAME    ", b"FAT16   ", 0xAA55),
    )
    with path.open("wb") as image:
        image.truncate(sectors * _SECTOR)
        writer = _Writer(image, cluster_sectors * _SECTOR)
        writer.put_folder(tree)
        table = struct.pack(f"<{len(writer.table)}H", *writer.table)
        image.seek(0)
        image.write(boot + 2 * table.ljust(_TABLE_SECTORS * _SECTOR, b"\0"))


def _listing(entries: bytes) -> Iterator[tuple[str, int, int | None]]:
    """Each entry's name, first cluster and size, which is None for a folder."""
    long_name = b""
    for start in range(0, len(entries), _ENTRY.size):
        short, attributes, _, cluster, size = _ENTRY.unpack_from(entries, start)
        if short[0] == 0:
            return
        if short[0] != 0xE5 and attributes == _LONG_NAME:
            _, first, _, _, second, third = _PART.unpack_from(entries, start)
            long_name = first + second + third + long_name
            continue
        if short[0] != 0xE5:
            name = long_name.decode("utf-16-le", "replace").split("\0")[0]
            plain = (short[:8].rstrip() + b"." + short[8:]).rstrip(b". ").decode("cp437")
            yield name or plain, cluster, None if attributes & _FOLDER else size
        long_name = b""


def read_card_file(path: Path, name: str) -> bytes | None:
    """A file of a FAT16 image, or None if it has none. ValueError if it is no such image."""
    with path.open("rb") as image:
        boot = _BOOT.unpack(image.read(_SECTOR).ljust(_SECTOR))
        sector, cluster_sectors, reserved, tables, root_entries, _, _, table_sectors = boot[2:10]
        if boot[-2:] != (b"FAT16   ", 0xAA55) or sector != _SECTOR:
            raise ValueError("it is not a FAT16 image")
        if path.stat().st_size < (boot[7] or boot[13]) * sector:
            raise ValueError("it is cut off")
        image.seek(reserved * sector)
        table = image.read(tables * table_sectors * sector)
        content = image.read(root_entries * _ENTRY.size)
        data, cluster_bytes = image.tell(), cluster_sectors * sector
        for part in name.split("/"):
            found = next((e for e in _listing(content) if e[0].lower() == part.lower()), None)
            if found is None:
                return None
            _, cluster, size = found
            chain: dict[int, bytes] = {}
            while _FIRST_CLUSTER <= cluster < 0xFFF7 and cluster not in chain:
                image.seek(data + (cluster - _FIRST_CLUSTER) * cluster_bytes)
                chain[cluster] = image.read(cluster_bytes)
                cluster = int.from_bytes(table[2 * cluster : 2 * cluster + 2], "little")
            content = b"".join(chain.values())[:size]
            if len(content) < (size or cluster_bytes) and size != 0:
                raise ValueError(f"{part} is damaged")
    return content
