"""Big-endian numbers and texts in a row, as a save holds them.

Reading past the end or out of range marks the buffer `broken` and gives a harmless value, so a
reader need only ask once, when it has finished.
"""

from dataclasses import dataclass, field

from savage.base.checksum import checksum
from savage.base.text import byte_count, printable

BUFFER_BYTES = 32 * 1024 - 20


@dataclass(slots=True)
class Buffer:
    data: bytearray = field(default_factory=bytearray)
    at: int = 0  # where reading goes on
    broken: bool = False


def clear_buffer(buffer: Buffer) -> None:
    buffer.data.clear()
    rewind_buffer(buffer)


def rewind_buffer(buffer: Buffer) -> None:
    buffer.at = 0
    buffer.broken = False


def buffer_checksum(buffer: Buffer) -> int:
    """31 bits of its CRC-32."""
    return checksum(bytes(buffer.data)) & 0x7FFFFFFF


def put_bytes(buffer: Buffer, data: bytes | bytearray) -> None:
    if len(buffer.data) + len(data) > BUFFER_BYTES:
        buffer.broken = True
    else:
        buffer.data += data


def get_bytes(buffer: Buffer, size: int) -> bytes:
    if buffer.at + size > len(buffer.data):
        buffer.broken = True
        return b""
    buffer.at += size
    return bytes(buffer.data[buffer.at - size : buffer.at])


def put_number(buffer: Buffer, value: int, size: int) -> None:
    put_bytes(buffer, value.to_bytes(size, "big"))


def get_number(buffer: Buffer, size: int, low: int, high: int) -> int:
    value = int.from_bytes(get_bytes(buffer, size), "big")
    if not low <= value <= high:
        buffer.broken = True
        return low
    return value


def put_text(buffer: Buffer, text: str) -> None:
    put_number(buffer, len(text), 1)
    for code in map(ord, text):
        put_number(buffer, code, 3)


def get_text(buffer: Buffer, capacity: int) -> str:
    """A text that, in UTF-8 with a terminator, fits in `capacity` bytes."""
    text = ""
    for _ in range(get_number(buffer, 1, 0, capacity - 1)):
        code = get_number(buffer, 3, 1, 0x10FFFF)
        if not printable(code) or byte_count(text + chr(code)) >= capacity:
            buffer.broken = True
            return ""
        text += chr(code)
    return text


def put_buffer(buffer: Buffer, inner: Buffer) -> None:
    put_number(buffer, len(inner.data), 2)
    put_bytes(buffer, inner.data)


def get_buffer(buffer: Buffer, inner: Buffer) -> None:
    clear_buffer(inner)
    put_bytes(inner, get_bytes(buffer, get_number(buffer, 2, 0, BUFFER_BYTES)))
