"""What the standalone back end's SD driver makes of IOS's results."""

import subprocess
from pathlib import Path

import pytest

from savage.console.standalone import BACK_END
from savage.oracle.native import compile_program
from savage.ports.platform import FileStatus


@pytest.mark.parametrize(
    ("result", "delivers", "expected"),
    [
        (0, 1, [FileStatus.OK, True, True]),
        (1024, 1, [FileStatus.OK, True, True]),
        (1, 0, [FileStatus.OK, False, True]),
        (-4, 1, [FileStatus.NO_CARD, False, False]),
    ],
)
def test_any_result_from_zero_up_counts_unless_a_read_brought_nothing(result, delivers, expected):
    program = compile_program([Path(__file__).with_name("sd_driver.c"), BACK_END / "sd.c"])
    told = subprocess.check_output([program, str(result), str(delivers)])
    assert list(map(int, told.split())) == expected
