"""`init`, `pack` and the app folder: what is generated is replaced, and nothing else."""

import errno
import json
import os
import shutil
import zipfile
from io import BytesIO
from types import SimpleNamespace

import psutil
import pytest

from deck_files import draw_picture, heir, read_decks, run_savage, snapshot, write_decks
from savage.bake import bake_pack
from savage.console.package import zip_bytes
from savage.decks import read_collection
from savage.decks.model import DEFAULT_FONT
from savage.errors import UserError
from savage.ports.platform import SAVE_BYTES
from savage.resources import ROOT
from savage.workshop.app_folder import (
    PACK_FILE,
    SAVE_FILE,
    example_files,
    update_app_folder,
)
from savage.workshop.atomic import replace_files
from savage.workshop.ledger import LEDGER

WITH_ART = heir(attributes='imagenes="mías"')


@pytest.fixture
def app(tmp_path):
    return tmp_path / "card" / "apps" / "unosavage"


def generated(collection):
    return {"boot.dol": b"program", PACK_FILE: collection.source, **example_files(collection)}


def build(app, collection):
    return update_app_folder(app, generated(collection), collection)


def unzip(app, collection):
    replace_files({app / name: content for name, content in generated(collection).items()})


def test_init_writes_files_that_read_cleanly(tmp_path):
    assert run_savage("init", tmp_path / "new" / "taller").exit_code == 0
    own, examples = (
        read_collection(tmp_path / "new" / "taller" / name)
        for name in ("barajas.xml", "ejemplos.xml")
    )
    assert own.warnings == examples.warnings == []
    assert own.font == tmp_path / "new" / "taller" / DEFAULT_FONT
    assert (own.font.parent / "OFL.txt").exists()
    assert any(entry.look.pictures for entry in examples.entries)


def test_init_adds_only_what_is_missing(tmp_path):
    run_savage("init", tmp_path)
    write_decks(tmp_path)
    (tmp_path / DEFAULT_FONT).write_bytes(b"my font")
    before = snapshot(tmp_path)
    (tmp_path / "barajas.xsd").unlink()
    assert run_savage("init", tmp_path).exit_code == 0
    assert snapshot(tmp_path) == before


def test_a_new_app_folder_can_be_edited_where_it_is(tmp_path, app):
    draw_picture(tmp_path / "mías" / "rojo_7.png")
    collection = read_decks(tmp_path, WITH_ART)
    assert build(app, collection) == []
    assert not (app / SAVE_FILE).exists()  # or copying the folder to a card would erase a match
    for folder in (app, app / "ejemplo"):
        copy = read_collection(folder / "barajas.xml")
        assert copy.source == collection.source
        assert list(copy.entries[1].look.pictures.values()) == [folder / "mías" / "rojo_7.png"]
        assert copy.font == folder / DEFAULT_FONT


def test_copies_that_nobody_edited_follow_their_source(tmp_path, app):
    picture = draw_picture(tmp_path / "mías" / "rojo_7.png")
    build(app, read_decks(tmp_path, WITH_ART))
    picture.rename(picture.with_name("rojo_8.png"))
    collection = read_decks(tmp_path, WITH_ART + "<!-- more -->")
    assert build(app, collection) == []
    assert (app / "barajas.xml").read_bytes() == collection.source
    assert os.listdir(app / "mías") == os.listdir(app / "ejemplo" / "mías") == ["rojo_8.png"]


@pytest.mark.parametrize("name", ["barajas.xml", DEFAULT_FONT, "mías/rojo_7.png", SAVE_FILE])
def test_an_edited_file_survives_every_update(tmp_path, app, name):
    picture = draw_picture(tmp_path / "mías" / "rojo_7.png")
    build(app, read_decks(tmp_path, WITH_ART))
    edited = (b"a match" if name == SAVE_FILE else (app / name).read_bytes()) + b"\n"
    (app / name).write_bytes(edited)
    build(app, read_collection(app / "barajas.xml"))
    draw_picture(picture, "blue")
    for decks in (WITH_ART, ""):
        warnings = build(app, read_decks(tmp_path, decks))
        assert (app / name).read_bytes() == edited
        assert any("is kept" in warning for warning in warnings) == (name == "barajas.xml")


@pytest.mark.parametrize("ledger", ["[]", "{", '{"../mine.txt": "%s", "barajas.xml": null}'])
def test_a_damaged_ledger_costs_no_file(tmp_path, app, ledger):
    build(app, read_decks(tmp_path))
    first = (app / "barajas.xml").read_bytes()
    (app.parent / "mine.txt").write_bytes(first)
    [digest] = json.loads((app / LEDGER).read_text())["barajas.xml"]
    (app / LEDGER).write_text(ledger.replace("%s", digest))
    build(app, read_decks(tmp_path, heir()))
    assert (app / "barajas.xml").read_bytes() == (app.parent / "mine.txt").read_bytes() == first


