"""Random series of edits, commands, updates and interruptions on a card lose nobody's work.

The compiler and the baking are stood in for, so that hundreds of commands take seconds.
"""

import io
import os
import random
import shutil
import zipfile
from pathlib import Path

import pytest

from deck_files import HEAD, draw_picture, heir, run_savage, snapshot, write_decks
from savage.commands import build, pack
from savage.console.package import zip_bytes
from savage.decks import read_collection
from savage.decks.model import DEFAULT_FONT
from savage.resources import ROOT
from savage.workshop import app_folder, editable_files

APP = "apps/unosavage"
DECKS = heir(attributes='imagenes="mías" dorso="../Fotos/dorso.png" fuente="Descargas/otra.ttf"')
STARTERS = {"barajas.xml": f"{HEAD}</barajas>".encode(), DEFAULT_FONT: ROOT / DEFAULT_FONT}
PRIVATE = b"private font notes"


class Killed(BaseException):
    """The process is gone: nothing that it would do from here on happens."""


def release_files(collection, *_):
    program = {"boot.dol": b"program", "unosavage.pak": collection.source[::-1]}
    return program | app_folder.example_files(collection)


def whole_files(folder):
    return {name: data for name, data in snapshot(folder).items() if not name.endswith("tmp")}


class Household:
    """Two workshops and a card. `written` is all that people wrote and did not undo themselves."""

    def __init__(self, root, seed):
        self.root, self.chance, self.count = root, random.Random(seed), 0
        self.app = root / "card" / APP
        self.workshops = [self.new_workshop(root / name / "taller") for name in ("ana", "luis")]
        self.written = {}  # bytes, and the file that they were written in
        self.unseen = set()  # edits in ejemplo/ that no command has had the chance to rescue
        self.unzip()

    def new_workshop(self, folder):
        write_decks(folder, f"{DECKS}<!-- {folder.parent.name} -->")
        for name in ("mías/rojo_7.png", "../Fotos/dorso.png"):
            draw_picture(folder / name, tuple(self.chance.randbytes(3)))
        (folder / "Descargas").mkdir()
        shutil.copy(ROOT / DEFAULT_FONT, folder / "Descargas" / "otra.ttf")
        shutil.copy(ROOT / "fonts" / "OFL.txt", folder / "Descargas")
        for name in ("Descargas/diario.txt", "Descargas/notas", "mías/notas.md", "../Fotos/yo.png"):
            (folder / name).write_bytes(PRIVATE)
        return folder

    def edit(self):
        folder = self.chance.choice([self.app, self.app / "ejemplo", *self.workshops])
        name = self.chance.choice(["barajas.xml"] * 3 + ["mías/rojo_7.png", "mías/azul_2.png"])
        path, self.count = folder / name, self.count + 1
        if name == "barajas.xml" and not path.exists():
            return
        self.written = {data: place for data, place in self.written.items() if place != path}
        if path.exists():
            self.written.pop(path.read_bytes(), None)
        if name == "barajas.xml":
            path.write_bytes(path.read_bytes() + f"<!-- {self.count} -->".encode())
        else:
            draw_picture(path, (self.count, 1, 2))
        self.written[path.read_bytes()] = path
        if folder.name == "ejemplo":
            self.unseen.add(path.read_bytes())

    def lose_a_computer(self):
        """From then on, what the card has of that workshop is the only copy."""
        lost = self.workshops.pop(self.chance.randrange(2))
        on_card = whole_files(self.app).items()
        outside_examples = {data for name, data in on_card if not name.startswith("ejemplo/")}
        for data, place in list(self.written.items()):
            if place.is_relative_to(lost) and data not in outside_examples:
                del self.written[data]
        shutil.rmtree(lost.parent)
        self.count += 1
        self.workshops.append(self.new_workshop(self.root / f"new{self.count}" / "taller"))

    def unzip(self):
        """An unzipper replaces ejemplo/, whatever was done there since the last `pack`."""
        for data in self.unseen:
            self.written.pop(data, None)
        self.count += 1
        release = write_decks(self.root / "release", f"<!-- release {self.count} -->")
        archive = zip_bytes(release_files(read_collection(release)))
        zipfile.ZipFile(io.BytesIO(archive)).extractall(self.root / "card")

    def command(self):
        source = ["--barajas", self.chance.choice(self.workshops)]
        to_card = ["build", "--out", self.root / "card", *source]
        words = self.chance.choice([["pack", self.app], ["pack", self.app, *source], to_card])
        result = run_savage(*words)
        assert result.exit_code == 0 or words == ["pack", self.app], result.output
        assert not list(self.app.rglob("*tmp"))
        if words[0] == "pack":
            self.unseen.clear()
        else:
            self.check_zip(read_collection(source[1] / "barajas.xml"))

    def interrupted_command(self):
        steps = [self.chance.randrange(12)]

        def mortal(act):
            def step(*arguments, **options):
                steps[0] -= 1
                if steps[0] < 0:
                    raise Killed
                return act(*arguments, **options)

            return step

        with pytest.MonkeyPatch.context() as patch:
            for name in ("replace", "unlink", "rmdir"):
                patch.setattr(Path, name, mortal(getattr(Path, name)))
            try:
                self.command()
            except Killed:
                return

    def check_zip(self, collection):
        with zipfile.ZipFile(self.root / "card" / "unosavage.zip") as archive:
            zipped = {name.removeprefix(f"{APP}/") for name in archive.namelist()}
        pictures = {f"mías/{path.name}" for path in collection.entries[1].look.pictures.values()}
        used = {"Descargas/otra.ttf", "Descargas/OFL.txt", "externos/_/Fotos/dorso.png", *pictures}
        examples = {f"ejemplo/{name}" for name in (*STARTERS, *used, "checksums.json")}
        assert zipped == {"boot.dol", "unosavage.pak", *examples}

    def check(self):
        kept = set(whole_files(self.root).values())
        assert [place for data, place in self.written.items() if data not in kept] == []
        assert PRIVATE not in snapshot(self.app).values()


