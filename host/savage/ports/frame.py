"""What the screens produce each frame: a draw list and sound cues."""

from dataclasses import dataclass, field
from typing import NamedTuple

from savage.base.media import MAX_VOLUME
from savage.ports.platform import NARROW_WIDTH, Request

MAX_QUADS = 2048
MAX_CUES = 8
SUBPIXELS = 4  # quads are placed in quarters of a pixel


class Quad(NamedTuple):
    """A sprite stretched over a rectangle, multiplied by a tint and blended over what is there.

    A renderer rounds each of the four edges to its nearest pixel, so neighbours never leave a gap.
    """

    sprite: int
    x: int
    y: int
    width: int
    height: int
    rgb: int  # 0xRRGGBB
    alpha: int  # 0 to 255


@dataclass(slots=True)
class Frame:
    width: int = NARROW_WIDTH  # of the space that the quads are in, in pixels
    quads: list[Quad] = field(default_factory=list)  # back to front; together they cover it
    cues: list[int] = field(default_factory=list)  # sounds to start
    volume: int = MAX_VOLUME
    music: int = 0  # the tune to play, or NONE
    music_volume: int = 0
    rumble: int = 0  # a bit for each pad that should tick
    request: Request = Request.NOTHING
    typing: bool = False  # a keyboard should send letters, not buttons
