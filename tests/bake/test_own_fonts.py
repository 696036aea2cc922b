"""Any font, for the game or for one deck. blocks.otf is very wide and tall, and has few glyphs."""

import itertools
import shutil
from pathlib import Path

import pytest

from deck_files import heir, read_decks
from pack_samples import opened
from savage.assets import TEXTS
from savage.bake import Studio, bake_pack, glyphs, lettering
from savage.bake.glyphs import METRICS, REPERTOIRE
from savage.base.bytes import Reader
from savage.formats.ids import Font
from savage.formats.pack_font import read_typeface
from savage.ports.media import FIRST_CARD_SPRITE, find_sprite
from savage.resources import ROOT
from savage.session.library import find_glyph, kerning, load_deck

BLOCKS = Path(__file__).with_name("blocks.otf")
PIXELS = ROOT / "assets" / "ejemplos" / "fonts" / "PressStart2P-Regular.ttf"


def bake_with(folder, font, name="Mía"):
    shutil.copy(font, folder)
    decks, warnings = heir(attributes=f'fuente="{font.name}"').replace("Mía", name), []
    return opened(bake_pack(read_decks(folder, decks), warn=warnings.append)), warnings


def glyph(library, letter, font=Font.BODY):
    return find_glyph(library, font, ord(letter))


def width(library, text):
    kerns = (kerning(library, Font.BODY, *map(ord, pair)) for pair in itertools.pairwise(text))
    return sum(glyph(library, letter).advance for letter in text) + sum(kerns)


def test_the_default_font_has_spanish_the_texts_and_kerning(tmp_path):
    library = opened(bake_pack(read_decks(tmp_path), warn=pytest.fail))
    letters = set("áéíóúüñÁÉÍÓÚÜÑ¿¡«»çß…–—“”‘’·×•").union(*itertools.chain(*TEXTS)) - set("?\n")
    assert [letter for letter in letters if glyph(library, letter) == glyph(library, "?")] == []
    assert width(library, "AV") < width(library, "A") + width(library, "V") - 8
    for font, (_, capital, baseline) in METRICS.items():
        h = glyph(library, "H", font)
        assert (h.height, h.y + h.height) == pytest.approx((capital, baseline), abs=1)


@pytest.mark.parametrize("font", [BLOCKS, PIXELS], ids=lambda path: path.name)
def test_a_much_wider_or_taller_font_fits_the_layout(tmp_path, font):
    library, _ = bake_with(tmp_path, font)
    texts = ("Ronda ganada por el jugador 3", "UNO", "1000")
    usual, card = [width(library, text) for text in texts], find_sprite(library, FIRST_CARD_SPRITE)
    usual_h = glyph(library, "H")[1:]
    assert load_deck(library, 1)
    assert glyph(library, "H")[1:] != usual_h
    assert find_sprite(library, FIRST_CARD_SPRITE) != card
    for text, room in zip(texts, usual, strict=True):
        assert 0.6 * room < width(library, text) < 1.08 * room
    for size, letter in itertools.product(Font, REPERTOIRE):
        box = glyph(library, letter, size)
        assert box.y >= -1 and box.y + box.height <= METRICS[size].line + 1


def test_a_script_with_tiny_small_letters_is_readable(tmp_path, monkeypatch):
    """Comic Neue stands in for one, its capitals taken to be twice as tall as they are."""
    true_extent = lettering.FontFile._extent

    def extent(font, letters):
        above, below = true_extent(font, letters)
        return above * (2 if letters == "H" and font.path.parent == tmp_path else 1), below

    monkeypatch.setattr(lettering.FontFile, "_extent", extent)
    library, _ = bake_with(tmp_path, ROOT / "fonts" / "ComicNeue-Bold.ttf")
    usual = glyph(library, "x").height
    load_deck(library, 1)
    assert glyph(library, "x").height == pytest.approx(usual, abs=1)


def test_missing_glyphs_come_from_the_default_font_with_a_warning(tmp_path):
    library, [warning] = bake_with(tmp_path, BLOCKS, "Ñoña")
    usual = glyph(library, "Ñ")[1:]
    load_deck(library, 1)
    assert glyph(library, "Ñ")[1:] == usual
    assert warning.startswith("blocks.otf: lacks these characters, so the default font stands in")
    assert "Ñ" in warning and "H" not in warning


def test_replacing_the_file_in_fonts_changes_the_games_font(tmp_path):
    usual = opened(bake_pack(read_decks(tmp_path)))
    (tmp_path / "fonts").mkdir()
    shutil.copy(BLOCKS, tmp_path / "fonts" / "ComicNeue-Bold.ttf")
    warnings = []
    library = opened(bake_pack(read_decks(tmp_path), warn=warnings.append))
    assert glyph(library, "H")[1:] != glyph(usual, "H")[1:]
    assert glyph(library, "ñ")[1:] == glyph(usual, "ñ")[1:]
    assert len(warnings) == 1


def test_a_name_gets_the_glyphs_that_only_its_own_font_has(tmp_path):
    library, warnings = bake_with(tmp_path, PIXELS, "Жук")
    assert glyph(library, "Ж") == glyph(library, "?")
    assert any("ComicNeue" in warning and "'?': Ж к у" in warning for warning in warnings)
    load_deck(library, 1)
    assert glyph(library, "Ж") != glyph(library, "?")


def test_the_last_glyphs_go_when_a_font_is_out_of_room(tmp_path, monkeypatch):
    monkeypatch.setattr(glyphs, "PACK_FONT_BYTES", 100_000)
    block = glyphs.bake_font(Studio(read_decks(tmp_path)).lettering(), REPERTOIRE[:60])
    codes = read_typeface(Reader(memoryview(block)), 0).codes
    assert len(block) <= 100_000
    assert 20 < len(codes) < 60
    assert "".join(map(chr, codes)) == REPERTOIRE[: len(codes)]
