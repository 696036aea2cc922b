"""From the bytes that an editor saved to text."""

import codecs
import re

from bs4 import UnicodeDammit

_DECLARED = re.compile(rb"""<\?xml[^>]{0,60}encoding\s*=\s*["']([\w.-]{1,40})["']""", re.I)
#: No-break spaces become spaces; byte-order marks, zero-width spaces and DOS's end mark go.
_INVISIBLE = {0xA0: " ", 0x202F: " ", 0xFEFF: None, 0x200B: None, 0x1A: None}


def decode(source: bytes) -> str:
    """The text, with plain spaces and line ends.

    The bytes outweigh the declaration, which Notepad leaves as it was whatever it saves in.
    """
    text = _decode(source).translate(_INVISIBLE).rstrip("\0")
    return re.sub("\r\r\n|\r\n?", "\n", text)


def _decode(source: bytes) -> str:
    """The library tries a byte-order mark and then each encoding. It cannot mix two."""
    code_page = _code_page(source)
    text = source.decode("utf-8", "surrogateescape")
    strays = len(re.findall("[\udc80-\udcff]", text))
    if 0 < 2 * strays <= sum(not letter.isascii() for letter in text) and b"\0" not in source[:4]:
        # Mostly UTF-8, with lines added by a program that does not write it.
        letters = {0xDC00 + n: bytes([n]).decode(code_page, "replace") for n in range(128, 256)}
        return text.translate(letters)
    wide = ["utf-16-le" if source[0] else "utf-16-be"] if source[:2].count(0) == 1 else []
    return UnicodeDammit(source, wide, user_encodings=["utf-8", code_page]).unicode_markup or ""


def _code_page(source: bytes) -> str:
    """The declared code page, or else Windows-1252, which is also what Latin-1 stands for."""
    declared = _DECLARED.search(source[:1024])
    try:
        name = codecs.lookup(declared[1].decode()).name if declared else ""
    except LookupError:
        name = ""
    is_code_page = name.startswith(("cp", "iso8859", "mac", "koi8")) and name != "iso8859-1"
    return name if is_code_page else "cp1252"
