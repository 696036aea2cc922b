"""The images that `savage dolphin` makes, checked by dosfstools and mtools."""

import random

import pytest

from fat_images import APP, Card, make_card, run_tool
from savage.console.sdcard import read_card_file, write_card
from savage.console.session import refresh_card
from savage.errors import UserError
from savage.ports.platform import SAVE_BYTES, FileId, FileStatus

SAVE = f"{APP}/unosavage.sav"
FILES = {
    f"{APP}/unosavage.pak": random.Random(2).randbytes(100_000),
    f"{APP}/empty": b"",
    "apps/Ñandú, with a name of several parts/thirteen.long": b"one",
    **{f"many/file number {n}": bytes([n]) for n in range(70)},
}


@pytest.mark.parametrize("extra", [0, 40 << 20])
def test_other_tools_accept_our_image(tmp_path, extra):
    files = {**FILES, "large": b"x" * extra}
    write_card(tmp_path / "sd", files)
    run_tool("fsck.fat", "-n", tmp_path / "sd")
    for name in [*list(files)[:4], "many/file number 69", "large"]:
        assert Card(tmp_path / "sd").get(name) == files[name]


def test_we_read_the_image_of_other_tools(tmp_path):
    card = make_card(tmp_path / "sd", FILES, mib=16)
    assert {name: read_card_file(card.path, name) for name in FILES} == FILES
    assert read_card_file(card.path, SAVE) is None


def test_a_new_build_keeps_the_save_that_the_game_made(drive, tmp_path):
    card, match = Card(tmp_path / "sd.raw"), b"a match!" * 640
    refresh_card(card.path, {"unosavage.pak": b"first"})
    assert read_card_file(card.path, SAVE) is None
    assert drive(card.path, "write", FileId.SAVE, data=match)[0] == FileStatus.OK
    refresh_card(card.path, {"unosavage.pak": b"second" * 9999})
    assert card.get(SAVE) == match.ljust(SAVE_BYTES, b"\0")
    assert card.get(f"{APP}/unosavage.pak") == b"second" * 9999


@pytest.mark.parametrize("size", [0, 600, 20_000, 100_000])
def test_a_damaged_image_is_reported_and_kept(tmp_path, size):
    card = tmp_path / "sd.raw"
    refresh_card(card, {"boot.dol": b"game"})
    damaged = card.read_bytes()[:size]
    card.write_bytes(damaged)
    with pytest.raises(UserError, match="cannot be read"):
        refresh_card(card, {})
    assert card.read_bytes() == damaged
