"""Making strings. In C they live in a small ring of memory, so they are copied to be kept."""

from savage.assets import TEXTS
from savage.base.language import Language

TEXT_BYTES = 1024


def phrase(language: Language, text: int, first: str, second: str, third: str) -> str:
    """One of assets/texts.toml, with its {0}, {1} and {2} filled in."""
    return TEXTS[text][language].format(first, second, third)


def digits(number: int) -> str:
    return str(number)


def join(first: str, second: str) -> str:
    return first + second


def letter(code: int) -> str:
    return chr(code)


def letter_count(text: str) -> int:
    return len(text)


def letter_at(text: str, place: int) -> int:
    return ord(text[place])


def first_letters(text: str, count: int) -> str:
    return text[:count]


def word_at(text: str, place: int) -> str:
    return text.split(" ")[place]


def byte_count(text: str) -> int:
    return len(text.encode())


def printable(code: int) -> bool:
    """Whether a code point may be part of a name."""
    return 0x20 <= code <= 0x10FFFF and code != 0x7F and not 0xD800 <= code <= 0xDFFF
