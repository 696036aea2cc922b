"""`savage send`, against a listener on loopback that reads as the Homebrew Channel does."""

import io
import random
import socket
import struct
import sys
import threading
import zipfile
import zlib
from concurrent.futures import ThreadPoolExecutor

import pytest
from click.testing import CliRunner

from fat_images import make_card
from savage.cli import savage
from savage.console import wiiload
from savage.console.dol import Dol, Section, write_dol
from savage.errors import UserError
from savage.ports.platform import FileId, FileStatus

PACK = random.Random(1).randbytes(64 * 1024)
CODE = b"\x48\x00\x00\x20_arg" + bytes(24) + bytes.fromhex("7c13fba6") * 8
DOL = write_dol(Dol(0x80004000, [Section(0x80004000, CODE)], [Section(0x80005000, PACK)]))


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("WIILOAD", raising=False)


@pytest.fixture
def app(tmp_path):
    folder = tmp_path / "dist/apps/unosavage"
    generated = {"boot.dol": DOL, "meta.xml": b"<app/>", "icon.png": b"png", "unosavage.pak": PACK}
    own = dict.fromkeys(("unosavage.sav", "barajas.xml", "fonts/mine.ttf"), b"the player's")
    for name, content in {**generated, **own, "ejemplo/fonts/a.ttf": b"example"}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


class Channel:
    """Takes one upload."""

    def __init__(self, listener, pool):
        self.listener = listener
        self.host = "{}:{}".format(*listener.getsockname())
        self.pool = pool

    def _receive(self):
        with self.listener.accept()[0] as connection, connection.makefile("rb") as stream:
            magic, version, *sizes = struct.unpack(">4s2sHII", stream.read(16))
            tail_size, size, original = sizes
            payload, tail, rest = stream.read(size), stream.read(tail_size), stream.read()
        assert (magic, version, rest) == (b"HAXX", b"\0\5", b"")
        assert (len(payload), len(tail)) == (size, tail_size)
        assert tail.endswith(b"\0\0") and tail_size <= 1024
        if original:
            payload = zlib.decompress(payload)
            assert len(payload) == original
        return payload, bool(original), tail[:-2].decode().split("\0")

    def take(self, *arguments, env=None):
        upload = self.pool.submit(self._receive)
        self.result = send(*arguments, env=env)
        assert self.result.exit_code == 0, self.result.output
        return upload.result()


@pytest.fixture
def channel():
    with socket.create_server(("127.0.0.1", 0)) as listener, ThreadPoolExecutor(1) as pool:
        listener.settimeout(60)
        yield Channel(listener, pool)


def send(*arguments, env=None):
    return CliRunner().invoke(savage, ["send", *arguments], env=env, catch_exceptions=False)


def test_running_sends_the_program_compressed_with_its_arguments(app, channel):
    assert channel.take(channel.host) == (DOL, True, ["boot.dol", "--sent-decks"])


def test_the_address_comes_from_wiiload(app, channel):
    assert channel.take(env={"WIILOAD": f"tcp:{channel.host}"})[0] == DOL


def test_decks_that_running_cannot_carry_are_pointed_out(app, channel):
    (app / "unosavage.pak").write_bytes(b"baked after the build")
    assert channel.take(channel.host)[2] == ["boot.dol"]
    assert "--install" in channel.result.stderr


def test_installing_sends_one_folder_with_none_of_the_players_files(app, channel):
    renamed = app.rename(app.with_name("mi uno"))
    payload, compressed, _ = channel.take(channel.host, "--install", "--app", str(renamed))
    archive = zipfile.ZipFile(io.BytesIO(payload))
    assert payload.startswith(b"PK\3\4") and not compressed
    assert archive.namelist() == [
        f"mi uno/{name}"
        for name in ("boot.dol", "ejemplo/fonts/a.ttf", "icon.png", "meta.xml", "unosavage.pak")
    ]
    assert archive.read("mi uno/boot.dol") == DOL


