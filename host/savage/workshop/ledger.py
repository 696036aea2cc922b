"""Which files of an app folder are copies that nobody has edited, and where each came from."""

import hashlib
import json
from pathlib import Path

from savage.workshop.atomic import Content, content_bytes

LEDGER = ".savage-copies.json"
UNKNOWN = "unknown"  # the origin of what a ledger of version 1 lists


def digest(content: Content) -> str:
    return hashlib.sha256(content_bytes(content)).hexdigest()


def json_bytes(value: object) -> bytes:
    return json.dumps(value, indent=0, sort_keys=True).encode()


def read_names(path: Path) -> dict[str, object]:
    """A JSON object whose keys are paths inside its folder. Empty if it is missing or damaged."""
    try:
        entries = json.loads(path.read_bytes()).items()
    except (OSError, ValueError, AttributeError):
        return {}
    return {n: value for n, value in entries if not Path(n).anchor and ".." not in Path(n).parts}


class Ledger:
    """For each name, the origin of each checksum that its file may have.

    There are two checksums while a file is being replaced, so that a run may be cut short.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.entries: dict[str, dict[str, str]] = {
            name: dict(value) if isinstance(value, dict) else {str(value): UNKNOWN}
            for name, value in read_names(folder / LEDGER).items()
        }
        self._spellings = {name.lower(): name for name in self.entries}  # as a card finds them

    def origins(self, name: str) -> dict[str, str]:
        return self.entries.get(name) or self.entries.get(self._spellings.get(name.lower(), ""), {})

    def origin(self, name: str) -> str | None:
        """Where the file came from, or None if somebody wrote or edited it here."""
        origins, path = self.origins(name), self.folder / name
        return origins.get(digest(path)) if origins and path.is_file() else None
