"""A deck's faces: those of its base, as its own lines amend them."""

import copy
import re

from savage.decks.card_lines import CardLine, FaceKey, face_key
from savage.decks.drafts import Draft
from savage.decks.faces import face_hint, step_words
from savage.decks.messages import message
from savage.decks.report import Report, guess_or_list
from savage.decks.spelling import fold, squash
from savage.engine.cards import NONE, Deck
from savage.engine.faces import Face, Kind, add_step, defends, face_order
from savage.engine.flaws import Flaw, face_flaw
from savage.engine.notation import face_name
from savage.engine.steps import COLORED_STEPS, WILD_STEPS, Step

_FLAWS = {  # the message, and the steps that it names
    Flaw.ONLY_WILD: ("step only wild", WILD_STEPS),
    Flaw.ONLY_COLORED: ("step only colored", COLORED_STEPS),
    Flaw.NOT_CHALLENGEABLE: ("not challengeable", 0),
}


def apply_cards(deck: Deck, draft: Draft, base: Deck | None, report: Report) -> None:
    """`deck` has its own colours already, and still its base's faces."""
    if base:
        _follow_colors(deck, base)
    labels = _find_labels(deck, draft, report)
    faces = {face_key(face): face for face in deck.faces}
    lines: dict[FaceKey, list[CardLine]] = {}
    for line in draft.cards:
        label = fold(line.faces[0].label)
        if label and label not in labels:
            _refuse_label(line, draft, labels, report)
            continue
        colors, had = _read_colors(line, deck, draft, report), 0
        for written in line.faces:
            key = face_key(written)
            had += _amend(faces.setdefault(key, written), line, colors, deck)
            lines.setdefault(key, []).append(line)
        if base and line.copies == 0 and not had and draft.cards_known:
            report.warn(line.line, "nothing to remove", text=line.text, deck=base.name)
    for key, face in faces.items():
        _settle(face, labels)
        own = lines.get(key, [])
        if (flaw := face_flaw(face)) and own and not any(line.misread for line in own):
            _report_flaw(flaw, face, own, report)
    deck.faces = sorted((f for f in faces.values() if f.copies or f.wild_copies), key=face_order)
    if draft.cards_known:
        _warn_of_duels(deck, lines, report)


def _follow_colors(deck: Deck, base: Deck) -> None:
    """A face with `colores` keeps those that are left, wherever they now are."""
    places = {(color.side, squash(color.name)): n for n, color in enumerate(deck.colors)}
    moved = [places.get((color.side, squash(color.name))) for color in base.colors]
    for face in (face for face in deck.faces if face.colors):
        kept = (new for old, new in enumerate(moved) if face.colors >> old & 1)
        face.colors = sum(1 << new for new in kept if new is not None)
        face.copies *= face.colors != 0


def _find_labels(deck: Deck, draft: Draft, report: Report) -> dict[str, Face]:
    """A face with the spelling and the steps of each label, by its folded name."""
    labels = {fold(face.label): face for face in deck.faces if face.label}
    stated: dict[str, CardLine] = {}
    for line in draft.cards:
        label, key = line.faces[0].label, fold(line.faces[0].label)
        if label and line.effect:
            first = stated.setdefault(key, line)
            if first.effect != line.effect:
                report.mistake(line.line, "two effects", text=line.text, first=first.line)
            elif first is line:
                labels[key] = copy.deepcopy(line.effect)
                labels[key].label = label
        elif label and line.misread and key not in labels:
            labels[key] = Face(label=label)
            add_step(labels[key], Step.NOTHING)
    return labels


def _refuse_label(line: CardLine, draft: Draft, labels: dict[str, Face], report: Report) -> None:
    """Nothing gives it an `efecto`, so it is most likely a slip."""
    draft.cards_known = False
    if draft.base_known:
        hint = face_hint(line.text, line.wild, (face.label for face in labels.values()))
        hint = f"{hint} {message('needs effect')}"
        report.mistake(line.attributes["cara"].line, "unknown face", hint, text=line.text)


def _read_colors(line: CardLine, deck: Deck, draft: Draft, report: Report) -> int | None:
    """`colores` as a mask. A colour's name may itself have spaces."""
    attribute = line.attributes.get("colores")
    if attribute is None:
        return None
    places = {squash(c.name): n for n, c in enumerate(deck.colors) if c.side == line.side}
    spaced = ("[ _-]*".join(map(re.escape, name)) for name in sorted(places, key=len)[::-1])
    pattern = "".join(rf"{name}(?![^\s,;])|" for name in spaced) + r"[^\s,;]+"
    words = dict.fromkeys(re.findall(pattern, fold(attribute.text)))
    names = [deck.colors[place].name for place in places.values()]
    for word in words:
        if squash(word) not in places and word not in ("y", "and"):
            if draft.base_known:
                hint = guess_or_list(word, names) if names else ""
                report.mistake(attribute.line, "foreign color", hint, text=word)
            draft.cards_known = False
    return sum({1 << places[squash(word)] for word in words if squash(word) in places})


def _amend(face: Face, line: CardLine, colors: int | None, deck: Deck) -> int:
    """Gives the copies that there were."""
    had = face.wild_copies if line.wild else face.copies
    copies = (had or 1) if line.copies is None else line.copies
    if colors and not copies:  # only those colours lose it
        every = sum(1 << n for n, color in enumerate(deck.colors) if color.side == face.side)
        before = face.colors or every
        face.colors = before & ~colors
        face.copies *= face.colors != 0
        return had if before & colors else 0
    setattr(face, "wild_copies" if line.wild else "copies", copies)
    if colors is not None:
        face.colors = colors
    if line.effect:
        face.effect, face.amounts = line.effect.effect, line.effect.amounts.copy()
    for name, value in line.changes.items():
        setattr(face, name, copy.copy(value))
    return had


def _settle(face: Face, labels: dict[str, Face]) -> None:
    """A label is the same wherever it is, and what is said of cards that are gone goes too."""
    if model := labels.get(fold(face.label)):
        face.label, face.effect, face.amounts = model.label, model.effect, model.amounts.copy()
    if not face.copies:
        face.points, face.colors = NONE, 0
    if not face.wild_copies:
        face.wild_points = face.challenge = NONE


def _report_flaw(flaw: Flaw, face: Face, lines: list[CardLine], report: Report) -> None:
    key, among = _FLAWS[flaw]
    at_fault = [line for line in lines if line.wild != (flaw == Flaw.ONLY_WILD)] or lines
    line = at_fault[-1]
    report.mistake(line.line, key, text=line.text, steps=step_words(face, among))


def _warn_of_duels(deck: Deck, lines: dict[FaceKey, list[CardLine]], report: Report) -> None:
    for duel in (face for face in deck.faces if face.kind == Kind.DUEL):
        if any(defends(face, duel) for face in deck.faces if face.side == duel.side):
            continue
        for line in lines.get(face_key(duel), ()):
            if line.copies and line.changes.get("defences") != []:
                report.warn(line.line, "no defence", deck=deck.name, face=face_name(duel))
