"""`savage sheet`."""

import json
import shutil
import subprocess
from collections import Counter

import numpy as np
import pytest
from PIL import Image

from deck_files import draw_picture, heir, read_decks, run_savage, write_decks
from savage.bake import Studio
from savage.decks import read_collection
from savage.decks.model import BACK
from savage.decks.sheets import cell_name, template_grid
from savage.formats.pack_deck import deck_cards
from savage.resources import ROOT

TINY = """<baraja nombre="(A) &lt;b&gt; \\ Ñu"
        dorso="dorso.png" imagenes="arte" mano="2" estilo="minimo">
  <color nombre="rojo" valor="#ff0000"/><color nombre="azul" valor="#0000ff"/>
  <carta cara="1" copias="4"/><comodin cara="color" copias="2"/>
</baraja>"""
NAME = "(A) <b> \\ Ñu"


def poppler(*command):
    if not shutil.which(command[0]):
        pytest.skip("Needs poppler-utils")
    return subprocess.check_output(command, encoding="utf-8")


def sheet(decks, name, output, *options):
    return run_savage("sheet", name, "-o", output, "--barajas", decks, *options)


@pytest.fixture
def tiny(tmp_path):
    draw_picture(tmp_path / "dorso.png", "#00ff00")
    draw_picture(tmp_path / "arte" / "comodin_color.png", "#ff00ff")
    return write_decks(tmp_path, TINY)


def test_the_overview_is_the_template_for_a_sheet(tmp_path):
    assert sheet(write_decks(tmp_path), "base", tmp_path / "hoja.png").exit_code == 0
    with Image.open(tmp_path / "hoja.png") as overview:
        assert overview.size == (11 * 256, 3 * 384)
    studio = Studio(read_decks(tmp_path, heir(attributes='hoja="hoja.png" estilo="neon"')))
    for card in studio.recipes(0):
        drawn, cut_out = (
            np.asarray(studio.card(n, card, 64, 96), float)[8:-8, 3:-3] for n in (0, 1)
        )
        assert np.abs(drawn - cut_out).mean() < 9


@pytest.mark.parametrize(("paper", "size"), [("a4", "595.276 x 841.89"), ("Letter", "612 x 792")])
def test_the_pdf_has_every_copy_at_real_size_with_backs_behind(tiny, tmp_path, paper, size):
    pdf = tmp_path / "cartas.pdf"
    assert sheet(tiny, NAME, pdf, "--paper", paper).exit_code == 0
    assert size in poppler("pdfinfo", pdf)
    assert f"{NAME} · 2/2" in poppler("pdftotext", pdf, "-")
    poppler("pdftoppm", "-r", "50.8", pdf, tmp_path / "page")  # two dots to a millimetre
    pages = [np.asarray(Image.open(path), int) for path in sorted(tmp_path.glob("page-*"))]

    def where(page, color):
        return np.abs(pages[page] - color).max(axis=2) < 40

    def cards(color):
        area = sum(where(page, color).sum() for page in range(len(pages)))
        return round(area / (4 * 56 * 87 * 0.85))

    assert len(pages) == 4
    assert [cards(color) for color in ((255, 0, 0), (0, 0, 255), (255, 0, 255))] == [4, 4, 2]
    rows, columns = where(3, (0, 255, 0)).nonzero()
    edges = 2 * 1.35
    assert (np.ptp(columns) / 2, np.ptp(rows) / 2) == pytest.approx(
        (56 - edges, 87 - edges), abs=1.5
    )
    assert where(2, (255, 0, 255)).nonzero()[1].max() + columns.min() == pytest.approx(
        pages[3].shape[1], abs=3
    )
    assert where(1, (0, 255, 0)).sum() == pytest.approx(9 * len(rows), rel=0.03)
    top = round(pages[1].shape[0] / 2 - 3 * 87)
    marks = (pages[1][top - 7].max(axis=1) < 230).nonzero()[0]
    assert np.ptp(marks) == pytest.approx(2 * 3 * 56, abs=2)


def test_the_pdf_is_the_same_each_time_and_can_go_without_backs(tiny, tmp_path):
    for name in ("a.pdf", "b.PDF"):
        sheet(tiny, NAME, tmp_path / name, "--no-backs")
    assert (tmp_path / "a.pdf").read_bytes() == (tmp_path / "b.PDF").read_bytes()
    assert poppler("pdftotext", tmp_path / "a.pdf", "-").count("\f") == 2


