"""What a console says of its own parts, for someone who must tell why it fails."""

from enum import IntEnum
from typing import NamedTuple

FINDING_BYTES = 96


class Part(IntEnum):
    BUILD = 0
    VIDEO = 1
    CARD = 2
    SAVE = 3
    BLUETOOTH = 4
    REMOTES = 5
    NETWORK = 6
    FAULT = 7


class Health(IntEnum):
    IDLE = 0  # not there, or not in use, and no harm in that
    GOOD = 1
    WAITING = 2
    BAD = 3


class Finding(NamedTuple):
    health: Health = Health.IDLE
    detail: str = ""  # names and codes for a developer, the same in any language
