"""The software renderer, against Pillow and against itself."""

import random
import subprocess
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from pack_samples import library_sources
from savage.bake import bake_pack
from savage.base.texels import decode_picture
from savage.decks import read_collection
from savage.formats.ids import Font, Sprite
from savage.formats.pack_deck import deck_cards
from savage.oracle.native import WII, can_sanitize, compile_program
from savage.ports.frame import Quad
from savage.ports.media import BACK_SPRITE, FIRST_CARD_SPRITE, find_sprite
from savage.ports.platform import FileStatus
from savage.resources import ROOT
from savage.session.library import Library, find_glyph, open_library

WHITE = 0xFFFFFF


class NoCard:
    def file_size(self, file):
        return FileStatus.NO_CARD, 0


@pytest.fixture(scope="module")
def library():
    library = Library()
    open_library(library, bake_pack(read_collection(ROOT / "barajas.xml")), NoCard())
    return library


@pytest.fixture(scope="module")
def render(library, tmp_path_factory):
    pack = tmp_path_factory.mktemp("soft") / "pack"
    pack.write_bytes(library.builtin)
    sources = [*WII.glob("platform/soft/*.c"), *library_sources()]
    driver = Path(__file__).with_name("soft_driver.c")
    program = compile_program([driver, *sorted(sources)], sanitize=can_sanitize())

    def run(frames, space=640, size=(640, 480), hurried=False):
        """Each frame's pixels, and how many tiles it took."""
        numbers = [n for f in frames for n in (space, len(f), *(int(n) for q in f for n in q))]
        text = " ".join(map(str, numbers)).encode()
        command = [program, pack, *map(str, size), str(int(hurried))]
        result = subprocess.run(command, input=text, capture_output=True)
        assert result.returncode == 0, result.stderr.decode()
        pixels = np.frombuffer(result.stdout, np.uint8).reshape(len(frames), size[1], size[0], 3)
        return pixels, [int(count) for count in result.stderr.split()]

    return run


def quad(sprite, x, y, width, height, rgb=WHITE, alpha=255):
    return Quad(sprite, 4 * x, 4 * y, 4 * width, 4 * height, rgb, alpha)


def scene(library, space):
    """Every kind of picture under every kind of tint, stretched, shrunk and off the edges."""
    letter = find_glyph(library, Font.LARGE, ord("ñ"))
    quads = [quad(Sprite.BACKDROP, 0, 0, space, 480, 0x30A060)]
    for row, (rgb, alpha) in enumerate([(WHITE, 255), (0xF08020, 255), (0x40C0FF, 130)]):
        y = 150 * row - 10
        quads += [
            quad(Sprite.WHITE, 20, y + 30, 400, 60, rgb, alpha),
            quad(Sprite.WHITE, 430, y + 30, 9, 9, rgb, alpha),
            quad(Sprite.BACKDROP, 440, y + 50, 256, 70, rgb, alpha),
            quad(Sprite.GLOW, -40, y, 200, 160, rgb, alpha),
            quad(BACK_SPRITE, 100, y, 64, 96, rgb, alpha),
            quad(BACK_SPRITE, 150, y + 20, 96, 144, rgb, alpha),
            quad(Sprite.LOGO, 260, y + 20, 320, 120, rgb, alpha),
            quad(letter.sprite, 30, y + 100, letter.width, letter.height, rgb, alpha),
        ]
    return quads


def by_pillow(library, quads, space, size):
    scale = np.array([size[0] / space, size[1] / 480] * 2) / 4
    result = np.zeros((size[1], size[0], 3))
    for sprite, x, y, width, height, rgb, alpha in quads:
        edges = np.array([x, y, x + width, y + height]) * scale
        left, top, right, bottom = (int(edge) for edge in np.floor(edges + 0.5))
        if sprite == BACK_SPRITE:
            right, bottom = left + round(width * scale[0]), top + round(height * scale[1])
        picture = decode_picture(find_sprite(library, sprite)).convert("RGBa")
        box = (right - left, bottom - top)
        layer = Image.new("RGBa", size)
        layer.paste(picture.transform(box, Image.EXTENT, (0, 0, *picture.size), 2), (left, top))
        pixels = (
            np.frombuffer(layer.tobytes(), np.uint8).reshape(*result.shape[:2], 4) / 255 * alpha
        )
        tint = np.array(list(rgb.to_bytes(3))) / 255
        result = pixels[..., :3] * tint + result * (1 - pixels[..., 3:] / 255)
    return result


@pytest.mark.parametrize(("space", "size"), [(640, (640, 480)), (852, (640, 576))])
def test_it_draws_what_pillow_draws(library, render, space, size):
    quads = scene(library, space)
    (drawn,), _ = render([quads], space, size)
    error = np.abs(drawn - by_pillow(library, quads, space, size))
    assert error.mean() < 1
    assert error.max() < 8


def test_a_small_card_is_averaged_and_not_sampled(library, render):
    (drawn,), _ = render([[quad(BACK_SPRITE, 0, 0, 16, 24)]])
    picture = decode_picture(find_sprite(library, BACK_SPRITE)).convert("RGBa")
    mean = np.frombuffer(picture.tobytes(), np.uint8).reshape(24, 4, 16, 4, 4).mean(axis=(1, 3))
    assert np.abs(drawn[:24, :16] - mean[..., :3]).max() < 4


def test_only_what_changed_is_painted(library, render):
    still = scene(library, 640)
    moved = [*still, quad(Sprite.STAR, 32, 32, 32, 32)]
    _, painted = render([still, still, moved, still])
    assert painted == [40 * 60, 0, 8, 8]


def test_a_hand_drawn_in_a_hurry_soon_becomes_smooth(library, render):
    cards = [FIRST_CARD_SPRITE + card for card in deck_cards(library.deck)[:29]]
    hand = [quad(card, 45 * (n % 15), 40 * (n // 15), 64, 96) for n, card in enumerate(cards)]
    (smooth,), _ = render([hand], 852, (640, 576))
    pixels, painted = render([hand] * 9, 852, (640, 576), hurried=True)
    assert 0 < np.abs(pixels[0] - smooth.astype(int)).mean() < 3
    assert np.array_equal(pixels[-1], smooth) and painted[-1] == 0


def test_a_run_of_frames_ends_as_a_fresh_drawing_does(library, render):
    """Through moves, swaps of order, absurd quads, and enough sizes to fill the cache."""
    chance = random.Random(3)
    quads, frames = scene(library, 852), []
    for _ in range(40):
        for _ in range(4):
            place = [chance.randrange(-600, 3400) for _ in "xy"]
            size = [chance.choice([0, 1, -8, 1 << 30, *range(4, 4000, 150)]) for _ in "wh"]
            sprite = chance.choice([*Sprite, BACK_SPRITE, 126, 99999, -1])
            paint = (chance.getrandbits(24), chance.choice([0, 40, 200, 255]))
            quads[chance.randrange(1, len(quads))] = Quad(sprite, *place, *size, *paint)
        quads.insert(chance.randrange(1, len(quads)), quads.pop())
        frames.append(list(quads))
    pixels, _ = render(frames, 852)
    for index in (9, 24, 39):
        assert np.array_equal(pixels[index], render([frames[index]], 852)[0][0])
