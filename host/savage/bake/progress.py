"""The progress bar of baking and printing."""

import sys
from collections.abc import Iterable, Sequence
from typing import TypeVar

from tqdm import tqdm

from savage.language import say

Item = TypeVar("Item")


def drawing(items: Sequence[Item], unit: str, *, shown: bool) -> Iterable[Item]:
    """On stderr, and only if the work takes a while. A log gets fewer lines than a terminal."""
    pause = 0.1 if sys.stderr and sys.stderr.isatty() else 2
    label = say(es="Dibujando", en="Drawing")
    return tqdm(
        items, label, unit=f" {unit}", disable=not shown, delay=0.5, mininterval=pause, leave=False
    )
