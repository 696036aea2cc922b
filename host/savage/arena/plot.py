"""The balance report as one picture."""

from collections import Counter
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from savage.arena.report import Shares, heading, tables
from savage.arena.tally import Tally, interval
from savage.language import say

_MARGIN, _PANEL, _ROW, _TITLE = 40, 620, 34, 52
_LABELS, _FIGURES = 160, 80  # the columns on either side of a bar
_HISTOGRAM, _BINS = 230, 30
_INK, _GREY, _BAR, _TRACK = "#1d2433", "#697386", "#4a90e2", "#eef1f6"


def save_plot(tally: Tally, path: Path, font_file: Path) -> None:
    """The wins and the round length on the left; how rounds end on the right."""
    wins, *others = tables(tally)
    left = _height(wins) + _TITLE + _HISTOGRAM + 2 * _ROW
    height = 110 + max(left + _height(others[0]), sum(map(_height, others[1:])))
    image = Image.new("RGB", (2 * _PANEL + 3 * _MARGIN, height), "white")
    draw = ImageDraw.Draw(image)
    draw.font = ImageFont.truetype(font_file, 20)
    draw.text((_MARGIN, 30), heading(tally), _INK, _sized(draw, 34))
    _draw_shares(draw, wins, _MARGIN, 100)
    _draw_lengths(draw, tally, _MARGIN, 100 + _height(wins))
    _draw_shares(draw, others[0], _MARGIN, 100 + left)
    top = 100
    for table in others[1:]:
        _draw_shares(draw, table, _PANEL + 2 * _MARGIN, top)
        top += _height(table)
    image.save(path)


def _sized(draw: ImageDraw.ImageDraw, size: int) -> ImageFont.FreeTypeFont:
    assert isinstance(draw.font, ImageFont.FreeTypeFont)
    return draw.font.font_variant(size=size)


def _height(table: Shares) -> int:
    return _TITLE + _ROW * (len(table.counts) + 1)


def _draw_shares(draw: ImageDraw.ImageDraw, table: Shares, x: int, y: int) -> None:
    """A bar for each count, with its 95% interval as a whisker."""
    draw.text((x, y), table.title, _INK, _sized(draw, 26))
    start, width, font = x + _LABELS, _PANEL - _LABELS - _FIGURES, _sized(draw, 20)
    for row, (label, count) in enumerate(table.counts):
        middle = y + _TITLE + row * _ROW + 12
        share = count / table.total
        low, high = (start + width * end for end in interval(count, table.total))
        draw.text((start - 12, middle), label, _INK, font, "rm")
        draw.rectangle((start, middle - 12, start + width, middle + 12), _TRACK)
        draw.rectangle((start, middle - 12, start + width * share, middle + 12), _BAR)
        draw.line((low, middle, high, middle), _INK, 2)
        for end in (low, high):
            draw.line((end, middle - 6, end, middle + 6), _INK, 2)
        draw.text((x + _PANEL, middle), f"{share:.1%}", _INK, font, "rm")


def _draw_lengths(draw: ImageDraw.ImageDraw, tally: Tally, x: int, y: int) -> None:
    """A histogram. The last bar also holds the rare rounds that are longer still."""
    draw.text((x, y), say(es="Jugadas por ronda", en="Moves a round"), _INK, _sized(draw, 26))
    step = tally.length_at(99) // _BINS + 1
    bins: Counter[int] = Counter()
    for length, rounds in tally.lengths.items():
        bins[min(length // step, _BINS - 1)] += rounds
    floor, width = y + _TITLE + _HISTOGRAM, _PANEL / _BINS
    for place, rounds in bins.items():
        top = floor - _HISTOGRAM * rounds / max(bins.values())
        draw.rectangle((x + place * width, top, x + (place + 1) * width - 3, floor), _BAR)
    draw.line((x, floor, x + _PANEL, floor), _GREY, 2)
    for place in range(0, _BINS, 5):
        draw.text((x + place * width, floor + 8), str(place * step), _GREY, _sized(draw, 18), "ma")
