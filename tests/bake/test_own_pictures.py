"""The user's pictures, as cameras, scanners and paint programs save them."""

import numpy as np
import pytest
from PIL import Image, ImageCms, PngImagePlugin, WebPImagePlugin

from deck_files import draw_picture, heir, read_decks, run_savage, write_decks
from savage.bake import Studio, bake_pack
from savage.engine.notation import parse_card
from savage.errors import UserError

SIZE = (200, 300)
GREEN, GREY = (0, 200, 100), (100, 100, 100)


def card_from(folder, name="rojo:7", attributes='imagenes="arte"'):
    collection = read_decks(folder, heir(attributes=attributes))
    card = parse_card(collection.entries[1].deck, name)
    return Studio(collection).card(1, card, 64, 96).convert("RGB")


def seven_from(folder, picture, suffix=".png", **options):
    (folder / "arte").mkdir(exist_ok=True)
    picture.save(folder / "arte" / f"rojo_7{suffix}", **options)
    return card_from(folder)


def near(color):
    return pytest.approx(color, abs=6)


@pytest.mark.parametrize(
    ("picture", "suffix", "color"),
    [
        *(
            (Image.new("RGB", SIZE, GREEN), s, GREEN)
            for s in (".png", ".jpg", ".bmp", ".webp", ".gif")
        ),
        (Image.new("RGB", SIZE, GREEN).quantize(4), ".png", GREEN),
        (Image.new("RGB", SIZE, GREEN).convert("CMYK"), ".jpg", GREEN),
        (Image.new("RGB", SIZE, GREEN).convert("CMYK"), ".tif", GREEN),
        (Image.new("RGB", SIZE, GREY).convert("LAB"), ".tif", GREY),
        (Image.new("RGBA", SIZE, (*GREEN, 255)), ".png", GREEN),
        (Image.new("L", SIZE, 100), ".jpg", GREY),
        (Image.new("LA", SIZE, (100, 255)), ".png", GREY),
        (Image.new("I;16", SIZE, 100 * 257), ".png", GREY),
        (Image.new("I;16B", SIZE, 100 * 257), ".tif", GREY),
        (Image.new("F", SIZE, 100 / 255), ".tif", GREY),
        (Image.new("1", SIZE, 1), ".png", (255, 255, 255)),
        *((Image.new("RGB", s, GREEN), ".png", GREEN) for s in ((1, 1), (8192, 3), (3, 8192))),
        (Image.new("RGB", (3000, 4500), GREEN), ".jpg", GREEN),
    ],
    ids=lambda value: f"{value.mode}{value.size}" if isinstance(value, Image.Image) else "",
)
def test_any_ordinary_picture_keeps_its_colour(tmp_path, picture, suffix, color):
    assert seven_from(tmp_path, picture, suffix).getpixel((40, 60)) == near(color)


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".tif"])
@pytest.mark.parametrize(
    ("orientation", "stored"),
    list(
        enumerate(
            [
                "FLIP_LEFT_RIGHT",
                "ROTATE_180",
                "FLIP_TOP_BOTTOM",
                "TRANSPOSE",
                "ROTATE_90",
                "TRANSVERSE",
                "ROTATE_270",
            ],
            2,
        )
    ),
)
def test_a_photo_is_turned_upright(tmp_path, orientation, stored, suffix):
    upright = Image.new("RGB", (400, 600), GREY)
    upright.paste(GREEN, (200, 0, 400, 300))
    exif = Image.Exif()
    exif[0x112] = orientation
    card = seven_from(tmp_path, upright.transpose(Image.Transpose[stored]), suffix, exif=exif)
    assert card.getpixel((48, 20)) == near(GREEN)
    assert card.getpixel((48, 70)) == near(GREY)


