"""The standalone back end's FAT code, compiled for this computer, against real images."""

import random
import struct

import pytest

from fat_images import APP, make_card, make_foreign_card, run_tool
from savage.ports.platform import SAVE_BYTES, FileId, FileStatus

PACK = random.Random(1).randbytes(200_001)
SAVE = bytes(SAVE_BYTES)
FILES = {f"{APP}/unosavage.pak": PACK, f"{APP}/unosavage.sav": SAVE}
LAYOUTS = [
    {"fat": 16, "mib": 16},
    {"fat": 16, "mib": 16, "partitioned": True, "cluster": 1},
    {"fat": 32, "mib": 40},
    {"fat": 32, "mib": 40, "partitioned": True},
    {"fat": 32, "mib": 40, "partitioned": "gpt"},
]


def fragmented(path, **layout):
    """A card whose only free clusters were scattered when the app was copied to it."""
    card = make_card(path, {f"old/{n:03}": bytes(4096) for n in range(240)}, **layout)
    card.fill()
    card.tool("mdel", *(f"::/old/{n:03}" for n in range(0, 240, 2)))
    card.put(FILES)
    assert card.tool("mshowfat", f"::/{APP}/unosavage.sav").count(b"<") > 8
    return card


@pytest.mark.parametrize("layout", LAYOUTS, ids=str)
def test_scattered_files_are_read_and_only_the_save_is_written(drive, tmp_path, layout):
    card = fragmented(tmp_path / "sd", **layout)
    for offset, size in [(0, len(PACK)), (511, 2), (4097, 70_000), (len(PACK) - 1, 1)]:
        assert drive(card.path, offset=offset, size=size) == (FileStatus.OK, PACK[offset:][:size])
    assert drive(card.path, offset=1, size=len(PACK))[0] == FileStatus.FAILED

    before = card.path.read_bytes()
    assert drive(card.path, "write", FileId.SAVE, 1024, data=b"\xa5" * 40960)[0] == FileStatus.OK
    assert card.get(f"{APP}/unosavage.sav") == (bytes(1024) + b"\xa5" * 40960).ljust(
        SAVE_BYTES, b"\0"
    )
    assert drive(card.path, "write", FileId.SAVE, 1024, data=bytes(40960))[0] == FileStatus.OK
    assert card.path.read_bytes() == before


@pytest.mark.parametrize(
    ("folder", "asked"),
    [
        ("apps/UNO", "apps/uno"),
        ("apps/Mi juego de cartas favorito", "APPS/mi JUEGO de cartas favorito"),
        ("apps/Ñandú y compañía", "apps/ñandú y COMPAÑÍA"),
        ("apps/NIÑOS", "apps/NIÑOS"),
        ("apps/thirteen-long", "apps/thirteen-long"),
        ("a/b.c/d", "a/b.c//d"),
        ("", ""),
    ],
)
def test_the_folder_comes_from_argv(drive, tmp_path, folder, asked):
    decoys = {f"{folder}{end}/unosavage.pak".lstrip("/"): b"no" for end in (" 2", "x")}
    files = {f"{folder}/unosavage.pak".lstrip("/"): PACK, **decoys}
    card = make_card(tmp_path / "sd", files, mib=16)
    assert drive(card.path, argv=f"sd:/{asked}/boot.dol", size=len(PACK)) == (FileStatus.OK, PACK)
    assert drive(card.path)[0] == FileStatus.MISSING


@pytest.mark.parametrize("argv", ["", "boot.dol", "usb:/apps/uno/boot.dol", "sd:", "sd:/" * 400])
def test_any_other_argv_means_the_usual_folder(drive, tmp_path, argv):
    card = make_card(tmp_path / "sd", FILES, mib=16)
    assert drive(card.path, argv=argv, size=len(PACK)) == (FileStatus.OK, PACK)


def test_a_folder_of_many_clusters_is_searched_to_its_end(drive, tmp_path):
    others = {f"apps/another program {n}/boot.dol": b"x" for n in range(60)}
    card = make_card(tmp_path / "sd", others, fat=32, mib=40)
    card.put(FILES)
    assert drive(card.path, size=len(PACK)) == (FileStatus.OK, PACK)


def test_a_write_that_is_refused_changes_nothing(drive, tmp_path):
    card = make_card(tmp_path / "sd", FILES, mib=16)
    save = {"verb": "write", "file": FileId.SAVE, "data": b"x" * 1024}
    before = card.path.read_bytes()
    assert drive(card.path, offset=SAVE_BYTES - 512, **save)[0] == FileStatus.FAILED
    assert drive(card.path, offset=100, **save)[0] == FileStatus.FAILED
    assert card.path.read_bytes() == before
    card.tool("mattrib", "+r", f"::/{APP}/unosavage.sav")
    assert drive(card.path, **save)[0] == FileStatus.READ_ONLY
    assert card.get(f"{APP}/unosavage.sav") == SAVE


@pytest.mark.parametrize("files", [{"photos": PACK * 3}, FILES], ids=["photos", "another save"])
def test_a_card_swapped_in_is_not_written(drive, tmp_path, files):
    card = make_card(tmp_path / "sd", FILES, mib=16)
    other = make_card(tmp_path / "sd.other", files, mib=16)
    run_tool("fatlabel", "-i", other.path, "0badcafe")
    before = other.path.read_bytes()
    assert drive(card.path, "swap", FileId.SAVE, data=b"x" * 512)[0] == FileStatus.FAILED
    assert drive.report.endswith(",swap")
    assert other.path.read_bytes() == before


@pytest.mark.parametrize(("partitioned", "table"), [(False, ""), (True, "MBR"), ("gpt", "GPT")])
def test_the_report_names_what_the_card_holds(drive, tmp_path, partitioned, table):
    card = make_card(tmp_path / "sd", FILES, fat=32, mib=40, partitioned=partitioned)
    assert drive(card.path, file=FileId.SAVE)[0] == FileStatus.OK
    assert drive.report == f"SD,{table},FAT32,/{APP}/,0,{SAVE_BYTES},0,"
    for name in ("exFAT", "NTFS"):
        card = make_foreign_card(tmp_path / "sd", name.upper(), partitioned=partitioned)
        assert drive(card.path, "write", FileId.SAVE, data=bytes(512))[0] == FileStatus.NOT_FAT
        assert drive.report == f"SD,{table},{name},/{APP}/,6,0,6,mount"


def test_faults_are_told_apart(drive, tmp_path):
    assert drive(tmp_path / "nothing")[0] == FileStatus.NO_CARD
    (tmp_path / "blank").write_bytes(bytes(1 << 20))
    assert drive(tmp_path / "blank")[0] == FileStatus.NOT_FAT
    (tmp_path / "blank").write_bytes(b"")
    assert drive(tmp_path / "blank")[0] == FileStatus.FAILED

    card = make_card(tmp_path / "sd", FILES, mib=16)
    image = bytearray(card.path.read_bytes())
    (reserved,) = struct.unpack_from("<H", image, 14)
    struct.pack_into("<H", image, 512 * reserved + 2 * 20, 0)  # a free cluster in the pack's chain
    card.path.write_bytes(image)
    assert drive(card.path, size=1000) == (FileStatus.OK, PACK[:1000])
    assert drive(card.path, size=len(PACK))[0] == FileStatus.FAILED
