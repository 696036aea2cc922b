"""The window: its size and mode, and where in it the game's picture goes."""

import os

import pygame
from pygame import Rect

from savage.base.texels import decode_picture
from savage.desktop.banner import INK, PAPER, Banner, plain_font
from savage.desktop.controls import Point
from savage.desktop.painter import WII_SIZE, Painter, new_canvas
from savage.desktop.settings import PICTURES, SMALLEST, Settings
from savage.desktop.sprites import Art, WiiArt, to_surface
from savage.errors import UserError
from savage.language import say
from savage.ports.frame import Frame
from savage.ports.media import BACK_SPRITE, Media, find_sprite
from savage.ports.platform import NARROW_WIDTH, SCREEN_HEIGHT, WIDE_WIDTH

TITLE = "UNO Savage"
SAFE_COLOR = (0x40, 0xFF, 0xC0)
_WII_PICTURES = {"wii": (NARROW_WIDTH, "4:3"), "wii-wide": (WIDE_WIDTH, "16:9")}


def fit_picture(room: Rect, picture: str) -> tuple[int, Rect]:
    """The width of the draw list's space, and the part of `room` that shows it."""
    natural = round(SCREEN_HEIGHT * room.width / room.height / 2) * 2
    width = max(NARROW_WIDTH, min(natural, WIDE_WIDTH))
    if picture in _WII_PICTURES:
        width = _WII_PICTURES[picture][0]
    # 16:9 is a little wider than WIDE_WIDTH, and a hair of stretch is better than a hair of bar.
    if abs(natural - width) <= 2:
        return width, room.copy()
    return width, Rect(0, 0, width, SCREEN_HEIGHT).fit(room)


def open_display() -> None:
    try:
        pygame.display.init()
        # With no display SDL falls back on a driver that shows nothing.
        unseen = pygame.display.get_driver() in ("offscreen", "dummy", "evdev")
        cause = "DISPLAY, WAYLAND_DISPLAY" if unseen and not os.getenv("SDL_VIDEODRIVER") else ""
    except pygame.error as error:
        cause = str(error)
    if cause:
        raise UserError.saying(
            es=f"No hay pantalla en la que abrir la ventana ({cause}). "
            "Ejecuta «savage play» desde un escritorio.",
            en=f"There is no display to open the window on ({cause}). "
            "Run 'savage play' from a desktop.",
        )


