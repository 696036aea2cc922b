"""Writes a round as a replay file."""

import itertools
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from savage.formats.replay import replay_text


def write_replay(folder: Path, replay: dict[str, Any]) -> Path:
    """Under a name that no file has yet."""
    folder.mkdir(parents=True, exist_ok=True)
    text = replay_text(replay)
    stem = f"{datetime.now():%Y-%m-%d-%H%M%S}"
    path, numbers = folder / f"{stem}.json", itertools.count(2)
    while True:
        with suppress(FileExistsError), path.open("x", encoding="utf-8") as stream:
            stream.write(text)
            return path
        path = folder / f"{stem}-{next(numbers)}.json"
