"""Which parts of the picture differ between one draw list and the next."""

import re

from pygame import Rect

from savage.ports.frame import Quad

# The grid of tiles that are painted or left alone.
COLUMNS = 60
ROWS = 30
_RUN = re.compile("1+(?:01+)*")  # to skip a single tile would cost more than to paint it


def changed_quads(before: list[Quad], after: list[Quad]) -> set[Quad]:
    """Quads outside of which both lists give the same pixels: new, gone or out of order."""
    changed = set(before).symmetric_difference(after)
    kept_before = [quad for quad in before if quad not in changed]
    kept_after = [quad for quad in after if quad not in changed]
    if kept_before != kept_after:
        shorter = min(len(kept_before), len(kept_after))
        start = end = 0
        while start < shorter and kept_before[start] == kept_after[start]:
            start += 1
        while start + end < shorter and kept_before[-1 - end] == kept_after[-1 - end]:
            end += 1
        changed.update(kept_before[start : len(kept_before) - end])
        changed.update(kept_after[start : len(kept_after) - end])
    return changed


def cover(boxes: list[Rect], whole: Rect) -> list[Rect]:
    """Rectangles within `whole` that cover `boxes` closely and do not overlap."""
    width, height = -(-whole.width // COLUMNS), -(-whole.height // ROWS)
    rows = [0] * ROWS  # a bit for each tile
    for box in boxes:
        if box := box.clip(whole):
            bits = (2 << (box.right - 1) // width) - (1 << box.left // width)
            for row in range(box.top // height, (box.bottom - 1) // height + 1):
                rows[row] |= bits
    areas: list[Rect] = []
    above: dict[tuple[int, int], Rect] = {}
    for row, bits in enumerate(rows):
        runs = {}
        for run in _RUN.finditer(f"{bits:b}"[::-1]):
            first, end = run.span()
            if (area := above.get((first, end))) is None:
                area = Rect(first * width, row * height, (end - first) * width, 0)
                areas.append(area)
            area.height += height
            runs[first, end] = area
        above = runs
    return [area.clip(whole) for area in areas]
