"""The parts of the standalone back end that a game does not reach."""

from pathlib import Path

import pytest

from fat_images import APP, make_card
from savage.console.dolphin import Wii
from savage.console.harness import HANDED_OVER, Dolphin, EmulationError
from savage.console.standalone import compile_dol
from savage.formats.pack import PackStatus


@pytest.fixture(scope="module")
def probe(pack):
    return compile_dol(pack, [Path(__file__).with_name("standalone_probe.c")])


def test_the_run_time_and_a_large_card(probe, pack, tmp_path):
    """A card over 2 GB is addressed by the sector, not by the byte."""
    files = {f"{APP}/unosavage.pak": pack}
    card = make_card(tmp_path / "sd", files, fat=32, partitioned=True, mib=4096)
    with Dolphin(probe, Wii(card=card.path)) as dolphin:
        dolphin.wait_for("pad0")
    quotient, remainder = divmod(123456789012345678, 9876543210)
    assert dolphin.lines[:4] == [
        f"status {PackStatus.OK:08x}",
        f"quotient {-quotient % 2**32:08x}",
        f"remainder {-remainder % 2**32:08x}",
        "1230123456789abcdefghijklmnopqrstuvwwxyz456789",
    ]
    assert not any(line.startswith(("pad1", "pad2", "pad3")) for line in dolphin.lines)


@pytest.mark.parametrize(
    ("button", "fault"), [("A", "fault 0300 .* address 00000000"), ("B", "fault stack overflow")]
)
def test_a_fault_is_logged_and_returns_to_the_loader(probe, button, fault):
    with pytest.raises(EmulationError, match=fault), Dolphin(probe) as dolphin:
        dolphin.wait_for("pad0")
        dolphin.pads[0].press("HOME")
        dolphin.pads[0].press(button)
        dolphin.wait_until_off()  # Dolphin stands in for the loader, and ends when it is called
    assert dolphin.lines[dolphin.lines.index(HANDED_OVER) - 1] == "exit leave"
