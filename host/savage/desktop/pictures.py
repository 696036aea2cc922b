"""Frames as images, with no window."""

import pygame
from PIL import Image

from savage.bake import Studio
from savage.desktop.painter import WII_SIZE, Painter, new_canvas
from savage.desktop.sharp import SharpArt
from savage.desktop.sprites import Art, Size, WiiArt
from savage.ports.frame import Frame
from savage.ports.platform import SCREEN_HEIGHT
from savage.session.library import Library


def wii_picture(frame: Frame, library: Library) -> Image.Image:
    """The Wii's 640x480 frame buffer. A 16:9 frame is squeezed into it, for the TV to stretch."""
    return _picture(WiiArt(), WII_SIZE, frame, library)


class Camera:
    """Takes sharp pictures of any size. It keeps the sprites that it has drawn for the next."""

    def __init__(self, studio: Studio) -> None:
        self._art = SharpArt(studio, wait=True)

    def picture(self, frame: Frame, library: Library, height: int = 1080) -> Image.Image:
        size = (round(frame.width * height / SCREEN_HEIGHT), height)
        return _picture(self._art, size, frame, library)


def _picture(art: Art, size: Size, frame: Frame, library: Library) -> Image.Image:
    canvas = new_canvas(size)
    Painter(art, canvas).paint(frame, library)
    return Image.frombytes("RGB", size, pygame.image.tobytes(canvas, "RGB"))