@pytest.mark.parametrize(
    "profile", [b"broken", ImageCms.createProfile("sRGB"), ImageCms.createProfile("LAB")]
)
def test_a_colour_profile_that_changes_nothing_or_cannot_be_used(tmp_path, profile):
    data = profile if isinstance(profile, bytes) else ImageCms.ImageCmsProfile(profile).tobytes()
    card = seven_from(tmp_path, Image.new("RGB", SIZE, GREEN), icc_profile=data)
    assert card.getpixel((40, 60)) == near(GREEN)


@pytest.mark.parametrize("palette", [False, True])
def test_clear_parts_show_the_cards_colour(tmp_path, palette):
    picture = Image.new("RGBA", SIZE, (0, 0, 255, 0))
    picture.paste((*GREEN, 255), (0, 200, 200, 300))
    card = seven_from(tmp_path, picture.quantize(4) if palette else picture)
    red, green, blue = card.getpixel((50, 20))
    assert red > 150 > max(green, blue)
    assert card.getpixel((40, 80)) == near(GREEN)


def test_a_wide_picture_is_cropped_and_not_squeezed(tmp_path):
    picture = Image.new("RGB", (900, 300), GREY)
    picture.paste(GREEN, (340, 0, 560, 300))
    card = seven_from(tmp_path, picture)
    assert card.getpixel((4, 60)) == card.getpixel((59, 60)) == GREEN


def test_one_picture_on_three_cards_still_shows_face_and_symbol(tmp_path):
    for name in ("rojo_7", "rojo_8", "azul_7"):
        draw_picture(tmp_path / "arte" / f"{name}.png", GREEN)
    seven, eight, blue = (
        np.asarray(card_from(tmp_path, n)).min(axis=2) > 160 for n in ("rojo:7", "rojo:8", "azul:7")
    )
    assert (seven != eight)[:19, :26].sum() > 10
    assert (seven != blue)[19:40, :26].sum() > 10


def test_a_card_with_no_picture_is_drawn_and_the_back_is_the_users(tmp_path):
    draw_picture(tmp_path / "arte" / "rojo_7.png")
    draw_picture(tmp_path / "dorso.png", GREEN)
    studio = Studio(read_decks(tmp_path, heir(attributes='imagenes="arte" dorso="dorso.png"')))
    assert studio.card(1, 3, 64, 96) == studio.card(0, 3, 64, 96)
    assert studio.back(1, 64, 96).getpixel((10, 10)) == (*GREEN, 255)


def test_an_inherited_sheet_keeps_its_grid_and_a_clear_cell_is_drawn(tmp_path):
    sheet = Image.new("RGBA", (11, 3), (*GREY, 255))
    sheet.putpixel((10, 1), (*GREEN, 255))
    sheet.putpixel((0, 0), (0, 0, 0, 0))
    sheet.resize((1111, 450), Image.Resampling.NEAREST).save(tmp_path / "hoja.png")
    more = '<baraja nombre="Más" base="Mía"><carta cara="salto"/></baraja>'
    collection = read_decks(tmp_path, heir(attributes='hoja="hoja.png"') + more)
    studio = Studio(collection)

    def card(index, name):
        return studio.card(index, parse_card(collection.entries[index].deck, name), 64, 96)

    assert card(2, "azul:+2").getpixel((58, 90))[:3] == GREEN
    assert card(2, "azul:9").getpixel((58, 90))[:3] == GREY
    assert card(2, "azul:9").getpixel((13, 31))[:3] == (255, 255, 255)  # the symbol
    assert card(2, "azul:salto").getpixel((58, 10))[2] > 130
    assert card(2, "rojo:0") == card(0, "rojo:0")


def test_a_picture_that_breaks_after_the_check_is_named(tmp_path):
    picture = draw_picture(tmp_path / "arte" / "rojo_7.png", size=SIZE)
    collection = read_decks(tmp_path, heir(attributes='imagenes="arte"'))
    picture.write_bytes(picture.read_bytes()[:80])
    with pytest.raises(UserError, match=r"rojo_7\.png: cannot read the picture"):
        bake_pack(collection)


