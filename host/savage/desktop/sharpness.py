"""How many lines the picture may have, for this machine to draw it smoothly."""

import statistics
from dataclasses import dataclass, field

from savage.ports.platform import SCREEN_HEIGHT

SLOW_SECONDS = 0.02  # longer than a driver may wait for a display of 60 Hz
FRAMES_JUDGED = 20


@dataclass(slots=True)
class Sharpness:
    lines: int
    fewest: int = SCREEN_HEIGHT
    _seconds: list[float] = field(default_factory=list)

    def lowered_by(self, seconds: float, lines: int) -> bool:
        """Told how long the driver took over a picture of `lines`. True if it must be smaller."""
        self._seconds.append(seconds)
        if len(self._seconds) < FRAMES_JUDGED:
            return False
        lowered = statistics.median(self._seconds) > SLOW_SECONDS and lines > self.fewest
        self._seconds.clear()
        if lowered:
            self.lines = max(self.fewest, lines * 2 // 3)
        return lowered
