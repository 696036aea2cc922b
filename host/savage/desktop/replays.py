"""Writes a round as a replay file."""

import itertools
from datetime import datetime
from pathlib import Path
from typing import Any

from savage.formats.replay import replay_text


def write_replay(folder: Path, replay: dict[str, Any]) -> Path:
    """Under a name that no file has yet."""
    folder.mkdir(parents=True, exist_ok=True)
    text = replay_text(replay)
    stem = f"{datetime.now():%Y-%m-%d-%H%M%S}"
    numbers = itertools.count(2)
    path = folder / f"{stem}.json"
    while True:
        try:
            with path.open("x", encoding="utf-8") as stream:
                stream.write(text)
        except FileExistsError:
            path = folder / f"{stem}-{next(numbers)}.json"
        else:
            return path
