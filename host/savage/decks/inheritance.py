"""From drafts to whole decks: each `base` is followed, and the result held to the limits."""

import copy
import itertools
from dataclasses import dataclass

from savage.decks.cards import apply_cards
from savage.decks.document import Attribute
from savage.decks.drafts import Draft
from savage.decks.limits import check_limits
from savage.decks.model import SYMBOLS, USUAL_COLORS
from savage.decks.report import Report, guess, guess_or_list
from savage.decks.spelling import find_word, fold, squash, tidy
from savage.engine.cards import Color, Deck, is_two_sided
from savage.engine.notation import preset, set_option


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
        draft.cards_known = draft.rules_known = draft.base_known = False
    return bases


def _build(draft: Draft, base: Heir | None, report: Report) -> Heir:
    deck = copy.deepcopy(base.deck) if base else Deck()
    deck.name = draft.name
    deck.call = deck.call if draft.call is None else draft.call
    if base:
        draft.cards_known &= base.draft.cards_known
        draft.base_known &= base.draft.base_known
        draft.mentions_back |= base.draft.mentions_back
        draft.rules_known &= base.draft.rules_known or draft.preset is not None
    draft.rules_known |= {"mano", "limite"} <= draft.options.keys()
    if draft.preset:
        deck.rules = preset(draft.preset)
    for name, value in draft.options.items():
        set_option(deck.rules, name, value)
    if draft.drops_back:
        _drop_back(deck, draft, base, report)
    _apply_colors(deck, draft, base, report)
    symbols = _apply_symbols(deck, draft, base)
    apply_cards(deck, draft, base.deck if base else None, report)
    heir = Heir(draft, base, deck, set(base.faults) if base else set(), symbols)
    check_limits(draft, deck, heir.faults, report)
    return heir


def _drop_back(deck: Deck, draft: Draft, base: Heir | None, report: Report) -> None:
    if base and draft.cards_known and not is_two_sided(deck):
        report.warn(draft.line, "nothing to remove", text="reverso", deck=base.deck.name)
    deck.colors = [color for color in deck.colors if not color.side]
    deck.faces = [face for face in deck.faces if not face.side]


def _apply_colors(deck: Deck, draft: Draft, base: Heir | None, report: Report) -> None:
    colors = {(color.side, squash(color.name)): color for color in deck.colors}
    for line in draft.colors:
        key = (line.side, squash(line.name))
        if line.removes:
            if colors.pop(key, None) is None and base and draft.cards_known:
                hint = guess(line.name, (c.name for c in base.deck.colors if c.side == line.side))
                report.warn(
                    line.line, "nothing to remove", hint, text=line.name, deck=base.deck.name
                )
        elif line.rgb is not None:
            name = find_word(line.name, USUAL_COLORS) or line.name
            colors.setdefault(key, Color(name, side=line.side)).rgb = line.rgb
        elif key not in colors and draft.base_known:
            report.mistake(line.line, "missing attribute", tag="color", name="valor")
            colors[key] = Color(line.name, side=line.side)
    deck.colors = sorted(colors.values(), key=lambda color: color.side)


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