def test_mistakes_are_explained_and_no_picture_is_lost(tiny, tmp_path):
    result = sheet(tiny, "Base", tmp_path / "cartas.doc")
    assert (result.exit_code, "must end in .png or .pdf" in result.stderr) == (2, True)
    result = sheet(tiny, "Bse", tmp_path / "cartas.png")
    assert (result.exit_code, "Base" in result.stderr) == (1, True)
    before = (tmp_path / "dorso.png").read_bytes()
    result = sheet(tiny, "Base", tmp_path / "dorso.png")
    assert (result.exit_code, "will not be overwritten" in result.stderr) == (1, True)
    assert (tmp_path / "dorso.png").read_bytes() == before


TWO_SIDES = """<baraja nombre="Doble" mano="2" estilo="minimo" imagenes="arte" esquina="no">
  <color nombre="rojo" valor="#ff0000"/><color nombre="azul" valor="#0000ff"/>
  <carta cara="1" copias="4"/><comodin cara="color" copias="2"/>
  <reverso>
    <color nombre="verde" valor="#00ff00"/><color nombre="rosa" valor="#ff80c0"/>
    <carta cara="1-2" copias="2"/><comodin cara="color" copias="2"/>
  </reverso>
</baraja>"""


@pytest.fixture
def two_sides(tmp_path):
    draw_picture(tmp_path / "arte" / "wild.png", "#ff00ff")
    draw_picture(tmp_path / "arte" / "wild_dark.png", "#00ffff")
    return write_decks(tmp_path, TWO_SIDES)


def test_each_other_side_is_printed_behind_the_front_that_the_shop_is_told(two_sides, tmp_path):
    assert sheet(two_sides, "Doble", tmp_path / "a.pdf").exit_code == 0
    result = run_savage("cards", "Doble", "-o", tmp_path / "shop", "--barajas", two_sides)
    assert result.exit_code == 0
    ordered = Counter()
    for line in (tmp_path / "shop" / "copias.txt").read_text().splitlines():
        count, _, front, _, behind = line.split()
        ordered[front, behind] = int(count)
    files = sorted((tmp_path / "shop").glob("*.png"))
    assert {path.name for path in files} == {name for pair in ordered for name in pair}

    def middle(picture, x, y, pixels_to_a_mm):
        half = 20 * pixels_to_a_mm
        area = picture.convert("RGB").crop((x - half, y - half, x + half, y + half))
        return np.asarray(area.resize((12, 12)), float)

    def name_at(page, row, column):
        seen = middle(page, page.width / 2 + 112 * column, page.height / 2 + 174 * row, 2)
        return min(known, key=lambda name: np.abs(known[name] - seen).mean())

    shop = {path.name: Image.open(path).copy() for path in files}
    known = {name: middle(p, p.width / 2, p.height / 2, 300 / 25.4) for name, p in shop.items()}
    poppler("pdftoppm", "-r", "50.8", tmp_path / "a.pdf", tmp_path / "page")
    pages = [Image.open(path).copy() for path in sorted(tmp_path.glob("page-*"))]
    spots = [(2 * (n // 9), n % 9 // 3 - 1, n % 3 - 1) for n in range(10)]
    printed = [(name_at(pages[p], y, x), name_at(pages[p + 1], y, -x)) for p, y, x in spots]
    assert Counter(printed) == ordered
    assert Counter(behind for _, behind in printed)["comodin_oscuro_color.png"] == 2


def test_without_backs_the_other_sides_are_still_printed(two_sides, tmp_path):
    sheet(two_sides, "Doble", tmp_path / "a.pdf", "--no-backs")
    assert poppler("pdftotext", tmp_path / "a.pdf", "-").count("\f") == 3


def test_every_card_that_ships_has_a_cell_of_its_own():
    for deck in (entry.deck for entry in read_collection(ROOT / "barajas.xml").entries):
        grid = template_grid(deck)
        cells = {grid.cells[cell_name(deck, card)] for card in (*deck_cards(deck), BACK)}
        assert len(cells) == len(deck_cards(deck)) + 1
        assert all(x < grid.columns and y < grid.rows for x, y in cells)


def test_check_lists_the_picture_of_each_sides_wild(two_sides):
    pictures = json.loads(run_savage("check", two_sides, "--json").stdout)["decks"][-1]["pictures"]
    assert pictures == {"*:color": "arte/wild.png", "oscuro*:color": "arte/wild_dark.png"}
