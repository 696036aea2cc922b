"""The ogc back end by itself: ogc_probe.c logs what it reports of an emulated console."""

import random
import struct
import subprocess
import zlib
from pathlib import Path

import pytest

from dolphin.loader import with_arguments
from savage.base.language import Language
from savage.console import devkitppc
from savage.console.dolphin import Video, Wii
from savage.console.harness import Dolphin
from savage.console.sdcard import read_card_file, write_card
from savage.ports.platform import SAVE_BYTES, FileStatus, Request

BUILT_IN = b"built in" * 1000
PACK = random.Random(1).randbytes(20_000)
USUAL = "apps/unosavage"
# The save once the probe has started, but for the last sector, which it fills on its way out.
SAVED = (bytes(512) + b"\2" * 16384).ljust(SAVE_BYTES - 512, b"\0")


@pytest.fixture(scope="module")
def probe():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WARNINGS", "-Wall -Wextra -Werror")
        return devkitppc.compile_dol(BUILT_IN, [Path(__file__).with_name("ogc_probe.c")])


@pytest.fixture
def card(tmp_path):
    return tmp_path / "card.raw"


def numbers(dolphin, word):
    line = dolphin.wait_for(f"{word} .*")[0]
    return [int(part) for part in line.split() if part.isdecimal()]


def file_report(program, wii):
    """What came of reading the pack, and of the second of two saves."""
    with Dolphin(program, wii) as dolphin:
        pack, _, save = (numbers(dolphin, word) for word in ("pack", "save", "save"))
    return pack, save


def read_whole(pack):
    return [FileStatus.OK, len(pack), FileStatus.OK, zlib.crc32(pack[3:5003]), FileStatus.FAILED]


@pytest.mark.parametrize(
    ("path", "folder"),
    [
        (None, USUAL),
        ("boot.dol", USUAL),
        ("sd:/apps/Mi UNO del año/boot.dol", "apps/Mi UNO del año"),
        ("sd:/boot.dol", ""),
        (f"sd:/{'x' * 2000}/boot.dol", USUAL),
    ],
    ids=["no argv", "wiiload", "renamed", "root", "too long"],
)
def test_files_are_found_beside_the_program(probe, card, path, folder):
    prefix = f"{folder}/" if folder else ""
    write_card(card, {f"{USUAL}/unosavage.pak": b"decoy", f"{prefix}unosavage.pak": PACK})
    program = with_arguments(probe, path) if path else probe
    pack, (status, size, first_byte, stall) = file_report(program, Wii(card=card))
    assert pack == read_whole(PACK)
    assert (status, size, first_byte) == (FileStatus.OK, SAVE_BYTES, 2)
    assert stall < 500  # emulated microseconds
    assert read_card_file(card, f"{prefix}unosavage.sav")[:-512] == SAVED


def test_sent_decks_outrank_the_cards(probe, card):
    write_card(card, {f"{USUAL}/unosavage.pak": PACK})
    pack, _ = file_report(with_arguments(probe, "boot.dol\0--sent-decks"), Wii(card=card))
    assert pack == read_whole(BUILT_IN)


def test_a_partitioned_fat32_card_gets_its_folder_and_save(probe, card):
    start, sectors = 2048, 129024
    with card.open("wb") as image:
        image.write(struct.pack("<446x4xB3xII48xH", 0x0C, start, sectors, 0xAA55))
        image.truncate((start + sectors) * 512)
    volume = ["-i", f"{card}@@{start * 512}"]
    subprocess.run(["mformat", *volume, "-F", "-c", "1", "-T", str(sectors), "::"], check=True)
    pack, _ = file_report(probe, Wii(card=card))
    assert pack[0] == FileStatus.MISSING
    copy = subprocess.check_output(["mcopy", *volume, f"::{USUAL}/unosavage.sav", "-"])
    assert copy[:-512] == SAVED