class Window:
    def __init__(self, settings: Settings) -> None:
        open_display()
        self.settings = settings
        self.banner = Banner()
        self.width = NARROW_WIDTH  # of the draw list's space
        self.view = Rect(0, 0, 1, 1)  # where it is shown, in the screen's pixels
        desktop = pygame.display.get_desktop_sizes()[0]
        size = Rect(0, 0, settings.width, settings.height)
        if size.width > desktop[0] or size.height > desktop[1]:
            size = size.fit(Rect((0, 0), desktop).scale_by(0.9))
        self.window = pygame.Window(TITLE, size.size, resizable=True, allow_high_dpi=True)
        self.window.minimum_size = SMALLEST
        if settings.full_screen:
            self.window.set_fullscreen(desktop=True)
        self.screen = self.window.get_surface()
        self._wii = Painter(WiiArt(), new_canvas(WII_SIZE))
        self._sharp: Painter | None = None
        self._laid_out = False

    def use_art(self, art: Art, dimmed: int) -> None:
        self._sharp = Painter(art, self.screen, hurried=True, dimmed=dimmed)
        self.refresh()

    def set_icon(self, media: Media) -> None:
        """The back of a card."""
        back = to_surface(decode_picture(find_sprite(media, BACK_SPRITE)))
        icon = pygame.Surface((back.height, back.height), pygame.SRCALPHA)
        icon.blit(back, back.get_rect(center=icon.get_rect().center))
        self.window.set_icon(icon)

    def close(self) -> None:
        plain_font.cache_clear()  # fonts do not outlive pygame.quit
        self.window.destroy()

    def refresh(self) -> None:
        """Have everything laid out and painted again."""
        self._laid_out = False

    def toggle_full_screen(self) -> None:
        self.settings.full_screen = not self.settings.full_screen
        if self.settings.full_screen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()
        self.refresh()

    def next_picture(self) -> None:
        following = PICTURES.index(self.settings.picture) + 1
        self.settings.picture = PICTURES[following % len(PICTURES)]
        self.refresh()

    def fold_banner(self) -> None:
        self.banner.folded = not self.banner.folded
        self.refresh()

    def scroll_banner(self, rows: int) -> None:
        self.banner.scroll(rows)
        self.refresh()

    def pixel(self, position: Point) -> Point:
        """Where the mouse is in the screen's pixels, which a dense display has more of."""
        across, down = self.window.size
        return position[0] * self.screen.width // across, position[1] * self.screen.height // down

    def place(self, position: Point) -> Point | None:
        """Where the mouse is in the draw list's space, or None if it is outside the picture."""
        x, y = self.pixel(position)
        view = self.view
        if not view.collidepoint(x, y):
            return None
        return (x - view.x) * self.width // view.width, (y - view.y) * SCREEN_HEIGHT // view.height

    def lay_out(self) -> None:
        """Follow the window's size. Called after each frame's events, before it is stepped."""
        if self._laid_out:
            return
        self._laid_out = True
        if not self.settings.full_screen:
            self.settings.width, self.settings.height = self.window.size
        self.screen = self.window.get_surface()
        whole = self.screen.get_rect()
        self.banner.lay_out(whole)
        room = Rect(0, 0, whole.width, max(1, self.banner.box.top))
        self.width, self.view = fit_picture(room, self.settings.picture)
        self.screen.fill((0, 0, 0))
        self.banner.draw(self.screen)
        self._wii.use(self._wii.canvas)
        if self._sharp:
            self._sharp.use(self.screen.subsurface(self.view))

    def paint(self, frame: Frame, media: Media) -> bool:
        """False if the picture is the same as before."""
        if self._sharp and self.settings.picture not in _WII_PICTURES:
            return bool(self._sharp.paint(frame, media))
        if not self._wii.paint(frame, media):
            return False
        stretched = pygame.transform.smoothscale(self._wii.canvas, self.view.size)
        self.screen.blit(stretched, self.view)
        self._mark_safe_area()
        return True

    def show(self) -> None:
        self.window.flip()

    def show_waiting(self, milliseconds: int) -> None:
        """What shows until the first bake is done."""
        self.screen = self.window.get_surface()
        whole = self.screen.get_rect()
        self.screen.fill(PAPER)
        words = say(es="Preparando las cartas...", en="Getting the cards ready...")
        text = plain_font(whole.height // 14).render(words, True, INK)
        self.screen.blit(text, text.get_rect(midbottom=whole.center))
        track = Rect(0, 0, whole.width // 2, whole.height // 48)
        track.midtop = (whole.centerx, whole.centery + text.height)
        runner = Rect(track.topleft, (track.width // 4, track.height))
        runner.x += milliseconds * track.width // 1200 % (track.width + runner.width) - runner.width
        self.screen.fill((0x44, 0x40, 0x50), track)
        self.screen.fill((0xF2, 0xC5, 0x00), runner.clip(track))
        self.show()

    def _mark_safe_area(self) -> None:
        safe = self.view.scale_by(0.9)
        pygame.draw.rect(self.screen, SAFE_COLOR, safe.inflate(2, 2), 1)
        name = f" Wii {_WII_PICTURES[self.settings.picture][1]}  ·  F2 "
        label = plain_font(self.view.height // 28).render(name, True, SAFE_COLOR, (0, 0, 0))
        self.screen.blit(label, label.get_rect(bottomleft=(safe.left - 1, safe.top - 1)))
