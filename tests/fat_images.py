"""SD images made and read by dosfstools and mtools, which owe nothing to our FAT code."""

import os
import shutil
import struct
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

import pytest

MIB = 1 << 20
APP = "apps/unosavage"


def run_tool(name, *arguments):
    program = shutil.which(name, path=os.pathsep.join([*os.get_exec_path(), "/usr/sbin", "/sbin"]))
    if program is None:
        pytest.skip(f"{name} is not installed (Debian: mtools and dosfstools)")
    environment = os.environ | {"LC_ALL": "C.UTF-8", "MTOOLS_SKIP_CHECK": "1"}
    command = [program, *map(str, arguments)]
    return subprocess.run(command, env=environment, capture_output=True, check=True).stdout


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

    def fill(self):
        """Leave no cluster free."""
        free = self.tool("mdir", "::/").decode().split("bytes free")[0].splitlines()[-1]
        self.put({"filler": bytes(int(free.replace(" ", "")))})


def make_card(path, files, *, fat=16, partitioned=False, mib=64, cluster=None):
    """`cluster` is in sectors."""
    card = Card(path, 2048 if partitioned else 0)
    with path.open("wb") as image:
        image.truncate(mib * MIB)
        if partitioned:
            kind = 0x0C if fat == 32 else 0x06
            image.seek(446)
            entry = struct.pack("<4xB3xII", kind, card.start, mib * 2048 - card.start)
            image.write(entry.ljust(64, b"\0") + b"\x55\xaa")
    options = ["-s", cluster] if cluster else []
    run_tool("mkfs.fat", "-F", fat, "--invariant", "--offset", card.start, *options, path)
    card.put(files)
    return card
