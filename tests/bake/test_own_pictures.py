"""The user's pictures, as cameras, scanners and paint programs save them."""

import numpy as np
import pytest
from PIL import Image, ImageCms

from deck_files import draw_picture, heir, read_decks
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
