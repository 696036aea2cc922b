"""What the artist decides: which picture, which cell, the tab, the fit, the symbol and the font."""

import numpy as np
import pytest
from PIL import Image, ImageDraw

from deck_files import draw_picture, heir, mistakes_in, read_decks, run_savage, write_decks
from pack_samples import opened
from savage.bake import Studio, bake_pack
from savage.base.texels import decode_picture
from savage.decks import read_collection
from savage.decks.looks import card_pictures
from savage.decks.model import BACK
from savage.engine.notation import card_name, parse_card
from savage.formats.ids import Font, Sprite
from savage.ports.media import find_sprite
from savage.session.library import find_glyph, load_deck

GREEN = (0, 200, 100)


def card(collection, name="rojo:7", index=1):
    number = BACK if name == "dorso" else parse_card(collection.entries[index].deck, name)
    return Studio(collection).card(index, number, 64, 96).convert("RGB")


def named(entry):
    return {card_name(entry.deck, n): path.name for n, path in card_pictures(entry).items()}


def test_imagen_settles_a_card_and_leaves_its_copies(tmp_path):
    for name in ("_R.png", "rojo_7.png", "azul_7.png", "x.png"):
        draw_picture(tmp_path / "arte" / name)
    lines = """<carta cara="7" color="Rojo" imagen="arte/_R.png"/>
        <carta cara="+2" imagen="arte/x.png"/>
        <carta cara="7" copias="2"/><comodin cara="+4" imagen="arte/x.png"/>"""
    more = '<baraja nombre="B" base="Mía"><carta cara="+2" imagen=""/></baraja>'
    collection = read_decks(tmp_path, heir(lines, 'imagenes="arte"') + more)
    base, mine, other = collection.entries
    kept = {"rojo:7": "_R.png", "azul:7": "azul_7.png", "*:+4": "x.png"}
    assert (named(mine), named(other)) == (kept | {"rojo:+2": "x.png", "azul:+2": "x.png"}, kept)
    assert (mine.deck.faces, collection.warnings) == (base.deck.faces, [])


def numbered_sheet(path, columns, rows):
    """Each cell's colour says where it is."""
    cells = np.indices((rows, columns, 1))[::-1, :, :, 0][[1, 2, 0]].transpose(1, 2, 0) * 10
    sheet = Image.fromarray(cells.astype(np.uint8))
    sheet.resize((columns * 20, rows * 30), Image.Resampling.NEAREST).save(path)


def test_a_sheet_from_elsewhere(tmp_path):
    numbered_sheet(tmp_path / "hoja.png", 14, 8)
    rows = """<fila color="azul" caras="9-0 - - draw2"/><fila color="rojo" caras="0-9 azul:salto"/>
        <fila/><fila desde="13" caras="dorso +4"/>"""
    collection = read_decks(tmp_path, heir(rows, 'hoja="hoja.png" cuadricula="14 x 8"'))
    cells = {
        "azul:8": (1, 0),
        "azul:+2": (12, 0),
        "rojo:3": (3, 1),
        "dorso": (12, 3),
        "*:+4": (13, 3),
    }
    for name, (column, row) in cells.items():
        assert card(collection, name).getpixel((40, 60)) == (10 * column, 10 * row, 0)
    assert "rojo:+2" not in named(collection.entries[1])
    [warning] = collection.warnings
    assert '"azul:salto" is not a card' in warning


def test_a_grid_alone_runs_on_in_the_templates_order(tmp_path):
    numbered_sheet(tmp_path / "hoja.png", 6, 4)
    collection = read_decks(tmp_path, heir(attributes='hoja="hoja.png" cuadricula="6x4"'))
    assert card(collection, "azul:2").getpixel((40, 60)) == (10, 20, 0)


@pytest.mark.parametrize(
    ("inside", "attributes", "told"),
    [
        ("", 'cuadricula="14x8"', "has none"),
        ("", 'hoja="a.png" cuadricula="14"', "the columns and the rows"),
        ('<fila color="rojo" caras="0-9"/>', 'hoja="a.png" cuadricula="9x2"', "take 10x1"),
        ('<fila color="rjo"/>', 'hoja="a.png"', 'Did you mean "rojo"'),
        ('<carta cara="7" color="rojo"/>', "", 'which colour the "imagen"'),
        ('<carta cara="7" imagen="b.png"/>', "", "Cannot find"),
        ('<color nombre="rojo" simbolo="lna"/>', "", 'Did you mean "luna"'),
        ("", 'ajuste="fit"', 'Did you mean "encajar"'),
        ("", 'fuente-tamaño="300"', "from 70 to 130"),
    ],
)
def test_mistakes(tmp_path, inside, attributes, told):
    draw_picture(tmp_path / "a.png")
    [(_, text)] = mistakes_in(write_decks(tmp_path, heir(inside, attributes)))
    assert told in text