def test_the_card_stands_alone_with_art_from_anywhere(tmp_path, app):
    draw_picture(tmp_path / "Pictures" / "rojo_7.png")
    draw_picture(tmp_path / "Pictures" / "holiday.png")
    back = draw_picture(tmp_path / "taller" / "dorso.png", "blue")
    decks = write_decks(
        tmp_path / "taller", heir(attributes=f'imagenes="../Pictures" dorso="{back}"')
    )
    unzip(app, read_decks(tmp_path / "release"))
    run_savage("pack", app, "--barajas", decks)
    first = (app / PACK_FILE).read_bytes()
    shutil.rmtree(tmp_path / "Pictures")
    shutil.rmtree(tmp_path / "taller")
    assert run_savage("pack", app).exit_code == 0
    assert (app / PACK_FILE).read_bytes() == first
    assert not list(app.rglob("holiday.png"))


def test_a_font_travels_with_its_licence_and_nothing_else(tmp_path):
    downloads = tmp_path / "Descargas"
    downloads.mkdir()
    shutil.copy(ROOT / DEFAULT_FONT, downloads / "otra-Bold.ttf")
    for name in ("OFL.txt", "Otra License.md", "Tercera-OFL.txt", "diario.txt", "README"):
        shutil.copy(ROOT / "fonts" / "OFL.txt", downloads / name)
    (downloads / "licencia.txt").write_text("KEY-1234-5678")
    (downloads / "LICENSE").write_text("font " * 100_000)
    files = example_files(read_decks(tmp_path, heir(attributes='fuente="Descargas/otra-Bold.ttf"')))
    assert {name.rpartition("/")[2] for name in files if "Descargas" in name} == {
        *("otra-Bold.ttf", "OFL.txt", "Otra License.md")
    }


def test_a_file_name_in_latin_1_is_zipped_as_text(tmp_path):
    try:
        draw_picture(tmp_path / os.fsdecode(b"m\xedas/comod\xedn_+4.png"))
    except (OSError, UnicodeError):
        pytest.skip("this file system has no such names")
    archive = zipfile.ZipFile(BytesIO(zip_bytes(example_files(read_decks(tmp_path, WITH_ART)))))
    assert "apps/unosavage/ejemplo/mías/comodín_+4.png" in archive.namelist()


def test_decks_added_in_ejemplo_are_used_and_outlive_an_update(tmp_path, app):
    release = read_decks(tmp_path / "release")
    unzip(app, release)
    for count, decks in ((2, heir()), (3, heir() + '<baraja nombre="Otra" base="Base"/>')):
        edited = write_decks(app / "ejemplo", decks).read_bytes()
        result = run_savage("pack", app)
        assert f"decks: {count}" in result.stdout and "Every update replaces" in result.stderr
    unzip(app, release)
    assert "decks: 3" in run_savage("pack", app).stdout
    assert "is kept" in run_savage("pack", app, "--barajas", release.path).stderr
    assert (app / "barajas.xml").read_bytes() == edited


def test_a_copy_from_another_workshop_is_set_aside(tmp_path, app):
    picture = draw_picture(tmp_path / "ana" / "mías" / "rojo_7.png")
    first = read_decks(tmp_path / "ana", WITH_ART)
    update_app_folder(app, {}, first)
    [notice] = update_app_folder(app, {}, read_decks(tmp_path / "luis"))
    assert "nothing is lost" in notice
    assert snapshot(app / "anteriores" / "1") == {
        "barajas.xml": first.source,
        "mías/rojo_7.png": picture.read_bytes(),
    }


@pytest.mark.parametrize("name", ["rojo_7.png", "rojo_8.png"])
def test_art_changed_on_the_card_does_not_leave_the_game_in_silence(tmp_path, app, name):
    draw_picture(tmp_path / "mías" / "rojo_7.png")
    decks = write_decks(tmp_path, WITH_ART)
    unzip(app, read_decks(tmp_path / "release"))
    assert "warning" not in run_savage("pack", app, "--barajas", decks).stderr
    draw_picture(app / "mías" / name, "green")
    told = run_savage("pack", app, "--barajas", decks).stderr
    assert f"(mías/{name}) are kept, but are no longer in the game" in told


@pytest.mark.parametrize("way", [".", "apps", "apps/unosavage/ejemplo"])
def test_pack_finds_the_app_folder_from_near_it(tmp_path, app, way):
    unzip(app, read_decks(tmp_path / "release"))
    replace_files({app.parent / "other" / "boot.dol": b"?", app.parents[1] / "boot.dol": b"?"})
    before = snapshot(app.parents[1]).keys()
    assert run_savage("pack", app.parents[1] / way).exit_code == 0
    new = snapshot(app.parents[1]).keys() - before
    assert new and all(
        name.startswith("apps/unosavage/") and "ejemplo/" not in name for name in new
    )


