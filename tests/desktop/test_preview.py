"""Watching the deck file, its pictures and its fonts."""

import shutil
import time

import pygame
import pytest

from deck_files import SHIPPED, draw_picture, heir, run_savage, write_decks
from savage.bake import bake_pack
from savage.decks import read_collection
from savage.decks.model import DEFAULT_FONT
from savage.desktop.banner import Banner, plain_font, wrap
from savage.desktop.preview import POLL_SECONDS, Preview
from savage.resources import ROOT


@pytest.fixture
def watch():
    previews = []

    def watch(path):
        previews.append(Preview(path))
        previews[-1].start()
        return previews[-1]

    yield watch
    for preview in previews:
        preview.close()


def next_reading(preview):
    deadline = time.monotonic() + 60
    while (reading := preview.poll()) is None:
        assert time.monotonic() < deadline, "the save went unnoticed"
        time.sleep(0.01)
    return reading


def names(reading):
    return [entry.deck.name for entry in reading.decks.collection.entries]


def test_saves_in_place_and_by_rename_are_seen_and_other_files_are_not(watch, tmp_path):
    path = write_decks(tmp_path / "decks")
    preview = watch(path)
    assert names(next_reading(preview)) == ["Base"]
    write_decks(path.parent, heir())
    assert names(next_reading(preview)) == ["Base", "Mía"]
    write_decks(tmp_path / "draft", '<baraja nombre="Tuya" base="Base"/>').replace(path)
    assert names(next_reading(preview)) == ["Base", "Tuya"]
    (path.parent / "notes.txt").write_text("not a deck")
    time.sleep(5 * POLL_SECONDS)
    assert preview.poll() is None


def test_a_picture_that_is_added_or_changed_is_baked(watch, tmp_path):
    draw_picture(tmp_path / "arte" / "rojo_1.png")
    preview = watch(write_decks(tmp_path, heir(attributes='imagenes="arte"')))
    packs = {next_reading(preview).decks.pack}
    for name in ("rojo_1.png", "azul_2.png"):
        draw_picture(tmp_path / "arte" / name, "green")
        packs.add(next_reading(preview).decks.pack)
    assert len(packs) == 3


def test_a_missing_or_broken_font_is_a_mistake_until_it_is_there(watch, tmp_path):
    preview = watch(write_decks(tmp_path, heir(attributes='fuente="mía.ttf"')))
    assert next_reading(preview).broken
    (tmp_path / "mía.ttf").write_bytes(b"no font")
    reading = next_reading(preview)
    assert (reading.broken, reading.decks) == (True, None)
    assert "barajas.xml:8:" in reading.lines[0]
    shutil.copy(ROOT / DEFAULT_FONT, tmp_path / "mía.ttf")
    assert next_reading(preview).lines == []


def test_a_file_that_starts_broken_has_its_last_good_decks_or_the_built_in_ones(watch, tmp_path):
    path = write_decks(tmp_path, "<baraja")
    preview = watch(path)
    reading = next_reading(preview)
    assert reading.broken
    assert names(reading) == SHIPPED
    write_decks(tmp_path, heir())
    assert not next_reading(preview).broken
    preview.close()
    preview._watcher.join()  # it keeps the good copy after handing over the reading
    reading = next_reading(watch(write_decks(tmp_path, "<baraja")))
    assert reading.broken
    assert names(reading) == ["Base", "Mía"]


@pytest.mark.parametrize("size", [(30, 480), (22, 480), (1, 1), (640, 30)])
def test_the_strip_fits_a_window_of_any_size(size):
    line, banner = "barajas.xml:12: a mistake", Banner()
    rows = wrap(line, plain_font(22), size[0] - 22)
    assert "".join(rows).replace(" ", "") == line.replace(" ", "")
    banner.tell([line, ""], broken=True)
    banner.lay_out(pygame.Rect((0, 0), size))
    banner.draw(pygame.Surface(banner.box.size))
    assert banner.box.bottomright == size and banner.box.height > 0
    plain_font.cache_clear()


def test_long_mistakes_wrap_and_scroll_and_leave_room_for_the_game():
    line = "barajas.xml:12: " + "a rather long explanation " * 5 + "x" * 150
    font = plain_font(22)
    rows = wrap(line, font, 400)
    assert max(font.size(row)[0] for row in rows) <= 400
    assert "".join(rows).replace(" ", "") == line.replace(" ", "")

    banner, screen, views = Banner(), pygame.Surface((640, 480)), set()
    banner.tell([f"barajas.xml:{number}: wrong" for number in range(40)], broken=True)
    banner.lay_out(screen.get_rect())
    assert 100 < banner.box.height < 200
    for rows in (0, 999, 1):
        banner.scroll(rows)
        banner.draw(screen)
        views.add(pygame.image.tobytes(screen, "RGB"))
    assert len(views) == 2
    plain_font.cache_clear()


def test_in_the_app_folder_each_save_reaches_the_pack(tmp_path):
    path = write_decks(tmp_path)
    preview = Preview(path, app_folder=tmp_path)
    preview.start()
    next_reading(preview)
    write_decks(tmp_path, heir())
    preview.close()  # at once, as someone in a hurry would
    assert (tmp_path / "unosavage.pak").read_bytes() == bake_pack(read_collection(path))


def test_a_failed_import_is_told_and_the_game_opens(tmp_path, monkeypatch):
    for driver in ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER"):
        monkeypatch.setenv(driver, "dummy")
    told = []
    monkeypatch.setattr(Banner, "tell", lambda _, lines, broken: told.extend(lines))
    folder = draw_picture(tmp_path / "fotos" / "playa.png").parent
    words = ("--import", folder, "--save", tmp_path / "sav", "--frames", 1)
    assert run_savage("play", "--barajas", write_decks(tmp_path), *words).exit_code == 0
    assert "no picture is named after a card" in told[0]