def test_the_tab_can_go_and_a_picture_can_be_fitted(tmp_path):
    draw_picture(tmp_path / "arte" / "rojo_7.png", GREEN, (300, 200))
    more = """<baraja nombre="B" base="Mía" esquina="no"/>
        <baraja nombre="C" base="B" ajuste="encajar"/>"""
    collection = read_decks(tmp_path, heir(attributes='imagenes="arte"') + more)
    usual, bare, fitted = (card(collection, index=n) for n in (1, 2, 3))
    assert usual.getpixel((5, 20)) != bare.getpixel((5, 20)) == GREEN
    assert fitted.getpixel((5, 48)) == GREEN != fitted.getpixel((32, 85))


@pytest.mark.parametrize(("side", "choice", "crisp"), [(16, "no", False), (16, "si", True)])
def test_pixelado_overrules_the_guess(tmp_path, side, choice, crisp):
    squares = np.indices((side * 3 // 2, side)).sum(axis=0) % 2 == 0
    Image.fromarray(squares).save(tmp_path / "dorso.png")
    collection = read_decks(tmp_path, heir(attributes=f'dorso="dorso.png" pixelado="{choice}"'))
    assert (len(card(collection, "dorso").crop((8, 8, 56, 88)).getcolors()) == 2) == crisp


def test_a_chosen_symbol_is_taken_from_the_colour_that_had_it(tmp_path):
    deck = read_decks(tmp_path, heir('<color nombre="azul" simbolo="Corazón"/>')).entries[1].deck
    assert [color.symbol for color in deck.colors] == [1, 0]


@pytest.mark.parametrize("paper", [(0, 0, 0, 0), "white"])
def test_a_supplied_symbol_is_on_the_cards_and_the_screens(tmp_path, paper):
    frame = Image.new("RGBA", (200, 200), paper)
    ImageDraw.Draw(frame).rectangle((50, 50, 150, 150), outline="navy", width=25)
    frame.save(tmp_path / "marco.png")
    collection = read_decks(tmp_path, heir('<color nombre="rojo" simbolo="marco.png"/>'))
    assert (
        card(collection).getpixel((8, 36)) == (255, 255, 255) != card(collection).getpixel((13, 31))
    )
    library = opened(bake_pack(collection))
    for index, middle in ((1, 0), (0, 255)):
        load_deck(library, index)
        small = decode_picture(find_sprite(library, Sprite.SYMBOL))
        sharp = Studio(collection).sprite(library, Sprite.SYMBOL, 64, 64)
        assert small.getpixel((16, 16))[3] == sharp.getpixel((32, 32))[3] == middle


def test_a_fonts_size_and_weight(tmp_path):
    more = '<baraja nombre="B" base="Base" fuente-peso="900"/>'
    library = opened(bake_pack(read_decks(tmp_path, heir(attributes='fuente-tamaño="80"') + more)))
    heights, inks = [], []
    for index in range(3):
        load_deck(library, index)
        glyph = find_glyph(library, Font.HUGE, ord("H"))
        heights.append(glyph.height)
        inks.append(np.asarray(decode_picture(find_sprite(library, glyph.sprite)))[..., 3].sum())
    assert heights[1] == pytest.approx(0.8 * heights[0], abs=1.5)
    assert inks[2] > 1.1 * inks[0]


def test_every_choice_is_exported(tmp_path):
    numbered_sheet(tmp_path / "hoja.png", 10, 1)
    draw_picture(tmp_path / "x.png", GREEN, (30, 10))
    inside = """<fila color="azul" caras="9-0"/><carta cara="7" color="rojo" imagen="x.png"/>
        <color nombre="rojo" simbolo="x.png"/><color nombre="azul" simbolo="luna"/>"""
    choices = 'hoja="hoja.png" ajuste="encajar" pixelado="no" fuente-peso="900"'
    theirs, path = read_decks(tmp_path, heir(inside, choices)), write_decks(tmp_path / "mine")
    run_savage("export", "Mía", "-o", tmp_path / "a.baraja", "--barajas", theirs.path)
    assert run_savage("import", tmp_path / "a.baraja", "--barajas", path).exit_code == 0
    mine = read_collection(path)
    assert mine.entries[1].deck == theirs.entries[1].deck
    assert all(card(mine, n) == card(theirs, n) for n in ("rojo:7", "rojo:1", "azul:2", "*:+4"))
