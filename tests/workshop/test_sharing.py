"""`export`, `import` and `cards`."""

import shutil
import zipfile

import pytest
from PIL import Image

from deck_files import (
    HEAD,
    SHIPPED,
    draw_picture,
    heir,
    read_decks,
    run_savage,
    snapshot,
    write_decks,
)
from savage.bake import Studio
from savage.decks import read_collection
from savage.decks.files import EXAMPLES
from savage.workshop import sharing
from savage.workshop.atomic import replace_files
from savage.workshop.editable_files import starter_files

ONE_DECK = f"{HEAD}</barajas>"


def cards_of(collection, index):
    studio = Studio(collection)
    return [studio.card(index, card, 16, 24) for card in list(studio.recipes(index))[::9]]


def send(folder, source, deck, *options):
    file = folder / "shared.baraja"
    assert run_savage("export", deck, "-o", file, "--barajas", source).exit_code == 0
    return run_savage("import", file, "--barajas", folder / "mine", *options)


@pytest.mark.parametrize("index", range(len(SHIPPED) + 5))
def test_every_example_arrives_as_it_left(tmp_path, index):
    replace_files({tmp_path / "a" / name: data for name, data in starter_files().items()})
    theirs = read_collection(tmp_path / "a" / "ejemplos.xml")
    path = write_decks(tmp_path / "mine")
    assert send(tmp_path, theirs.path, theirs.entries[index].deck.name).exit_code == 0
    mine = read_collection(path)
    assert (mine.entries[1].deck, mine.warnings) == (theirs.entries[index].deck, [])
    assert cards_of(mine, 1) == cards_of(theirs, index)


def test_only_what_the_deck_uses_is_shared(tmp_path):
    for name in ("fotos/Red 7.jpg", "fotos/holiday.png"):
        draw_picture(tmp_path / name)
    shutil.copytree(EXAMPLES / "fonts", tmp_path / "fonts")
    look = 'imagenes="fotos" fuente="fonts/Bangers-Regular.ttf"'
    archive = tmp_path / "out.zip"
    archive.write_bytes(sharing.export_deck(read_decks(tmp_path, heir(attributes=look)), 1))
    assert sorted(zipfile.ZipFile(archive).namelist()) == [
        *("barajas.xml", "cartas/rojo_7.jpg", "fonts/Bangers-OFL.txt", "fonts/bangers-regular.ttf")
    ]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-be", "utf-32"]
)
def test_the_deck_file_keeps_every_byte(tmp_path, encoding):
    start, end = f"<!-- mío -->\n{HEAD}  <!-- ¡ojo! -->\n", "</Barajas>\n<!-- </barajas> -->\n"
    start, end = (text.replace("\n", "\r\n") for text in (start, end))
    path = write_decks(tmp_path / "mine")
    path.write_bytes((start + end).encode(encoding))
    name = 'Ñu & "Жук"'
    assert send(tmp_path, write_decks(tmp_path / "a"), "Base", "--name", name).exit_code == 0
    text = path.read_bytes().decode(encoding)
    assert text.startswith(start) and text.endswith(end)
    assert text.count("\n") == text.count("\r\n")
    assert read_collection(path).entries[1].deck.name == name


def test_a_name_that_is_taken_gets_a_number(tmp_path):
    path = write_decks(tmp_path / "mine")
    assert send(tmp_path, path, "Base").stdout.startswith("Base 2 ")


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        ({"../escape.png": "x"}, "holds the name"),
        ({"/escape.png": "x"}, "holds the name"),
        ({"a\\..\\..\\escape.png": "x"}, "holds the name"),
        ({f"{n}.png": "" for n in range(1001)}, "over the limit"),
        ({"big.png": "x" * 20_000}, "over the limit"),
        (
            {"barajas.xml": ONE_DECK.replace('"Base"', '"B" dorso="PHOTO"')},
            "every file that it names",
        ),
        ({"barajas.xml": ONE_DECK.replace("0-9", "cero")}, "no face"),
        ({"barajas.xml": f"{HEAD}{heir()}</barajas>"}, "a single deck"),
        (None, "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_changes_nothing(tmp_path, monkeypatch, entries, cause):
    monkeypatch.setattr(sharing, "MOST_BYTES", 10_000)
    path, photo = write_decks(tmp_path / "mine"), draw_picture(tmp_path / "private.png")
    file = tmp_path / "bad.baraja"
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in ({"barajas.xml": ONE_DECK} | (entries or {})).items():
            archive.writestr(name, text.replace("PHOTO", str(photo)))
    if entries is None:
        file.write_bytes(file.read_bytes()[:-30])
    before = snapshot(tmp_path)
    result = run_savage("import", file, "--barajas", path)
    assert (result.exit_code, snapshot(tmp_path)) == (1, before)
    assert cause in result.stderr


def test_a_deck_too_many_leaves_no_pictures_behind(tmp_path):
    draw_picture(tmp_path / "fotos" / "r7.png")
    decks = "".join(f'<baraja nombre="{n}" base="Base"/>' for n in range(48))
    path = write_decks(tmp_path / "mine", decks)
    assert "limit is 49" in run_savage("import", tmp_path / "fotos", "--barajas", path).stderr
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("place", ["Mis Dibujos", "Mis Dibujos.zip", "mine/Mis Dibujos"])
def test_pictures_become_a_deck_on_the_base_that_suits_them(tmp_path, place):
    folder = tmp_path / place.removesuffix(".zip")
    for name in ("set/red_7.png", "set/wild_roulette.png"):
        draw_picture(folder / name)
    if place.endswith(".zip"):
        shutil.make_archive(folder, "zip", folder)
    path = write_decks(tmp_path / "mine", heir('<comodin cara="ruleta"/>'))
    result = run_savage("import", tmp_path / place, "--barajas", path)
    assert "pictures: 2 of 24" in result.stdout
    inside = "Mis Dibujos" if place.startswith("mine") else "arte/mis-dibujos"
    assert f'<baraja nombre="Mis Dibujos" base="Mía" imagenes="{inside}"/>' in path.read_text(
        "utf-8"
    )


def test_import_never_changes_the_built_in_decks(tmp_path, monkeypatch):
    monkeypatch.chdir(draw_picture(tmp_path / "r7.png").parent)
    assert "savage init" in run_savage("import", tmp_path).stderr


@pytest.mark.parametrize(("size", "pixels"), [("poker", (274, 374)), ("bridge", (249, 374))])
def test_cards_for_a_print_shop(tmp_path, size, pixels):
    words = ("cards", "Base", "-o", tmp_path / "shop", "--size", size, "--dpi", 100)
    words += ("--barajas", write_decks(tmp_path))
    assert run_savage(*words).exit_code == 0
    with Image.open(tmp_path / "shop" / "rojo_7.png") as card:
        assert (card.size, round(card.info["dpi"][0])) == (pixels, 100)
        assert card.crop((0, 0, 12, 374)).getcolors() == [(12 * 374, (255, 255, 255))]
        assert card.getpixel((pixels[0] - 60, 50))[0] > 150 > card.getpixel((pixels[0] - 60, 50))[2]
    counts = (tmp_path / "shop" / "copias.txt").read_text().splitlines()
    assert (len(counts), counts[-2:]) == (24, ["4 x comodin_+4.png", "48 x dorso.png"])
    draw_picture(tmp_path / "shop" / "rojo_7.png")
    assert "not as savage left it" in run_savage(*words).stderr
