"""Keyboard and mouse events, turned into one pad's state for each frame."""

from collections import deque
from collections.abc import Hashable
from typing import NamedTuple

import pygame

from savage.ports.platform import BACKSPACE, Button, Pad

Point = tuple[int, int]

KEYS = {
    pygame.K_UP: Button.UP,
    pygame.K_DOWN: Button.DOWN,
    pygame.K_LEFT: Button.LEFT,
    pygame.K_RIGHT: Button.RIGHT,
    pygame.K_RETURN: Button.A,
    pygame.K_KP_ENTER: Button.A,
    pygame.K_ESCAPE: Button.B,
    pygame.K_HOME: Button.HOME,
}
#: These write instead, while a name is being typed.
TEXT_KEYS = {
    pygame.K_SPACE: Button.A,
    pygame.K_BACKSPACE: Button.B,
    pygame.K_b: Button.B,
    pygame.K_d: Button.ONE,
    pygame.K_1: Button.ONE,
    pygame.K_KP1: Button.ONE,
    pygame.K_u: Button.TWO,
    pygame.K_2: Button.TWO,
    pygame.K_KP2: Button.TWO,
    pygame.K_h: Button.MINUS,
    pygame.K_p: Button.PLUS,
}
MOUSE_BUTTONS = {pygame.BUTTON_LEFT: Button.A, pygame.BUTTON_RIGHT: Button.B}
WHEEL_BACKLOG = 8  # a spun wheel must not go on scrolling long after it has stopped


class Moment(NamedTuple):
    buttons: int
    pointer: Point | None
    typed: int = 0


class PadTrack:
    """A pad's presses and releases, handed out one a frame.

    The screens see only what is held at each frame. This way a tap shorter than a frame still
    counts, quick taps keep their order, and a click lands where the pointer was at the time.
    """

    def __init__(self) -> None:
        self.pointer: Point | None = None
        self.held: dict[Hashable, Button] = {}  # by the key, button or stick that holds it
        self.waiting: deque[Moment] = deque()

    def press(self, source: Hashable, button: Button) -> None:
        if self.held.get(source) != button:
            self.held[source] = button
            self.waiting.append(self._now())

    def release(self, source: Hashable) -> None:
        if self.held.pop(source, None):
            self.waiting.append(self._now())

    def release_all(self) -> None:
        for source in list(self.held):
            self.release(source)

    def write(self, code: int) -> None:
        self.pointer = None  # or a resting mouse would take the focus back
        self.waiting.append(self._now()._replace(typed=code))

    def fill(self, pad: Pad) -> int:
        """Move `pad` on by one frame, and return the letter typed in that frame, or 0."""
        moment = self.waiting.popleft() if self.waiting else self._now()
        pad.buttons = moment.buttons
        pad.pointing = moment.pointer is not None
        pad.x, pad.y = moment.pointer or (0, 0)
        return moment.typed

    def _now(self) -> Moment:
        return Moment(sum(set(self.held.values())), self.pointer)


def read_keyboard(track: PadTrack, event: pygame.Event, typing: bool) -> None:
    if event.type == pygame.KEYUP:
        track.release(event.key)
    elif event.type == pygame.TEXTINPUT:
        # The space bar that opened the name must not also write in it.
        if typing and not any(key in TEXT_KEYS for key in track.held):
            for letter in event.text:
                track.write(ord(letter))
    elif typing and event.key in TEXT_KEYS:
        if event.key == pygame.K_BACKSPACE:
            track.write(BACKSPACE)
    elif event.key not in track.held and (button := (KEYS | TEXT_KEYS).get(event.key)):
        track.pointer = None  # a resting mouse must not fight the keys for the focus
        track.press(event.key, button)


def read_mouse(track: PadTrack, event: pygame.Event, place: Point | None) -> None:
    """`place` is where the mouse is in the draw list's space, or None outside the picture."""
    track.pointer = place
    if event.type == pygame.MOUSEBUTTONUP:
        track.release(("mouse", event.button))
    elif place is None:
        return
    elif event.type == pygame.MOUSEBUTTONDOWN and event.button in MOUSE_BUTTONS:
        track.press(("mouse", event.button), MOUSE_BUTTONS[event.button])
    elif event.type == pygame.MOUSEWHEEL:
        notches = event.x - event.y
        for _ in range(abs(notches)):
            if len(track.waiting) < WHEEL_BACKLOG:
                track.press("wheel", Button.RIGHT if notches > 0 else Button.LEFT)
                track.release("wheel")
