"""Which card a picture's name stands for, by the words in assets/picture_names.toml.

A name is read as a set of ideas, such as {red, draw, 2}, in every way that its words allow.
"""

import functools
import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from itertools import filterfalse

from savage.decks.model import BACK, SUITS
from savage.decks.sheets import is_dark_wild
from savage.decks.spelling import fold, squash
from savage.engine.cards import WILD, Deck, color_of, face_of, is_two_sided
from savage.engine.notation import face_name
from savage.formats.pack_deck import deck_cards
from savage.resources import ROOT

Reading = frozenset[str]

_TABLE = tomllib.loads((ROOT / "assets" / "picture_names.toml").read_text(encoding="utf-8"))
_SIZE = re.compile(r"@\dx|\d{2,}x\d{2,}|\d+ ?px")
_WORD = re.compile(r"[^\W\d_]+|\d+|\+")
_LONGEST_NAME = 80
_MOST_READINGS = 256


def picture_name(deck: Deck, card: int) -> str:
    """What a card's picture is best called, without its suffix: `rojo_7`, `comodin_+4`."""
    if card == BACK:
        return "dorso"
    color = "comodin" if color_of(card) == WILD else deck.colors[color_of(card)].name
    color += "_oscuro" * is_dark_wild(deck, card)
    return f"{color}_{face_name(deck.faces[face_of(card)])}"


def _words(name: str) -> list[str]:
    found = _WORD.findall(_SIZE.sub(" ", fold(name)))
    return [str(int(word)) if word.isdecimal() else word for word in found]


@functools.lru_cache(maxsize=256)
def shared_words(names: tuple[str, ...]) -> frozenset[str]:
    """Those in nearly all the names of a folder, as in dragon_rojo_7: they tell nothing."""
    counts = Counter(word for name in names for word in set(_words(name)))
    return frozenset(word for word, count in counts.items() if count >= max(2, 0.8 * len(names)))


def _color_words(name: str) -> set[str]:
    own = "".join(_words(name))
    row = next((row for row in map(str.split, _TABLE["colours"]["rows"]) if own in row), [])
    return {own, *row, *(word[0] for word in (own, *row[:2]) if word[:1].isalpha())} - {""}


def _readings_of(deck: Deck, card: int) -> Iterator[Reading]:
    face = deck.faces[face_of(card)]
    spelling = fold(face_name(face))
    word = spelling if face.label or spelling in _TABLE["faces"] else spelling.rstrip("0123456789")
    number = spelling[len(word) :]
    for phrase in _TABLE["faces"].get(word, [f"={word}"]):
        ideas = frozenset(number if idea == "N" else idea for idea in phrase.split())
        if color_of(card) != WILD:
            if "wild" not in ideas:
                yield ideas | {f"#{color_of(card)}"}
            continue
        yield ideas | {"wild"}
        if not number or number in ideas:  # draw.png is more likely a button than a card
            yield ideas


def _words_for(deck: Deck, used: set[str]) -> dict[str, set[str]]:
    """By idea. A word that spells one of the deck's faces means nothing else, but a colour."""
    spelt = {idea: {"".join(_words(idea))} for idea in used if idea.startswith("=")}
    table = _TABLE["ideas"] | _TABLE["numbers"]
    rows = {idea: set(words.split()).difference(*spelt.values()) for idea, words in table.items()}
    if any(fold(color.name) in SUITS for color in deck.colors):
        rows["1"] |= set(_TABLE["suits"]["ace"].split())
    rows |= {idea: set(words.split()) for idea, words in _TABLE["rare"].items() if idea in used}
    return rows | spelt | {f"#{n}": _color_words(color.name) for n, color in enumerate(deck.colors)}


class Vocabulary:
    """The words that can name the cards of one deck."""

    def __init__(self, deck: Deck) -> None:
        ideas: dict[str, set[str]] = {}
        self._cards: dict[Reading, set[int]] = {frozenset({"back"}): {BACK}}
        sides = ("light", "dark") if is_two_sided(deck) else ()
        front: set[Reading] = set()
        for card in sorted(deck_cards(deck), key=face_of):  # the front's come first
            side, readings = deck.faces[face_of(card)].side, set(_readings_of(deck, card))
            front |= set() if side else readings
            sided = {reading | {sides[side]} for reading in readings if sides}
            for reading in sided | (readings - front if side else readings):
                self._cards.setdefault(reading, set()).add(card)
        for idea, words in _words_for(deck, set().union(*self._cards)).items():
            for word in words:
                for form in (word, f"{word}s", f"{word}es") if len(word) > 2 else (word,):
                    ideas.setdefault(form, set()).add(idea)
        self._ideas = frozenset((word, frozenset(meanings)) for word, meanings in ideas.items())

    def understands(self, name: str) -> bool:
        """Three initials in a row, as in `svg`, are chance."""
        words, text = _lookup(self._ideas), squash(name)
        chance = (
            len(text) > 2 and text.isalpha() and text not in words and set(text) <= words.keys()
        )
        return not chance and bool(_read(name, self._ideas, frozenset()))

    def cards(self, name: str, filler: frozenset[str] = frozenset()) -> set[int]:
        """Every card that the name could be, with no word wasted that has a use. BACK is one."""
        readings = _read(name, self._ideas, frozenset(filterfalse(self.understands, filler)))
        known = readings & self._cards.keys()
        fullest = (one for one in known if not any(one < other for other in known))
        return set().union(*(self._cards[reading] for reading in fullest))


Ideas = frozenset[tuple[str, frozenset[str]]]
_lookup = functools.lru_cache(maxsize=64)(dict[str, frozenset[str]])


@functools.lru_cache(maxsize=1 << 14)
def _read(name: str, ideas: Ideas, filler: frozenset[str]) -> set[Reading]:
    """The readings of the fewest pieces: `reds` is a plural, not a red S."""
    meanings, words = _lookup(ideas), _words(name)
    text = "".join(words)
    if not text or len(text) > _LONGEST_NAME:
        return set()
    whole, at = {}, 0  # where each word starts
    for word in words:
        whole[at] = word
        at += len(word)
    best: dict[int, tuple[int, set[Reading]]] = {0: (0, {frozenset()})}
    for start in range(len(text)):
        if start not in best:
            continue
        pieces, readings = best[start]
        for end in range(start + 1, len(text) + 1):
            piece = text[start:end]
            meant = set(meanings.get(piece, ()))
            if piece[0].isdecimal() and start not in whole:
                break  # a number is never cut in two
            if piece == whole.get(start):
                meant |= {piece} if piece.isdecimal() else set()
                meant |= {"filler"} if piece in filler else set()
            longer = {r | {idea} - {"filler"} for r in readings for idea in meant}
            least, known = best.get(end, (pieces + 2, set()))
            if longer and pieces + 1 <= least and len(longer) <= _MOST_READINGS:
                best[end] = (pieces + 1, longer | known if pieces + 1 == least else longer)
    return best.get(len(text), (0, set()))[1]
