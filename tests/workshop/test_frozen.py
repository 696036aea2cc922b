"""The executable is built, and used with no Python within reach."""

import json
import os
import shutil
import subprocess
import time

import pytest

from deck_files import draw_picture, heir, run_savage, write_decks
from savage.bake import bake_pack
from savage.decks import read_collection
from savage.workshop.executable import EXECUTABLE
from workshop_guide import follow

KEPT = ("XDG_", "WIN_PD_", "SYSTEMROOT", "TEMP", "TMP")
NO_PYTHON = {name: value for name, value in os.environ.items() if name.startswith(KEPT)} | {
    "PATH": "",
    "SAVAGE_LANG": "en",
    "SDL_AUDIODRIVER": "dummy",
    "SDL_VIDEODRIVER": "dummy",
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    out = tmp_path_factory.mktemp("frozen")
    result = run_savage("freeze", "--out", out)
    assert result.exit_code == 0, result.output
    assert os.listdir(out) == [EXECUTABLE]
    return out / EXECUTABLE


@pytest.fixture
def executable(built, tmp_path):
    (tmp_path / "mi taller").mkdir()
    return shutil.copy(built, tmp_path / "mi taller" / EXECUTABLE)


def run(executable, *words, cwd):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    done = subprocess.run([executable, *words], cwd=cwd, env=NO_PYTHON, timeout=180, **pipes)
    return done.returncode, done.stdout


def test_the_english_guide(executable):
    workshop = executable.parent
    follow("workshop.md", workshop, lambda *words: run(executable, *words, cwd=workshop))


def test_it_uses_the_deck_file_beside_it(executable, tmp_path):
    write_decks(executable.parent, heir())
    decks = json.loads(run(executable, "check", "--json", cwd=tmp_path)[1])["decks"]
    assert [deck["name"] for deck in decks] == ["Base", "Mía"]


def test_it_says_what_it_cannot_do(executable, tmp_path):
    status, output = run(executable, "build", cwd=tmp_path)
    assert (status, "needs the Python package" in output) == (2, True)


def test_a_folder_dropped_on_it_reaches_the_pack_on_the_card(built, tmp_path):
    app, pictures = tmp_path / "card" / "apps" / "unosavage", tmp_path / "Dragones"
    write_decks(app / "ejemplo")
    (app / "boot.dol").touch()
    draw_picture(pictures / "7R.webp", size=(2100, 2100))
    (pictures / "wild4.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')
    with subprocess.Popen([shutil.copy(built, app), pictures], cwd=tmp_path, env=NO_PYTHON) as game:
        deadline = time.monotonic() + 120
        while game.poll() is None and time.monotonic() < deadline and not any(app.glob("*.art")):
            time.sleep(0.1)
        game.terminate()
    collection = read_collection(app / "barajas.xml")
    assert len(collection.entries[1].look.pictures) == 2
    assert (app / "unosavage.pak").read_bytes() == bake_pack(collection)


def test_a_double_click_plays(executable, tmp_path):
    pictures = {"SDL_VIDEO_DUMMY_SAVE_FRAMES": "1"}  # SDL then writes each frame to a file
    with subprocess.Popen([executable], cwd=tmp_path, env=NO_PYTHON | pictures) as game:
        deadline = time.monotonic() + 120
        while (
            game.poll() is None and time.monotonic() < deadline and not any(tmp_path.glob("*.bmp"))
        ):
            time.sleep(0.1)
        running = game.poll() is None
        game.terminate()
    assert running
    assert any(tmp_path.glob("*.bmp"))