def test_a_short_save_is_lengthened_and_what_it_held_is_kept(probe, card):
    write_card(card, {f"{USUAL}/unosavage.sav": b"old"})
    file_report(probe, Wii(card=card))
    assert read_card_file(card, f"{USUAL}/unosavage.sav")[:-512] == b"old" + SAVED[3:]


def test_no_card(probe):
    pack, save = file_report(probe, Wii())
    assert pack[0] == save[0] == FileStatus.NO_CARD


@pytest.mark.parametrize("files", [{}, {f"{USUAL}/unosavage.sav": bytes(SAVE_BYTES)}], ids=len)
def test_a_locked_card(probe, card, files):
    write_card(card, files)
    before = card.read_bytes()
    assert file_report(probe, Wii(card=card, read_only=True))[1][0] == FileStatus.READ_ONLY
    assert card.read_bytes() == before


def test_a_save_marked_read_only(probe, card):
    write_card(card, {f"{USUAL}/unosavage.sav": bytes(SAVE_BYTES)})
    subprocess.run(["mattrib", "-i", card, "+r", f"::{USUAL}/unosavage.sav"], check=True)
    assert file_report(probe, Wii(card=card))[1][0] == FileStatus.READ_ONLY


@pytest.mark.parametrize("free", [0, 64 * 1024])
def test_a_full_card_is_left_with_no_stump_of_a_save(probe, card, free):
    write_card(card, {f"{USUAL}/unosavage.pak": PACK})
    listing = subprocess.check_output(["mdir", "-i", card, "::"], text=True)
    room = int("".join(filter(str.isdecimal, listing.strip().splitlines()[-1])))
    subprocess.run(["mcopy", "-i", card, "-", "::filler"], input=bytes(room - free), check=True)
    assert file_report(probe, Wii(card=card))[1][0] == FileStatus.FULL
    assert read_card_file(card, f"{USUAL}/unosavage.sav") is None


def test_a_card_that_is_put_back_gets_the_write_that_it_missed(probe, card):
    write_card(card, {})
    with Dolphin(probe, Wii(card=card)) as dolphin:
        dolphin.wait_for("tick")
        for image, status in ((b"", FileStatus.FAILED), (card.read_bytes(), FileStatus.OK)):
            card.write_bytes(image)
            dolphin.pads[0].press("HOME")
            assert numbers(dolphin, "save")[0] == status
            dolphin.pads[0].release("HOME")
            dolphin.wait_for("buttons 0")
    save = read_card_file(card, f"{USUAL}/unosavage.sav")
    assert (save[512], save[3 * 16384], save[4 * 16384]) == (2, 3, 4)


def test_power_waits_for_the_last_write(probe, card):
    write_card(card, {})
    with Dolphin(probe, Wii(card=card)) as dolphin:
        dolphin.wait_for("tick")
        dolphin.press_power()
        assert numbers(dolphin, "request") == [Request.POWER_OFF]
        dolphin.wait_until_off()
    assert read_card_file(card, f"{USUAL}/unosavage.sav") == SAVED + b"\x09" * 512


@pytest.mark.parametrize(
    ("wii", "hertz", "language", "width", "progressive"),
    [
        (Wii(Video.NTSC), 59.94, Language.ENGLISH, 640, False),
        (Wii(Video.PAL50, language="es"), 50, Language.SPANISH, 640, False),
        (Wii(Video.PAL60, wide=True), 59.94, Language.ENGLISH, 852, False),
        (Wii(Video.PROGRESSIVE, wide=True), 59.94, Language.ENGLISH, 852, True),
    ],
    ids=list(Video),
)
def test_the_consoles_settings_are_followed(probe, wii, hertz, language, width, progressive):
    with Dolphin(probe, wii) as dolphin:
        _, first, second = (numbers(dolphin, "tick") for _ in range(3))
    assert second[1] - first[1] == pytest.approx(60_000 / hertz, abs=2)
    assert (second[2], second[3], second[4] == 2) == (language, width, progressive)
