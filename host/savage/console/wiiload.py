"""The wiiload protocol: a program to run, or an app to install, sent to the Homebrew Channel."""

import io
import socket
import struct
import zipfile
import zlib
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from savage.console.channel import LARGEST_DOL
from savage.errors import UserError
from savage.language import say

PORT = 4299
MAX_FILES = 1024
CONNECT_SECONDS = 4.0
STALL_SECONDS = 20.0

_HEADER = struct.Struct(">4sBBHII")
_CHUNK_BYTES = 16 * 1024


class Address(NamedTuple):
    host: str
    port: int = PORT


def parse_address(text: str) -> Address:
    """`HOST` or `HOST:PORT`, with or without the `tcp:` that WIILOAD usually has."""
    text = text.strip()
    host, colon, port = (text[4:] if text.lower().startswith("tcp:") else text).partition(":")
    number = int(port) if port.isdecimal() and len(port) <= 5 else 0
    if not host or "/" in host or (colon and not 0 < number < 65536):
        raise UserError.saying(
            es=f"«{text}» no es una dirección de red. Ejemplo: 192.168.1.20",
            en=f"'{text}' is not a network address. Example: 192.168.1.20",
        )
    return Address(host, number or PORT)


def run_message(dol: bytes, arguments: Sequence[str]) -> bytes:
    """What makes the channel start `dol`. Always compressed: a plain upload loses its arguments."""
    _check_size(len(dol))
    return _message(zlib.compress(dol), len(dol), arguments)


def install_message(folder: str, files: Mapping[str, bytes]) -> bytes:
    """What makes the channel offer to write `files` into apps/`folder`, leaving the rest there."""
    if len(files) > MAX_FILES:
        raise UserError.saying(
            es=f"Son {len(files)} archivos y el Homebrew Channel admite {MAX_FILES}.",
            en=f"That is {len(files)} files, and the Homebrew Channel takes {MAX_FILES}.",
        )
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(f"{folder}/{name}"), data, zipfile.ZIP_DEFLATED)
    return _message(packed.getvalue(), 0, [f"{folder}.zip"])


def _message(payload: bytes, original_size: int, arguments: Sequence[str]) -> bytes:
    _check_size(len(payload))
    tail = b"".join(argument.encode() + b"\0" for argument in arguments) + b"\0"
    return _HEADER.pack(b"HAXX", 0, 5, len(tail), len(payload), original_size) + payload + tail


def _check_size(size: int) -> None:
    if size > LARGEST_DOL:
        raise UserError.saying(
            es=f"Son {size} bytes y el Homebrew Channel recibe {LARGEST_DOL} como mucho. "
            "Copia la carpeta a la tarjeta SD.",
            en=f"That is {size} bytes; the Homebrew Channel receives {LARGEST_DOL} at most. "
            "Copy the folder onto the SD card instead.",
        )


def connect(address: Address) -> socket.socket:
    """A connection to the channel, which speaks only IPv4."""
    connection = socket.socket(socket.AF_INET, socket.SOCK_STREAM)
    # Or the system would take megabytes at once, and a slow Wii would look like a stalled one.
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4 * _CHUNK_BYTES)
    connection.settimeout(CONNECT_SECONDS)
    try:
        connection.connect(address)
    except (OSError, TypeError, UnicodeError) as error:  # the last two: an impossible name
        connection.close()
        place = f"{address.host}:{address.port}"
        raise UserError.saying(
            es=f"No hay conexión con {place}: {_cause(error)}. La Wii debe estar en el "
            "Homebrew Channel y en la misma red; pulsa HOME allí para ver su dirección.",
            en=f"Cannot reach {place}: {_cause(error)}. The Wii must be in the Homebrew "
            "Channel and on the same network; press HOME there to see its address.",
        ) from error
    connection.settimeout(STALL_SECONDS)
    return connection


def transmit(connection: socket.socket, message: bytes, advance: Callable[[int], object]) -> None:
    """Send `message`, telling `advance` the size of each piece.

    The channel never answers, but it hangs up once it has read everything: that is the receipt.
    """
    try:
        for start in range(0, len(message), _CHUNK_BYTES):
            piece = message[start : start + _CHUNK_BYTES]
            connection.sendall(piece)
            advance(len(piece))
        connection.shutdown(socket.SHUT_WR)
        if connection.recv(1):
            raise ConnectionError(
                say(
                    es="responde algo que no es el Homebrew Channel",
                    en="what answers is not the Homebrew Channel",
                )
            )
    except OSError as error:
        raise UserError.saying(
            es=f"El envío se cortó: {_cause(error)}. Vuelve a intentarlo.",
            en=f"The transfer broke off: {_cause(error)}. Try again.",
        ) from error


def _cause(error: Exception) -> str:
    if isinstance(error, TimeoutError):
        return say(es="no responde", en="no answer")
    if isinstance(error, ConnectionRefusedError):
        return say(es="conexión rechazada", en="connection refused")
    if isinstance(error, ConnectionResetError | BrokenPipeError):
        return say(es="el otro lado cerró antes de tiempo", en="the other end hung up early")
    if isinstance(error, socket.gaierror) or not isinstance(error, OSError):
        return say(es="nombre desconocido", en="unknown name")
    return error.strerror or str(error)
