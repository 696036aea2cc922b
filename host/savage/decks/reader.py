"""Finds barajas.xml and reads it, from its bytes to a checked collection."""

import os
import sys
from pathlib import Path

from savage.decks.choices import read_font_style
from savage.decks.decoding import decode
from savage.decks.document import Tag, parse
from savage.decks.drafts import Draft, known_attributes, known_children, read_draft
from savage.decks.files import Finder, list_folder
from savage.decks.inheritance import inherit
from savage.decks.looks import find_looks
from savage.decks.messages import message
from savage.decks.model import (
    DECK_FILE,
    MAX_DECKS,
    MAX_FILE_BYTES,
    Collection,
    DeckEntry,
    FontStyle,
)
from savage.decks.report import Report, guess, guess_or_list
from savage.decks.spelling import fold
from savage.errors import UserError
from savage.resources import ROOT


def deck_file_in(folder: Path) -> Path | None:
    """The folder's barajas.xml, in any letter case."""
    return next((path for path in list_folder(folder) if path.name.lower() == DECK_FILE), None)


def folders_at_hand() -> list[Path]:
    """The current folder, and then the frozen executable's."""
    return [Path(), *([Path(sys.executable).parent] if getattr(sys, "frozen", False) else [])]


def deck_file_at_hand() -> Path | None:
    return next(filter(None, map(deck_file_in, folders_at_hand())), None)


def find_barajas(option: Path | None) -> Path:
    """The file named, or ./barajas.xml, or one beside the frozen executable, or the built-in."""
    if option is not None:
        return (deck_file_in(option) or option / DECK_FILE) if os.path.isdir(option) else option
    return deck_file_at_hand() or ROOT / DECK_FILE


def read_collection(path: Path, source: bytes | None = None) -> Collection:
    """Read a deck file, or `source` as if it were that file. DeckFileError has every mistake."""
    absolute = Path(os.path.abspath(path))
    report = Report(path, watched={absolute})
    if source is None:
        source = _read_source(path, report)
    if len(source) > MAX_FILE_BYTES:
        report.give_up(0, "file too big")
    root = parse(decode(source), report)
    if root.name != "barajas":
        report.give_up(root.line, "wrong root", tag=root.name)

    finder = Finder(absolute.parent, report)
    attributes = known_attributes(root, report)
    named, style = attributes.get("fuente"), read_font_style(attributes, FontStyle(), report)
    font = finder.font(named) if named and named.text.strip() else finder.default_font(root.line)
    heirs = inherit(_read_drafts(root, report), report)
    looks = find_looks(heirs, finder, style)
    if report.mistakes or font is None:
        raise report.error()
    entries = [DeckEntry(heir.deck, look) for heir, look in zip(heirs, looks, strict=True)]
    warnings = report.lines(report.warnings)
    watched = sorted(report.watched)
    return Collection(absolute, source, font, entries, warnings, watched, finder.places, style)


def watched_files(collection: Collection) -> list[Path]:
    """The files and folders whose change calls for another reading. Some may not exist yet."""
    return collection.watched


def find_deck(collection: Collection, name: str) -> int:
    """The place of the deck that a user names, in any letter case and with or without accents."""
    names = [entry.deck.name for entry in collection.entries]
    for index, known in enumerate(names):
        if fold(known) == fold(name):
            return index
    raise UserError(f"{message('unknown deck', deck=name)} {guess_or_list(name, names)}")


def _read_source(path: Path, report: Report) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except FileNotFoundError:
        names = [other.name for other in list_folder(path.parent) if ".xml" in other.name.lower()]
        report.give_up(0, "no file", guess(path.name, names))
    except OSError as error:
        report.give_up(0, "unreadable", name=path.name, cause=error.strerror)


def _read_drafts(root: Tag, report: Report) -> list[Draft]:
    tags = known_children(root, report)
    if not root.children:
        report.mistake(root.line, "no decks")
    drafts = [read_draft(tag, report) for tag in tags[: MAX_DECKS + 1]]
    if len(drafts) > MAX_DECKS:
        extra = drafts[-1]
        report.mistake(
            extra.line, "too many decks", deck=extra.name, count=len(drafts), most=MAX_DECKS
        )
    return drafts
