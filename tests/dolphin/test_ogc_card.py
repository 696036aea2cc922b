"""Which device and volume the ogc back end takes, and what a power cut leaves there."""

import struct
from pathlib import Path

import pytest

from dolphin.loader import with_arguments
from fat_images import APP, HARMLESS, MIB, make_card, make_foreign_card, run_tool
from savage.console import devkitppc
from savage.console.dolphin import Wii
from savage.console.harness import Dolphin
from savage.ports.platform import SAVE_BYTES, FileStatus

PROBE = Path(__file__).with_name("ogc_probe.c")
SAVE = f"{APP}/unosavage.sav"
GAME = {f"{APP}/boot.dol": b"program" * 999}
DRIVE, JOURNAL = 9 * MIB, 44 * MIB  # where ogc_usb_drive.c has them in the image


@pytest.fixture(scope="module")
def probe():
    return devkitppc.compile_dol(b"none", [PROBE])


@pytest.fixture(scope="module")
def probe_with_slow_drive():
    defines = ["DELAY=8", f"DRIVE={DRIVE // 512}", f"JOURNAL={JOURNAL // 512}"]
    return devkitppc.compile_dol(b"none", [PROBE, PROBE.with_name("ogc_usb_drive.c")], defines)


def report(program, image):
    """The card's report, once the probe has saved."""
    with Dolphin(program, Wii(card=image)) as dolphin:
        return dolphin.wait_for("card (.*)")[1]


@pytest.mark.parametrize(("partitioned", "table"), [(False, ""), ("gpt", "GPT")])
def test_the_report_names_what_the_card_holds(probe, tmp_path, partitioned, table):
    card = make_card(tmp_path / "sd", GAME, fat=32, mib=40, partitioned=partitioned)
    assert report(probe, card.path) == f"SD,{table},FAT32,/{APP}/,0,{SAVE_BYTES},0,"
    assert len(card.get(SAVE)) == SAVE_BYTES
    card = make_foreign_card(tmp_path / "sd", "EXFAT", partitioned=partitioned)
    assert report(probe, card.path) == f"SD,{table},exFAT,/{APP}/,6,0,6,mount"


def test_a_short_save_on_a_full_card_serves_as_far_as_it_goes(probe, tmp_path):
    card = make_card(tmp_path / "sd", {SAVE: bytes(32768)}, mib=16)
    card.fill(leave=8192)
    assert report(probe, card.path) == f"SD,,FAT16,/{APP}/,0,32768,{FileStatus.FULL:d},create"
    assert card.get(SAVE) == (bytes(512) + b"\2" * 16384).ljust(32768, b"\0")
    assert card.check() == []


def test_a_card_swapped_in_is_not_written(probe, tmp_path):
    card, other = (make_card(tmp_path / name, GAME, mib=16) for name in ("sd", "other"))
    run_tool("fatlabel", "-i", other.path, "0badcafe")
    with Dolphin(probe, Wii(card=card.path)) as dolphin:
        dolphin.wait_for("tick")
        card.path.write_bytes(other.path.read_bytes())
        dolphin.pads[0].press("HOME")
        assert int(dolphin.wait_for(r"save (\d+)")[1]) == FileStatus.FAILED
    assert card.path.read_bytes() == other.path.read_bytes()


def test_the_card_does_not_stand_in_for_a_drive_that_is_gone(probe, tmp_path):
    card = make_card(tmp_path / "sd", GAME, mib=16)
    before = card.path.read_bytes()
    told = report(with_arguments(probe, f"usb:/{APP}/boot.dol"), card.path)
    assert told == f",,,/{APP}/,1,0,1,start"
    assert card.path.read_bytes() == before


@pytest.mark.parametrize("path", [f"usb:/{APP}/boot.dol", "boot.dol"])
def test_a_slow_drive_gets_the_save_and_no_power_cut_harms_it(
    probe_with_slow_drive, tmp_path, path
):
    card = make_card(tmp_path / "sd", {}, mib=DRIVE // MIB, cluster=2).path.read_bytes()
    drive = make_card(tmp_path / "usb", GAME, fat=32, mib=(JOURNAL - DRIVE) // MIB, cluster=1)
    image = tmp_path / "both"
    image.write_bytes((card + drive.path.read_bytes()).ljust(64 * MIB, b"\0"))
    told = report(with_arguments(probe_with_slow_drive, path), image)
    assert told == f"USB,,FAT32,/{APP}/,0,{SAVE_BYTES},0,"
    after = image.read_bytes()
    assert after[:DRIVE] == card

    earlier = []
    journal = struct.iter_unpack(">I508x512s", after[JOURNAL:])
    for number, content in ((number - 1, content) for number, content in journal if number):
        drive.write_sector(number, content)
        findings = drive.check()
        assert [line for line in findings if not HARMLESS.fullmatch(line)] == []
        if findings != earlier:
            assert drive.files_once_repaired().items() >= GAME.items()
        earlier = findings
    assert drive.path.read_bytes() == after[DRIVE:JOURNAL]
    assert len(drive.get(SAVE)) == SAVE_BYTES and drive.check() == []
