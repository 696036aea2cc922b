"""SD images made and read by dosfstools and mtools, which owe nothing to our FAT code."""

import io
import os
import re
import shutil
import struct
import subprocess
import tempfile
import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path
from uuid import UUID

import pytest

from savage.resources import ROOT

MIB = 1 << 20
# All that the standalone back end has between platform.h's files and sd.h.
FAT_SOURCES = [
    *(ROOT / "wii" / name for name in ("base/checksum.c", "base/text.c", "ports/findings.c")),
    ROOT / "wii/platform/standalone/files.c",
    *sorted(ROOT.glob("wii/platform/standalone/fat*.c")),
    *sorted(ROOT.glob("wii/platform/card/*.c")),
]
APP = "apps/unosavage"
EFI_SYSTEM = "C12A7328-F81F-11D2-BA4B-00A0C93EC93B"
BASIC_DATA = "EBD0A0A2-B9E5-4433-87C0-68B6B72699C7"

# All that fsck.fat may say after a power cut: none of it names a file other than the save.
# Truncating the save could still free clusters of another file, so see files_once_repaired too.
HARMLESS = re.compile(
    r"FATs differ but appear to be intact\.|Using first FAT\."
    r"|Reclaimed \d+ unused clusters? \(\d+ bytes\)\."
    r"|Free cluster summary wrong .*|Auto-correcting\.|Leaving filesystem unchanged\."
    rf"|(?i:/{APP}/unosavage.sav)|File size is \d+ bytes, cluster chain length is > \d+ bytes\."
    r"|Truncating file to \d+ bytes\."
)


def run_tool(name, *arguments, ok=(0,)):
    program = shutil.which(name, path=os.pathsep.join([*os.get_exec_path(), "/usr/sbin", "/sbin"]))
    if program is None:
        pytest.skip(f"{name} is not installed (Debian: mtools and dosfstools)")
    environment = os.environ | {"LC_ALL": "C.UTF-8", "MTOOLS_SKIP_CHECK": "1"}
    command = [program, *map(str, arguments)]
    result = subprocess.run(command, env=environment, capture_output=True)
    assert result.returncode in ok, (command, result.stdout, result.stderr)
    return result.stdout


@dataclass
class Card:
    path: Path
    start: int = 0  # of the volume, in sectors

    def tool(self, name, *arguments):
        return run_tool(name, "-i", f"{self.path}@@{self.start * 512}", *arguments)

    def put(self, files):
        with tempfile.TemporaryDirectory() as folder:
            for name, content in files.items():
                Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
                Path(folder, name).write_bytes(content)
            for top in sorted(Path(folder).iterdir()):
                self.tool("mcopy", "-s", "-o", top, "::/")

    def get(self, name):
        return self.tool("mcopy", f"::/{name}", "-")

    def fill(self, leave=0):
        """Leave only this many bytes free."""
        free = self.tool("mdir", "::/").decode().split("bytes free")[0].splitlines()[-1]
        self.put({"filler": bytes(int(free.replace(" ", "")) - leave)})

    def write_sector(self, number, content):
        with self.path.open("r+b") as image:
            image.seek(number * 512)
            image.write(content)

    def files(self):
        with tempfile.TemporaryDirectory() as folder:
            self.tool("mcopy", "-s", "::/*", folder)
            found = (path for path in Path(folder).rglob("*") if path.is_file())
            return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}

    def files_once_repaired(self):
        """What a disk check would leave, less the files that it makes of lost clusters."""
        with tempfile.NamedTemporaryFile() as copy:
            shutil.copyfile(self.path, copy.name)
            run_tool("fsck.fat", "-a", copy.name, ok=(0, 1))
            repaired = Card(Path(copy.name))
            assert repaired.check() == []
            return {name: data for name, data in repaired.files().items() if name[-4:] != ".REC"}

    def check(self):
        """What fsck.fat finds wrong, line by line. It cannot start at an offset."""
        with tempfile.NamedTemporaryFile() as volume:
            if self.start:
                volume.write(self.path.read_bytes()[self.start * 512 :])
                volume.flush()
            report = run_tool("fsck.fat", "-n", volume.name if self.start else self.path, ok=(0, 1))
        return [line.strip() for line in report.decode().splitlines()[1:-1] if line.strip()]


def _mbr(kind, start, sectors):
    return struct.pack("<446x4xB3xII48xH", kind, start, sectors, 0xAA55)


def _gpt(sectors):
    """As macOS lays a disk out: an EFI system partition comes before the user's."""
    parts = [(EFI_SYSTEM, 40, 2047), (BASIC_DATA, 2048, sectors - 1)]
    entries = b"".join(
        struct.pack("<16s16sQQ80x", UUID(kind).bytes_le, bytes([start % 251] * 16), start, end)
        for kind, start, end in parts
    ).ljust(128 * 128, b"\0")
    fields = (1, sectors - 1, 34, sectors - 1, b"d" * 16, 2, 128, 128, zlib.crc32(entries))
    header = bytearray(struct.pack("<8sII8xQQQQ16sQIII", b"EFI PART", 0x10000, 92, *fields))
    struct.pack_into("<I", header, 16, zlib.crc32(header))
    return _mbr(0xEE, 1, sectors - 1) + header.ljust(512, b"\0") + entries


def _partition(path, partitioned, kind, mib):
    card = Card(path, 2048 if partitioned else 0)
    with path.open("wb") as image:
        image.truncate(mib * MIB)
        if partitioned == "gpt":
            image.write(_gpt(mib * 2048))
        elif partitioned:
            image.write(_mbr(kind, card.start, mib * 2048 - card.start))
    if partitioned == "gpt":
        run_tool("mkfs.fat", "--invariant", "--offset", 40, path, 1000)
    return card


def make_card(path, files, *, fat=16, partitioned=False, mib=64, cluster=None):
    """`partitioned` is True for an MBR, or "gpt". `cluster` is in sectors."""
    card = _partition(path, partitioned, 0x0C if fat == 32 else 0x06, mib)
    options = ["-s", cluster] if cluster else []
    run_tool("mkfs.fat", "-F", fat, "--invariant", "--offset", card.start, *options, path)
    card.put(files)
    return card


def make_foreign_card(path, name, *, partitioned=False):
    """A card with only the boot sector of a volume in the format `name`: EXFAT or NTFS."""
    card = _partition(path, partitioned, 0x07, 16)
    with path.open("r+b") as image:
        image.seek(card.start * 512)
        start = b"\xeb\x76\x90" + name.encode().ljust(8)
        image.write(start.ljust(120, b"\0").ljust(510, b"\xf4") + b"\x55\xaa")
    return card


def unzip_onto(card, archive):
    """What the README tells a player to do with the zip, given as bytes."""
    with zipfile.ZipFile(io.BytesIO(archive)) as zipped:
        card.put({name: zipped.read(name) for name in zipped.namelist()})
