"""Rectangles and easing, in integer arithmetic that C repeats exactly."""

from typing import NamedTuple

from savage.base.numbers import clamp
from savage.ui.ids import FULL


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int


def blend(start: int, end: int, part: int) -> int:
    """The value `part` out of FULL of the way from `start` to `end`."""
    if end < start:
        return start - (start - end) * part // FULL
    return start + (end - start) * part // FULL


def progress(age: int, length: int) -> int:
    """How much of `length` has gone by, out of FULL."""
    return clamp(age, 0, length) * FULL // length


def ease(age: int, length: int) -> int:
    """Like `progress`, but quick at first and gentle at the end."""
    left = FULL - progress(age, length)
    return FULL - left * left * left // (FULL * FULL)


def pop(age: int, length: int) -> int:
    """A size that springs from nothing to a little over FULL, and settles."""
    peak = length * 2 // 3
    if age < peak:
        return ease(age, peak) * 6 // 5
    return blend(FULL * 6 // 5, FULL, progress(age - peak, length - peak))


def sine(angle: int) -> int:
    """Near enough the sine, from -FULL to FULL, where FULL is also a full turn."""
    half = FULL // 2
    along = angle % half
    height = along * (half - along) * 16 // FULL
    return height if angle % FULL < half else -height


def pulse(clock: int, period: int, low: int, high: int) -> int:
    """A value that swings between `low` and `high`."""
    return blend(low, high, (sine(clock % period * FULL // period) + FULL) // 2)


def around(x: int, y: int, width: int, height: int) -> Rect:
    """The rectangle of this size with its middle at a point."""
    return Rect(x - width // 2, y - height // 2, width, height)


def middle_x(box: Rect) -> int:
    return box.x + box.width // 2


def middle_y(box: Rect) -> int:
    return box.y + box.height // 2


def centered(box: Rect, width: int, height: int) -> Rect:
    return around(middle_x(box), middle_y(box), width, height)


def grown(box: Rect, margin: int) -> Rect:
    return Rect(box.x - margin, box.y - margin, box.width + 2 * margin, box.height + 2 * margin)


def narrowed(box: Rect, left: int, right: int) -> Rect:
    return Rect(box.x + left, box.y, box.width - left - right, box.height)


def strip(box: Rect, top: int, height: int) -> Rect:
    """A band across `box`, starting `top` below its upper edge."""
    return Rect(box.x, box.y + top, box.width, height)


def cell(box: Rect, place: int, count: int, gap: int) -> Rect:
    """One of `count` equal parts of `box`, side by side."""
    width = (box.width - gap * (count - 1)) // count
    return Rect(box.x + place * (box.width + gap) // count, box.y, width, box.height)


def scaled(box: Rect, size: int) -> Rect:
    """`box` at `size` out of FULL, about its middle."""
    return centered(box, box.width * size // FULL, box.height * size // FULL)


def between(start: Rect, end: Rect, part: int) -> Rect:
    return Rect(
        blend(start.x, end.x, part),
        blend(start.y, end.y, part),
        blend(start.width, end.width, part),
        blend(start.height, end.height, part),
    )


def orbit(box: Rect, angle: int, radius: int) -> Rect:
    """`box` moved `radius` away: straight up at angle 0, then clockwise."""
    x = blend(box.x - radius, box.x + radius, (FULL + sine(angle)) // 2)
    y = blend(box.y + radius, box.y - radius, (FULL + sine(angle + FULL // 4)) // 2)
    return Rect(x, y, box.width, box.height)


def contains(box: Rect, x: int, y: int) -> bool:
    return box.x <= x < box.x + box.width and box.y <= y < box.y + box.height
