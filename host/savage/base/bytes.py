"""Big-endian numbers and texts, written in a row and read back."""

from savage.base.text import printable

BUFFER_BYTES = 32 * 1024  # what a Buffer holds in C
MAX_NUMBER = 2**31 - 1

Buffer = bytearray
Bytes = bytes | bytearray | memoryview


class Reader:
    """A cursor over `data`, as far as `end`.

    Reading past the end or out of range marks it `broken` and gives a harmless value, so one need
    only ask when all has been read.
    """

    def __init__(self, data: Bytes) -> None:
        self.data = data
        self.at = 0
        self.end = len(data)
        self.broken = False
        self.whole: Reader | None = None  # what this is a part of, and breaks with it


def put_number(buffer: Buffer, value: int, size: int) -> None:
    buffer += (value % 256**size).to_bytes(size)


def set_word(buffer: Buffer, at: int, value: int) -> None:
    """Overwrite four bytes that were put before their value was known."""
    buffer[at : at + 4] = value.to_bytes(4)


def require(reader: Reader, condition: bool) -> None:
    part: Reader | None = reader
    while part and not condition:
        part.broken = True
        part = part.whole


def more_to_read(reader: Reader) -> bool:
    return not reader.broken and reader.at < reader.end


def get_bytes(reader: Reader, size: int) -> Bytes:
    """Nothing, once it is broken."""
    require(reader, size <= reader.end - reader.at)
    if reader.broken:
        return b""
    reader.at += size
    return reader.data[reader.at - size : reader.at]


def get_part(reader: Reader, size: int) -> Reader:
    """The next bytes, for a reader of their own."""
    part = Reader(reader.data)
    part.at = reader.at
    get_bytes(reader, size)
    part.end, part.broken, part.whole = reader.at, reader.broken, reader
    return part


def get_rest(reader: Reader) -> Bytes:
    return get_bytes(reader, reader.end - reader.at)


def get_word(reader: Reader) -> int:
    return int.from_bytes(get_bytes(reader, 4))


def get_number(reader: Reader, size: int, low: int, high: int) -> int:
    """Only one of four bytes has a sign."""
    value = int.from_bytes(get_bytes(reader, size), signed=size == 4)
    require(reader, low <= value <= high)
    return low if reader.broken else value


def get_text(reader: Reader, capacity: int) -> str:
    """All that is left: printable UTF-8 that, with a terminator, fits in `capacity` bytes."""
    data = bytes(get_rest(reader))
    text = data.decode(errors="surrogateescape")  # which are not printable
    require(reader, len(data) < capacity and all(printable(ord(letter)) for letter in text))
    return "" if reader.broken else text
