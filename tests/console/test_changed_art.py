"""The Wii notices a picture or a font that changed after `pack`."""

import pytest

from deck_files import draw_picture, heir, read_decks, snapshot
from fat_images import APP, make_card
from savage.workshop.app_folder import PACK_FILE, update_app_folder
from savage.workshop.art_list import ART_LIST

SEVEN, FONT = "mías/rojo_7.png", "fonts/ComicNeue-Bold.ttf"


def flipped(data):
    return data[:-1] + bytes([data[-1] ^ 1])


CHANGES = {
    "nothing": (False, lambda files: {}),
    "litter": (False, lambda files: {"mías/._rojo_7.png": b"x", "mías/Thumbs.db": b"x"}),
    "a picture, to the same size": (True, lambda files: {SEVEN: flipped(files[SEVEN])}),
    "the font, to the same size": (True, lambda files: {FONT: flipped(files[FONT])}),
    "a new picture": (True, lambda files: {"mías/A name that is long.JPEG": b"x"}),
    "a picture gone": (True, lambda files: {SEVEN: None}),
    "the back": (True, lambda files: {"dorso.png": b"x"}),
    "a damaged list": (False, lambda files: {ART_LIST: b"D" * 16384}),
}


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("workshop")
    for name in (SEVEN, "mías/azul_1.png", "dorso.png"):
        draw_picture(folder / name)
    collection = read_decks(folder, heir(attributes='imagenes="mías" dorso="dorso.png"'))
    update_app_folder(folder / "app", {PACK_FILE: b"pack"}, collection)
    return {name: data for name, data in snapshot(folder / "app").items() if "arte/" not in name}


@pytest.mark.parametrize("change", CHANGES)
def test_it_is_noticed_if_it_matters(drive, tmp_path, files, change):
    noticed, edit = CHANGES[change]
    changed = {f"{APP}/{name}": data for name, data in (files | edit(files)).items() if data}
    card = make_card(tmp_path / "sd", changed, mib=16)
    assert drive(card.path, "art")[1] == (b"1" if noticed else b"0")
