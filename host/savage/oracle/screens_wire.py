"""What passes between the oracle and the C screens: see wii/platform/headless/screens.c."""

from enum import IntEnum
from itertools import chain

from savage.oracle.wire import words
from savage.ports.frame import Frame
from savage.ports.platform import Input


class ScreensOrder(IntEnum):
    BUILTIN = 0  # the pack that the program carries
    FILE = 1  # which one, whether it exists, and its bytes
    POWER_ON = 2  # the console, and the card's faults
    RELOAD = 3
    STEP = 4  # the card's faults and the input; answered with a frame


def input_words(given: Input) -> bytes:
    pads = ((pad.kind, pad.buttons, pad.pointing, pad.x, pad.y) for pad in given.pads)
    findings = ((health, *detail.encode(), 0) for health, detail in given.findings)
    return words([given.elapsed, given.width, given.typed, given.request, *chain(*pads, *findings)])


def frame_words(frame: Frame, save_checksum: int) -> bytes:
    head = (frame.width, frame.volume, frame.rumble, frame.request, frame.typing, save_checksum)
    return words([*head, len(frame.cues), *frame.cues, *chain(*frame.quads)])
