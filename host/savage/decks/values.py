"""One attribute's value. Each reader reports what is wrong with it, and then gives None."""

import re
import unicodedata
from collections.abc import Collection

from savage.decks.document import Attribute
from savage.decks.report import Report, guess_or_list
from savage.decks.spelling import find_word, fold, squash, tidy
from savage.engine.cards import NAME_BYTES, Deck, Kind
from savage.engine.notation import AMOUNTS


def read_word(attribute: Attribute, words: Collection[str], report: Report) -> str | None:
    word = find_word(attribute.text, words)
    if word is None:
        hint = guess_or_list(attribute.text, words)
        report.mistake(
            attribute.line, "unknown word", hint, name=attribute.name, text=attribute.text
        )
    return word


def read_number(attribute: Attribute, allowed: range, report: Report) -> int | None:
    digits = fold(attribute.text)
    if re.fullmatch("[0-9]{1,9}", digits) and int(digits) in allowed:
        return int(digits)
    limits = {"low": allowed[0], "high": allowed[-1]}
    report.mistake(attribute.line, "bad number", "", name=attribute.name, text=digits, **limits)
    return None


def _needs_shaping(letter: str) -> bool:
    """Whether it runs from the right, or is a sign that changes the letters round it."""
    backwards = unicodedata.bidirectional(letter) in ("R", "AL")
    return backwards or unicodedata.category(letter) == "Mc" or unicodedata.combining(letter) == 9


def read_text(attribute: Attribute, capacity: int, report: Report) -> str | None:
    """Text that the game shows. `capacity` is in bytes, a terminator among them."""
    text = tidy(attribute.text)
    if len(text.encode()) >= capacity:
        report.mistake(attribute.line, "long text", text=text, most=capacity - 1)
    elif any(unicodedata.category(letter) == "Cc" for letter in text):
        report.mistake(attribute.line, "unprintable text", text=text)
    else:
        if any(map(_needs_shaping, text)):
            report.warn(attribute.line, "unshaped name", text=text)
        return text
    return None


def read_color_name(attribute: Attribute, report: Report) -> str | None:
    """A colour's name is also part of moves (`rojo:7`) and of file names (`rojo_7.png`)."""
    name = read_text(attribute, NAME_BYTES, report)
    if name is not None and (squash(name) in ("", "comodin") or re.search(r'[:=*/\\?"<>|]', name)):
        report.mistake(attribute.line, "bad color name", text=name)
        return None
    if name and re.fullmatch("#-?[0-9]+", name):
        report.warn(attribute.line, "numbered color", text=name)
    return name


def read_deck_color(attribute: Attribute, deck: Deck, report: Report) -> int | None:
    """The place of one of the deck's colours."""
    names = [color.name for color in deck.colors]
    name = read_word(attribute, names, report)
    return None if name is None else names.index(name)


def read_rgb(attribute: Attribute, report: Report) -> int | None:
    """`#rrggbb` or `#rgb`, with or without the `#`."""
    digits = fold(attribute.text).removeprefix("#").strip()
    if not re.fullmatch("[0-9a-f]{3}|[0-9a-f]{6}", digits):
        report.mistake(attribute.line, "bad color", text=attribute.text)
        return None
    return int(digits if len(digits) == 6 else "".join(2 * digit for digit in digits), 16)


def read_defences(attribute: Attribute, report: Report) -> list[int] | None:
    words = re.findall(r"[^\s,;+]+", fold(attribute.text))
    if all(re.fullmatch("[0-9]{1,9}", word) and int(word) in AMOUNTS[Kind.DRAW] for word in words):
        return sorted({int(word) for word in words})
    report.mistake(attribute.line, "bad defence", text=attribute.text)
    return None
