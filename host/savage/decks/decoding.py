"""From the bytes that an editor saved to text."""

import codecs
import re

# UTF-32's marks begin like UTF-16's, so they come first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DECLARED = re.compile(rb"""<\?xml[^>]{0,60}encoding\s*=\s*["']([\w.-]{1,40})["']""", re.I)
_ESCAPED_BYTE = re.compile("[\udc80-\udcff]")
#: No-break spaces become spaces; byte-order marks, zero-width spaces and DOS's end mark go.
_INVISIBLE = {0xA0: " ", 0x202F: " ", 0xFEFF: None, 0x200B: None, 0x1A: None}


def decode(source: bytes) -> str:
    """The text, with plain spaces and line ends.

    The bytes outweigh the declaration, which Notepad leaves as it was whatever it saves in.
    """
    text = _decode(source).translate(_INVISIBLE).rstrip("\0")
    return re.sub("\r\r\n|\r\n?", "\n", text)


def _decode(source: bytes) -> str:
    for mark, encoding in _MARKS:
        if source.startswith(mark):
            return source.decode(encoding, "replace")
    if source[:2].count(0) == 1:
        return source.decode("utf-16-le" if source[0] else "utf-16-be", "replace")
    text = source.decode("utf-8", "surrogateescape")
    strays = len(_ESCAPED_BYTE.findall(text))
    if strays == 0:
        return text
    encoding = _single_byte_encoding(source)
    if sum(not letter.isascii() for letter in text) < 2 * strays:
        return source.decode(encoding, "replace")
    # Mostly UTF-8, with lines added by a program that does not write it.
    return _ESCAPED_BYTE.sub(
        lambda stray: stray[0].encode("utf-8", "surrogateescape").decode(encoding, "replace"), text
    )


def _single_byte_encoding(source: bytes) -> str:
    """The declared code page, or else Windows-1252, which is also what Latin-1 stands for."""
    declared = _DECLARED.search(source[:1024])
    try:
        name = codecs.lookup(declared[1].decode()).name if declared else ""
    except LookupError:
        name = ""
    is_code_page = name.startswith(("cp", "iso8859", "mac", "koi8")) and name != "iso8859-1"
    return name if is_code_page else "cp1252"