@pytest.fixture(autouse=True)
def quickly(monkeypatch):
    monkeypatch.setattr(build, "app_contents", release_files)
    monkeypatch.setattr(pack, "bake_into", lambda file, decks, **_: file.write(decks.source[::-1]))
    monkeypatch.setattr(os, "fsync", lambda _: None)
    for module in (app_folder, editable_files):
        monkeypatch.setattr(module, "starter_files", STARTERS.copy)


@pytest.mark.parametrize("seed", range(int(os.environ.get("SAVAGE_SERIES", 20))))
def test_no_series_loses_a_byte_or_shares_a_private_file(tmp_path, seed):
    home = Household(tmp_path, seed)
    acts = [home.edit, home.command, home.interrupted_command, home.unzip, home.lose_a_computer]
    for act in home.chance.choices(acts, weights=(8, 6, 3, 2, 1), k=30):
        act()
        home.check()


@pytest.mark.parametrize("seed", range(10))
def test_the_run_after_an_interruption_puts_all_right(tmp_path, seed):
    home = Household(tmp_path, seed)
    workshop = home.workshops[1] = home.workshops[0]
    for shade, act in enumerate((home.command, home.interrupted_command, home.interrupted_command)):
        draw_picture(workshop / "mías" / "rojo_7.png", (shade, 0, 0))
        write_decks(workshop, f"{DECKS}<!-- {shade} -->")
        act()
    picture = draw_picture(workshop / "mías" / "rojo_7.png", "white")
    assert "warning" not in run_savage("pack", home.app, "--barajas", workshop).stderr
    assert (home.app / "mías" / "rojo_7.png").read_bytes() == picture.read_bytes()
    assert not list(home.app.rglob("*tmp"))