def svg(inside, size='viewBox="0 0 2 3"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{inside}</svg>'


@pytest.mark.parametrize("size", ['viewBox="0 0 2 3"', 'width="56mm" height="87mm"'])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_svg_is_a_picture(tmp_path, size, encoding):
    fill = f'<rect width="100%" height="100%" fill="rgb{GREEN}"/>'
    (tmp_path / "dorso.svg").write_text(svg(fill, size), encoding=encoding)
    studio = Studio(read_decks(tmp_path, heir(attributes='dorso="dorso.svg"')))
    assert studio.back(1, 64, 96).getpixel((10, 10)) == (*GREEN, 255)


def test_an_svg_draws_no_other_file(tmp_path):
    photo = draw_picture(tmp_path / "private.png", GREEN)
    (tmp_path / "dorso.svg").write_text(svg(f'<image href="{photo}" width="2" height="3"/>'))
    collection = read_decks(tmp_path, heir(attributes='dorso="dorso.svg"'))
    assert "embed them" in collection.warnings[0]
    assert Studio(collection).back(1, 64, 96).getpixel((30, 40))[:3] != near(GREEN)


def test_pixel_art_stays_crisp(tmp_path):
    squares = np.indices((24, 16)).sum(axis=0) % 2 == 0
    card = np.asarray(seven_from(tmp_path, Image.fromarray(squares)))
    assert set(card[40:88, 8:56].ravel()) == {0, 255}


@pytest.mark.parametrize("lossless", [False, True])
def test_a_large_webp_is_never_held_whole(tmp_path, lossless, monkeypatch):
    picture = Image.new("RGB", (1800, 2700), GREY)
    picture.paste(GREEN, (900, 0, 1800, 1350))
    monkeypatch.setattr(WebPImagePlugin.WebPImageFile, "load", None)
    card = seven_from(tmp_path, picture, ".webp", lossless=lossless, method=0)
    assert (card.getpixel((48, 20)), card.getpixel((48, 70))) == (near(GREEN), near(GREY))


@pytest.mark.parametrize("kept", ["its notes", "the file beside it"])
def test_a_template_remembers_where_each_card_was(tmp_path, kept):
    sheet = tmp_path / "hoja.png"
    run_savage("sheet", "Base", "-o", sheet, "--barajas", write_decks(tmp_path))
    with Image.open(sheet) as template:
        painted, notes = template.resize((110, 45)), PngImagePlugin.PngInfo()
        painted.paste(GREEN, (100, 15, 110, 30))
        if kept == "its notes":
            notes.add_text("savage-grid", template.info["savage-grid"])
            (tmp_path / "hoja.celdas.json").unlink()
    painted.save(sheet, pnginfo=notes)
    changed = heir('<carta cara="0-2" copias="0"/><carta cara="salto"/>', 'hoja="hoja.png"')
    collection = read_decks(tmp_path, changed)
    card = Studio(collection).card(1, parse_card(collection.entries[1].deck, "azul:+2"), 64, 96)
    assert (card.getpixel((40, 60))[:3], collection.warnings) == (GREEN, [])


def test_a_sheet_of_another_shape_is_told_the_grid(tmp_path):
    draw_picture(tmp_path / "hoja.png", size=(280, 240))
    [warning] = read_decks(tmp_path, heir(attributes='hoja="hoja.png"')).warnings
    assert "cut into 11x3 cards" in warning


def test_a_painted_template_is_not_lost_to_a_new_one(tmp_path):
    words = ("sheet", "Base", "-o", tmp_path / "hoja.png", "--barajas", write_decks(tmp_path))
    assert run_savage(*words).stderr == run_savage(*words).stderr == ""
    painted = draw_picture(tmp_path / "hoja.png").read_bytes()
    assert "hoja-anterior-1.png" in run_savage(*words).stderr
    assert (tmp_path / "hoja-anterior-1.png").read_bytes() == painted