def test_what_is_installed_saves_and_installing_again_keeps_the_save(app, channel, drive, tmp_path):
    card, match = make_card(tmp_path / "sd", {}, fat=32), b"a match!" * 64
    for first_time in (True, False):
        archive = zipfile.ZipFile(io.BytesIO(channel.take(channel.host, "--install")[0]))
        card.put({f"apps/{name}": archive.read(name) for name in archive.namelist()})
        if first_time:
            assert drive(card.path, "write", FileId.SAVE, data=match)[0] == FileStatus.OK
    assert drive(card.path, file=FileId.SAVE, size=len(match)) == (FileStatus.OK, match)


def test_installing_other_decks_bakes_them_without_a_compiler(app, channel, tmp_path):
    (tmp_path / "one.xml").write_text(
        '<barajas><baraja nombre="Mini"><color nombre="rojo" valor="#d72600"/>'
        '<color nombre="azul" valor="#0956bf"/><carta cara="1" copias="20"/></baraja></barajas>'
    )
    payload, _, _ = channel.take(channel.host, "--install", "--barajas", "one.xml")
    archive = zipfile.ZipFile(io.BytesIO(payload))
    assert archive.read("unosavage/boot.dol") == DOL
    assert b"Mini" in archive.read("unosavage/unosavage.pak")


def test_the_frozen_executable_sends_the_folder_beside_it(app, channel, tmp_path, monkeypatch):
    (tmp_path / "empty").mkdir()
    monkeypatch.chdir(tmp_path / "empty")
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(app / "savage"))
    assert channel.take(channel.host)[0] == DOL
    (app / "boot.dol").unlink()
    result = send(channel.host)
    assert result.exit_code == 1 and "--app" in result.stderr


def test_a_cut_off_program_is_not_sent(app, channel):
    (app / "boot.dol").write_bytes(DOL[:1000])
    result = send(channel.host)
    assert result.exit_code == 1 and "boot.dol" in result.stderr


def test_an_unreachable_console_is_explained(app):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        result = send(f"127.0.0.1:{closed.getsockname()[1]}")
    assert result.exit_code == 1
    assert "Cannot reach 127.0.0.1" in result.stderr and "Homebrew Channel" in result.stderr


def never_read(connection, finished):
    finished.wait(60)


def reset_half_way(connection, finished):
    connection.recv(len(DOL) // 2, socket.MSG_WAITALL)
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))


def hang_up_after_the_header(connection, finished):
    connection.recv(16, socket.MSG_WAITALL)


def greet(connection, finished):
    connection.sendall(b"220 ready\r\n")
    while connection.recv(65536):
        pass


@pytest.mark.parametrize("options", [[], ["--install"]], ids=["run", "install"])
@pytest.mark.parametrize("behave", [never_read, reset_half_way, hang_up_after_the_header, greet])
def test_an_upload_that_is_not_taken_is_an_error(app, channel, monkeypatch, behave, options):
    """The upload is so small that the two systems' buffers can hold all of it."""
    monkeypatch.setattr(wiiload, "STALL_SECONDS", 0.3)
    finished = threading.Event()

    def listen():
        with channel.listener.accept()[0] as connection:
            behave(connection, finished)

    channel.pool.submit(listen)
    result = send(channel.host, *options)
    finished.set()
    assert (result.exit_code, result.stdout) == (1, "")
    assert "broke off" in result.stderr


def test_no_address_is_bad_usage(app):
    result = send()
    assert result.exit_code == 2 and "WIILOAD" in result.stderr


@pytest.mark.parametrize("text", ["wii", "tcp:wii", " TCP:wii ", "wii:4299"])
def test_the_port_is_the_channels(text):
    assert wiiload.parse_address(text) == ("wii", 4299)


@pytest.mark.parametrize("text", ["tcp:", "/dev/ttyUSB0", "wii:0", "wii:65536", "wii:x", "wii:"])
def test_what_is_no_address_is_refused(text):
    with pytest.raises(UserError, match="not a network address"):
        wiiload.parse_address(text)


def test_what_the_channel_would_drop_is_refused():
    with pytest.raises(UserError, match="at most"):
        wiiload.run_message(bytes(20_105_216), ["boot.dol"])
    with pytest.raises(UserError, match="1025 files"):
        wiiload.install_message("uno", {str(number): b"x" for number in range(1025)})
