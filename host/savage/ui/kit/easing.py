"""Easing, in integer arithmetic that C repeats exactly."""

from savage.assets import L
from savage.base.numbers import clamp

FULL = 256  # the end of an animation, and full size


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


def pop(age: int) -> int:
    """A size that springs from nothing to a little over FULL, and settles."""
    peak = L.POP_TIME * 2 // 3
    if age < peak:
        return ease(age, peak) * 6 // 5
    return blend(FULL * 6 // 5, FULL, progress(age - peak, L.POP_TIME - peak))


def sine(angle: int) -> int:
    """Near enough the sine, from -FULL to FULL, where FULL is also a full turn."""
    half = FULL // 2
    along = angle % half
    height = along * (half - along) * 16 // FULL
    return height if angle % FULL < half else -height


def pulse(clock: int, period: int, low: int, high: int) -> int:
    """A value that swings between `low` and `high`."""
    return blend(low, high, (sine(clock % period * FULL // period) + FULL) // 2)
