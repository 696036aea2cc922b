"""`init`, `pack` and the app folder: what is generated is replaced, and nothing else."""

import errno
import json
import os
import shutil

import pytest

from deck_files import draw_picture, heir, read_decks, run_savage, snapshot, write_decks
from savage.bake import bake_pack
from savage.decks import read_collection
from savage.decks.model import DEFAULT_FONT
from savage.errors import UserError
from savage.ports.platform import SAVE_BYTES
from savage.resources import ROOT
from savage.workshop.app_folder import (
    LEDGER,
    PACK_FILE,
    SAVE_FILE,
    example_files,
    update_app_folder,
)
from savage.workshop.atomic import replace_files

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
    assert (app / SAVE_FILE).read_bytes() == bytes(SAVE_BYTES)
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
    edited = (app / name).read_bytes() + b"\n"
    (app / name).write_bytes(edited)
    build(app, read_collection(app / "barajas.xml"))
    draw_picture(picture, "blue")
    for decks in (WITH_ART, ""):
        warnings = build(app, read_decks(tmp_path, decks))
        assert (app / name).read_bytes() == edited
        assert len(warnings) == (name == "barajas.xml")


@pytest.mark.parametrize("ledger", ["[]", "{", '{"../mine.txt": "%s", "barajas.xml": null}'])
def test_a_damaged_ledger_costs_no_file(tmp_path, app, ledger):
    build(app, read_decks(tmp_path))
    first = (app / "barajas.xml").read_bytes()
    (app.parent / "mine.txt").write_bytes(first)
    digest = json.loads((app / LEDGER).read_text())["barajas.xml"]
    (app / LEDGER).write_text(ledger.replace("%s", digest))
    build(app, read_decks(tmp_path, heir()))
    assert (app / "barajas.xml").read_bytes() == (app.parent / "mine.txt").read_bytes() == first


def test_art_outside_the_workshop_is_not_copied_in_silence(tmp_path, app):
    draw_picture(tmp_path / "far.png")
    [warning] = build(app, read_decks(tmp_path / "taller", heir(attributes='dorso="../far.png"')))
    assert "far.png is outside" in warning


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
