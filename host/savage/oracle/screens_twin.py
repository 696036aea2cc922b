"""The C screens, given everything that the Python ones are given and checked on every frame."""

import subprocess
import tempfile
import threading
import zlib
from collections.abc import Sequence
from contextlib import suppress
from itertools import zip_longest
from pathlib import Path
from typing import Self

from savage.errors import UserError
from savage.oracle.c_twin import PATIENCE_SECONDS
from savage.oracle.native import HEADLESS, compile_program, engine_sources, ui_sources
from savage.oracle.screens_wire import ScreensOrder, frame_words, input_words
from savage.oracle.sofa import Sofa
from savage.oracle.wire import numbers_in, sized, words
from savage.ports.frame import Quad
from savage.ports.platform import Console, FileId

_HEAD = ("width", "volume", "rumble", "request", "typing", "the save's checksum", "number of cues")


class ScreensDifferError(UserError):
    """The C screens gave another frame, or none."""


def build_screens(*, sanitize: bool = False, ui: Sequence[Path] | None = None) -> Path:
    """Compile the twin, with the C screens or with other sources in their place."""
    own = [HEADLESS / name for name in ("wire.c", "memory_card.c", "screens.c")]
    return compile_program([*engine_sources(), *(ui or ui_sources()), *own], sanitize=sanitize)


def _first_difference(python: bytes, c: bytes) -> str:
    ours, theirs = numbers_in(python), numbers_in(c)
    place = next(n for n, pair in enumerate(zip_longest(ours, theirs)) if pair[0] != pair[1])
    quads_from = len(_HEAD) + ours[len(_HEAD) - 1]
    if place < quads_from:
        what = _HEAD[place] if place < len(_HEAD) else "a cue"
        return f"{what}: Python has {ours[place]}, C has {theirs[place]}"
    size = len(Quad._fields)
    number = (place - quads_from) // size
    quad = slice(quads_from + number * size, quads_from + (number + 1) * size)
    return f"quad {number} {Quad._fields}: Python has {ours[quad]}, C has {theirs[quad]}"


class TwinSofa(Sofa):
    """Raises ScreensDifferError at the first frame on which the two differ."""

    def __init__(self, program: Path, pack: bytes, console: Console) -> None:
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115 - closed on exit
        pipe = subprocess.PIPE
        self._process = subprocess.Popen([program], stdin=pipe, stdout=pipe, stderr=self._errors)
        self._builtin = b""
        self._files: dict[FileId, bytes | None] = {}
        self._save_checksum = 0
        self.frames = 0
        self._watched = -1
        self._finished = threading.Event()
        threading.Thread(target=self._watch_for_hang, daemon=True).start()
        try:
            super().__init__(pack, console)
        except BaseException:
            self.__exit__()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._finished.set()
        self._process.kill()
        with suppress(OSError):
            self._process.communicate()
        self._errors.close()

    def _watch_for_hang(self) -> None:
        while not self._finished.wait(PATIENCE_SECONDS):
            if self._watched == self.frames:
                self._process.kill()
            self._watched = self.frames

    def _send(self, order: ScreensOrder, data: bytes = b"") -> None:
        assert self._process.stdin
        with suppress(OSError):  # if it has died, the next read says why
            self._process.stdin.write(sized(words([order]) + data))
            self._process.stdin.flush()

    def _send_changes(self) -> bytes:
        """Pass on the files that were changed from outside. Gives the card's faults."""
        if self.pack is not self._builtin:
            self._builtin = self.pack
            self._send(ScreensOrder.BUILTIN, self.pack)
        for file in FileId:
            data = self.card.files.get(file)
            if data is not self._files.get(file):
                self._send(ScreensOrder.FILE, words([file, data is not None]) + (data or b""))
                self._note(file)
        return words([self.card.read_fault, self.card.write_fault])

    def _note(self, file: FileId) -> None:
        data = self._files[file] = self.card.files.get(file)
        if file == FileId.SAVE:
            self._save_checksum = zlib.crc32(data or b"") >> 1

    def _note_own_writes(self) -> None:
        if self.card.files.get(FileId.SAVE) is not self._files.get(FileId.SAVE):
            self._note(FileId.SAVE)

    def start(self) -> None:
        console = words([self.console.host, self.console.language, self.console.seed])
        self._send(ScreensOrder.POWER_ON, self._send_changes() + console)
        super().start()
        self._note_own_writes()

    def take_new_pack(self) -> None:
        self._send(ScreensOrder.RELOAD, self._send_changes())
        super().take_new_pack()
        self._note_own_writes()

    def step(self) -> None:
        assert self._process.stdout
        self._send(ScreensOrder.STEP, self._send_changes() + input_words(self.input))
        super().step()
        self._note_own_writes()
        ours = frame_words(self.app.frame, self._save_checksum)
        theirs = self._process.stdout.read(int.from_bytes(self._process.stdout.read(4), "big"))
        if theirs == ours:
            return
        where = f"frame {self.frames}, on the screen {self.screen.name}"
        if theirs:
            raise ScreensDifferError(f"At {where}, {_first_difference(ours, theirs)}.")
        self._process.wait()
        self._errors.seek(0)
        last_words = self._errors.read().decode(errors="replace")
        raise ScreensDifferError(f"At {where}, the C screens died or hung.\n{last_words}".strip())
