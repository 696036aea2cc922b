"""CRC-32, as in zlib."""

import zlib


def checksum(data: bytes | bytearray | memoryview) -> int:
    return zlib.crc32(data)
