"""All that the players hold, gathered into each frame's `Input`."""

import pygame

from savage.desktop import gamepads
from savage.desktop.controls import PadTrack, Point, read_keyboard, read_mouse
from savage.desktop.window import Window
from savage.ports.platform import MAX_PADS, Input, PadKind

_KEY_EVENTS = (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT)
_MOUSE_EVENTS = (
    *(pygame.MOUSEMOTION, pygame.MOUSEWHEEL),
    *(pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP),
)
KEY_REPEAT_MS = (400, 40)  # for Backspace in a name; the screens repeat the arrows themselves


class Devices:
    """The keyboard and the mouse are player 1, whom the first gamepad may share."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self._tracks = [PadTrack() for _ in range(MAX_PADS)]
        self.gamepads = gamepads.Gamepads(self._tracks, window.settings.gamepads == "shared")
        self._last_used = PadKind.KEYBOARD  # by player 1
        self._mouse: Point = (-1, -1)
        self._typing = False
        self._shortcuts: set[int] = set()  # that are held
        pygame.key.set_repeat(*KEY_REPEAT_MS)
        pygame.key.stop_text_input()

    def set_typing(self, typing: bool) -> None:
        """Text input is off in play, where a held key would bring up a list of accents."""
        if typing != self._typing:
            self._typing = typing
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def newly_down(self, key: int) -> bool:
        """For a key that is not the game's: False while it only repeats."""
        fresh = key not in self._shortcuts
        self._shortcuts.add(key)
        return fresh

    def read(self, event: pygame.Event) -> None:
        first = self._tracks[0]
        if getattr(event, "key", None) in self._shortcuts:
            if event.type == pygame.KEYUP:
                self._shortcuts.remove(event.key)
                first.release(event.key)
        elif event.type in _KEY_EVENTS:
            self._last_used = PadKind.KEYBOARD
            read_keyboard(first, event, self._typing)
        elif event.type in _MOUSE_EVENTS:
            self._last_used = PadKind.KEYBOARD
            self._read_mouse(event)
        elif event.type in gamepads.EVENTS:
            if self.gamepads.read(event) == 0:
                self._last_used = PadKind.GAMEPAD
        elif event.type == pygame.WINDOWLEAVE:
            first.pointer = None
        elif event.type == pygame.WINDOWFOCUSLOST:
            first.release_all()

    def fill(self, given: Input) -> None:
        if self._tracks[0].pointer is not None:  # the picture may have moved under the mouse
            self._tracks[0].pointer = self._window.place(self._mouse)
        plugged = self.gamepads.players.values()
        for player, pad in enumerate(given.pads):
            pad.kind = PadKind.GAMEPAD if player in plugged else PadKind.ABSENT
            typed = self._tracks[player].fill(pad)
            if player == 0:
                pad.kind = self._last_used if 0 in plugged else PadKind.KEYBOARD
                given.typed = typed

    def _read_mouse(self, event: pygame.Event) -> None:
        window = self._window
        self._mouse = getattr(event, "pos", self._mouse)
        place = window.place(self._mouse)
        pygame.mouse.set_visible(place is None)  # over the picture the game draws its own
        read_mouse(self._tracks[0], event, place)
        if window.banner.box.collidepoint(window.pixel(self._mouse)):
            if event.type == pygame.MOUSEWHEEL:
                window.scroll_banner(-event.y)
            elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
                window.fold_banner()
