"""Small sums on integers."""

NONE = -1  # in place of an index: no card, colour, seat or place


def clamp(value: int, low: int, high: int) -> int:
    return max(low, min(value, high))


def cycle(value: int, step: int, count: int) -> int:
    """One step forwards or back round `count` values."""
    return (value + step + count) % count
