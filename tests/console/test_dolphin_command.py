"""`savage dolphin`, with a script in the emulator's place."""

import configparser
import json
import sys

import pytest

from deck_files import run_savage, write_decks
from savage.console import dolphin
from savage.console.sdcard import read_card_file
from savage.console.session import keyboard_pad, user_folder


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DEVKITPPC", raising=False)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    write_decks(tmp_path)


def test_it_starts_the_build_with_a_card_and_a_keyboard(tmp_path, monkeypatch):
    script = tmp_path / "emulator"
    script.write_text(
        f"#!{sys.executable}\nimport json, sys\njson.dump(sys.argv, open('argv', 'w'))"
    )
    script.chmod(0o755)
    monkeypatch.setenv("DOLPHIN", str(script))
    result = run_savage("dolphin", "--wide")
    assert result.exit_code == 0 and "A or Enter = confirm" in result.stdout

    app = tmp_path / "dist/apps/unosavage"
    argv = json.loads((tmp_path / "argv").read_text())
    assert argv[-2:] == ["-e", str(app / "boot.dol")] and "SYSCONF.IPL.AR=True" in argv
    settings = configparser.ConfigParser()
    settings.read(sorted((user_folder() / "Config").iterdir()))
    assert (settings["Analytics"]["Enabled"], settings["Core"]["MMU"]) == ("False", "True")
    assert settings["GCPad1"]["Device"] == keyboard_pad(sys.platform)["GCPad1"]["Device"]
    card = tmp_path / settings["General"]["WiiSDCardPath"]
    pack = read_card_file(card, "apps/unosavage/unosavage.pak")
    assert pack == (app / "unosavage.pak").read_bytes()
    assert read_card_file(card, "apps/unosavage/unosavage.sav") is None

    script.write_text(f"#!{sys.executable}\nraise SystemExit(3)")
    result = run_savage("dolphin")
    assert result.exit_code == 1 and "status 3" in result.stderr and "5.0-17995" in result.stderr


@pytest.mark.parametrize(
    ("platform", "advice"),
    [("linux", "apt install"), ("darwin", "brew"), ("win32", "download/. Use")],
)
def test_without_dolphin_it_says_how_to_install_it(tmp_path, monkeypatch, platform, advice):
    monkeypatch.delenv("DOLPHIN", raising=False)
    monkeypatch.setattr(dolphin.shutil, "which", lambda *_, **__: None)
    monkeypatch.setattr(dolphin, "sys", type("System", (), {"platform": platform}))
    result = run_savage("dolphin")
    assert result.exit_code == 1 and advice in result.stderr
    assert "dolphin-emu.org" in result.stderr and "5.0-17995" in result.stderr
    assert "winget" not in result.stderr
    assert not (tmp_path / "dist").exists()
