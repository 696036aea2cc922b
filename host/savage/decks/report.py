"""The mistakes and warnings of one reading, gathered so that all are shown at once."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NoReturn

from savage.decks.messages import message
from savage.decks.spelling import nearest
from savage.errors import UserError

MOST_NOTES = 200


@dataclass(frozen=True, order=True, slots=True)
class Note:
    """A mistake or a warning. Line 0 is the file as a whole."""

    line: int
    text: str


class DeckFileError(UserError):
    """Every mistake of a deck file. Saving one of the `watched` files may put it right."""

    def __init__(self, text: str, mistakes: list[Note], watched: list[Path]) -> None:
        super().__init__(text)
        self.mistakes = mistakes
        self.watched = watched


def guess(text: str, words: Iterable[str]) -> str:
    """A "did you mean" if one of the words is close, otherwise nothing."""
    word = nearest(text, words)
    return message("did you mean", word=word) if word else ""


def guess_or_list(text: str, words: Collection[str]) -> str:
    """A "did you mean" if one of the words is close, otherwise all of them."""
    return guess(text, words) or message("choices", words=", ".join(words))


@dataclass(slots=True)
class Report:
    """`key` names one of MESSAGES, `values` fill it in, and `hint` follows it."""

    path: Path
    mistakes: list[Note] = field(default_factory=list)
    warnings: set[Note] = field(default_factory=set)
    watched: set[Path] = field(default_factory=set)  # every path that was looked at

    def mistake(self, line: int, key: str, hint: str = "", **values: object) -> None:
        if len(self.mistakes) >= MOST_NOTES:
            raise self.error(message("too many mistakes"))
        self.mistakes.append(Note(line, f"{message(key, **values)} {hint}".rstrip()))

    def warn(self, line: int, key: str, hint: str = "", **values: object) -> None:
        if len(self.warnings) < MOST_NOTES:
            text = f"{message('warning')} {message(key, **values)} {hint}"
            self.warnings.add(Note(line, text.rstrip()))

    def give_up(self, line: int, key: str, hint: str = "", **values: object) -> NoReturn:
        """Report a mistake that leaves nothing more to read."""
        self.mistake(line, key, hint, **values)
        raise self.error() from None

    def error(self, last_line: str = "") -> DeckFileError:
        mistakes = sorted(set(self.mistakes))
        count = len(mistakes)
        total = message("one mistake") if count == 1 else message("mistakes", count=count)
        lines = [*self.lines(mistakes), *self.lines(self.warnings), last_line or total]
        return DeckFileError("\n".join(lines), mistakes, sorted(self.watched))

    def lines(self, notes: Iterable[Note]) -> list[str]:
        """The notes as `file:line: text`, which editors can jump to."""
        return [
            f"{self.path}:{note.line}: {note.text}" if note.line else f"{self.path}: {note.text}"
            for note in sorted(notes)
        ]
