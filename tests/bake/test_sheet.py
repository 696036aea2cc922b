"""`savage sheet`."""

import shutil
import subprocess

import numpy as np
import pytest
from PIL import Image

from deck_files import draw_picture, heir, read_decks, run_savage, write_decks
from savage.bake import Studio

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
