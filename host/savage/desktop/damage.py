"""Which parts of the picture differ between one draw list and the next."""

from pygame import Rect

from savage.ui.frame import Quad

MOST_BOXES = 12  # with more, going through the quads for each costs more than it saves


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


def merge_boxes(boxes: list[Rect], margin: int) -> list[Rect]:
    """A few rectangles that cover `boxes` and do not overlap. Those within `margin` are joined."""
    merged: list[Rect] = []
    for box in boxes:
        while (near := box.inflate(margin, margin).collidelist(merged)) >= 0:
            box = box.union(merged.pop(near))
        merged.append(box)
    return merged if len(merged) <= MOST_BOXES else [merged[0].unionall(merged[1:])]
