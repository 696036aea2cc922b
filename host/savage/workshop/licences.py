"""Tells the licence of a font or a picture from whatever else lies beside it."""

import re
from pathlib import Path

from savage.decks.decoding import decode
from savage.decks.files import list_folder, readable
from savage.decks.spelling import fold

_SUFFIXES = ("", ".md", ".txt")
_MOST_BYTES = 256 << 10
_TITLE = re.compile("licen[cs]e|licencia|copying|copyright|ofl|ufl|eula")
_FILLER = re.compile(r"sil|open|fonts?|apache|mit|l?gpl|cc|by|sa|v?\d|[\W_]")
#: A file called licencia.txt may as well hold the key to a program.
_WORDING = re.compile(
    r"\b(fonts?|typefaces?|fuentes?|tipograf\w+|artwork|copyright|derechos de autor"
    r"|creative commons|public domain|dominio publico|apache license|public license)\b"
)


def licences_of(files: list[Path]) -> list[Path]:
    """The short texts beside `files` that are named as a licence of theirs, and read like one."""
    return [path for path in list_folder(files[0].parent) if _is_licence(path, files)]


def _is_licence(path: Path, files: list[Path]) -> bool:
    if path.suffix.lower() not in _SUFFIXES or not _TITLE.search(name := fold(readable(path.stem))):
        return False
    owner = _FILLER.sub("", _TITLE.sub("", name))  # as in Bangers-OFL.txt
    names = (_FILLER.sub("", fold(readable(file.stem))) for file in files)
    return (
        any(name.startswith(owner) for name in names)
        and path.is_file()
        and path.stat().st_size <= _MOST_BYTES
        and bool(_WORDING.search(fold(decode(path.read_bytes()))))
    )
