"""`cara` and `efecto`. Each reader reports what is wrong with its value, and then gives None."""

import re
from collections.abc import Iterable

from savage.decks.document import Attribute
from savage.decks.messages import message
from savage.decks.report import Report, guess_or_list
from savage.decks.spelling import fold, nearest, squash, tidy
from savage.engine.faces import LABEL_LETTERS, MAX_FACE_NUMBER, Face, Kind, add_step, has_step
from savage.engine.flaws import Flaw, face_flaw
from savage.engine.notation import (
    AMOUNTS,
    COLORED_KINDS,
    SPELLINGS,
    WILD_KINDS,
    is_label,
    parse_face,
)
from savage.engine.steps import (
    COUNTED_STEPS,
    EXCLUSIVE_STEPS,
    LONE_STEPS,
    MAX_STEP_AMOUNT,
    MAX_STEPS,
    STEP_SPELLINGS,
)

_KINDS = {squash(spelling): kind for kind, spelling in SPELLINGS.items() if spelling}
_STEPS = {spelling: step for step, spelling in STEP_SPELLINGS.items()}
_STEP = re.compile(r"([^\s,;+:\d]*)[\s+:]*(-?\d[^\s,;+]*)?")
_JOINERS = ("", "y", "e", "and", ".")
_CLASHES = {  # the message, and the steps that it names
    Flaw.TOO_MANY_STEPS: ("too many steps", 0),
    Flaw.NOT_ALONE: ("step not alone", LONE_STEPS),
    Flaw.EXCLUSIVE_STEPS: ("exclusive steps", EXCLUSIVE_STEPS),
    Flaw.AGAIN_WITH_VICTIM: ("again with victim", 0),
}


def _split(text: str) -> tuple[str, str]:
    """A face's word and its number."""
    spelled = fold(text).replace(" ", "")
    word = spelled if squash(spelled) in _KINDS else spelled.rstrip("0123456789")
    return word, spelled[len(word) :]


def read_faces(
    attribute: Attribute, wild: bool, invents: bool, report: Report
) -> list[Face] | None:
    """One face, or all those of a range such as `1-9`. `invents` says that the line has `efecto`.

    A label comes without its steps, which another line may give.
    """
    line, text = attribute.line, tidy(attribute.text)
    word, digits = _split(text)
    kind = _KINDS.get(squash(word))
    if span := re.fullmatch("([0-9]+)(?:-([0-9]+))?", word + digits):
        ends = (span[1], span[2] or span[1])
        if max(map(len, ends)) > len(str(MAX_FACE_NUMBER)):
            report.mistake(line, "bad amount", text=text, low=0, high=MAX_FACE_NUMBER)
            return None
        first, last = sorted(map(int, ends))
        faces = [Face(Kind.NUMBER, number) for number in range(first, last + 1)]
    elif kind is not None and bool(digits) == (kind in AMOUNTS):
        if digits and (len(digits) > 9 or int(digits) not in AMOUNTS[kind]):
            report.mistake(line, "bad amount", text=text, low=1, high=AMOUNTS[kind][-1])
            return None
        faces = [parse_face(SPELLINGS[kind] + digits)]
    elif is_label(text.lower()):
        return [Face(Kind.LABEL, label=text.lower())]
    elif invents:
        report.mistake(line, "bad label", text=text, most=LABEL_LETTERS)
        return None
    else:
        report.mistake(line, "unknown face", face_hint(text, wild), text=text)
        return None
    if faces[0].kind not in (WILD_KINDS if wild else COLORED_KINDS):
        tag, other = ("comodin", "carta") if wild else ("carta", "comodin")
        report.mistake(line, "wrong kind", text=text, tag=tag, other=other)
        return None
    return faces


def face_hint(text: str, wild: bool, labels: Iterable[str] = ()) -> str:
    """What may have been meant by a face that is not built in, nor one of the deck's `labels`."""
    word, digits = _split(text)
    if amount := re.fullmatch(r"(?:toma|roba|mas|draw|x)\+?([0-9]+)|([0-9]+)\+", word + digits):
        return message("did you mean", word=f"+{amount[1] or amount[2]}")
    likely = [
        SPELLINGS[kind] + ((digits[:4] or "N") if kind in AMOUNTS else "")
        for kind in _KINDS.values()
        if not digits or kind in AMOUNTS or SPELLINGS[kind][-1].isdigit()
    ]
    if word.strip("-") and (meant := nearest(word + digits, [*likely, *labels])):
        return message("did you mean", word=meant)
    choices = [
        f"0-{MAX_FACE_NUMBER}" if kind == Kind.NUMBER else SPELLINGS[kind] + "N" * (kind in AMOUNTS)
        for kind in sorted(WILD_KINDS if wild else COLORED_KINDS)
    ]
    return message("choices", words=", ".join(choices))


def step_words(face: Face, among: int) -> str:
    """The face's steps that are in a set."""
    return ", ".join(w for w, step in _STEPS.items() if has_step(face, step) and among >> step & 1)


def read_effect(attribute: Attribute, report: Report) -> Face | None:
    """A plain face with the steps of an `efecto`, in any order and however they are parted."""
    line, face, mistakes = attribute.line, Face(), len(report.mistakes)
    for word, digits in _STEP.findall(fold(attribute.text)):
        step = _STEPS.get(word.strip(".-"))
        if word in _JOINERS:
            if digits:
                report.mistake(line, "stray number", text=digits)
        elif step is None:
            report.mistake(line, "unknown step", guess_or_list(word, _STEPS), text=word)
        elif has_step(face, step):
            report.mistake(line, "repeated step", step=STEP_SPELLINGS[step])
        elif not COUNTED_STEPS >> step & 1:
            add_step(face, step)
            if digits:
                report.mistake(line, "needless number", step=STEP_SPELLINGS[step])
        elif re.fullmatch(r"0?[1-9]\.?|[1-9][0-9]\.?", digits):
            add_step(face, step, int(digits.rstrip(".")))
        else:
            add_step(face, step)
            report.mistake(line, "step amount", step=STEP_SPELLINGS[step], high=MAX_STEP_AMOUNT)
    if flaw := face_flaw(face):
        key, among = _CLASHES[flaw]
        report.mistake(line, key, steps=step_words(face, among), most=MAX_STEPS)
    return face if len(report.mistakes) == mistakes else None
