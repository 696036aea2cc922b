"""The standalone back end makes its save, and no power cut on the way harms anything else."""

import random
import re
import struct

import pytest

from fat_images import APP, HARMLESS, Card, make_card
from savage.ports.platform import SAVE_BYTES, FileId, FileStatus

SAVE = f"{APP}/unosavage.sav"
WRITTEN, WHERE = b"\xa5" * 1024, 32 * 1024
RANDOM = random.Random(3)
PHOTOS = {f"fotos/Verano {n}.jpg": RANDOM.randbytes(3000) for n in range(3)}
GAME = {f"{APP}/{name}": RANDOM.randbytes(9000) for name in ("boot.dol", "unosavage.pak")}
FAT16, FAT32 = {"fat": 16, "mib": 9, "cluster": 4}, {"fat": 32, "mib": 34, "cluster": 1}


def save(drive, card, **options):
    return drive(card.path, "write", FileId.SAVE, WHERE, data=WRITTEN, **options)[0]


def whole(old=b""):
    padded = old.ljust(SAVE_BYTES, b"\0")
    return padded[:WHERE] + WRITTEN + padded[WHERE + len(WRITTEN) :]


def used_card(path, files, **layout):
    """Its free space is in pieces, and holds what deleted files left there."""
    litter = {f"old/{n:02}": b"litter! " * 1000 for n in range(60)}
    card = make_card(path, litter, **layout)
    card.tool("mdel", *(f"::/{name}" for n, name in enumerate(litter) if n % 6))
    card.put(files)
    return card


def fillers(count):
    """Short names, which take one entry each."""
    return {f"{APP}/F{n}": b"f" for n in range(count)}


CUTS = {
    "a card with no folder": (FAT32, {}),
    "a folder that must grow": (FAT32, GAME | fillers(10)),
    "just unzipped": (FAT16, GAME),
    "a short save": (FAT16, GAME | {SAVE: RANDOM.randbytes(2500)}),
}


@pytest.mark.parametrize("case", CUTS)
def test_the_power_is_cut_after_each_sector(drive, tmp_path, case):
    layout, files = CUTS[case]
    card = used_card(tmp_path / "sd", PHOTOS | files, **layout)
    others = card.files()
    old = others.pop(SAVE, b"")
    trial = Card(tmp_path / "trial")
    trial.path.write_bytes(card.path.read_bytes())
    assert save(drive, trial, journal=tmp_path / "journal") == FileStatus.OK
    assert trial.check() == []
    writes = list(struct.iter_unpack("<I512s", (tmp_path / "journal").read_bytes()))
    assert len(writes) > SAVE_BYTES // 512

    findings = set()
    for cut, (sector, content) in enumerate(writes):
        card.write_sector(sector, content)
        findings |= set(card.check())
        assert [line for line in findings if not HARMLESS.fullmatch(line)] == [], cut
        if any(content) or cut % 128 == 0:  # the rest are zeros, in clusters that are still free
            for now in (card.files(), card.files_once_repaired()):
                assert now.pop(SAVE, b"").startswith(old)
                assert now == others, cut
            trial.path.write_bytes(card.path.read_bytes())
            assert save(drive, trial) == FileStatus.OK
            assert trial.files() == others | {SAVE: whole(old)}
            assert all(map(HARMLESS.fullmatch, trial.check())), cut
    assert findings  # fsck.fat did see the cuts


@pytest.mark.parametrize("size", [0, 1, 512, 2048, 70_001, SAVE_BYTES - 1, SAVE_BYTES + 700])
def test_a_save_of_any_length_keeps_what_it_held(drive, tmp_path, size):
    old = random.Random(size).randbytes(size)
    card = used_card(tmp_path / "sd", GAME | {SAVE: old}, **FAT16)
    assert save(drive, card) == FileStatus.OK
    assert card.get(SAVE) == whole(old)
    assert card.check() == []


@pytest.mark.parametrize("entries", range(8, 13))
@pytest.mark.parametrize("layout", [FAT16, FAT32], ids=["FAT16", "FAT32"])
def test_the_name_fits_wherever_the_folder_ends(drive, tmp_path, layout, entries):
    card = make_card(tmp_path / "sd", GAME | fillers(entries), **layout)
    assert save(drive, card) == FileStatus.OK
    assert card.files() == GAME | fillers(entries) | {SAVE: whole()}
    assert card.check() == []


def test_a_deleted_save_is_made_again_beside_its_copies(drive, tmp_path):
    copies = {f"{APP}/unosavage ({n}).sav": b"a copy" for n in range(12)}
    card = make_card(tmp_path / "sd", copies, **FAT32, partitioned="gpt")
    for _ in range(2):
        assert save(drive, card) == FileStatus.OK
        assert card.get(SAVE) == whole()
        assert card.check() == []
        card.tool("mdel", f"::/{SAVE}")
    assert card.files() == copies


@pytest.mark.parametrize("files", [{}, GAME, GAME | {SAVE: b""}], ids=len)
def test_a_full_card_is_left_as_it_is(drive, tmp_path, files):
    card = make_card(tmp_path / "sd", files, **FAT16)
    card.fill(leave=SAVE_BYTES - 2048)
    before = card.path.read_bytes()
    assert save(drive, card) == FileStatus.FULL
    assert card.path.read_bytes() == before


def test_a_short_save_on_a_full_card_serves_as_far_as_it_goes(drive, tmp_path):
    card = make_card(tmp_path / "sd", {SAVE: bytes(2 * WHERE)}, **FAT16)
    card.fill()
    assert save(drive, card) == FileStatus.OK
    assert card.get(SAVE) == whole()[: 2 * WHERE]
    assert drive(card.path, "write", FileId.SAVE, 2 * WHERE, data=WRITTEN)[0] == FileStatus.FULL


@pytest.mark.parametrize(
    ("files", "argv"),
    [({f"{SAVE}/inside": b"x"}, ""), ({"apps": b"a file"}, ""), ({}, "sd:/../boot.dol")],
    ids=["a folder has its name", "a file has its folder's", "no name to give a folder"],
)
def test_what_cannot_be_made_is_missing(drive, tmp_path, files, argv):
    card = make_card(tmp_path / "sd", files, **FAT16)
    before = card.path.read_bytes()
    assert save(drive, card, argv=argv) == FileStatus.MISSING
    assert card.path.read_bytes() == before


@pytest.mark.parametrize("table", [0, 1])
def test_clusters_that_only_one_table_has_as_free_are_left_alone(drive, tmp_path, table):
    card = make_card(tmp_path / "sd", GAME, **FAT16)
    card.put(PHOTOS)
    image = bytearray(card.path.read_bytes())
    reserved, table_sectors = struct.unpack_from("<H6xH", image, 14)
    first = int(re.search(rb"<(\d+)", card.tool("mshowfat", "::/fotos"))[1])
    start = 512 * (reserved + table * table_sectors) + 2 * first
    image[start : start + 64] = bytes(64)
    card.path.write_bytes(image)
    assert save(drive, card) == FileStatus.OK
    after = card.path.read_bytes()
    assert all(photo in after for photo in PHOTOS.values())
