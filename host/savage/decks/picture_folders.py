"""An `imagenes` folder: which of its pictures each card gets, and why the others go unused."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from savage.decks.files import EXAMPLES, Finder, list_folder, readable
from savage.decks.media import PICTURE_SUFFIXES
from savage.decks.messages import message
from savage.decks.model import BACK, OUTSIDE_FOLDER
from savage.decks.picture_names import Vocabulary, picture_name, shared_words
from savage.decks.report import MOST_NOTES
from savage.decks.spelling import nearest, squash
from savage.engine.cards import Deck
from savage.formats.pack_deck import deck_cards

#: What systems and people leave in a folder with no thought of a card.
_LITTER = ("", ".db", ".ini", ".json", ".md", ".txt")
#: These hold copies, or litter, when the folder is a whole workshop or app folder.
_NOT_ENTERED = ("__macosx", "anteriores", "apps", "dist", "ejemplo", "fonts", OUTSIDE_FOLDER)
_DEEPEST = 4
_MOST_FILES = 5000
_COPY_MARK = re.compile(r"\(\d+\)$|[ _-]+cop(y|ia)$", re.I)


@dataclass(frozen=True, slots=True)
class _Picture:
    path: Path
    folders: tuple[str, ...]  # between the folder and the file
    name: str
    filler: frozenset[str]

    @property
    def plain(self) -> bool:
        """Version 1 read only these, so a fault in any other is no more than a warning."""
        return not self.folders and self.path.suffix.lower() != ".svg"


def _stem(stem: str) -> str:
    """Explorer hides suffixes, which is how `rojo_7.png.png` comes about."""
    shorter, suffix = os.path.splitext(stem)
    return readable(shorter if suffix.lower() in PICTURE_SUFFIXES else stem)


def _meaning(picture: _Picture, vocabulary: Vocabulary) -> tuple[set[int], int]:
    """The cards that it could be, and how many of its folders' names were passed over."""
    known = [name for name in picture.folders if vocabulary.understands(name)]
    for name in dict.fromkeys((picture.name, _COPY_MARK.sub("", picture.name))):
        for start in range(len(known) + 1):
            if cards := vocabulary.cards(" ".join([*known[start:], name]), picture.filler):
                return cards, len(picture.folders) - len(known[start:]) + (name != picture.name)
    return set(), 0


class PictureFolder:
    """Several decks may share one. Its subfolders count, but for those in `others`."""

    def __init__(self, path: Path, line: int, finder: Finder, others: set[Path]) -> None:
        self._line, self._finder, self._report = line, finder, finder.report
        self._others, self._room = others, _MOST_FILES
        self._pictures = list(self._scan(path, ()))
        self._sound: dict[Path, bool] = {}  # of those that were chosen
        self._outdone: dict[Path, Path] = {}  # by another picture of the same card
        self._unclear: dict[Path, str] = {}
        self._vacant: set[str] = set()
        self._by_name: dict[str, _Picture] = {}
        for picture in sorted(self._pictures, key=lambda picture: not picture.plain):
            if not picture.folders:
                first = self._by_name.setdefault(squash(picture.name), picture)
                if first is not picture and picture.plain:
                    shown = finder.shown(first.path)
                    self._report.mistake(line, "two pictures", name=shown, other=picture.path.name)
        if not self._pictures:
            self._report.warn(line, "no pictures", name=finder.shown(path))

    def _scan(self, folder: Path, steps: tuple[str, ...]) -> Iterator[_Picture]:
        self._report.watched.add(folder)
        inside = list_folder(folder)
        if steps:
            inside, self._room = inside[: max(self._room, 0)], self._room - len(inside)
        folders, stems = [], {}
        for path in inside:
            suffix = path.suffix.lower()
            if suffix in PICTURE_SUFFIXES and not os.path.isdir(path):
                stems[path] = _stem(path.stem)
            elif os.path.isdir(path):
                folders.append(path)
            elif suffix not in _LITTER and not steps:
                self._report.warn(self._line, "not a picture", name=self._finder.shown(path))
        filler = shared_words(tuple(stems.values()))
        yield from (_Picture(file, steps, stem, filler) for file, stem in stems.items())
        for path in folders if len(steps) < _DEEPEST else ():
            example = (EXAMPLES / folder.name / path.name).is_dir()
            if not (example or path in self._others or path.name.lower() in _NOT_ENTERED):
                yield from self._scan(path, (*steps, readable(path.name)))

    def match(self, deck: Deck) -> dict[int, Path]:
        """By card, or BACK. The best name wins, and one that could be two cards gets neither."""
        names = {card: picture_name(deck, card) for card in (*deck_cards(deck), BACK)}
        exact = {card: self._by_name.get(squash(name)) for card, name in names.items()}
        chosen = {
            card: p.path
            for card, p in exact.items()
            if p and self._is_sound(p, p.plain and card != BACK)
        }
        taken = set(chosen.values())
        rest = [picture for picture in self._pictures if picture.path not in taken]
        vocabulary = Vocabulary(deck) if rest else None
        meanings = [(_meaning(picture, vocabulary), picture) for picture in rest if vocabulary]
        for (cards, _), picture in sorted(meanings, key=lambda m: (m[0][1], len(m[1].folders))):
            if len(cards) > 1:
                self._unclear[picture.path] = ", ".join(names[card] for card in sorted(cards))
            elif cards and (card := min(cards)) in chosen:
                self._outdone[picture.path] = chosen[card]
            elif cards and self._is_sound(picture, False):
                chosen[min(cards)] = picture.path
        self._vacant |= {name for card, name in names.items() if card not in chosen}
        return dict(sorted(chosen.items()))

    def _is_sound(self, picture: _Picture, strictly: bool) -> bool:
        if picture.path not in self._sound:
            found = self._finder.sound_picture(picture.path, self._line, strictly=strictly)
            self._sound[picture.path] = found is not None
        return self._sound[picture.path]

    def warn_of_unused(self, named: set[Path]) -> None:
        """`named` are used by some attribute. A folder of spares gets one warning in all."""
        spares: dict[Path, list[Path]] = {}
        for picture in self._pictures:
            path = picture.path
            if path in named or path in self._sound or len(self._report.warnings) >= MOST_NOTES:
                continue
            name = self._finder.shown(path)
            if path in self._unclear:
                self._report.warn(
                    self._line, "unclear picture", name=name, cards=self._unclear[path]
                )
            elif path in self._outdone:
                spares.setdefault(path.parent, []).append(path)
            else:
                meant = self._likely(picture)
                hint = message("did you mean", word=meant + path.suffix) if meant else ""
                self._report.warn(self._line, "unused picture", hint, name=name)
        for first, *more in spares.values():
            hint = message("likewise", count=len(more)) if more else ""
            name, other = map(self._finder.shown, (first, self._outdone[first]))
            self._report.warn(self._line, "spare picture", hint, name=name, other=other)

    def _likely(self, picture: _Picture) -> str | None:
        """A misspelt word is worth a guess, but another number is another card."""
        digits = re.sub(r"\D", "", picture.name)
        alike = (name for name in sorted(self._vacant) if re.sub(r"\D", "", name) == digits)
        return nearest(picture.name, alike)
