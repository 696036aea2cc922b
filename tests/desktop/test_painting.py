"""The painter: exact against the pack, sharp against the studio, and the same in pieces."""

import random
import time

import numpy as np
import pygame
import pytest
from PIL import Image

from savage.bake import Studio
from savage.base.media import Picture
from savage.base.texels import decode_picture
from savage.desktop import surfaces
from savage.desktop.painter import Painter, new_canvas
from savage.desktop.pictures import Camera, wii_picture
from savage.desktop.sharp import SharpArt
from savage.desktop.sprites import WiiArt
from savage.formats.ids import Font, Sprite
from savage.ports.frame import Frame, Quad
from savage.ports.media import BACK_SPRITE, FIRST_CARD_SPRITE, find_sprite
from savage.session.library import find_glyph, load_deck

CARD = FIRST_CARD_SPRITE + 7


def quad(sprite, x, y, width, height, rgb=0xFFFFFF, alpha=255):
    return Quad(sprite, 4 * x, 4 * y, 4 * width, 4 * height, rgb, alpha)


def scene(*quads, width=640, ground=0x204060):
    return Frame(width, [quad(Sprite.WHITE, 0, 0, width, 480, ground), *quads])


def pixels(canvas):
    return pygame.image.tobytes(canvas, "RGB")


def apart(one, other):
    return np.abs(np.asarray(one, int) - np.asarray(other, int))


def on_ground(image):
    return Image.alpha_composite(Image.new("RGBA", image.size, "#204060"), image).convert("RGB")


def test_decoding_a_few_tiles_equals_decoding_the_texture(library):
    glyphs = [find_glyph(library, font, ord(c)).sprite for font in Font for c in "gñW."]
    for sprite in (Sprite.LOGO, Sprite.SKULL, CARD, *glyphs):
        picture = find_sprite(library, sprite)
        texture, x, y, width, height = picture
        whole = decode_picture(Picture(texture, 0, 0, texture.width, texture.height))
        assert decode_picture(picture) == whole.crop((x, y, x + width, y + height))


@pytest.mark.parametrize("sprite", [CARD, BACK_SPRITE, Sprite.LOGO, Sprite.CROWN])
def test_the_wii_picture_shows_texels_one_for_one(library, sprite):
    texels = decode_picture(find_sprite(library, sprite))
    picture = wii_picture(scene(quad(sprite, 30, 20, *texels.size)), library)
    shown = picture.crop((30, 20, 30 + texels.width, 20 + texels.height))
    assert apart(shown, on_ground(texels)).max() <= 2


@pytest.mark.parametrize("sprite", [Sprite.WHITE, Sprite.DISC])
def test_tint_and_alpha(library, sprite):
    frame = scene(quad(sprite, 100, 100, 64, 64, 0xFF8000, 64), ground=0x0000C8)
    assert apart(wii_picture(frame, library).getpixel((132, 132)), (64, 32, 150)).max() <= 1


def test_a_wide_frame_is_squeezed_and_neighbours_leave_no_gap(library):
    stripes = [Quad(Sprite.WHITE, 7 * n, 0, 7, 1920, 0xFFFFFF, 128) for n in range(244)]
    picture = wii_picture(scene(*stripes, width=852, ground=0), library)
    row = np.asarray(picture)[240, :, 0]
    assert picture.size == (640, 480)
    assert set(row[:321]) == {128}
    assert set(row[321:]) == {0}


def test_quads_off_the_screen_or_of_no_size_are_harmless(library):
    odd = [quad(CARD, -500, 0, 64, 96), quad(CARD, 5, 5, 0, 9), quad(Sprite.WHITE, 9, 9, -4, 4)]
    assert wii_picture(scene(*odd), library) == wii_picture(scene(), library)


def test_the_sharp_picture_is_nearer_the_drawing_than_the_wii_s_is(library, collection):
    studio, frame = Studio(collection), scene(quad(CARD, 0, 0, 64, 96))
    drawn = on_ground(studio.sprite(library, CARD, 144, 216))
    sharp = Camera(studio).picture(frame, library, 1080)
    blurred = wii_picture(frame, library).resize(sharp.size, Image.Resampling.BILINEAR)
    box = (0, 0, 144, 216)
    assert sharp.size == (1440, 1080)
    assert 2 * apart(sharp.crop(box), drawn).mean() < apart(blurred.crop(box), drawn).mean()


def test_nothing_shows_through_a_shrunk_card(library, collection):
    camera, card = Camera(Studio(collection)), quad(CARD, 0, 0, 61, 91)
    on_black, on_white = (
        camera.picture(scene(card, ground=ground), library).crop((20, 20, 110, 180))
        for ground in (0, 0xFFFFFF)
    )
    assert on_black == on_white


def test_repainting_what_changed_equals_repainting_all(library, monkeypatch):
    monkeypatch.setattr(surfaces, "CACHE_PIXELS", 20_000)
    chance, art = random.Random(1), WiiArt()
    sprites = [Sprite.WHITE, Sprite.DISC, Sprite.BACKDROP, CARD, BACK_SPRITE]

    def any_quad():
        box = [chance.randrange(-200, 2400), chance.randrange(-200, 1800)]
        box += [chance.randrange(1, 900), chance.randrange(1, 900)]
        return Quad(chance.choice(sprites), *box, chance.getrandbits(24), chance.choice([90, 255]))

    frame = scene(*(any_quad() for _ in range(30)))
    piecemeal = Painter(art, new_canvas((333, 250)))
    partial = 0
    for _ in range(150):
        one, other = chance.sample(range(1, len(frame.quads)), 2)
        match chance.randrange(4):
            case 0:
                frame.quads[one] = any_quad()
            case 1:
                frame.quads.insert(other, frame.quads.pop(one))
            case 2:
                frame.quads.insert(other, frame.quads[one])
            case 3:
                del frame.quads[one]
        partial += piecemeal.paint(frame, library) != [piecemeal.canvas.get_rect()]
        afresh = Painter(art, new_canvas((333, 250)))
        afresh.paint(frame, library)
        assert pixels(piecemeal.canvas) == pixels(afresh.canvas)
    assert partial > 100
    assert piecemeal.paint(frame, library) == []


@pytest.mark.parametrize("deck", [0, 2])
def test_sprites_drawn_in_the_background_replace_their_stand_ins(library, collection, deck):
    glyph = find_glyph(library, Font.BODY, ord("g"))
    frame = scene(
        quad(CARD + 64, 9, 9, 64, 96), quad(glyph.sprite, 99, 9, glyph.width, glyph.height)
    )
    frame.quads += [quad(CARD, 9 * n, 200, 40 + n, 96) for n in range(24, 0, -1)]
    art = SharpArt(Studio(collection))
    window = Painter(art, new_canvas((1280, 960)), hurried=True)
    window.paint(frame, library)
    load_deck(library, deck)
    window.paint(frame, library)
    blurred = pixels(window.canvas)
    deadline = time.monotonic() + 60
    while (art.busy or window.rough) and time.monotonic() < deadline:
        time.sleep(0.01)
        window.paint(frame, library)
    art.close()
    assert pixels(window.canvas) != blurred
    assert (
        pixels(window.canvas) == Camera(Studio(collection)).picture(frame, library, 960).tobytes()
    )
