"""The standalone back end's calls to IOS. ios_probe.c is the program."""

from pathlib import Path

from savage.console.harness import Dolphin
from savage.console.standalone import WII, compile_dol

TIMED_OUT, BAD_ARGUMENT = 1000, 1002


def test_a_silent_device_holds_up_no_other_and_is_forgiven_when_it_answers():
    probe = compile_dol(b"", [Path(__file__).with_name("ios_probe.c"), WII / "tools/autoplay.c"])
    with Dolphin(probe) as dolphin:
        dolphin.wait_until_off()
    reports = dict(line.split() for line in dolphin.lines[:-1])
    assert {word: int(number) for word, number in reports.items()} == {
        "in_mem1": BAD_ARGUMENT,
        "unaligned": BAD_ARGUMENT,
        "first": 0,
        "read_beside_it": 32,
        "ended_while_waiting": 1,
        "second": 0,
        "abandoned": TIMED_OUT,
        "while_overdue": TIMED_OUT,
        "read_while_overdue": 32,
        "once_answered": 0,
        "ended_in_all": 1,
        "closed_though_overdue": 1,
        "flood_answered": 48,
        "flood_refused": 12,
        "done": 0,
    }
