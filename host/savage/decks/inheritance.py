"""From drafts to whole decks: each `base` is followed, and the result held to the limits."""

import copy
import itertools
from dataclasses import dataclass

from savage.decks.document import Attribute
from savage.decks.drafts import CardLine, ColorLine, Draft
from savage.decks.model import SYMBOLS, USUAL_COLORS
from savage.decks.report import Report, guess, guess_or_list
from savage.decks.spelling import find_word, fold, squash, tidy
from savage.engine.cards import (
    MAX_CARDS,
    MAX_COLORS,
    MAX_FACES,
    Color,
    Deck,
    Face,
    Kind,
    deck_size,
)
from savage.engine.notation import face_name, preset, set_option
from savage.engine.rules import MIN_LIMIT, MIN_SEATS, sound_rules
from savage.engine.scoring import card_points
from savage.formats.pack_deck import deck_cards

MIN_COLORS = 2


@dataclass(slots=True)
class Heir:
    """A draft with the deck that it comes to."""

    draft: Draft
    base: "Heir | None"
    deck: Deck
    faults: set[str]  # of this deck and of its bases; each is reported where it first shows
    symbols: dict[str, Attribute]  # each `simbolo`, by its colour's squashed name


def inherit(drafts: list[Draft], report: Report) -> list[Heir]:
    """A deck for each draft, in the same order. A base may come later in the file."""
    bases = _find_bases(drafts, report)
    heirs: dict[int, Heir] = {}

    def resolve(index: int) -> Heir:
        if index not in heirs:
            base = resolve(bases[index]) if index in bases else None
            heirs[index] = _build(drafts[index], base, report)
        return heirs[index]

    return [resolve(index) for index in range(len(drafts))]


def _find_bases(drafts: list[Draft], report: Report) -> dict[int, int]:
    """Each draft's base, by index, leaving out those that are missing or would close a loop."""
    named: dict[str, int] = {}
    for index, draft in enumerate(drafts):
        first = named.setdefault(fold(draft.name), index)
        if draft.name and first != index:
            line = draft.attributes["nombre"].line
            report.mistake(line, "repeated deck", deck=draft.name, first=drafts[first].line)
    bases: dict[int, int] = {}
    for index, draft in enumerate(drafts):
        base = draft.attributes.get("base")
        if base is None or not base.text.strip():
            continue
        if fold(base.text) not in named:
            others = [other.name for other in drafts if other.name and other is not draft]
            hint = guess_or_list(base.text, others) if others else ""
            report.mistake(base.line, "unknown deck", hint, deck=tidy(base.text))
        else:
            chain = [index, named[fold(base.text)]]
            while chain[-1] in bases:
                chain.append(bases[chain[-1]])
            if chain[-1] != index:
                bases[index] = chain[1]
                continue
            report.mistake(base.line, "base loop", loop=" → ".join(drafts[i].name for i in chain))
        draft.cards_known = draft.rules_known = False
    return bases


def _build(draft: Draft, base: Heir | None, report: Report) -> Heir:
    deck = copy.deepcopy(base.deck) if base else Deck()
    deck.name = draft.name
    if base:
        draft.cards_known &= base.draft.cards_known
        draft.rules_known &= base.draft.rules_known or draft.preset is not None
    draft.rules_known |= {"mano", "limite"} <= draft.options.keys()
    if draft.preset:
        deck.rules = preset(draft.preset)
    for name, value in draft.options.items():
        set_option(deck.rules, name, value)
    _apply_colors(deck, draft, base, report)
    symbols = _apply_symbols(deck, draft, base)
    _apply_cards(deck, draft, base, report)
    heir = Heir(draft, base, deck, set(base.faults) if base else set(), symbols)
    _check_limits(heir, report)
    return heir


def _warn_of_removal(
    draft: Draft, line: ColorLine | CardLine, text: str, base: Deck, report: Report
) -> None:
    if draft.cards_known:
        names = [color.name for color in base.colors]
        hint = guess(text, names) if isinstance(line, ColorLine) else ""
        report.warn(line.line, "nothing to remove", hint, text=text, deck=base.name)


def _apply_colors(deck: Deck, draft: Draft, base: Heir | None, report: Report) -> None:
    colors = {squash(color.name): color for color in deck.colors}
    for line in draft.colors:
        key = squash(line.name)
        if line.removes:
            if colors.pop(key, None) is None and base:
                _warn_of_removal(draft, line, line.name, base.deck, report)
        elif line.rgb is not None:
            name = find_word(line.name, USUAL_COLORS) or line.name
            colors.setdefault(key, Color(name)).rgb = line.rgb
        elif key not in colors and (base or "base" not in draft.attributes):
            report.mistake(line.line, "missing attribute", tag="color", name="valor")
            draft.cards_known = False
    deck.colors = list(colors.values())


