"""What the standalone back end tells hardware that Dolphin lacks. See registers_driver.c."""

import subprocess
from pathlib import Path

import pytest

from savage.oracle.native import compile_program

IDENTIFY = "00000000 1"


def run(*arguments):
    driver = compile_program([Path(__file__).with_name("registers_driver.c")])
    return subprocess.check_output([driver, *arguments], text=True).splitlines()


@pytest.mark.parametrize(
    ("answer", "between"),
    [("09000300", []), ("a8000000", []), ("e9a05500", ["4e905500 3"])],
    ids=["wired", "a receiver alone", "a WaveBird"],
)
def test_only_a_wavebird_is_sent_its_id_and_only_once(answer, between):
    assert run("greet", answer) == [IDENTIFY, *between, IDENTIFY]


def test_the_tv_signal_stops_before_the_console_does():
    assert run("off") == ["3002 1", "2003 0"]