def test_pack_leaves_a_card_without_the_game_alone(tmp_path):
    replace_files({tmp_path / "apps" / "other" / "boot.dol": b"?"})
    assert "Unzip it onto the card" in run_savage("pack", tmp_path).stderr
    assert len(snapshot(tmp_path)) == 1


def test_pack_finds_the_one_card(tmp_path, app, monkeypatch):
    disks = [SimpleNamespace(mountpoint=str(tmp_path / name)) for name in ("card", "usb")]
    monkeypatch.setattr(psutil, "disk_partitions", lambda: disks)
    monkeypatch.chdir(write_decks(tmp_path / "taller", heir()).parent)
    assert "No card has" in run_savage("pack").stderr
    unzip(app, read_decks(tmp_path / "release"))
    assert "decks: 2" in run_savage("pack").stdout
    assert len(read_collection(app / "barajas.xml").entries) == 2
    shutil.copytree(tmp_path / "card", tmp_path / "usb")
    result = run_savage("pack")
    assert (result.exit_code, result.stderr.count("savage pack")) == (1, 2)


def test_a_plot_does_not_replace_a_decks_picture(tmp_path):
    picture = draw_picture(tmp_path / "mías" / "rojo_7.png")
    decks, before = write_decks(tmp_path, WITH_ART), picture.read_bytes()
    result = run_savage("simulate", "--barajas", decks, "--games", 1, "--plot", picture)
    assert (result.exit_code, picture.read_bytes()) == (1, before)


def test_a_full_card_changes_nothing(tmp_path, app, monkeypatch):
    build(app, read_decks(tmp_path))
    before, room = snapshot(app), iter(range(2))

    def fill_up(_):
        if next(room, None) is None:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    draw_picture(tmp_path / "mías" / "rojo_7.png")
    monkeypatch.setattr(os, "fsync", fill_up)
    with pytest.raises(UserError, match=os.strerror(errno.ENOSPC)):
        build(app, read_decks(tmp_path, WITH_ART))
    assert snapshot(app) == before
    assert not (app / "mías").exists()


def test_pack_copies_up_the_example_and_then_uses_the_folders_own(tmp_path, app, monkeypatch):
    unzip(app, read_decks(tmp_path / "release"))
    monkeypatch.chdir(write_decks(tmp_path / "elsewhere", heir()).parent)
    assert "decks: 1" in run_savage("pack", app).stdout
    assert (app / "barajas.xml").read_bytes() == (app / "ejemplo" / "barajas.xml").read_bytes()
    assert (app / DEFAULT_FONT).exists()
    assert (app / SAVE_FILE).stat().st_size == SAVE_BYTES

    write_decks(app, heir())
    (app / SAVE_FILE).write_bytes(b"a match")
    before = snapshot(app)
    result = run_savage("pack", tmp_path / "card")
    assert (result.exit_code, "warning" in result.stderr) == (0, False)
    after = snapshot(app)
    assert [name for name in before | after if before.get(name) != after.get(name)] == [PACK_FILE]
    assert after[PACK_FILE] == bake_pack(read_collection(app / "barajas.xml"))


def test_pack_from_another_file_keeps_the_folders_own(tmp_path, app):
    unzip(app, read_decks(tmp_path / "release"))
    other = write_decks(tmp_path / "taller", heir())
    assert "decks: 2" in run_savage("pack", app, "--barajas", other).stdout
    assert (app / "barajas.xml").read_bytes() == other.read_bytes()
    edited = write_decks(app, "<!-- mine -->").read_bytes()
    assert "is kept" in run_savage("pack", app, "--barajas", other).stderr
    assert (app / "barajas.xml").read_bytes() == edited


def test_a_mistake_leaves_the_pack_as_it_was(tmp_path, app):
    build(app, read_decks(tmp_path))
    write_decks(app, heir(attributes='mano="cinco"'))
    before = snapshot(app)
    assert run_savage("pack", app).exit_code == 1
    assert snapshot(app) == before


def test_pack_does_not_bring_back_a_font_that_was_replaced(tmp_path, app):
    build(app, read_decks(tmp_path))
    (app / DEFAULT_FONT).unlink()
    shutil.copy(ROOT / DEFAULT_FONT, app / "fonts" / "mine.ttf")
    assert '"fonts/mine.ttf" is used' in run_savage("pack", app).stderr
    assert not (app / DEFAULT_FONT).exists()


def test_pack_needs_an_existing_folder(tmp_path):
    result = run_savage("pack", tmp_path / "typo")
    assert (result.exit_code, os.listdir(tmp_path)) == (1, [])
    assert "is not a folder" in result.stderr


def test_pack_says_when_the_game_is_too_old_for_it(tmp_path, app):
    unzip(app, read_decks(tmp_path))
    assert "is older" not in run_savage("pack", app).stderr
    shutil.copy(ROOT / "tests" / "fixtures" / "v1" / PACK_FILE, app / "boot.dol")
    assert "is older" in run_savage("pack", app).stderr
