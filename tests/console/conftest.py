import os
import subprocess
from pathlib import Path

import pytest

from fat_images import FAT_SOURCES
from savage.oracle.native import can_sanitize, compile_program
from savage.ports.platform import FileId, FileStatus


class Drive:
    """Runs fat_driver.c. `report` is what the last run found of the card."""

    def __init__(self):
        sources = [Path(__file__).with_name("fat_driver.c"), *FAT_SOURCES]
        self.program = compile_program(sources, sanitize=can_sanitize())
        self.report = ""

    def __call__(
        self, image, verb="read", file=FileId.PACK, offset=0, size=1, argv="", data=b"", journal=""
    ):
        numbers = map(str, (file.value, offset, len(data) or size))
        result = subprocess.run(
            [self.program, image, argv, verb, *numbers],
            input=data,
            capture_output=True,
            env=os.environ | {"JOURNAL": str(journal)},
            timeout=60,
        )
        self.report = result.stderr.decode()
        assert result.returncode >= 10, self.report
        return FileStatus(result.returncode - 10), result.stdout


@pytest.fixture(scope="session")
def drive():
    """The standalone back end's FAT code, compiled for this computer."""
    return Drive()
