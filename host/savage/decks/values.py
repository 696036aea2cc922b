"""One attribute's value. Each reader reports what is wrong with it, and then gives None."""

import re
import unicodedata
from collections.abc import Collection

from savage.decks.document import Attribute
from savage.decks.messages import message
from savage.decks.report import Report, guess_or_list
from savage.decks.spelling import find_word, fold, nearest, squash, tidy
from savage.engine.cards import NAME_BYTES, Deck, Face, Kind
from savage.engine.notation import AMOUNTS, COLORED_KINDS, SPELLINGS, WILD_KINDS, parse_face

KINDS_OF_TAG = {"carta": COLORED_KINDS, "comodin": WILD_KINDS}
_KINDS = {squash(spelling): kind for kind, spelling in SPELLINGS.items()}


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


def read_name(attribute: Attribute, report: Report) -> str | None:
    name = tidy(attribute.text)
    if len(name.encode()) >= NAME_BYTES:
        report.mistake(attribute.line, "long name", text=name, most=NAME_BYTES - 1)
    elif any(unicodedata.category(letter) == "Cc" for letter in name):
        report.mistake(attribute.line, "unprintable name", text=name)
    else:
        if any(map(_needs_shaping, name)):
            report.warn(attribute.line, "unshaped name", text=name)
        return name
    return None


def read_color_name(attribute: Attribute, report: Report) -> str | None:
    """A colour's name is also part of moves (`rojo:7`) and of file names (`rojo_7.png`)."""
    name = read_name(attribute, report)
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


def read_faces(attribute: Attribute, tag: str, report: Report) -> list[Face] | None:
    """The face of a `carta` or `comodin`, or all those of a range such as `1-9`."""
    line, text = attribute.line, tidy(attribute.text)
    spelled = fold(text).replace(" ", "")
    if span := re.fullmatch("([0-9])(?:-([0-9]))?", spelled):
        first, last = sorted((int(span[1]), int(span[2] or span[1])))
        faces = [Face(Kind.NUMBER, number) for number in range(first, last + 1)]
    else:
        word = spelled.rstrip("0123456789")
        digits, kind = spelled[len(word) :], _KINDS.get(squash(word))
        if kind is None or kind == Kind.NUMBER or bool(digits) != (kind in AMOUNTS):
            report.mistake(line, "unknown face", _face_hint(word, digits, tag), text=text)
            return None
        if digits and (len(digits) > 9 or int(digits) not in AMOUNTS[kind]):
            report.mistake(line, "bad amount", text=text, high=AMOUNTS[kind][-1])
            return None
        faces = [parse_face(SPELLINGS[kind] + digits)]
    if faces[0].kind not in KINDS_OF_TAG[tag]:
        other = "comodin" if tag == "carta" else "carta"
        report.mistake(line, "wrong kind", text=text, tag=tag, other=other)
        return None
    return faces


def _face_hint(word: str, digits: str, tag: str) -> str:
    if amount := re.fullmatch(r"(?:toma|roba|mas|draw|x)\+?([0-9]+)|([0-9]+)\+", word + digits):
        return message("did you mean", word=f"+{amount[1] or amount[2]}")
    spellings = {
        kind: SPELLINGS[kind] + ((digits[:4] or "N") if kind in AMOUNTS else "")
        for kind in SPELLINGS
        if kind != Kind.NUMBER
    }
    likely = [name for kind, name in spellings.items() if not digits or kind in AMOUNTS]
    if word.strip("-") and (meant := nearest(word + digits, likely)):
        return message("did you mean", word=meant)
    choices = [
        "0-9" if kind == Kind.NUMBER else SPELLINGS[kind] + ("N" if kind in AMOUNTS else "")
        for kind in sorted(KINDS_OF_TAG[tag])
    ]
    return message("choices", words=", ".join(choices))