def _apply_symbols(deck: Deck, draft: Draft, base: Heir | None) -> dict[str, Attribute]:
    """A colour has the symbol that it names, else its usual one, else the first that is free."""
    colors = {squash(color.name): color for color in deck.colors}
    given = (base.symbols if base else {}) | {
        squash(c.name): c.symbol for c in draft.colors if c.symbol
    }
    given = {key: symbol for key, symbol in given.items() if key in colors and symbol.text.strip()}
    words = {key: find_word(symbol.text, SYMBOLS) for key, symbol in given.items()}
    chosen = {key: SYMBOLS.index(word) for key, word in words.items() if word}
    usual = {key: n for n, key in enumerate(USUAL_COLORS) if n not in chosen.values()}
    taken = {key: n for key, n in (usual | chosen).items() if key in colors}
    free = (n for n in itertools.count() if n not in taken.values())
    for key, color in colors.items():
        color.symbol = taken[key] if key in taken else next(free)
    return given


def _apply_cards(deck: Deck, draft: Draft, base: Heir | None, report: Report) -> None:
    faces = {(face.kind, face.amount): face for face in deck.faces}
    for line in draft.cards:
        replaced = 0
        for written in line.faces:
            face = faces.setdefault((written.kind, written.amount), copy.deepcopy(written))
            had = face.wild_copies if line.wild else face.copies
            replaced, copies = replaced + had, (had or 1) if line.copies is None else line.copies
            if line.wild:
                face.wild_copies = copies
            else:
                face.copies = copies
            if line.defences is not None:
                face.defences = line.defences
        if base and line.copies == 0 and replaced == 0:
            _warn_of_removal(draft, line, line.text, base.deck, report)
    deck.faces = [face for _, face in sorted(faces.items()) if face.copies or face.wild_copies]
    draws = {face.amount for face in deck.faces if face.kind == Kind.DRAW}
    for line in draft.cards:
        duel: Face = faces[line.faces[0].kind, line.faces[0].amount]
        undefended = duel.kind == Kind.DUEL and draws.isdisjoint(duel.defences)
        if undefended and line.copies and line.defences != [] and draft.cards_known:
            report.warn(line.line, "no defence", deck=deck.name, face=face_name(duel))


def _check_limits(heir: Heir, report: Report) -> None:
    draft, deck, rules = heir.draft, heir.deck, heir.deck.rules

    def fault(key: str, *causes: str, **values: object) -> None:
        """Report on the line of the first attribute of `causes` that the deck has."""
        lines = [draft.attributes[name].line for name in causes if name in draft.attributes]
        if lines or key not in heir.faults:
            report.mistake(lines[0] if lines else draft.line, key, "", deck=deck.name, **values)
        heir.faults.add(key)

    if draft.rules_known and not sound_rules(rules):
        fault("low limit", "limite", "mano", limit=rules.limit, hand=rules.hand, least=MIN_LIMIT)
    size, needed = deck_size(deck), MIN_SEATS * rules.hand + 1
    too_few_colors = draft.cards_known and len(deck.colors) < MIN_COLORS
    too_big = size > MAX_CARDS or len(deck.colors) > MAX_COLORS or len(deck.faces) > MAX_FACES
    if too_few_colors or len(deck.colors) > MAX_COLORS:
        fault("color count", count=len(deck.colors), most=MAX_COLORS)
    if len(deck.faces) > MAX_FACES:
        fault("too many faces", count=len(deck.faces), most=MAX_FACES)
    if size > MAX_CARDS:
        fault("too many cards", count=size, most=MAX_CARDS)
    if draft.cards_known:
        if not any(face.kind == Kind.NUMBER for face in deck.faces):
            fault("no number")
        elif draft.rules_known and not too_few_colors and size < needed:
            fault("cannot deal", "mano", count=size, hand=rules.hand, needed=needed)
        cards = () if too_big else deck_cards(deck)
        if rules.points and cards and not any(card_points(deck, card) for card in cards):
            report.warn(draft.line, "endless match", deck=deck.name, points=rules.points)
    if too_big:  # cut down, or 48 heirs would each copy it
        del deck.colors[MAX_COLORS:], deck.faces[MAX_FACES:]
        draft.cards_known = False
