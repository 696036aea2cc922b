"""The texts and layout numbers in assets/, which the Python and the C screens share.

`T.NAME` is a text's place in `TEXTS` and `L.NAME` a layout number; C has `T_NAME` and `L_NAME`.
"""

import tomllib
from typing import TYPE_CHECKING, Any

from savage.resources import ROOT


class Numbers:
    """Named integers, read as attributes."""

    def __init__(self, numbers: dict[str, int]) -> None:
        self.__dict__.update(numbers)

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> int: ...


def _entries(file: str) -> dict[str, Any]:
    """The keys of every table in a file. The tables only group them for the reader."""
    tables = tomllib.loads((ROOT / "assets" / file).read_text(encoding="utf-8"))
    return {key.upper(): value for table in tables.values() for key, value in table.items()}


_texts = _entries("texts.toml")

TEXTS: list[tuple[str, str]] = [(spanish, english) for spanish, english in _texts.values()]
T = Numbers({name: place for place, name in enumerate(_texts)})
L = Numbers(_entries("layout.toml"))
