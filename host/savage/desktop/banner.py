"""The strip under the game that lists the deck file's mistakes and warnings."""

import functools

import pygame
from pygame import Rect, Surface

from savage.language import say

MISTAKE = (0xB3, 0x1B, 0x1B)
WARNING = (0x8A, 0x5A, 0x00)
PAPER = (0x1C, 0x1A, 0x22)
INK = (0xFF, 0xFF, 0xFF)
MOST_OF_WINDOW = 0.4


@functools.cache
def plain_font(size: int) -> pygame.font.Font:
    """pygame's own font: the game's may be the very file that is broken."""
    pygame.font.init()
    return pygame.font.Font(None, size)


class Banner:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self.broken = False
        self.folded = False
        self.box = Rect(0, 0, 0, 0)
        self._scroll = 0  # in rows
        self._rows: list[str] = []
        self._size = 24

    def tell(self, lines: list[str], broken: bool) -> None:
        if (lines, broken) != (self.lines, self.broken):
            self.lines, self.broken, self.folded, self._scroll = lines, broken, False, 0

    def scroll(self, rows: int) -> None:
        self._scroll = max(0, min(self._scroll + rows, len(self._rows) - self._room()))

    def lay_out(self, window: Rect) -> None:
        """Take the bottom of the window: as much as the lines need, within a limit."""
        self._size = max(22, min(window.height // 27, window.width // 36))
        font = plain_font(self._size)
        width = window.width - self._size
        self._rows = [row for line in self.lines for row in wrap(line, font, width)]
        most = max(0, int(window.height * MOST_OF_WINDOW) // self._size - 2)
        shown = 0 if self.folded else min(len(self._rows), most)
        height = self._head() + (shown * self._size + self._size // 2 if shown else 0)
        height = height if self.lines else 0
        self.box = Rect(0, window.height - height, window.width, height)
        self.scroll(0)

    def draw(self, screen: Surface) -> None:
        """On a surface of the box's size."""
        font, margin = plain_font(self._size), self._size // 2
        head = Rect(0, 0, self.box.width, self._head())
        screen.fill(PAPER)
        screen.fill(MISTAKE if self.broken else WARNING, head)
        hint = font.render(self._hint(), True, INK)
        place = screen.blit(hint, hint.get_rect(midright=(head.right - margin, head.centery)))
        titles = [font.render(title, True, INK) for title in self._titles()]
        title = next((one for one in titles if one.width + 2 * margin < place.left), titles[-1])
        screen.blit(title, title.get_rect(midleft=(margin, head.centery)))
        for number, row in enumerate(self._rows[self._scroll :][: self._room()]):
            top = head.bottom + self._size // 3 + number * self._size
            screen.blit(font.render(row, True, INK), (margin, top))

    def _head(self) -> int:
        return self._size * 5 // 4

    def _room(self) -> int:
        return max(0, (self.box.height - self._head()) // self._size)

    def _titles(self) -> list[str]:
        """The first that fits is shown."""
        if not self.broken:
            return [say(es="Avisos", en="Warnings")]
        return [
            say(
                es="Hay errores: siguen las últimas barajas buenas",
                en="There are mistakes: the last good decks stay",
            ),
            say(es="Errores", en="Mistakes"),
        ]

    def _hint(self) -> str:
        if self.folded:
            return say(es="Clic o F1: mostrar", en="Click or F1: show")
        if len(self._rows) > self._room():
            return say(
                es="Rueda o AvPág: más  ·  F1: ocultar", en="Wheel or PgDn: more  ·  F1: hide"
            )
        return say(es="Clic o F1: ocultar", en="Click or F1: hide")


def wrap(line: str, font: pygame.font.Font, width: int) -> list[str]:
    """Break at spaces, or anywhere in a word that is too long. Later rows are indented."""
    indent = "    "
    rows = []
    line = "".join(letter if letter.isprintable() else "?" for letter in line[:600])
    # However narrow the window, a row takes a letter more than the indent.
    while len(line) > len(indent) + 1 and font.size(line)[0] > width:
        end = len(line) * max(width, 0) // max(font.size(line)[0], 1)
        while end > 0 and font.size(line[:end])[0] > width:
            end -= 1
        space = line.rfind(" ", len(indent), end + 1)
        end = space if space > len(indent) else max(end, len(indent) + 1)
        rows.append(line[:end])
        line = indent + line[end:].lstrip()
    return [*rows, line]
