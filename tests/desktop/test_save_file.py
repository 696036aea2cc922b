"""The desktop's files: the save, the remembered settings and replays."""

import errno
import json
import os
import subprocess
import sys

import pytest

from savage.desktop.files import SaveFile, find_save
from savage.desktop.replays import write_replay
from savage.desktop.settings import Settings, load_settings, settings_path, store_settings
from savage.errors import UserError
from savage.ports.platform import SAVE_BYTES, FileId, FileStatus
from savage.user_folders import data_folder

SECTOR = bytes(range(256)) * 2


@pytest.fixture
def save(tmp_path):
    save = SaveFile(tmp_path / "new" / "unosavage.sav")
    yield save
    save.close()


def fail_with(code):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    return fail


def test_the_first_write_makes_a_whole_save(save):
    assert save.file_size(FileId.SAVE) == (FileStatus.MISSING, 0)
    assert save.write_save(1024, SECTOR) == FileStatus.OK
    assert save.file_size(FileId.SAVE) == (FileStatus.OK, SAVE_BYTES)
    assert save.read_file(FileId.SAVE, 1025, 3) == (FileStatus.OK, b"\1\2\3")
    assert save.path.read_bytes() == bytes(1024) + SECTOR + bytes(SAVE_BYTES - 1536)
    assert save.read_file(FileId.SAVE, SAVE_BYTES - 1, 2)[0] == FileStatus.FAILED


@pytest.mark.parametrize("file", [FileId.PACK, FileId.DECKS])
def test_there_are_no_other_files(save, file):
    save.write_save(0, SECTOR)
    assert save.file_size(file)[0] == save.read_file(file, 0, 1)[0] == FileStatus.MISSING


@pytest.mark.parametrize(
    ("code", "status"),
    [
        (errno.ENOSPC, FileStatus.FULL),
        (errno.EROFS, FileStatus.READ_ONLY),
        (errno.EIO, FileStatus.FAILED),
    ],
)
def test_faults_are_reported_and_pass(save, monkeypatch, code, status):
    with monkeypatch.context() as broken:
        broken.setattr(os, "fsync", fail_with(code))
        assert save.write_save(0, SECTOR) == status
        assert not save.path.exists()
    assert save.write_save(0, SECTOR) == save.finish_write() == FileStatus.OK
    with monkeypatch.context() as broken:
        broken.setattr(os, "fsync", fail_with(code))
        assert save.write_save(0, SECTOR) == FileStatus.OK
        assert save.write_save(512, SECTOR) == status
    assert save.write_save(512, SECTOR) == save.finish_write() == FileStatus.OK


def test_a_second_window_reads_but_never_writes(save):
    save.write_save(0, SECTOR)
    program = (
        "import sys, pathlib; from savage.desktop.files import *;"
        "save = SaveFile(pathlib.Path(sys.argv[1]));"
        "print(save.read_file(FileId.SAVE, 1, 1)[1][0], save.write_save(0, bytes(512)).name)"
    )
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}

    def other_window():
        command = [sys.executable, "-c", program, save.path]
        return subprocess.check_output(command, env=environment, text=True).split()

    assert other_window() == ["1", "READ_ONLY"]
    assert save.path.read_bytes().startswith(SECTOR)
    save.close()
    assert other_window() == ["1", "OK"]


def test_finding_the_save(tmp_path):
    assert find_save(None) == data_folder() / "unosavage.sav"
    assert find_save(tmp_path) == tmp_path / "unosavage.sav"
    with pytest.raises(UserError, match="no such folder"):
        find_save(tmp_path / "card" / "unosavage.sav")
    (tmp_path / "letter.txt").write_text("Dear diary")
    with pytest.raises(UserError, match="not a save"):
        find_save(tmp_path / "letter.txt")


def test_settings_are_remembered():
    settings = Settings(800, 600, True, "wii-wide", "separate")
    store_settings(settings)
    assert load_settings() == settings


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (b"\xff{", Settings()),
        (b"[]", Settings()),
        (b'{"width": 900, "height": -1, "picture": [], "full_screen": 1}', Settings(width=900)),
    ],
)
def test_unusable_settings_give_way_to_the_defaults(text, expected):
    data_folder().mkdir(parents=True, exist_ok=True)
    settings_path().write_bytes(text)
    assert load_settings() == expected


def test_a_replay_never_overwrites_another(tmp_path):
    paths = [write_replay(tmp_path / "replays", {"seed": seed}) for seed in range(3)]
    assert [json.loads(path.read_text())["seed"] for path in paths] == [0, 1, 2]
