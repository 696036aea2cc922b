"""Finding and checking the pictures and fonts that a deck file names."""

import shutil

import pytest
from PIL import Image

from deck_files import draw_picture, heir, mistakes_in, read_decks, write_decks
from savage.decks import DeckFileError, watched_files
from savage.decks.model import DEFAULT_FONT
from savage.engine.notation import card_name
from savage.resources import ROOT

FONT = ROOT / DEFAULT_FONT
WITH_ART = heir(attributes='imagenes="arte"')


def pictures(entry):
    return {card_name(entry.deck, card): path.name for card, path in entry.look.pictures.items()}


def test_pictures_match_however_they_are_named(tmp_path):
    names = {"rojo:7": "Rojo 7.PNG", "*:+4": "Comodín_+4.jpg", "azul:2": "azul-2.png.png"}
    names["azul:+2"] = "azul_+2.webp"
    for name in names.values():
        draw_picture(tmp_path / "Arte" / "Míos" / name)
    for litter in ("Thumbs.db", "desktop.ini", "._rojo_7.png", "LICENSE.txt"):
        (tmp_path / "Arte" / "Míos" / litter).touch()
    collection = read_decks(tmp_path, heir(attributes='imagenes=" arte\\mios\\ "'))
    assert pictures(collection.entries[1]) == names
    assert collection.warnings == []


def test_a_picture_that_matches_no_card_is_reported(tmp_path):
    for name in ("rjo_7.png", "dorso.png", "azul_1.png"):
        draw_picture(tmp_path / "arte" / name)
    (tmp_path / "arte" / "azul_3.psd").touch()
    collection = read_decks(tmp_path, heir(attributes='imagenes="arte" dorso="arte/dorso.png"'))
    assert [warning.partition(":8: warning: ")[2] for warning in collection.warnings] == [
        '"arte/azul_3.psd" is not used: save it as a PNG or JPEG.',
        '"arte/rjo_7.png" is not used: its name matches no card. Did you mean "rojo_7.png"?',
    ]


def test_heirs_share_a_folder_though_their_cards_differ(tmp_path):
    for name in ("rojo_0.png", "rojo_9.png", "comodin_+8.png"):
        draw_picture(tmp_path / "arte" / name)
    decks = f"""{WITH_ART}<baraja nombre="C" base="Mía" imagenes=""/>
        <baraja nombre="B" base="Mía"><carta cara="0" copias="0"/><comodin cara="+8"/></baraja>"""
    collection = read_decks(tmp_path, decks)
    assert [list(pictures(entry)) for entry in collection.entries] == [
        *([], ["rojo:0", "rojo:9"], [], ["rojo:9", "*:+8"])
    ]
    assert collection.warnings == []


def test_a_sheet_keeps_the_grid_of_the_deck_that_named_it(tmp_path):
    draw_picture(tmp_path / "hoja.png")
    draw_picture(tmp_path / "arte" / "rojo_1.png")
    decks = f"""{WITH_ART}<baraja nombre="B" base="Mía" hoja="hoja.png"/>
        <baraja nombre="C" base="B"><comodin cara="+8"/></baraja>"""
    look = read_decks(tmp_path, decks).entries[-1].look
    assert (look.sheet.name, look.sheet_deck.name, look.pictures) == ("hoja.png", "B", {})


@pytest.mark.parametrize(
    ("attributes", "expected"),
    [
        ('dorso="arte/dorso.jpg"', 'Cannot find "arte/dorso.jpg". Did you mean "arte/dorso.png"?'),
        ('dorso="atre/dorso.png"', 'Did you mean "arte/dorso.png"?'),
        (f'dorso="{"x" * 5000}"', "Cannot find"),
        ('dorso="arte"', "must be a file"),
        ('imagenes="arte/dorso.png"', "must be a folder"),
        ('hoja="cut.png"', '"cut.png" is damaged'),
        ('hoja="cut.jpg"', '"cut.jpg" is damaged'),
        ('hoja="barajas.xml"', "is damaged, or is not a PNG"),
        ('hoja="wide.png"', "over the limit of 8192 pixels"),
        ('fuente="otra.ttf"', 'Cannot find "otra.ttf"'),
        ('fuente="cut.ttf"', '"cut.ttf" is damaged'),
        ('fuente="arte/dorso.png"', "is not a TTF or OTF"),
    ],
    ids=lambda text: text[:24],
)
def test_a_missing_or_broken_file(tmp_path, attributes, expected):
    draw_picture(tmp_path / "arte" / "dorso.png")
    draw_picture(tmp_path / "wide.png", size=(8193, 1))
    shutil.copy(FONT, tmp_path / "cut.ttf")
    for name in ("cut.png", "cut.jpg"):
        Image.effect_noise((64, 64), 50).save(tmp_path / name)
    for cut in tmp_path.glob("cut.*"):
        cut.write_bytes(cut.read_bytes()[:-500])
    [(line, text)] = mistakes_in(write_decks(tmp_path, heir(attributes=attributes)))
    assert expected in text
    assert line == 8


def test_a_licence_is_not_suggested_for_a_missing_font(tmp_path):
    (tmp_path / "otra.txt").touch()
    path = write_decks(tmp_path, heir(attributes='fuente="otra.ttf"'))
    assert mistakes_in(path) == [(8, 'Cannot find "otra.ttf".')]


def test_two_pictures_of_one_card(tmp_path):
    draw_picture(tmp_path / "arte" / "rojo_7.png")
    draw_picture(tmp_path / "arte" / "rojo_7.jpg")
    assert "for the same card" in mistakes_in(write_decks(tmp_path, WITH_ART))[0][1]


def test_a_picture_is_judged_again_once_it_changes(tmp_path):
    picture = draw_picture(tmp_path / "arte" / "rojo_7.png", size=(8192, 1))
    assert pictures(read_decks(tmp_path, WITH_ART).entries[1])
    picture.write_bytes(b"half saved")
    assert "is damaged" in mistakes_in(tmp_path / "barajas.xml")[0][1]


def test_replacing_the_file_in_fonts_is_enough(tmp_path):
    assert read_decks(tmp_path).font == FONT
    (tmp_path / "fonts").mkdir()
    other = shutil.copy(FONT, tmp_path / "fonts" / "Otra.otf")
    collection = read_decks(tmp_path)
    assert collection.font == other
    assert '"fonts/Otra.otf" is used in its place' in collection.warnings[0]
    same_name = shutil.copy(FONT, tmp_path / DEFAULT_FONT)
    assert read_decks(tmp_path).font == same_name


def test_what_is_watched_includes_what_is_missing(tmp_path):
    with pytest.raises(DeckFileError) as caught:
        read_decks(tmp_path, WITH_ART)
    assert {tmp_path / "barajas.xml", tmp_path / "arte"} <= set(caught.value.watched)
    picture = draw_picture(tmp_path / "arte" / "rojo_7.png")
    assert {picture, picture.parent, FONT} <= set(watched_files(read_decks(tmp_path, WITH_ART)))
