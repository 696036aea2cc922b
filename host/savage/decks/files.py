"""Finds the files that a deck file names, however their paths were typed."""

import os
import posixpath
import re
from collections.abc import Callable
from pathlib import Path

from savage.decks import media
from savage.decks.decoding import decode
from savage.decks.document import Attribute
from savage.decks.messages import message
from savage.decks.model import DEFAULT_FONT, MAX_FONT_BYTES, MAX_PICTURE_SIDE, OUTSIDE_FOLDER
from savage.decks.report import Report
from savage.decks.spelling import fold, nearest
from savage.resources import ROOT

EXAMPLES = ROOT / "assets" / "ejemplos"


def list_folder(folder: Path) -> list[Path]:
    """What a folder holds, in an order that is the same everywhere, without hidden files."""
    try:
        return [folder / name for name in sorted(os.listdir(folder)) if not name.startswith(".")]
    except OSError:
        return []


def readable(name: str) -> str:
    """A file's name as text, even if an old zip left it in Latin-1."""
    return decode(os.fsencode(name)) if re.search("[\udc80-\udcff]", name) else name


def _outside_name(written: str) -> str | None:
    """Where a copy belongs, if the path does not stay within the deck file's folder."""
    path = posixpath.normpath(written)
    if not re.match(r"/|\.\.(/|$)|[A-Za-z]:", path):
        return None
    steps = ("_" if step == ".." else step.replace(":", "") for step in path.split("/") if step)
    return "/".join([OUTSIDE_FOLDER, *steps])


def written_path(attribute: Attribute) -> str:
    """Backslashes are slashes, and the quotes of Explorer's "Copy as path" are dropped."""
    parts = attribute.text.strip().strip('"').replace("\\", "/").split("/")
    return "/".join(part.strip() for part in parts)


class Finder:
    """Each method gives an absolute path, or reports why it cannot and gives None."""

    def __init__(self, home: Path, report: Report) -> None:
        self.home = home  # the deck file's folder
        self.report = report
        self.places: dict[Path, set[str]] = {}  # as in Collection

    def shown(self, path: Path) -> str:
        short = path.relative_to(self.home) if path.is_relative_to(self.home) else path
        return readable(short.as_posix())

    def folder(self, attribute: Attribute) -> Path | None:
        path = self._existing(attribute, ())
        if path and not path.is_dir():
            self.report.mistake(attribute.line, "not a folder", name=self.shown(path))
            return None
        return path

    def picture(self, attribute: Attribute) -> Path | None:
        path = self._existing(attribute, media.PICTURE_SUFFIXES)
        return path and self.sound_picture(path, attribute.line)

    def sound_picture(self, path: Path, line: int, *, strictly: bool = True) -> Path | None:
        """If not `strictly`, a fault is only a warning."""
        tell = self.report.mistake if strictly else self.report.warn
        if not self._sound(path, line, media.picture_fault, MAX_PICTURE_SIDE, tell):
            return None
        if media.picture_facts(path).has_links:
            self.report.warn(line, "linked picture", name=self.shown(path))
        return path

    def font(self, attribute: Attribute) -> Path | None:
        if fold(written_path(attribute)) == fold(DEFAULT_FONT):
            return self.default_font(attribute.line)
        path = self._existing(attribute, media.FONT_SUFFIXES)
        return path and self._sound_font(path, attribute.line)

    def default_font(self, line: int) -> Path | None:
        """The usual file in fonts/, or the font put there in its place, or the built-in one."""
        path = self._locate(DEFAULT_FONT)
        if not os.path.exists(path):
            folder = self._locate(os.path.dirname(DEFAULT_FONT))
            fonts = [f for f in list_folder(folder) if f.suffix.lower() in media.FONT_SUFFIXES]
            own = [f for f in fonts if not (EXAMPLES / "fonts" / f.name).exists()] or fonts
            path = own[0] if len(own) == 1 else ROOT / DEFAULT_FONT
            if fonts:
                self.report.warn(line, "other font", name=DEFAULT_FONT, other=self.shown(path))
        if path.is_relative_to(self.home):
            self.places.setdefault(path, set()).add(self.shown(path))
        return self._sound_font(path, line)

    def _sound_font(self, path: Path, line: int) -> Path | None:
        return self._sound(path, line, media.font_fault, MAX_FONT_BYTES >> 20, self.report.mistake)

    def _sound(
        self,
        path: Path,
        line: int,
        fault_of: Callable[[Path], str | None],
        most: int,
        tell: Callable[..., None],
    ) -> Path | None:
        self.report.watched.add(path)
        try:
            fault = fault_of(path) if path.is_file() else "not a file"
        except OSError as error:
            tell(line, "unreadable", name=self.shown(path), cause=error.strerror)
            return None
        if fault:
            tell(line, fault, name=self.shown(path), most=most)
        return None if fault else path

    def _locate(self, written: str) -> Path:
        """Follow a path as Windows would, in any letter case, up to its first missing step."""
        whole = Path(os.path.normpath(self.home / written))
        path = Path(whole.anchor)
        for step in whole.parts[1:]:
            if not os.path.exists(path / step):
                alike = [p for p in list_folder(path) if fold(readable(p.name)) == fold(step)]
                if not alike:
                    path /= step
                    self.report.watched.add(path.parent)
                    break
                step = alike[0].name
            path /= step
        self.report.watched.add(path)
        return path

    def _existing(self, attribute: Attribute, suffixes: tuple[str, ...]) -> Path | None:
        """Only a folder, or a file with one of `suffixes`, is suggested for what is missing."""
        written = written_path(attribute)
        outside = _outside_name(written)
        for way in filter(None, (outside, written or ".")):  # a copy that travelled with it first
            path = self._locate(way)
            if os.path.exists(path):
                self.places.setdefault(path, set()).add(outside or self.shown(path))
                return path
        hint = ""
        others = [p for p in list_folder(path.parent) if p.suffix.lower() in suffixes or p.is_dir()]
        if near := nearest(path.name, (other.name for other in others)):
            rest = Path(os.path.normpath(self.home / written)).parts[len(path.parts) :]
            hint = message("did you mean", word=self.shown(path.parent.joinpath(near, *rest)))
        self.report.mistake(attribute.line, "missing file", hint, name=written)
        return None
